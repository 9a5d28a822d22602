package dev.sheaf;

import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.recording.Occluders;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import dev.sheaf.internal.recording.Words;

/** Turns plain sprites into records under the current state, dropping those that cannot show. */
final class QuadWriter {
    /** A float holds an angle up to this size to within a few millionths of a radian. */
    private static final double MAX_ANGLE = 32;

    private final Recording recording;
    private final Words quads;
    private final RegionTable regions;
    private final CanvasState state;
    private final QuickAccept quick = new QuickAccept();
    private final RegionCache cache = new RegionCache();

    QuadWriter(Recording recording, CanvasState state) {
        this.recording = recording;
        this.quads = recording.quads();
        this.regions = recording.regions();
        this.state = state;
    }

    /** Has to follow every change to the state. */
    void stateChanged() {
        quick.close();
    }

    /** Has to follow every emptying of the recording. */
    void regionsCleared() {
        cache.clear();
    }

    /**
     * Writes the commonest kind of draw, and tells whether this was one. It takes floats because narrowing doubles
     * costs as much as all the rest. A source that is too large for a texture is never in the cache.
     */
    boolean tryWrite(
            ImageRegion source, float x, float y, float width, float height, float rotation, int color, int flags) {
        long region = cache.get(source, flags);
        if (!cache.isHit(region) || !quick.acceptsAsGiven(x, y, x + width, y + height, rotation) || !quads.hasRoom()) {
            return false;
        }
        int row = RegionCache.row(region);
        if (Color.alpha(color) == 255 && !quick.isSmall(width, height, rotation)) {
            if (regions.isOpaque(row)) {
                noteCover(width * height, color, row | flags);
            } else {
                cache.markSeeThrough(source);
            }
        }
        Quad.append(quads, x, y, x + width, y + height, rotation, color, row | flags, quick.state());
        return true;
    }

    /**
     * Does the same in half the time, for a sprite that hides nothing under a transform that keeps the axes. It calls nothing, so the
     * caller's loop keeps its registers.
     *
     * @param records the recording's quads. Many virtual machines hold a load back until the addresses of all earlier stores are
     *     known, and there each reference that has to be followed to this table costs a sprite about 2 ns.
     */
    boolean tryWriteLean(
            Words records,
            ImageRegion source,
            float x,
            float y,
            float width,
            float height,
            float rotation,
            int color,
            int flags) {
        if (!quick.acceptsCorner(x, y)) {
            return false;
        }
        long region = cache.get(source, flags);
        if (!cache.isHit(region) || !records.hasRoom()) {
            return false;
        }
        if (!quick.isSmall(width, height, rotation)
                && !((Color.alpha(color) != 255 || RegionCache.isSeeThrough(region))
                        && quick.isModest(width, height, rotation))) {
            return false;
        }
        Quad.append(
                records, x, y, x + width, y + height, rotation, color, RegionCache.row(region) | flags, quick.state());
        return true;
    }

    void write(ImageRegion source, double x0, double y0, double x1, double y1, double rotation, int color, int flags) {
        if (admit(x0, y0, x1, y1, rotation)) {
            append(x0, y0, x1, y1, rotation, color, indexOf(source, flags) | flags);
        }
    }

    /** Writes a quad whose source is a {@linkplain RegionTable#pack packed} rectangle of a bitmap. */
    void write(
            Bitmap bitmap, long origin, long size, double x0, double y0, double x1, double y1, int color, int flags) {
        if (admit(x0, y0, x1, y1, 0)) {
            int region = regions.indexOf(bitmap, origin, size, flags);
            append(x0, y0, x1, y1, 0, color, region | flags);
        }
    }

    /** Tells whether a sprite can show, and if so sees that the state is recorded. */
    boolean admit(double x0, double y0, double x1, double y1, double rotation) {
        if (quick.accepts(state.localX(x0), state.localY(y0), state.localX(x1), state.localY(y1), (float) rotation)) {
            return true;
        }
        if (!state.mayShow(x0, y0, x1, y1, rotation != 0) || !Double.isFinite(rotation)) {
            recording.countCulled();
            return false;
        }
        if (!state.isRecorded()) {
            state.record();
        } else if (!quick.isOpen()) {
            // Waiting for a state's second draw spares this work where each sprite has a transform of its own.
            state.open(quick);
        }
        return true;
    }

    /** Returns an angle as a record holds it. */
    static float angle(double rotation) {
        // An angle that came as a float is left alone, so that it is the same by either way in.
        boolean reduce = Math.abs(rotation) > MAX_ANGLE && (float) rotation != rotation;
        return (float) (reduce ? Math.IEEEremainder(rotation, 2 * Math.PI) : rotation);
    }

    private void append(double x0, double y0, double x1, double y1, double rotation, int color, int source) {
        noteCover((x1 - x0) * (y1 - y0), color, source);
        Quad.add(
                quads,
                state.localX(x0),
                state.localY(y0),
                state.localX(x1),
                state.localY(y1),
                angle(rotation),
                color,
                source,
                state.index());
    }

    /** Notes the next sprite, of this many square units, if it hides what lies beneath. */
    private void noteCover(double units, int color, int source) {
        double area = Math.abs(units * state.matrix().determinant());
        if (area >= Occluders.MIN_AREA
                && Color.alpha(color) == 255
                && (source & Quad.ADDITIVE) == 0
                && regions.isOpaque(source & Quad.INDEX_MASK)) {
            recording.addOccluder(
                    recording.size(), Math.min(area, state.clipBox().area()));
        }
    }

    int indexOf(ImageRegion source, int flags) {
        long cached = cache.get(source, flags);
        if (cache.isHit(cached)) {
            return RegionCache.row(cached);
        }
        int region = regions.indexOf(source.bitmap, source.origin, source.size, flags);
        cache.put(source, flags, region);
        return region;
    }
}
