package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL14C.GL_FUNC_SUBTRACT;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdClearAttachments;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;

import dev.sheaf.BreakReason;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.GpuCode;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.gl.GlObjects;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.scene.GpuNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.vulkan.VulkanObjects;
import java.util.function.Consumer;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/** A program's own GPU code. Here it clears a rectangle, and then leaves the state as badly as it can. */
class GpuCodeTest {
    private static final int RED = 0xFFFF0000;
    private static final Image NOISE = Pictures.noise(16, 16, 1);

    /** Fills (4, 4) to (28, 20) of the canvas's coordinates with red. */
    private static final GpuCode FILL = context -> {
        Transform toSurface = context.transform();
        Rect scissor = context.scissor();
        int left = (int) Math.max(scissor.left(), toSurface.mapX(4, 4));
        int top = (int) Math.max(scissor.top(), toSurface.mapY(4, 4));
        int width = (int) Math.min(scissor.right(), toSurface.mapX(28, 20)) - left;
        int height = (int) Math.min(scissor.bottom(), toSurface.mapY(28, 20)) - top;
        if (width > 0 && height > 0) {
            context.objects(GlObjects.class).ifPresent(gl -> fill(gl, left, top, width, height));
            context.objects(VulkanObjects.class).ifPresent(vulkan -> fill(vulkan, left, top, width, height));
        }
    };

    @EachBackend
    void itDrawsInItsPlaceUnderAnyClipAndSpoilsNothing(Gpu gpu) {
        Image expected = gpu.shared().render(160, 40, canvas -> draw(canvas, c -> c.fillRect(4, 4, 24, 16, RED)));

        assertIdentical(
                gpu + "-code", gpu.shared().render(160, 40, canvas -> draw(canvas, c -> c.run(FILL))), expected);
        assertThat(gpu.shared().stats().breaks())
                .extracting(FrameStats.BatchBreak::reason)
                .contains(BreakReason.GPU_CODE);
        assertThat(expected.argb(26, 10)).isEqualTo(RED);
    }

    @EachBackend
    void itRunsForEachPieceOfALargePicture(Gpu gpu) {
        Consumer<Canvas> drawing = canvas -> {
            canvas.translate(2030, 0);
            canvas.run(FILL);
        };

        Image picture = gpu.open(new Limits(2048, 256)).render(4096, 24, drawing);

        assertIdentical(
                gpu + "-code-pieces",
                picture,
                Pictures.generate(4096, 24, (x, y) -> x >= 2034 && x < 2058 && y >= 4 && y < 20 ? RED : 0));
    }

    @EachBackend
    void aNodeRunsItAtItsGlobalZ(Gpu gpu) {
        Scene scene = new Scene();
        scene.add(new GpuNode(FILL)).setPosition(2, 0).setGlobalZ(1);
        scene.add(ShapeNode.rect(32, 24, Paint.of(Color.BLACK)));

        Image picture = gpu.shared().render(32, 24, scene::draw);

        assertIdentical(
                gpu + "-code-node",
                picture,
                Pictures.generate(32, 24, (x, y) -> x >= 6 && x < 30 && y >= 4 && y < 20 ? RED : Color.BLACK));
    }

    @EachBackend
    void whatItThrowsReachesTheCallerAndTheNextFrameIsRight(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(16, 16)) {
            GpuCode failing = context -> {
                FILL.run(context);
                throw new ArithmeticException("mine");
            };

            assertThatThrownBy(() -> renderer.render(target, canvas -> canvas.run(failing)))
                    .isInstanceOf(ArithmeticException.class)
                    .hasMessage("mine");

            renderer.render(target, canvas -> canvas.draw(NOISE, 0, 0));
            assertIdentical(gpu + "-code-after", target.read(), NOISE);
        }
    }

    private static void draw(Canvas canvas, Consumer<Canvas> fill) {
        for (int column = 0; column < 5; column++) {
            canvas.save();
            canvas.translate(32 * column, column);
            canvas.draw(NOISE, 0, 0);
            switch (column) {
                case 1 -> canvas.clipRect(8, 0, 12, 12);
                case 2 -> canvas.clipEllipse(16, 12, 9, 9, ClipMode.HARD_INTERSECT);
                case 3 -> canvas.clipRect(0, 0, 0, 0);
                default -> {}
            }
            canvas.saveLayer(Layer.DEFAULT.withOpacity(0.5));
            fill.accept(canvas);
            canvas.restore();
            canvas.translate(0, 6);
            fill.accept(canvas);
            canvas.draw(NOISE, 8, 12);
            canvas.restore();
        }
    }

    private static void fill(GlObjects gl, int x, int y, int width, int height) {
        FunctionProvider functions = gl.functions();
        callV(x, y, width, height, functions.getFunctionAddress("glScissor"));
        callV(1f, 0f, 0f, 1f, functions.getFunctionAddress("glClearColor"));
        callV(GL_COLOR_BUFFER_BIT, functions.getFunctionAddress("glClear"));

        callV(0, 0, 1, 1, functions.getFunctionAddress("glViewport"));
        callV(GL_SCISSOR_TEST, functions.getFunctionAddress("glDisable"));
        callV(GL_FRONT_AND_BACK, functions.getFunctionAddress("glCullFace"));
        callV(GL_CULL_FACE, functions.getFunctionAddress("glEnable"));
        callV(GL_FUNC_SUBTRACT, functions.getFunctionAddress("glBlendEquation"));
        callV(GL_FRAMEBUFFER, 0, functions.getFunctionAddress("glBindFramebuffer"));
        callV(0, functions.getFunctionAddress("glUseProgram"));
    }

    private static void fill(VulkanObjects vulkan, int x, int y, int width, int height) {
        assertThat(vulkan.colorFormat()).isEqualTo(VK_FORMAT_R8G8B8A8_UNORM);
        try (MemoryStack stack = stackPush()) {
            VkClearAttachment.Buffer color = VkClearAttachment.calloc(1, stack).aspectMask(VK_IMAGE_ASPECT_COLOR_BIT);
            color.clearValue().color().float32(0, 1).float32(3, 1);
            VkClearRect.Buffer area = VkClearRect.calloc(1, stack).layerCount(1);
            area.rect().offset().set(x, y);
            area.rect().extent().set(width, height);
            vkCmdClearAttachments(vulkan.commands(), color, area);

            vkCmdSetViewport(
                    vulkan.commands(), 0, VkViewport.calloc(1, stack).width(1).height(1));
            vkCmdSetScissor(vulkan.commands(), 0, VkRect2D.calloc(1, stack));
        }
    }
}
