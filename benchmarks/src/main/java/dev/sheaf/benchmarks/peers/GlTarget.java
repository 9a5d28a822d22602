package dev.sheaf.benchmarks.peers;

import static dev.sheaf.benchmarks.race.Scene.HEIGHT;
import static dev.sheaf.benchmarks.race.Scene.WIDTH;
import static org.lwjgl.opengl.GL11C.GL_PACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL11C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** A framebuffer whose row 0 is the top of the picture. */
final class GlTarget implements AutoCloseable {
    final int framebuffer = glGenFramebuffers();

    private final int[] renderbuffers = new int[2];

    private final PeerTarget spec;

    GlTarget(PeerTarget spec) {
        this.spec = spec;
        glGenRenderbuffers(renderbuffers);
        bind();
        attach(renderbuffers[0], GL_COLOR_ATTACHMENT0, spec.format());
        if (spec.depthStencil()) {
            attach(renderbuffers[1], GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
        }
        int status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
        if (status != GL_FRAMEBUFFER_COMPLETE) {
            throw new IllegalStateException(
                    "No target with %d samples for a peer (framebuffer status 0x%X)".formatted(spec.samples(), status));
        }
    }

    void bind() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, spec.width(), spec.height());
    }

    /** Leaves the scissor test off, and this target bound. */
    void resolveInto(GlTarget resolved) {
        glDisable(GL_SCISSOR_TEST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved.framebuffer);
        glBlitFramebuffer(
                0, 0, spec.width(), spec.height(), 0, 0, spec.width(), spec.height(), GL_COLOR_BUFFER_BIT, GL_NEAREST);
        bind();
    }

    Image read() {
        bind();
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * WIDTH * HEIGHT);
        glPixelStorei(GL_PACK_ROW_LENGTH, WIDTH);
        glReadPixels(0, 0, spec.width(), spec.height(), GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        return Image.of(WIDTH, HEIGHT, pixels, PixelFormat.RGBA_PREMULTIPLIED);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(renderbuffers);
    }

    private void attach(int renderbuffer, int attachment, int format) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, spec.samples(), format, spec.width(), spec.height());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }
}
