package dev.sheaf.gl;

import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_SRGB;

import dev.sheaf.gpu.device.NativeWindow;

/** A window's own framebuffer. */
final class GlScreen {
    private final Gl gl;
    private final NativeWindow.ForOpenGl window;
    private boolean vsync = true;

    GlScreen(Gl gl, GlFeatures features, NativeWindow.ForOpenGl window) {
        this.gl = gl;
        this.window = window;
        window.setVsync(vsync);
        if (features.has("GL_EXT_sRGB_write_control")) {
            // Frames hold sRGB values already, and OpenGL ES starts out encoding for a window that is marked as sRGB.
            gl.disable(GL_FRAMEBUFFER_SRGB);
        }
    }

    void present(GlTexture frame, boolean wantsVsync) {
        if (wantsVsync != vsync) {
            vsync = wantsVsync;
            window.setVsync(vsync);
        }
        int width = frame.spec().width();
        int height = frame.spec().height();
        frame.framebuffer.bind(null);
        gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        // Some drivers look at the window's size only when the viewport is set.
        gl.viewport(0, 0, width, height);
        gl.scissor(0, 0, width, height);
        gl.blitUpsideDown(width, height);
        GlFramebuffer.unbind(gl, false);
        window.swapBuffers();
    }
}
