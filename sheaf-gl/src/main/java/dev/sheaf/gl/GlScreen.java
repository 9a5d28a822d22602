package dev.sheaf.gl;

import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;

import dev.sheaf.gpu.device.NativeWindow;

/** A window's own framebuffer. */
final class GlScreen {
    private final Gl gl;
    private final NativeWindow.ForOpenGl window;
    private boolean vsync = true;

    GlScreen(Gl gl, NativeWindow.ForOpenGl window) {
        this.gl = gl;
        this.window = window;
        window.setVsync(vsync);
    }

    void present(GlTexture frame, boolean wantsVsync) {
        if (wantsVsync != vsync) {
            vsync = wantsVsync;
            window.setVsync(vsync);
        }
        int width = frame.spec().width();
        int height = frame.spec().height();
        GlFramebuffer from = frame.framebuffer(0).bind(null);
        gl.drawing.bindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        // Some drivers look at the window's size only when the viewport is set.
        gl.state.viewport(0, 0, width, height);
        gl.state.scissor(0, 0, width, height);
        // A window's row 0 is at its bottom.
        gl.drawing.blit(width, height, height, 0);
        from.unbind();
        window.swapBuffers();
    }
}
