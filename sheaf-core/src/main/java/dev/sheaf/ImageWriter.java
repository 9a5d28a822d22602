package dev.sheaf;

import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Homography;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;

/**
 * Records the draws of images that are not plain sprites. Most stay sprites, with a filter or a blend. Those that need
 * more of the shader become a rectangle filled with the image as a pattern.
 *
 * <p>A source that is too large for one texture is drawn as a grid of parts. Each has some of its neighbours' pixels
 * around it and is clipped to its own place, so filtering leaves no seam.
 */
final class ImageWriter {
    private static final int PART = 3584;

    /** Enough for eight levels of mipmaps. With it, a part is 4096 pixels a side. */
    private static final int OVERLAP = 256;

    private final Canvas canvas;
    private final Recording recording;
    private final RegionTable regions;
    private final CanvasState state;
    private final QuadWriter sprites;
    private final Pen pen;
    private final WarpWriter warps;

    private final Box source = new Box();
    private final Box part = new Box();

    private final Sampled sampled = new Sampled();
    private final Homography plane = new Homography();
    private final Matrix fromWhole = new Matrix();

    ImageWriter(Canvas canvas, Recording recording, CanvasState state, QuadWriter sprites, Pen pen, WarpWriter warps) {
        this.canvas = canvas;
        this.recording = recording;
        this.regions = recording.regions();
        this.state = state;
        this.sprites = sprites;
        this.pen = pen;
        this.warps = warps;
    }

    /** Chooses the source rectangle for the next draw. */
    ImageWriter from(double x, double y, double width, double height) {
        source.set(x, y, x + width, y + height);
        return this;
    }

    ImageWriter from(ImageRegion region) {
        return from(region.x(), region.y(), region.width(), region.height());
    }

    void draw(
            Bitmap bitmap,
            double x,
            double y,
            double width,
            double height,
            double rotation,
            Flip flip,
            int tint,
            Paint paint) {
        boolean pattern = needsPattern(bitmap, paint);
        if (!pattern && !isOversize()) {
            sprite(bitmap, source, x, y, x + width, y + height, rotation, flip.flags, tint, paint);
            return;
        }
        int saves = canvas.saveCount();
        canvas.save();
        try {
            enterSource(x, y, width, height, rotation, flip);
            drawParts(bitmap, pattern, tint, paint);
        } finally {
            canvas.restoreToCount(saves);
        }
    }

    void draw(
            ImageRegion region, double x, double y, double width, double height, Perspective perspective, Paint paint) {
        region.checkFitsTexture("An image in perspective");
        perspective.readPlane(state.matrix(), x, y, width / region.width(), height / region.height(), plane);
        part.set(0, 0, region.width(), region.height());
        warps.draw(plane, part, sampled.set(regions, region, paint.sampling()), Color.WHITE, paint);
    }

    void draw(NineSlice slices, double x, double y, double width, double height, Paint paint) {
        if (!Double.isFinite(x + y + width + height)) {
            recording.countCulled();
            return;
        }
        // Smooth edges would leave seams between the cells.
        Paint seamless = paint.edges() == Edges.SMOOTH ? paint.hardened() : paint;
        for (int i = 0; i < 9; i++) {
            ImageRegion cell = slices.cell(i % 3, i / 3);
            double left = slices.cutX(i % 3, x, width);
            double top = slices.cutY(i / 3, y, height);
            double right = slices.cutX(i % 3 + 1, x, width);
            double bottom = slices.cutY(i / 3 + 1, y, height);
            if (cell != null && left != right && top != bottom) {
                canvas.draw(cell, left, top, right - left, bottom - top, seamless);
            }
        }
    }

    /** Stretches a bitmap font's glyph over a box. Unlike any other image, it is multiplied by a gradient or a pattern. */
    void drawGlyph(ImageRegion glyph, Box box, int tint, Paint paint) {
        if (paint.brush == null || glyph.uncommon || paint.code != null) {
            canvas.draw(glyph, box.left, box.top, box.width(), box.height(), 0, Flip.NONE, tint, paint);
        } else if (sprites.admit(box.left, box.top, box.right, box.bottom, 0)) {
            int flags = paint.sampling().spriteFlags;
            int region = sprites.indexOf(glyph, flags) | flags;
            pen.begin(paint, tint, true);
            pen.useCanvasSpace();
            pen.addSprite(
                    state.localX(box.left),
                    state.localY(box.top),
                    state.localX(box.right),
                    state.localY(box.bottom),
                    0,
                    region);
            pen.end(Features.NONE);
        }
    }

