package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL14C.GL_FUNC_SUBTRACT;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_BINDING;
import static org.lwjgl.system.JNI.callP;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memASCII;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdClearAttachments;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;

import dev.sheaf.GpuCode;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.gl.GlObjects;
import dev.sheaf.vulkan.VulkanObjects;
import java.nio.IntBuffer;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/** GPU code that fills the pixels between two corners of a rectangle with red, and leaves the state as badly as it can. */
record RudeFill(Rect area) implements GpuCode {
    @Override
    public void run(Context context) {
        Transform toSurface = context.transform();
        Rect scissor = context.scissor();
        double x0 = toSurface.mapX(area.left(), area.top());
        double y0 = toSurface.mapY(area.left(), area.top());
        double x1 = toSurface.mapX(area.right(), area.bottom());
        double y1 = toSurface.mapY(area.right(), area.bottom());
        int left = (int) Math.max(scissor.left(), Math.min(x0, x1));
        int top = (int) Math.max(scissor.top(), Math.min(y0, y1));
        int width = (int) Math.min(scissor.right(), Math.max(x0, x1)) - left;
        int height = (int) Math.min(scissor.bottom(), Math.max(y0, y1)) - top;
        if (width > 0 && height > 0) {
            context.objects(GlObjects.class).ifPresent(gl -> fill(gl, left, top, width, height));
            context.objects(VulkanObjects.class).ifPresent(vulkan -> fill(vulkan, left, top, width, height));
        }
    }

    private static void fill(GlObjects gl, int x, int y, int width, int height) {
        FunctionProvider functions = gl.functions();
        try (MemoryStack stack = stackPush()) {
            IntBuffer answer = stack.mallocInt(1);
            callPV(GL_FRAMEBUFFER_BINDING, memAddress(answer), functions.getFunctionAddress("glGetIntegerv"));
            assertThat(answer.get(0)).isEqualTo(gl.framebuffer());
            callPV(
                    GL_FRAMEBUFFER,
                    GL_COLOR_ATTACHMENT0,
                    GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
                    memAddress(answer),
                    functions.getFunctionAddress("glGetFramebufferAttachmentParameteriv"));
            assertThat(answer.get(0)).isEqualTo(gl.texture());
        }
        String version = memASCII(callP(GL_VERSION, functions.getFunctionAddress("glGetString")));
        assertThat(version.startsWith("OpenGL ES")).isEqualTo(gl.es());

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
