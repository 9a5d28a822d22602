package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.gpu.texture.SurfacePool;
import dev.sheaf.internal.pixels.Channels;
import dev.sheaf.internal.plan.Atlases;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The textures of one submission's passes, and which of them the GPU is drawing on. An atlas counts as a pass. */
final class Surfaces {
    private static final float[] TRANSPARENT = new float[4];

    /** One pass's texture, whose corner is that of the pixels which the view needs of it. */
    private static final class Surface {
        final Box pixels = new Box();

        @Nullable
        GpuTexture texture;

        boolean cleared;
        boolean needsStencil;

        @Nullable
        GpuTexture stencil;
    }

    private final SurfacePool pool;
    private final FrameCounters counters;
    private final List<Surface> surfaces = new ArrayList<>();
    private final float[] background = new float[4];
    private final Box overlap = new Box();

    /** The pixels of the open surface that the GPU may draw on. */
    private final Box scissor = new Box();

    private int backgroundPixel;
    private int open = Pass.NONE;

    Surfaces(SurfacePool pool, FrameCounters counters) {
        this.pool = pool;
        this.counters = counters;
    }

    void start(Recording recording, Atlases atlases, Box view, GpuTexture target, boolean keep) {
        pool.startFrame();
        open = Pass.NONE;
        for (int pass = 0; pass < atlases.surfaces(); pass++) {
            if (pass == surfaces.size()) {
                surfaces.add(new Surface());
            }
            Surface surface = surfaces.get(pass);
            atlases.readPixels(recording, view, pass, surface.pixels);
            surface.texture = pass == Pass.ROOT ? target : null;
            surface.cleared = keep && pass == Pass.ROOT;
            surface.needsStencil = false;
            surface.stencil = null;
        }
        backgroundPixel = Channels.fromArgb(recording.background());
        for (int channel = 0; channel < 4; channel++) {
            background[channel] = ((backgroundPixel >> (8 * channel)) & 0xFF) / 255f;
        }
    }

    GpuTexture texture(int pass) {
        return requireNonNull(surfaces.get(pass).texture);
    }

    Box pixels(int pass) {
        return surfaces.get(pass).pixels;
    }

    /** Sees that the GPU is drawing on a pass's surface, which starts out cleared. */
    void enter(Commands commands, int pass) {
        if (open != pass) {
            leave(commands);
            Surface surface = surfaces.get(pass);
            GpuTexture texture = allocate(surface);
            boolean newStencil = surface.needsStencil && surface.stencil == null;
            if (newStencil) {
                surface.stencil = pool.take(
                        Format.DEPTH_STENCIL,
                        texture.spec().width(),
                        texture.spec().height());
            }
            commands.beginPass(
                    texture,
                    surface.cleared ? null : pass == Pass.ROOT ? background : TRANSPARENT,
                    surface.stencil,
                    newStencil ? 1 : Commands.KEEP_DEPTH);
            surface.cleared = true;
            open = pass;
            scissor.setEverywhere();
        }
    }

    /** Finds the pixels of its texture that a run may draw on. */
    void readArea(Run run, Box area) {
        Box surface = pixels(run.surface());
        area.set(run.scissor());
        area.intersect(surface);
        area.translate(-surface.left, -surface.top);
    }

    /** Returns the pixel that a pass's surface starts out with. */
    int background(int pass) {
        return pass == Pass.ROOT ? backgroundPixel : 0;
    }

    /** Tells whether writing all of a run's area would spare its surface the clearing. */
    boolean canSpareClearing(Run run) {
        Surface surface = surfaces.get(run.surface());
        return !surface.cleared && !surface.needsStencil && !run.isScissored();
    }

    /**
     * Ends any drawing, for the caller to write all of a run's {@linkplain #readArea area} as an image. Tells whether the
     * surface has pixels to start from. If not, the caller starts from its {@link #background}, and so spares it the clearing.
     */
    boolean beginOverwriting(Commands commands, Run run) {
        Surface surface = surfaces.get(run.surface());
        boolean keeps = !canSpareClearing(run);
        if (keeps) {
            settle(commands, run.surface());
        }
        leave(commands);
        allocate(surface);
        surface.cleared = true;
        return keeps;
    }

    /** Limits drawing to some pixels of the open surface. It has to precede each draw. */
    void setScissor(Commands commands, Box pixels) {
        Box surface = pixels(open);
        overlap.set(pixels);
        overlap.intersect(surface);
        if (overlap.isEmpty()) {
            overlap.set(surface.left, surface.top, surface.left, surface.top);
        }
        if (!overlap.sameAs(scissor)) {
            scissor.set(overlap);
            overlap.translate(-surface.left, -surface.top);
            commands.setScissor((int) overlap.left, (int) overlap.top, (int) overlap.width(), (int) overlap.height());
        }
    }

    /** Says that a pass, which has not been entered, needs a stencil. */
    void needStencil(int pass) {
        surfaces.get(pass).needsStencil = true;
    }

    /** Gives up the textures of a pass. */
    void release(int pass) {
        giveBack(texture(pass));
        GpuTexture stencil = surfaces.get(pass).stencil;
        if (stencil != null) {
            giveBack(stencil);
        }
    }

    void leave(Commands commands) {
        if (open != Pass.NONE) {
            commands.endPass();
            open = Pass.NONE;
        }
    }

    /** Fills the surface of a pass with what another holds so far. */
    void copy(Commands commands, int from, int to) {
        Surface copy = surfaces.get(to);
        if (texture(Pass.ROOT).spec().format() != Format.RGBA8) {
            // A filter gives the pixels beside the copy no weight, but that does not stop a stale NaN.
            enter(commands, to);
        }
        settle(commands, from);
        copy(commands, from, copy.pixels, allocate(copy));
    }

    /** Returns a copy of some pixels of a pass's surface, for the caller to {@link #giveBack}. */
    GpuTexture copy(Commands commands, int from, Box pixels) {
        settle(commands, from);
        GpuTexture copy = take(pixels);
        copy(commands, from, pixels, copy);
        return copy;
    }

    /** Returns a copy of the target as the frame before left it. */
    GpuTexture copyOldTarget(Commands commands) {
        GpuTexture copy = take(pixels(Pass.ROOT));
        copy(commands, Pass.ROOT, pixels(Pass.ROOT), copy);
        return copy;
    }

    void giveBack(GpuTexture texture) {
        pool.giveBack(texture);
    }

    /** Brings a pass's surface up to date, and ends any drawing. */
    void settle(Commands commands, int pass) {
        if (!surfaces.get(pass).cleared) {
            enter(commands, pass);
        }
        leave(commands);
    }

    private void copy(Commands commands, int from, Box pixels, GpuTexture to) {
        Box source = pixels(from);
        overlap.set(pixels);
        overlap.intersect(source);
        if (!overlap.isEmpty()) {
            commands.copy(
                    texture(from),
                    (int) (overlap.left - source.left),
                    (int) (overlap.top - source.top),
                    to,
                    (int) (overlap.left - pixels.left),
                    (int) (overlap.top - pixels.top),
                    (int) overlap.width(),
                    (int) overlap.height());
        }
    }

    private GpuTexture allocate(Surface surface) {
        if (surface.texture == null) {
            surface.texture = take(surface.pixels);
            counters.surfaces++;
            counters.surfacePixels += (long) (surface.pixels.width() * surface.pixels.height());
        }
        return surface.texture;
    }

    private GpuTexture take(Box pixels) {
        return pool.take(texture(Pass.ROOT).spec().format(), (int) pixels.width(), (int) pixels.height());
    }
}
