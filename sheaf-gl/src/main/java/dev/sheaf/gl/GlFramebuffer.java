package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_COMPLETE;

import dev.sheaf.gpu.GpuException;
import org.jspecify.annotations.Nullable;

/**
 * The framebuffer of one colour texture, made when it is first bound. A driver validates a framebuffer again whenever
 * its attachments change, and asking for the verdict waits for the driver's thread, so a pass does neither if it can.
 */
final class GlFramebuffer {
    private final Gl gl;
    private final GlTexture color;
    private int name;
    private boolean checkedAlone;
    private boolean checkedWithTests;

    GlFramebuffer(Gl gl, GlTexture color) {
        this.gl = gl;
        this.color = color;
    }

    /** Binds it for drawing and reading. */
    void bind(@Nullable GlTexture depthStencil) {
        if (name == 0) {
            name = gl.create(Gl.Kind.FRAMEBUFFER);
            gl.bindFramebuffer(GL_FRAMEBUFFER, name);
            attach(gl, GL_COLOR_ATTACHMENT0, color.name);
        } else {
            gl.bindFramebuffer(GL_FRAMEBUFFER, name);
        }
        if (depthStencil == null) {
            checkedAlone = checkedAlone || checkComplete();
        } else {
            attach(gl, GL_DEPTH_STENCIL_ATTACHMENT, depthStencil.name);
            checkedWithTests = checkedWithTests || checkComplete();
        }
    }

    /** Unbinds whichever is bound. A depth and stencil texture that stayed attached would outlive its own deletion. */
    static void unbind(Gl gl, boolean hasDepthStencil) {
        if (hasDepthStencil) {
            attach(gl, GL_DEPTH_STENCIL_ATTACHMENT, 0);
        }
        gl.bindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    int name() {
        return name;
    }

    void close() {
        if (name != 0) {
            gl.delete(Gl.Kind.FRAMEBUFFER, name);
        }
    }

    private boolean checkComplete() {
        int status = gl.checkFramebufferStatus(GL_FRAMEBUFFER);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            unbind(gl, true);
            throw new GpuException(
                    "The driver cannot draw on %s (framebuffer status 0x%X)".formatted(color.spec(), status));
        }
        return true;
    }

    private static void attach(Gl gl, int attachment, int texture) {
        gl.framebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    }
}
