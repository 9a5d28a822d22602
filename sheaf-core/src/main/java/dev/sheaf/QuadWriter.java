package dev.sheaf;

import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import dev.sheaf.internal.recording.Words;

/** Turns draws into records under the current state, dropping those that cannot show. */
final class QuadWriter {
    /** A float holds an angle up to this size to within a few millionths of a radian. */
    private static final double MAX_ANGLE = 32;

    private final Recording recording;
    private final Words quads;
    private final RegionTable regions;
    private final CanvasState state;
    private final QuickAccept quick = new QuickAccept();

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

    /** Narrowing doubles costs as much as all the rest of a draw, so floats have a way in that needs none. */
    void writeFloats(ImageRegion source, float x0, float y0, float x1, float y1, float rotation, int color, int flags) {
        if (quick.accepts(x0, y0, x1, y1, rotation) && !state.isRebased()) {
            Quad.append(quads, x0, y0, x1, y1, rotation, color, indexOf(source, flags) | flags, state.index());
        } else {
            write(source, x0, y0, x1, y1, rotation, color, flags);
        }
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
            int region = regions.indexOf(bitmap, origin, size, RegionTable.hash(bitmap, origin, size), flags);
            append(x0, y0, x1, y1, 0, color, region | flags);
        }
    }

    private boolean admit(double x0, double y0, double x1, double y1, double rotation) {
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

    private void append(double x0, double y0, double x1, double y1, double rotation, int color, int source) {
        // An angle that came as a float is left alone, so that it is the same by either way in.
        boolean reduce = Math.abs(rotation) > MAX_ANGLE && (float) rotation != rotation;
        float angle = (float) (reduce ? Math.IEEEremainder(rotation, 2 * Math.PI) : rotation);
        Quad.append(
                quads,
                state.localX(x0),
                state.localY(y0),
                state.localX(x1),
                state.localY(y1),
                angle,
                color,
                source,
                state.index());
    }

    private int indexOf(ImageRegion source, int flags) {
        return regions.indexOf(source.bitmap, source.origin, source.size, source.hash, flags);
    }
}
