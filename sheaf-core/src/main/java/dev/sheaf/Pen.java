package dev.sheaf;

import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.Features;
import dev.sheaf.internal.recording.Kind;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Occluders;
import dev.sheaf.internal.recording.PaintRows;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Recording;
import org.jspecify.annotations.Nullable;

/**
 * Writes the records of one draw of any kind, with any paint. A draw is {@link #begin}, a choice of space, any number of
 * records, and {@link #end}. Plain sprites have a quicker way, in {@link QuadWriter}.
 */
final class Pen {
    /** A solid quad is this image, tinted, so that it needs no more of a shader than a sprite does. */
    static final ImageRegion SOLID = Image.ofArgb(1, 1, new int[] {Color.WHITE}).region();

    /** What a draw reads of its target when it reads nothing beyond itself. It must not be changed. */
    static final Box NOTHING = new Box();

    /** The transform of what is already in pixels. It must not be changed. */
    static final Matrix PIXELS = new Matrix();

    static {
        PIXELS.setIdentity();
    }

    final PaintWriter paints;

    private final Recording recording;
    private final CanvasState state;
    private final QuadWriter sprites;

    private int first;
    private int color;
    private int paintRow;
    private int stateRow;
    private int shapeFlags;
    private int spriteFlags;
    private int features;
    private boolean ownSection;

    // Whether the draw leaves nothing of what lies beneath: if its sprites are opaque; and whatever they are.
    private boolean opaque;
    private boolean replaces;

    /** The pixels in a square unit of the records. */
    private double unitArea;

    // The latest state with a paint that was made from a state of the canvas.
    private int plainState = -1;
    private int paintedState;

    Pen(Recording recording, CanvasState state, QuadWriter sprites) {
        this.recording = recording;
        this.state = state;
        this.sprites = sprites;
        this.paints = new PaintWriter(recording);
    }

    /** Has to follow every emptying of the recording. */
    void forget() {
        paints.forget();
        plainState = -1;
    }

    /**
     * Begins a draw whose brush lies in the canvas's coordinates.
     *
     * @param hard whether each record covers its pixels wholly
     */
    void begin(Paint paint, int tint, boolean hard) {
        boolean needsRow = paint.brush != null || needsRow(paint, hard);
        begin(paint, tint, hard, needsRow ? paints.write(paint, state.matrix()) : PaintRows.PLAIN, NOTHING);
    }

    /** Begins a draw of sprites, which have no use for a brush, and which read these pixels of the target. */
    void beginSprites(Paint paint, int tint, Box reads) {
        begin(paint, tint, true, needsRow(paint, true) ? paints.write(paint, null) : PaintRows.PLAIN, reads);
    }

    /** Begins a draw whose paint is the one that {@link #paints} wrote last. */
    void begin(Paint paint, int tint, boolean hard, int row) {
        begin(paint, tint, hard, row, NOTHING);
    }

    /** Puts later records in the canvas's coordinates, as {@link CanvasState#localX} gives them. */
    void useCanvasSpace() {
        if (!state.isRecorded()) {
            state.record();
        }
        stateRow = state.index();
        unitArea = Math.abs(state.matrix().determinant());
        if (paintRow != PaintRows.PLAIN) {
            if (plainState != stateRow || recording.states().paint(paintedState) != paintRow) {
                plainState = stateRow;
                paintedState = state.recordWith(paintRow);
            }
            stateRow = paintedState;
        }
    }

    /** Puts later records under another transform, and under a clip. */
    void useSpace(Matrix toPixels, int clip) {
        stateRow = recording.states().add(toPixels, toPixels.tx, toPixels.ty, clip, paintRow);
        unitArea = Math.abs(toPixels.determinant());
    }

    /** Returns the tint, for a caller that writes the draw's sprites itself. */
    int color() {
        return color;
    }

    /** Returns the flags that go with those sprites' regions. */
    int spriteFlags() {
        return spriteFlags;
    }

    /** Returns the row of their state. */
    int stateRow() {
        return stateRow;
    }

