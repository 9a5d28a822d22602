package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_DEPTH;
import static org.lwjgl.opengl.GL11C.GL_NEAREST;
import static org.lwjgl.system.JNI.callI;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;

/** The functions of framebuffers, and those that draw and dispatch. */
final class DrawingCalls extends GlCalls {
    DrawingCalls(long[] addresses) {
        super(addresses);
    }

    void bindFramebuffer(int target, int framebuffer) {
        callV(target, framebuffer, at(GlEntry.BindFramebuffer));
    }

    void bindVertexArray(int array) {
        callV(array, at(GlEntry.BindVertexArray));
    }

    /** Copies colours from the read framebuffer to the draw one, where row 0 starts at one y and the last ends at another. */
    void blit(int width, int height, int startY, int endY) {
        callV(
                0,
                0,
                width,
                height,
                0,
                startY,
                width,
                endY,
                GL_COLOR_BUFFER_BIT,
                GL_NEAREST,
                at(GlEntry.BlitFramebuffer));
    }

    /** Copies a rectangle of colours to the same place, which is all that a read framebuffer with several samples allows. */
    void blitInPlace(int x0, int y0, int x1, int y1) {
        callV(x0, y0, x1, y1, x0, y0, x1, y1, GL_COLOR_BUFFER_BIT, GL_NEAREST, at(GlEntry.BlitFramebuffer));
    }

    int attachmentParameter(int target, int attachment, int name) {
        callPV(target, attachment, name, scratch(), at(GlEntry.GetFramebufferAttachmentParameteriv));
        return scratchWords.get(0);
    }

    int checkFramebufferStatus(int target) {
        return callI(target, at(GlEntry.CheckFramebufferStatus));
    }

    void clear(int mask) {
        callV(mask, at(GlEntry.Clear));
    }

    void clearBufferfi(int buffer, int drawBuffer, float depth, int stencil) {
        callV(buffer, drawBuffer, depth, stencil, at(GlEntry.ClearBufferfi));
    }

    void clearDepth(float depth) {
        scratchWords.put(0, Float.floatToRawIntBits(depth));
        callPV(GL_DEPTH, 0, scratch(), at(GlEntry.ClearBufferfv));
    }

    void dispatchCompute(int x, int y, int z) {
        callV(x, y, z, at(GlEntry.DispatchCompute));
    }

    void drawArrays(int mode, int first, int count) {
        callV(mode, first, count, at(GlEntry.DrawArrays));
    }

    void drawElementsIndirect(int mode, int type, long offset) {
        callPV(mode, type, offset, at(GlEntry.DrawElementsIndirect));
    }

    void drawElementsInstanced(int mode, int count, int type, long offset, int instances) {
        callPV(mode, count, type, offset, instances, at(GlEntry.DrawElementsInstanced));
    }

    void drawElementsInstancedBaseVertex(int mode, int count, int type, long offset, int instances, int baseVertex) {
        callPV(mode, count, type, offset, instances, baseVertex, at(GlEntry.DrawElementsInstancedBaseVertex));
    }

    void drawElementsInstancedBaseVertexBaseInstance(
            int mode, int count, int type, long offset, int instances, int baseVertex, int baseInstance) {
        callPV(
                mode,
                count,
                type,
                offset,
                instances,
                baseVertex,
                baseInstance,
                at(GlEntry.DrawElementsInstancedBaseVertexBaseInstance));
    }

    void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        callV(target, attachment, textureTarget, texture, level, at(GlEntry.FramebufferTexture2D));
    }

    void framebufferTextureLayer(int target, int attachment, int texture, int level, int layer) {
        callV(target, attachment, texture, level, layer, at(GlEntry.FramebufferTextureLayer));
    }

    void memoryBarrier(int barriers) {
        callV(barriers, at(GlEntry.MemoryBarrier));
    }

    void multiDrawElementsIndirect(int mode, int type, long offset, int count, int stride) {
        callPV(mode, type, offset, count, stride, at(GlEntry.MultiDrawElementsIndirect));
    }

    void readPixels(int x, int y, int width, int height, int format, int type, long offset) {
        callPV(x, y, width, height, format, type, offset, at(GlEntry.ReadPixels));
    }
}
