package dev.sheaf.benchmarks.peers;

import static org.lwjgl.opengl.GL11C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glClientWaitSync;
import static org.lwjgl.opengl.GL33C.glDeleteSync;
import static org.lwjgl.opengl.GL33C.glFenceSync;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glFlush;
import static org.lwjgl.opengl.GL33C.glGetString;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.Contender;

/** What every peer on OpenGL has: a target, clean state to start from, and at most two frames in flight. */
public abstract class GlPeer implements Contender {
    final GlTarget target;

    /** Where a finished frame is. It is the target itself, unless that is multisampled. */
    private final GlTarget resolved;

    private final PeerContext context;
    private final long[] fences = new long[2];
    private int frames;
    private long cpuNanos;

    protected GlPeer(PeerContext context, int samples, boolean stencil) {
        this(context, PeerTarget.whole(samples, stencil));
    }

    protected GlPeer(PeerContext context, PeerTarget spec) {
        this.context = context;
        context.reset();
        target = new GlTarget(spec);
        resolved = spec.samples() == 0 ? target : new GlTarget(spec.resolved());
    }

    /** Hands all of a frame's commands to OpenGL. */
    protected abstract void draw(int number);

    protected static void clear(int rgb) {
        glClearColor(Color.red(rgb) / 255f, Color.green(rgb) / 255f, Color.blue(rgb) / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    /** Comes back from drawing on something else. */
    protected final void bindTarget() {
        target.bind();
    }

    @Override
    public final String device() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    @Override
    public void enter() {
        context.reset();
        target.bind();
    }

    @Override
    public final void frame(int number) {
        int slot = frames++ % fences.length;
        if (fences[slot] != NULL) {
            glClientWaitSync(fences[slot], 0, Long.MAX_VALUE);
            glDeleteSync(fences[slot]);
        }
        long start = System.nanoTime();
        draw(number);
        if (resolved != target) {
            target.resolveInto(resolved);
        }
        fences[slot] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        glFlush();
        cpuNanos = System.nanoTime() - start;
    }

    @Override
    public final void finish() {
        glFinish();
    }

    @Override
    public final long cpuNanos() {
        return cpuNanos;
    }

    @Override
    public Image picture() {
        context.reset();
        return resolved.read();
    }

    @Override
    public void close() {
        for (long fence : fences) {
            if (fence != NULL) {
                glDeleteSync(fence);
            }
        }
        target.close();
        if (resolved != target) {
            resolved.close();
        }
    }
}