    /** A sprite record has no smooth edges, wide filter or material, and a target's image has no mipmaps. */
    private static boolean needsPattern(Bitmap bitmap, Paint paint) {
        return paint.code != null
                || paint.edges() == Edges.SMOOTH
                || paint.sampling() == Sampling.BICUBIC
                || (paint.sampling() == Sampling.MIPMAP && bitmap.onGpu() != null);
    }

    private boolean isOversize() {
        return Math.max(source.width(), source.height()) > ImageRegion.MAX_SIDE;
    }

    /** Makes the canvas's coordinates the image's. */
    private void enterSource(double x, double y, double width, double height, double rotation, Flip flip) {
        canvas.translate(x + width / 2, y + height / 2);
        canvas.rotate(rotation);
        canvas.scale(
                (flip.flags & Quad.FLIP_X) == 0 ? width : -width, (flip.flags & Quad.FLIP_Y) == 0 ? height : -height);
        if (flip.isDiagonal()) {
            canvas.concat(0, 1, 1, 0, 0, 0);
        }
        canvas.scale(1 / source.width(), 1 / source.height());
        canvas.translate(-source.centreX(), -source.centreY());
    }

    private void drawParts(Bitmap bitmap, boolean pattern, int tint, Paint paint) {
        if (!isOversize()) {
            part.set(source);
            pattern(bitmap, tint, paint);
            return;
        }
        for (double top = Math.floor(source.top); top < source.bottom; top += PART) {
            for (double left = Math.floor(source.left); left < source.right; left += PART) {
                part.set(left - OVERLAP, top - OVERLAP, left + PART + OVERLAP, top + PART + OVERLAP);
                part.intersect(source);
                canvas.save();
                clipToPart(left, top);
                if (pattern) {
                    pattern(bitmap, tint, paint);
                } else {
                    sprite(bitmap, part, part.left, part.top, part.right, part.bottom, 0, 0, tint, paint);
                }
                canvas.restore();
            }
        }
    }

    /** Clips only where there is a neighbour, since a smooth edge reaches a little beyond the source. */
    private void clipToPart(double left, double top) {
        double x0 = left > source.left ? left : left - PART;
        double y0 = top > source.top ? top : top - PART;
        double x1 = left + (left + PART < source.right ? PART : 2 * PART);
        double y1 = top + (top + PART < source.bottom ? PART : 2 * PART);
        canvas.clipRect(x0, y0, x1 - x0, y1 - y0, ClipMode.HARD_INTERSECT);
    }

    /** Draws {@link #part} where it lies in the image. The draw's coordinates start at the whole source's corner. */
    private void pattern(Bitmap bitmap, int tint, Paint paint) {
        if (!state.mayShowSmooth(part)) {
            recording.countCulled();
            return;
        }
        sampled.set(rowOf(bitmap, part, paint), paint.sampling());
        sampled.toTexels.set(1, 0, 0, 1, source.left - part.left, source.top - part.top);
        fromWhole.set(state.matrix());
        fromWhole.concat(1, 0, 0, 1, source.left, source.top);
        plane.set(fromWhole);
        if (paint.edges() == Edges.SMOOTH) {
            part.translate(-source.left, -source.top);
            warps.draw(plane, part, sampled, tint, paint);
        } else if (warps.beginHard(plane, sampled, tint, paint)) {
            pen.useCanvasSpace();
            pen.addSolid(
                    state.localX(part.left),
                    state.localY(part.top),
                    state.localX(part.right),
                    state.localY(part.bottom));
            pen.end(Features.NONE);
        }
    }

    private void sprite(
            Bitmap bitmap,
            Box from,
            double x0,
            double y0,
            double x1,
            double y1,
            double rotation,
            int flips,
            int tint,
            Paint paint) {
        if (sprites.admit(x0, y0, x1, y1, rotation)) {
            int region = rowOf(bitmap, from, paint) | flips | paint.sampling().spriteFlags;
            pen.beginSprites(paint, tint, Pen.NOTHING);
            pen.useCanvasSpace();
            pen.addSprite(
                    state.localX(x0),
                    state.localY(y0),
                    state.localX(x1),
                    state.localY(y1),
                    QuadWriter.angle(rotation),
                    region);
            pen.end(Features.NONE);
        }
    }

    private int rowOf(Bitmap bitmap, Box from, Paint paint) {
        long origin = RegionTable.pack(from.left, from.top);
        return regions.indexOf(bitmap, origin, RegionTable.pack(from.width(), from.height()), paint.flags);
    }
}
