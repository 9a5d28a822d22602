package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.egl.EGL10.eglGetProcAddress;

import dev.sheaf.Image;
import dev.sheaf.gl.GlProvider;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.vulkan.VulkanProvider;

/** A renderer on a context or device that a host made. Another of Sheaf's devices plays the host. */
class AdoptionTest {
    @EachBackend
    void drawsTheSameOnAHostsDevice(Gpu gpu) {
        Image expected = RandomScene.render(gpu.shared(), 1);
        if (gpu.backend() == Backend.VULKAN) {
            VulkanHost.with(queue -> assertDraws(gpu, VulkanProvider.adopt(queue, 0), expected));
        } else {
            try (Device host = gpu.openDevice()) {
                assertDraws(gpu, GlProvider.adoptCurrentContext(name -> eglGetProcAddress(name)), expected);
                // The context is still the host's to use.
                assertThat(host.createBuffer(16, Memory.UPLOAD).map().capacity())
                        .isEqualTo(4);
            }
        }
    }

    private static void assertDraws(Gpu gpu, Device adopted, Image expected) {
        try (Renderer renderer = Renderer.on(adopted, RendererOptions.DEFAULT)) {
            Target target = renderer.createTarget(RandomScene.WIDTH, RandomScene.HEIGHT);
            renderer.render(target, RandomScene.drawing(1));
            assertIdentical(gpu + "-adopted", target.read(), expected);
        }
    }
}
