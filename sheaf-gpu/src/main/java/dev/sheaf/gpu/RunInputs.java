package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.gpu.texture.RegionResolver;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.plan.TextureUse;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/** Binds the textures and the constants that the shaders read for a run, whichever way it is drawn. */
final class RunInputs {
    // The constants start with the view's corner and size; see records.glsl.
    private static final int SLOT_NUMBERS = 4;
    private static final int BACKDROP_PIXELS = SLOT_NUMBERS + Run.SLOTS;
    private static final int HARD_CLIPS = BACKDROP_PIXELS + 4;
    private static final int STRAIGHT_SLOTS = HARD_CLIPS + 2;

    /** Where the constants have a run's {@link Run#plotRow}. */
    static final int PLOT_ROW = STRAIGHT_SLOTS + 1;

    /** The words that every shader of records has. */
    static final int WORDS = 4 * QuadShaders.CONSTANT_ROWS;

    private final RegionResolver regions;
    private final TextureCache textures;
    private final Surfaces surfaces;

    /** What the target held, if the frame samples it. */
    private @Nullable GpuTexture oldTarget;

    RunInputs(RegionResolver regions, TextureCache textures, Surfaces surfaces) {
        this.regions = regions;
        this.textures = textures;
        this.surfaces = surfaces;
    }

    /** Prepares what has to be there before any pass. */
    void start(Commands commands, GpuTexture target) {
        textures.prepareStandIns();
        oldTarget = textures.samples(target) ? surfaces.copyOldTarget(commands) : null;
    }

    /** Binds what lasts while a pipeline does: the tables, the pages, and the pixels beneath if they are read. */
    void bindShared(Commands commands, Geometry geometry, @Nullable GpuTexture beneath) {
        geometry.bindTables(commands);
        commands.bindTexture(0, textures.texture(TextureUse.PAGES));
        commands.bindTexture(QuadShaders.BACKDROP_TEXTURE, beneath == null ? textures.placeholder() : beneath);
    }

    /** Binds a run's images, and sets the constants with its own words among them. */
    void bindRun(Commands commands, Run run, int[] constants) {
        constants[0] = Words.bits(surfaces.pixels(run.surface()).left);
        constants[1] = Words.bits(surfaces.pixels(run.surface()).top);
        constants[2] = Words.bits(surfaces.texture(run.surface()).spec().width());
        constants[3] = Words.bits(surfaces.texture(run.surface()).spec().height());
        constants[STRAIGHT_SLOTS] = 0;
        for (int slot = 0; slot < Run.SLOTS; slot++) {
            boolean used = slot < run.slotsUsed();
            constants[SLOT_NUMBERS + slot] = used ? run.texture(slot) : -1;
            GpuTexture texture = used ? texture(run.texture(slot)) : textures.placeholder();
            commands.bindTexture(1 + slot, texture);
            constants[STRAIGHT_SLOTS] |= textures.hasStraightAlpha(texture) ? 1 << (1 + slot) : 0;
        }
        constants[HARD_CLIPS] = run.lastStencilled();
        constants[HARD_CLIPS + 1] = run.lastKept();
        constants[PLOT_ROW] = run.plotRow();
        commands.setConstants(constants);
    }

    /** Writes which pixels of a run's surface its backdrop is a copy of. */
    void describeBackdrop(Run run, Box copied, int[] constants) {
        Box pixels = surfaces.pixels(run.surface());
        constants[BACKDROP_PIXELS] = (int) (copied.left - pixels.left);
        constants[BACKDROP_PIXELS + 1] = (int) (copied.top - pixels.top);
        constants[BACKDROP_PIXELS + 2] = (int) (copied.right - pixels.left) - 1;
        constants[BACKDROP_PIXELS + 3] = (int) (copied.bottom - pixels.top) - 1;
    }

    private GpuTexture texture(int number) {
        if (regions.textureUse().isSurface(number)) {
            return surfaces.texture(number);
        }
        GpuTexture image = textures.texture(number);
        return image == surfaces.texture(Pass.ROOT) ? requireNonNull(oldTarget) : image;
    }
}
