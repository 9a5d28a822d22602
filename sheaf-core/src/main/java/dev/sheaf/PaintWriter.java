package dev.sheaf;

import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.pixels.Snapshot;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Homography;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.PaintRows;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import dev.sheaf.internal.recording.Words;
import org.jspecify.annotations.Nullable;

/** Writes the {@link PaintRows} of paints that are more than a colour. */
final class PaintWriter {
    /** What a material's image shows until it is given one. */
    static final ImagePattern UNSET = ImagePattern.of(Image.blank(1, 1));

    private static final int NO_IMAGE = -1;

    private final DataTable data;
    private final RegionTable regions;
    private final Homography toLocal = new Homography();
    private final Homography toBrush = new Homography();
    private final Homography identity = new Homography();
    private final Matrix inverse = new Matrix();
    private final Sampled pattern = new Sampled();
    private final int[] imageRows = new int[PaintRows.MAX_IMAGES];

    // The header of the paint being written.
    private int flags;
    private int filter;
    private int blend;

    private int features;

    // Whether it is opaque, if the region that it shows is.
    private boolean opaque;
    private int shown;

    // The latest paint in a canvas's coordinates, which the next draw is likely to have too.
    private @Nullable Paint lastPaint;
    private final Matrix lastMatrix = new Matrix();
    private boolean lastBrushed;
    private long lastVersion;
    private int lastRow;

    PaintWriter(Recording recording) {
        this.data = recording.data();
        this.regions = recording.regions();
    }

    /** Has to follow every emptying of the region table. */
    void forget() {
        lastPaint = null;
    }

    /** Returns the {@link Features} that the latest paint needs. */
    int features() {
        return features;
    }

    /** Tells whether the latest paint, in an opaque colour, is known to be opaque everywhere. */
    boolean isOpaque() {
        return opaque && (shown == NO_IMAGE || regions.isOpaque(shown));
    }

    /**
     * Returns the row of a paint, writing it unless it was the latest.
     *
     * @param canvas where its brush lies, or null to leave the brush out
     */
    int write(Paint paint, @Nullable Matrix canvas) {
        boolean brushed = canvas != null && paint.brush != null;
        long version = Snapshot.detachments() + (paint.brush instanceof Material material ? material.version() : 0);
        if (paint.equals(lastPaint)
                && brushed == lastBrushed
                && version == lastVersion
                && (canvas == null || !brushed || canvas.sameAs(lastMatrix))) {
            return lastRow;
        }
        if (canvas != null && brushed) {
            lastMatrix.set(canvas);
            inverse.setInverse(canvas);
            toLocal.set(inverse);
            lastRow = write(paint, toLocal, null, null, null);
        } else {
            startHeader(paint);
            lastRow = addSolid();
        }
        lastPaint = paint;
        lastBrushed = brushed;
        lastVersion = version;
        return lastRow;
    }

    /**
     * Writes a paint, and returns its row.
     *
     * @param toDraw from what the shader knows of a pixel to the draw's coordinates
     * @param source the image that is being drawn, if any; the last two are for the material of a layer's effect
     */
    int write(
            Paint paint,
            Homography toDraw,
            @Nullable Sampled source,
            @Nullable Sampled content,
            @Nullable Sampled backdrop) {
        startHeader(paint);
        Brush brush = paint.brush;
        if (brush instanceof Material material) {
            if (material.code != null) {
                int payload = addUniforms(material, material.code, source, content, backdrop);
                features |= Features.PATTERNS | Features.MATERIAL;
                return PaintRows.add(data, flags | PaintRows.MATERIAL, payload, filter, blend, toDraw);
            }
            brush = material.base;
        }
        if (source != null) {
            return addPattern(source, toDraw, flags, filter, blend);
        }
        if (brush instanceof ImagePattern image) {
            return addPattern(pattern.set(regions, image, paint.sampling()), toDraw, flags, filter, blend);
        }
        return brush instanceof Gradient gradient ? addGradient(gradient, toDraw) : addSolid();
    }

    /** Writes a gradient that lies in the coordinates of whichever shape has it, and returns its row. */
    int writeLocal(Gradient gradient) {
        startHeader(Paint.DEFAULT);
        flags |= PaintRows.LOCAL;
        return addGradient(gradient, identity);
    }

    /** Writes a paint that runs a kernel over a surface, and returns its row. */
    int writeKernel(int kind, Sampled surface, double stepX, double stepY, double size) {
        forget();
        features = Features.KERNELS | Features.SURFACES;
        opaque = false;
        return PaintRows.addKernel(data, kind | surface.flags, surface.region, surface.toTexels, stepX, stepY, size);
    }

