package dev.sheaf.internal.plan;

import dev.sheaf.BlendFactors;
import dev.sheaf.BreakReason;
import dev.sheaf.Stencil;
import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Section;
import dev.sheaf.internal.recording.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of one draw call, as ranges of the plan's order, and the pipeline and textures to bind for them. */
public final class Run {
    /** The sampler slots beside the pages. Every supported device has at least 16 samplers. */
    public static final int SLOTS = 8;

    /** The most records that fit in one buffer binding. */
    public static final int MAX_SIZE = Words.MAX_BINDING_BYTES / Quad.BYTES;

    /** In place of a {@link #plotRow}. */
    public static final int NO_PLOTS = 0;

    private final int[] textures = new int[SLOTS];
    private final Box bounds = new Box();
    private int slotsUsed;
    private int size;
    private int surface;
    private int firstRecord;
    private BreakReason reason = BreakReason.NEXT_PIECE;
    private BlendFactors blend = BlendFactors.OVER;
    private @Nullable MaterialCode material;
    private int features;
    private boolean lean;
    private boolean inPlace;
    private boolean hasLists;
    private Section section = new Section();
    private Stencil stencil = Stencil.NONE;
    private final Box scissor = new Box();

    int lastStencilled;
    int lastKept;
    int plotRow;

    // Its items, as a list that the merger links.
    int firstItem;
    int lastItem;

    int firstRange;
    int endRange;

    public int size() {
        return size;
    }

    /** Returns the surface that it draws on: a pass's own, or one of the {@link Atlases}. */
    public int surface() {
        return surface;
    }

    /** Returns the row of data that has the first of its {@link Plots}, if it draws on an atlas. */
    public int plotRow() {
        return plotRow;
    }

    /** Returns the index of the record that could not join an earlier run. */
    public int firstRecord() {
        return firstRecord;
    }

    public BreakReason reason() {
        return reason;
    }

    public int firstRange() {
        return firstRange;
    }

    public int endRange() {
        return endRange;
    }

    public BlendFactors blend() {
        return blend;
    }

    public @Nullable MaterialCode material() {
        return material;
    }

    /** Returns the {@link Features} of its variant of the shaders. */
    public int features() {
        return Features.widen(features);
    }

    /** Returns only those that are asked for, by its records or by others that might have joined them. */
    public int neededFeatures() {
        return features;
    }

    /** Tells whether the shader blends its records, of which none overlaps another draw's unless that is in place. */
    public boolean blendsInShader() {
        return (features & Features.BACKDROP) != 0;
    }

    /** Tells whether it has been planned for a compositor, which then has to draw it. */
    public boolean blendsInPlace() {
        return inPlace;
    }

    /** Returns the pixels that the shader needs a copy of, if it blends. */
    public Box bounds() {
        return bounds;
    }

    /** Tells whether any of its records are {@link ListParts}. */
    public boolean hasLists() {
        return hasLists;
    }

    /** Tells whether it is a program's own GPU code, and no draw call. */
    public boolean isCode() {
        return section.code() != null;
    }

    /** Returns the section of its first record. */
    public Section section() {
        return section;
    }

    public Stencil stencil() {
        return stencil;
    }

    /** Returns the row of the last {@link dev.sheaf.internal.recording.HardClip} that the stencil sees to. */
    public int lastStencilled() {
        return lastStencilled;
    }

    /** Returns the row after which those that are expendable are left out. */
    public int lastKept() {
        return lastKept;
    }

    public boolean isScissored() {
        return !scissor.sameAs(Item.UNSCISSORED);
    }

    /** Returns the pixels that it is limited to. */
    public Box scissor() {
        return scissor;
    }

    public int slotsUsed() {
        return slotsUsed;
    }

    /** Returns the {@linkplain TextureUse number of the texture} in a slot. */
    public int texture(int slot) {
        return textures[slot];
    }

    void start(int newSurface, Item item, BreakReason why) {
        surface = newSurface;
        plotRow = NO_PLOTS;
        firstRecord = item.source;
        reason = why;
        blend = item.blend();
        material = item.material();
        features = item.shading();
        stencil = item.stencil;
        scissor.set(item.scissor);
        lean = false;
        inPlace = item.blendsInPlace();
        hasLists = false;
        section = item.section;
        slotsUsed = 0;
        size = 0;
        bounds.set(0, 0, 0, 0);
    }

    /** Returns why an item cannot join, or null if it can. */
    @Nullable
    BreakReason refuse(Item item) {
        if (isCode() || item.section.code() != null) {
            return BreakReason.GPU_CODE;
        }
        if (!stencil.equals(item.stencil)) {
            return BreakReason.STENCIL;
        }
        if (!scissor.sameAs(item.scissor)) {
            return BreakReason.SCISSOR;
        }
        if (!blend.equals(item.blend())
                || !Objects.equals(material, item.material())
                || ((features ^ item.shading()) & Features.BACKDROP) != 0
                || inPlace != item.blendsInPlace()
                || ((lean || item.lean) && Features.forSoftware(features) != Features.forSoftware(item.shading()))) {
            return BreakReason.PIPELINE;
        }
        if (item.size > MAX_SIZE - size) {
            return BreakReason.BUFFER_SIZE;
        }
        int slots = slotsUsed;
        for (int i = 0; i < item.textureCount; i++) {
            slots += has(item.textures[i]) ? 0 : 1;
        }
        return slots > SLOTS ? BreakReason.TEXTURE_SLOTS : null;
    }

    void add(Item item) {
        size += item.size;
        features |= item.shading();
        lean |= item.lean;
        hasLists |= item.start >= ListParts.FIRST;
        if (item.readsTarget()) {
            bounds.include(item.bounds);
        }
        for (int i = 0; i < item.textureCount; i++) {
            if (!has(item.textures[i])) {
                textures[slotsUsed++] = item.textures[i];
            }
        }
    }

    boolean sharesPipeline(Run other) {
        return !isCode()
                && features() == other.features()
                && stencil.role() == other.stencil.role()
                && blend.equals(other.blend)
                && Objects.equals(material, other.material);
    }

    private boolean has(int texture) {
        for (int slot = 0; slot < slotsUsed; slot++) {
            if (textures[slot] == texture) {
                return true;
            }
        }
        return false;
    }
}