    /** Adds a record that is not a sprite; see {@link Kind} for the parts. */
    void add(int kind, float x0, float y0, float x1, float y1, float first, int second) {
        int word = stateRow | kind << Quad.KIND_SHIFT | shapeFlags;
        Quad.add(recording.quads(), x0, y0, x1, y1, first, color, second, word);
    }

    /** Adds the record for a draw of a list, which may touch these pixels. */
    void addList(Box pixels, int draw) {
        add(Kind.LIST, (float) pixels.left, (float) pixels.top, (float) pixels.right, (float) pixels.bottom, 0, draw);
    }

    void addSprite(float x0, float y0, float x1, float y1, float angle, int regionAndFlags) {
        Quad.add(recording.quads(), x0, y0, x1, y1, angle, color, regionAndFlags | spriteFlags, stateRow);
        if (replaces || (opaque && recording.regions().isOpaque(regionAndFlags & Quad.INDEX_MASK))) {
            addOccluder((x1 - x0) * (y1 - y0));
        }
    }

    /** Notes that the latest record, which is no sprite, covers the middle of its quad of this many square units. */
    void noteCover(double units) {
        if (opaque) {
            addOccluder(units);
        }
    }

    /** Adds a hard-edged quad that shows the paint alone. */
    void addSolid(float x0, float y0, float x1, float y1) {
        addSprite(x0, y0, x1, y1, 0, sprites.indexOf(SOLID, 0));
    }

    /** Fills a box of whole pixels. */
    void addSolid(Box box) {
        addSolid((float) box.left, (float) box.top, (float) box.right, (float) box.bottom);
    }

    /** Records GPU code, as a draw that may read and change all of the clip. */
    void addCode(GpuCode code, double[] arguments) {
        if (!state.clipBox().isEmpty()) {
            beginSprites(Paint.DEFAULT, Color.TRANSPARENT, state.clipBox());
            recording.passes().setCode(code, state.matrix(), arguments);
            useSpace(PIXELS, ClipTable.NONE);
            addSolid(state.clipBox());
            end(Features.NONE);
        }
    }

    /** Ends the draw, whose records need these {@link Features}. */
    void end(int recordFeatures) {
        if ((features | recordFeatures) != Features.NONE && recording.size() > first) {
            recording.passes().require(first, features | recordFeatures);
        }
        if (ownSection) {
            recording.passes().endDraw();
        }
    }

    private void addOccluder(double units) {
        double area = Math.min(Math.abs(units) * unitArea, state.clipBox().area());
        if (area >= Occluders.MIN_AREA) {
            recording.addOccluder(recording.size() - 1, area);
        }
    }

    private boolean needsRow(Paint paint, boolean hard) {
        return paint.filter != null || factorsFor(paint, hard) == null;
    }

    private @Nullable BlendFactors factorsFor(Paint paint, boolean hard) {
        return paint.method.factorsFor(hard && state.hasHardClip());
    }

    private void begin(Paint paint, int tint, boolean hard, int row, Box reads) {
        first = recording.size();
        color = paint.tinted(Material.tinted(paint.brush, tint));
        paintRow = row;
        features = row == PaintRows.PLAIN ? Features.NONE : paints.features();
        spriteFlags = paint.flags & Quad.ADDITIVE;
        shapeFlags = (paint.isHard() ? Quad.SHAPE_HARD : 0) | (spriteFlags == 0 ? 0 : Quad.SHAPE_ADDITIVE);
        ownSection = !paint.method.isUsual() || paint.code != null || !reads.isEmpty();
        opaque = !ownSection
                && Color.alpha(color) == 255
                && spriteFlags == 0
                && (row == PaintRows.PLAIN || paints.isOpaque());
        replaces = false;
        if (ownSection) {
            BlendFactors factors = factorsFor(paint, hard);
            replaces = BlendFactors.REPLACE.equals(factors) && paint.code == null;
            features |= factors == null ? Features.BACKDROP : Features.NONE;
            recording
                    .passes()
                    .use(
                            factors == null ? BlendFactors.REPLACE : factors,
                            paint.code,
                            factors == null || !reads.isEmpty())
                    .reads()
                    .set(reads);
        }
    }
}
