package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_COMPLETE;

import org.jspecify.annotations.Nullable;

/**
 * The framebuffer of one layer of a texture. A driver validates a framebuffer again whenever its attachments change,
 * and asking for the verdict waits for the driver's thread, so a pass does neither if it can.
 */
final class GlFramebuffer {
    final int name;

    private final Gl gl;
    private final GlTexture texture;
    private @Nullable GlTexture depth;
    private boolean checkedAlone;
    private boolean checkedWithDepth;

    GlFramebuffer(Gl gl, GlTexture texture, int layer) {
        this.gl = gl;
        this.texture = texture;
        name = gl.create(Gl.Kind.FRAMEBUFFER);
        gl.drawing.bindFramebuffer(GL_FRAMEBUFFER, name);
        texture.attach(layer);
    }

    /** Binds it for drawing and reading, with a depth texture beside its colour until {@link #unbind}. */
    GlFramebuffer bind(@Nullable GlTexture newDepth) {
        gl.drawing.bindFramebuffer(GL_FRAMEBUFFER, name);
        depth = newDepth;
        if (depth == null) {
            checkedAlone = checkedAlone || checkComplete();
        } else {
            depth.attach(0);
            checkedWithDepth = checkedWithDepth || checkComplete();
        }
        return this;
    }

    /** A depth texture that stayed attached would outlive its own deletion. */
    void unbind() {
        if (depth != null && texture.isOpen()) {
            gl.drawing.framebufferTexture2D(GL_FRAMEBUFFER, depth.attachment(), GL_TEXTURE_2D, 0, 0);
        }
        depth = null;
        gl.drawing.bindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    void close() {
        gl.delete(Gl.Kind.FRAMEBUFFER, name);
    }

    private boolean checkComplete() {
        int status = gl.drawing.checkFramebufferStatus(GL_FRAMEBUFFER);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            unbind();
            throw gl.faults.explain(
                    "The driver cannot draw on %s (framebuffer status 0x%X)".formatted(texture.spec(), status));
        }
        return true;
    }
}
