package dev.sheaf.pixels;

import static dev.sheaf.gpu.device.TextureSpec.Format.RGBA8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;

import dev.sheaf.gl.GlObjects;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.ShaderException;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.vulkan.VulkanObjects;
import java.util.List;
import org.lwjgl.vulkan.VkRect2D;

/** A shader that does not compile or link is named, and the drivers' checks, which every other test relies on, are on. */
class DeviceErrorsTest {
    /** The source is longer than LWJGL's stack. */
    @EachBackend
    void aShaderErrorNamesTheShaderAndKeepsTheLog(Gpu gpu) {
        String name = "noSuchName";
        String source = " ".repeat(100_000) + "layout(local_size_x = 1) in;\nvoid main() { " + name + " = 1; }";
        try (Device device = gpu.openDevice()) {
            assertThatExceptionOfType(ShaderException.class)
                    .isThrownBy(() -> device.createComputePipeline(
                            new Shader("bad.comp", Stage.COMPUTE, source), new Bindings(0, 0)))
                    .withMessageStartingWith("The shader bad.comp does not compile")
                    .satisfies(e -> assertThat(e.log()).contains(name).doesNotContain("The shader"));
            gpu.takeMessages();
        }
    }

    /** Vulkan's validation reports whatever the failure leaked when the device closes. */
    @EachBackend
    void aLinkErrorIsAShaderErrorToo(Gpu gpu) {
        Shader unlinkable = new Shader("bad.frag", Stage.FRAGMENT, "void missing();\nvoid main() { missing(); }");
        try (Device device = gpu.openDevice()) {
            assertThatExceptionOfType(ShaderException.class)
                    .isThrownBy(() -> device.createPipeline(new PipelineSpec(
                            Columns.COLUMNS, unlinkable, new Bindings(0, 0), List.of(), RGBA8, null, null)))
                    .withMessageContaining("bad.frag")
                    .satisfies(e -> assertThat(e.log()).contains("missing"));
            gpu.takeMessages();
        }
    }

    /** The calls go past the device's own checks. They are invalid and harmless, and never submitted on Vulkan. */
    @EachBackend
    void theDriversChecksAreListening(Gpu gpu) {
        try (Device device = gpu.openDevice()) {
            Commands commands = device.begin();
            commands.beginPass(Columns.texture(device, RGBA8), null, null);
            if (commands.nativeObjects() instanceof VulkanObjects vulkan) {
                vkCmdSetScissor(vulkan.commands(), 0, VkRect2D.create(1).offset(corner -> corner.x(-1)));
            } else {
                callV(0f, ((GlObjects) commands.nativeObjects()).functions().getFunctionAddress("glLineWidth"));
            }

            assertThat(gpu.takeMessages()).isNotEmpty();
        }
    }
}
