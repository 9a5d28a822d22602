package dev.sheaf.scene3d;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The textures that a renderer's views are drawn in, which they use one after another. There is one of each kind for each
 * octave of width and of height. So resizing a window leaves little behind, and a small view does not clear a large texture.
 */
final class PassTextures {
    /** Sides are rounded up to this, so that a view which grows does not need a new texture in every frame. */
    private static final int STEP = 32;

    /** Scenes may differ in the size of their maps, but a slider that sets it must not leave an array behind at each step. */
    private static final int MAX_SHADOW_SIZES = 4;

    private static final class Entry {
        final GpuTexture texture;
        long lastUse;

        Entry(GpuTexture texture) {
            this.texture = texture;
        }
    }

    private final Device device;
    private final List<Entry> entries = new ArrayList<>();
    private long now;

    PassTextures(Device device) {
        this.device = device;
    }

    /** Returns a plain texture of at least a size. */
    GpuTexture plain(Format format, int samples, int width, int height) {
        int wide = rounded(width);
        int high = rounded(height);
        for (int i = 0; i < entries.size(); i++) {
            TextureSpec spec = entries.get(i).texture.spec();
            boolean sameKind = !spec.isArray() && spec.format() == format && spec.samples() == samples;
            if (sameKind && octave(spec.width()) == octave(wide) && octave(spec.height()) == octave(high)) {
                if (spec.width() >= wide && spec.height() >= high) {
                    return use(entries.get(i));
                }
                wide = Math.max(wide, spec.width());
                high = Math.max(high, spec.height());
                entries.remove(i).texture.close();
                break;
            }
        }
        return create(new TextureSpec(format, wide, high, TextureSpec.PLAIN).withSamples(samples));
    }

    /** Returns an array of depths with exactly a size, and at least a number of layers. */
    GpuTexture shadowMaps(int size, int layers) {
        for (int i = 0; i < entries.size(); i++) {
            TextureSpec spec = entries.get(i).texture.spec();
            if (spec.isArray() && spec.width() == size) {
                if (spec.layers() >= layers) {
                    return use(entries.get(i));
                }
                entries.remove(i).texture.close();
                break;
            }
        }

        List<Entry> arrays =
                entries.stream().filter(entry -> entry.texture.spec().isArray()).toList();
        if (arrays.size() >= MAX_SHADOW_SIZES) {
            Entry oldest = Collections.min(arrays, Comparator.comparingLong(entry -> entry.lastUse));
            entries.remove(oldest);
            oldest.texture.close();
        }
        return create(new TextureSpec(Format.DEPTH, size, size, layers));
    }

    /** Counts a view, and frees what none has used for long. */
    void tick() {
        free(++now - Residency.LINGER);
    }

    void freeAll() {
        free(Long.MAX_VALUE);
    }

    private void free(long unusedSince) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).lastUse < unusedSince) {
                entries.remove(i).texture.close();
            }
        }
    }

    private GpuTexture create(TextureSpec spec) {
        Entry entry = new Entry(device.createTexture(spec));
        entries.add(entry);
        return use(entry);
    }

    private GpuTexture use(Entry entry) {
        entry.lastUse = now;
        return entry.texture;
    }

    private int rounded(int side) {
        return Math.min((side + STEP - 1) / STEP * STEP, device.limits().maxTextureSize());
    }

    private static int octave(int side) {
        return Integer.numberOfLeadingZeros(side - 1);
    }
}