    private void startHeader(Paint paint) {
        forget();
        flags = paint.method.additive() ? PaintRows.ADDITIVE : 0;
        filter = paint.filter == null ? 0 : data.share(paint.filter.payload);
        blend = paint.method.code();
        features = paint.filter == null ? Features.NONE : Features.PATTERNS | Features.RECOLORING;
        opaque = paint.filter == null && paint.code == null;
        shown = NO_IMAGE;
    }

    private int addSolid() {
        features |= Features.GRADIENTS;
        return data.addInts(flags | PaintRows.SOLID, 0, filter, blend);
    }

    private int addGradient(Gradient gradient, Homography toDraw) {
        features |=
                Features.GRADIENTS | ((gradient.flags & PaintRows.BRUSH_MASK) > PaintRows.RADIAL ? Features.CONES : 0);
        toBrush.set(toDraw);
        toBrush.then(gradient.toUnit);
        opaque &= gradient.opaque;
        if (gradient.isPeriodic()) {
            toBrush.reduce(0, 2);
        }
        return PaintRows.add(data, flags | gradient.flags, data.share(gradient.payload), filter, blend, toBrush);
    }

    private int addPattern(Sampled image, Homography toDraw, int moreFlags, int filterRow, int blendCode) {
        features |= Features.PATTERNS | (regions.pass(image.region) == Pass.NONE ? 0 : Features.SURFACES);
        toBrush.set(toDraw);
        toBrush.then(image.toTexels);
        opaque &= !Tiling.leavesGaps(image.flags);
        shown = image.region;
        if (image.periodX != 0) {
            toBrush.reduce(0, image.periodX);
        }
        if (image.periodY != 0) {
            toBrush.reduce(1, image.periodY);
        }
        int all = PaintRows.PATTERN | image.flags | moreFlags;
        return PaintRows.add(data, all, image.region, filterRow, blendCode, toBrush);
    }

    /** Adds the paints of a material's images and then its payload, and returns the payload's row. */
    private int addUniforms(
            Material material,
            MaterialCode code,
            @Nullable Sampled source,
            @Nullable Sampled content,
            @Nullable Sampled backdrop) {
        int sourceRow = addInput(code.readsSource() ? source : null);
        int contentRow = addInput(code.readsContent() ? content : null);
        int backdropRow = addInput(code.readsBackdrop() ? backdrop : null);
        int count = Integer.signum(sourceRow) + Integer.signum(contentRow) + Integer.signum(backdropRow);
        checkImages(material, code, count + (sourceRow != PaintRows.PLAIN && isMipmapped(sourceRow) ? 1 : 0));
        for (int i = 0; i < material.images.size(); i++) {
            Material.ImageInput input = material.images.get(i);
            imageRows[i] = addInput(pattern.set(regions, patternOf(input), input.sampling));
        }
        int payload = data.add(material.words, material.words.length);
        data.setInts(payload, sourceRow, contentRow, backdropRow, count + material.images.size());
        for (int i = 0; i < material.images.size(); i++) {
            Material.ImageInput input = material.images.get(i);
            ImageRegion region = patternOf(input).region();
            data.setInts(
                    payload + input.uniform.row(),
                    imageRows[i],
                    Words.bits(region.width()),
                    Words.bits(region.height()),
                    0);
        }
        return payload;
    }

    private int addInput(@Nullable Sampled image) {
        return image == null ? PaintRows.PLAIN : addPattern(image, identity, 0, 0, 0);
    }

    private boolean isMipmapped(int paint) {
        return (data.intAt(paint, 0) & PaintRows.MIPMAP) != 0;
    }

    private static void checkImages(Material material, MaterialCode code, int builtIn) {
        int textures = builtIn;
        for (int i = 0; i < material.images.size(); i++) {
            textures += material.images.get(i).sampling == Sampling.MIPMAP ? 2 : 1;
        }
        if (textures > PaintRows.MAX_IMAGES) {
            throw new IllegalArgumentException(
                    "A material can read %d images, of which a mipmapped one counts twice, but %s reads %d"
                            .formatted(PaintRows.MAX_IMAGES, code.name(), textures));
        }
    }

    private static ImagePattern patternOf(Material.ImageInput input) {
        return input.pattern == null ? UNSET : input.pattern;
    }
}
