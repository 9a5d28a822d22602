package dev.sheaf.vulkan;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_MEMORY_MAP_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_TOO_MANY_OBJECTS;
import static org.lwjgl.vulkan.VK10.VK_TIMEOUT;

import dev.sheaf.gpu.DeviceLostException;
import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.GpuMemoryException;
import org.junit.jupiter.api.Test;

class ResultsTest {
    @Test
    void eachKindOfFailureHasItsException() {
        for (int result : new int[] {
            VK_ERROR_OUT_OF_HOST_MEMORY,
            VK_ERROR_OUT_OF_DEVICE_MEMORY,
            VK_ERROR_TOO_MANY_OBJECTS,
            VK_ERROR_MEMORY_MAP_FAILED
        }) {
            assertThatThrownBy(() -> Results.check(result, "testing")).isInstanceOf(GpuMemoryException.class);
        }
        assertThatThrownBy(() -> Results.check(VK_ERROR_DEVICE_LOST, "testing"))
                .isInstanceOf(DeviceLostException.class)
                .hasMessage("Vulkan failed while testing: the device was lost");
        assertThatThrownBy(() -> Results.check(VK_ERROR_INITIALIZATION_FAILED, "testing"))
                .isExactlyInstanceOf(GpuException.class);
    }

    @Test
    void aSubmissionThatFindsNoMemoryIsALoss() {
        Results.checkSubmission(VK_TIMEOUT, "testing");
        assertThatThrownBy(() -> Results.checkSubmission(VK_ERROR_OUT_OF_DEVICE_MEMORY, "testing"))
                .isInstanceOf(DeviceLostException.class)
                .hasCauseInstanceOf(GpuMemoryException.class);
    }
}
