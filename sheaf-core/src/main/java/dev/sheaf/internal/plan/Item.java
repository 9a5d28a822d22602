package dev.sheaf.internal.plan;

import dev.sheaf.BlendFactors;
import dev.sheaf.Stencil;
import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Section;
import org.jspecify.annotations.Nullable;

/** The reusable description of consecutive records that the merger is placing in one run. */
final class Item {
    /** The scissor of an item that has none. It must not be changed. */
    static final Box UNSCISSORED = new Box();

    static {
        UNSCISSORED.setEverywhere();
    }

    Section section = new Section();
    int start;
    int end;

    /** The primitives that it draws, which for a part of a list are more than its one record. */
    int size;

    /** The recording's own record that it starts with, stands in for, or masks. */
    int source;

    int features;

    /** Whether it belongs to a long run of plain sprites, or is a large record, which a richer shader would slow. */
    boolean lean;

    /** Whether the pass may go to a compositor, which has the pixels beneath a record at hand. */
    boolean mayComposite;

    Stencil stencil = Stencil.NONE;
    final Box scissor = new Box();

    /** The pixels that it draws on or reads, if those are known yet. */
    final Box bounds = new Box();

    boolean boundsKnown;

    /** The textures that need a slot, each once. */
    final int[] textures = new int[Run.SLOTS];

    int textureCount;

    /** Becomes other records of the same section, with no scissor and no textures. */
    void start(int newStart, int newEnd, Stencil role) {
        start = newStart;
        end = newEnd;
        size = newEnd - newStart;
        source = newStart;
        stencil = role;
        scissor.setEverywhere();
        boundsKnown = false;
        textureCount = 0;
    }

    void setBounds(Box pixels) {
        bounds.set(pixels);
        boundsKnown = true;
    }

    void addTexture(int texture) {
        for (int i = 0; i < textureCount; i++) {
            if (textures[i] == texture) {
                return;
            }
        }
        if (texture != TextureUse.PAGES) {
            textures[textureCount++] = texture;
        }
    }

    // A mask has no colour, so its section's way of making one counts for nothing.

    BlendFactors blend() {
        return stencil.isMask() ? BlendFactors.OVER : section.blend();
    }

    @Nullable
    MaterialCode material() {
        return stencil.isMask() ? null : section.material();
    }

    boolean readsTarget() {
        return !stencil.isMask() && section.readsTarget() && !blendsInPlace();
    }

    /** Tells whether it needs only its own pixels of the target, and a compositor is to blend it with those and no copy. */
    boolean blendsInPlace() {
        return mayBlendInPlace() && stencil.equals(Stencil.NONE);
    }

    /** Tells whether any records of its section would, but for the stencil. */
    boolean mayBlendInPlace() {
        return mayComposite
                && (features & (Features.BACKDROP | Features.RASTERISED)) == Features.BACKDROP
                && section.reads().isEmpty();
    }

    int shading() {
        return stencil.isMask() ? Features.ofMask(features) : features;
    }
}
