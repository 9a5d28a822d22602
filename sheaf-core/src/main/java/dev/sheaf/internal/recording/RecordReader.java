package dev.sheaf.internal.recording;

/** Works out where records draw, and what they sample. It holds the working space for that, so it serves one thread. */
public final class RecordReader {
    /** How far, in pixels, the smooth edge of a line may spread. The canvas sends others the way of paths. */
    public static final double LINE_FRINGE = 3;

    private final Matrix matrix = new Matrix();
    private final Box clip = new Box();
    private final Box item = new Box();
    private final int[] regions = new int[1 + PaintRows.MAX_IMAGES + ClipTable.MAX_IMAGES];

    /** Returns a record's {@link Kind}. */
    public static int kind(Recording recording, int record) {
        return Quad.kind(word(recording, record, Quad.STATE));
    }

    /** Returns the row of a record's clip. */
    public static int clip(Recording recording, int record) {
        return recording.states().clip(state(recording, record));
    }

    /** Returns the record after the item that starts with this one. A mesh is one item, and so is any other record. */
    public static int itemEnd(Recording recording, int record, int limit) {
        int end = record + 1;
        if (kind(recording, record) >= Kind.TRIANGLES) {
            int mesh = word(recording, record, Quad.SOURCE);
            while (end < limit && kind(recording, end) >= Kind.TRIANGLES && word(recording, end, Quad.SOURCE) == mesh) {
                end++;
            }
        }
        return end;
    }

    /** Returns the first record of the item that has this one, going back no further than a limit. */
    public static int itemStart(Recording recording, int record, int limit) {
        int start = record;
        while (start > limit && itemEnd(recording, start - 1, start + 1) > start) {
            start--;
        }
        return start;
    }

    /** Counts the items among some records. */
    public static int items(Recording recording, int start, int end) {
        int items = 0;
        for (int record = start; record < end; record = itemEnd(recording, record, end)) {
            items++;
        }
        return items;
    }

    /** Returns the first record after this one that has another clip, or else a limit. */
    public static int clipEnd(Recording recording, int record, int limit) {
        int clip = clip(recording, record);
        int end = record + 1;
        while (end < limit && clip(recording, end) == clip) {
            end++;
        }
        return end;
    }

    /** Returns the region of a sprite. */
    public static int region(Recording recording, int record) {
        return word(recording, record, Quad.SOURCE) & Quad.INDEX_MASK;
    }

    /** Returns the angle of a sprite, or what another kind keeps in its place. */
    public static float angle(Recording recording, int record) {
        boolean cutout =
                kind(recording, record) == Kind.SPRITE && (word(recording, record, Quad.STATE) & Quad.CUTOUT) != 0;
        return cutout ? 0 : floatAt(recording, record, Quad.ANGLE);
    }

    /** Narrows a box to a record's scissor, if it has one. */
    public void narrowToScissor(Recording recording, int record, Box pixels) {
        if (recording.hasScissors() && kind(recording, record) >= Kind.TRIANGLES) {
            int mesh = word(recording, record, Quad.SOURCE);
            if ((recording.data().intAt(mesh, 0) & MeshRows.SCISSORED) != 0) {
                recording.data().readBox(mesh + MeshRows.SCISSOR, clip);
                pixels.intersect(clip);
            }
        }
    }

    /** Finds the regions that a record samples, for {@link #region}, and returns how many there are. */
    public int readRegions(Recording recording, int record) {
        int count = 0;
        if (kind(recording, record) == Kind.SPRITE) {
            regions[count++] = region(recording, record);
        }
        count = PaintRows.readRegions(
                recording.data(), recording.states().paint(state(recording, record)), regions, count);
        return recording.clips().readRegions(clip(recording, record), regions, count);
    }

    public int region(int index) {
        return regions[index];
    }

    /** Finds the pixels that an item may touch, within its clip. They may be none. */
    public void readBounds(Recording recording, int record, Box bounds) {
        int kind = kind(recording, record);
        if (kind >= Kind.TRIANGLES) {
            recording.data().readBox(word(recording, record, Quad.SOURCE) + MeshRows.BOUNDS, bounds);
        } else {
            readQuadBounds(recording, record, kind, bounds);
        }
        recording.clips().readPixels(clip(recording, record), clip);
        bounds.intersect(clip);
    }

    /** Finds the pixels of an area that the records of a section touch or read. */
    public void readBounds(Recording recording, Section section, Box area, Box bounds) {
        bounds.set(section.reads());
        include(recording, section.start(), recording.passes().end(section), area, bounds);
    }

    /** Grows a box to hold the pixels that some records touch, and then cuts it to an area. */
    public void include(Recording recording, int start, int end, Box area, Box bounds) {
        for (int record = start; record < end; record = itemEnd(recording, record, end)) {
            readBounds(recording, record, item);
            if (area.mayShow(item)) {
                bounds.include(item);
            }
        }
        bounds.intersect(area);
    }

    private void readQuadBounds(Recording recording, int record, int kind, Box bounds) {
        float x0 = floatAt(recording, record, Quad.CORNERS);
        float y0 = floatAt(recording, record, Quad.CORNERS + 1);
        float x1 = floatAt(recording, record, Quad.CORNERS + 2);
        float y1 = floatAt(recording, record, Quad.CORNERS + 3);
        float angle = angle(recording, record);
        recording.states().readMatrix(state(recording, record), matrix);
        switch (kind) {
            case Kind.SPRITE, Kind.STRIP -> bounds.setBounds(matrix, x0, y0, x1, y1, kind == Kind.SPRITE && angle != 0);
            case Kind.LIST -> bounds.set(x0, y0, x1, y1);
            case Kind.LINE -> bounds.setLineBounds(matrix, x0, y0, x1, y1, angle);
            default -> bounds.setSmoothBounds(matrix, x0, y0, x1, y1);
        }
    }

    /** Returns the row of a record's state. */
    public static int state(Recording recording, int record) {
        return word(recording, record, Quad.STATE) & Quad.INDEX_MASK;
    }

    public static float floatAt(Recording recording, int record, int index) {
        return Float.intBitsToFloat(word(recording, record, index));
    }

    public static int word(Recording recording, int record, int index) {
        return recording.quads().array()[record * Quad.WORDS + index];
    }
}
