package dev.sheaf;

import static java.util.Objects.requireNonNull;

import dev.sheaf.ThreadGuard.Turn;
import dev.sheaf.internal.coverage.CoverageMaker;
import dev.sheaf.internal.pixels.Bitmap;
import dev.sheaf.internal.recording.Matrix;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.RegionTable;
import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a picture is drawn. Later draws cover earlier ones. Draw in any order: images, shapes, paths, gradients,
 * transforms and clips are data in each draw's record, so mixing them costs no GPU draw call.
 *
 * <p>Shapes, paths and clips are anti-aliased, and images are not; see {@link Edges} and {@link ClipMode}. A negative width or height
 * mirrors a draw, a filled rectangle may reach to infinity, and any other draw with a number that is not finite is
 * dropped. Angles are in radians, and turn clockwise. A method that takes a {@linkplain Color colour} in place of a
 * paint uses the default paint in that colour.
 *
 * <p>Once its batch has grown to size, no method allocates, apart from {@link #transform()}, {@link #captureClip()} and the caching of a path.
 * A canvas that a renderer hands to a drawing is good only until that returns.
 *
 * <p>One thread at a time may use a canvas, and it need not always be the same one. If the calls of two overlap, one throws
 * {@link IllegalStateException}, and the picture is refused.
 */
@SuppressWarnings("try") // a turn is only held
public sealed class Canvas permits ScriptCanvas {
    private static final double[] NO_ARGUMENTS = {};

    /** The floats that {@code drawAll} takes for each sprite: x, y, width, height and rotation. */
    public static final int SPRITE_FLOATS = 5;

    private final Recording recording;
    final ThreadGuard guard;
    private final boolean cull;
    private final CanvasState state;
    private final QuadWriter writer;
    private final Words quads;
    private final BulkDraw bulk;
    private final Pen pen;
    private final PathWriter paths;
    private final ShapeWriter shapes;
    private final BoxWriter boxes;
    private final ImageWriter images;
    private final LayerWriter layers;
    private final ClipWriter clips;
    private final ListWriter lists;
    private final TextWriter texts;
    final MeshWriter meshes;
    private final List<CanvasState> saved = new ArrayList<>();
    private int depth;

    Canvas(Recording recording, boolean cull) {
        this.recording = recording;
        this.guard = recording.guard();
        this.cull = cull;
        this.state = new CanvasState(recording, cull);
        this.writer = new QuadWriter(recording, state);
        this.quads = recording.quads();
        this.bulk = new BulkDraw(this, writer);
        this.pen = new Pen(recording, state, writer);
        CoverageMaker coverage = new CoverageMaker(recording);
        this.paths = new PathWriter(recording, state, pen, coverage);
        this.shapes = new ShapeWriter(recording, state, writer, pen, paths);
        this.boxes = new BoxWriter(recording, state, shapes, paths);
        WarpWriter warps = new WarpWriter(recording, state, pen, paths);
        this.images = new ImageWriter(this, recording, state, writer, pen, warps);
        this.layers = new LayerWriter(recording, state, pen, warps);
        this.clips = new ClipWriter(recording, state, pen, shapes, coverage);
        this.lists = new ListWriter(this, recording, state, writer, pen, new EntryDrawer(this, shapes, paths));
        this.texts = new TextWriter(recording, state, pen, paths, images);
        this.meshes = new MeshWriter(recording, state, pen);
    }

    /** Makes a second way in to another canvas. Sprites in bulk come back to this one, one by one. */
    Canvas(Canvas other) {
        this.recording = other.recording;
        this.guard = other.guard;
        this.cull = other.cull;
        this.state = other.state;
        this.writer = other.writer;
        this.quads = other.quads;
        this.bulk = new BulkDraw(this, new QuadWriter(recording, state));
        this.pen = other.pen;
        this.paths = other.paths;
        this.shapes = other.shapes;
        this.boxes = other.boxes;
        this.images = other.images;
        this.layers = other.layers;
        this.clips = other.clips;
        this.lists = other.lists;
        this.texts = other.texts;
        this.meshes = other.meshes;
    }

    void reset() {
        depth = 0;
        state.reset();
        layers.reset();
        forgetDraws();
        writer.stateChanged();
    }

    /** Leaves nothing in view, so that any further draw is refused as it is culled. */
    void seal() {
        depth = 0;
        state.clipAll();
        writer.stateChanged();
    }

    /** Has to follow every emptying of the region table, and lets go of the images that were drawn. */
    void forgetDraws() {
        writer.regionsCleared();
        pen.forget();
        texts.forget();
        meshes.log.clear();
    }

    /** Returns the picture's width in pixels. */
    public int width() {
        return recording.width();
    }

    /** Returns the picture's height in pixels. */
    public int height() {
        return recording.height();
    }

    /** Tells whether the calls are kept, to be {@linkplain #draw(Batch) made again} under transforms that are not yet known. */
    public boolean isReplayable() {
        return false;
    }

    /** Returns a number that changes whenever something is drawn or cleared, and that no other content ever has. */
    public long version() {
        return recording.version(recording.size());
    }

    /**
     * Returns what has been drawn so far as a picture of its own, for code that has to read pixels part way through. Where
     * a layer is open, it shows that layer's content, before any effect. It copies every record, and is not replayable.
     */
    public Batch snapshot() {
        try (Turn turn = guard.enter()) {
            recording.checkOpen();
            Batch copy = new Batch(width(), height(), cull);
            copy.recording().set(recording);
            copy.canvas().meshes.log.set(meshes.log);
            copy.canvas().layers.expose(layers);
            return copy;
        }
    }

    /** Tells the frame's statistics that an adapter has had the CPU work out the pixels of a draw. */
    public void countFallback() {
        try (Turn turn = guard.enter()) {
            recording.countFallback();
        }
    }

    /** Remembers the transform and the clip until the matching {@link #restore()}. */
    public void save() {
        try (Turn turn = guard.enter()) {
            if (depth == saved.size()) {
                saved.add(new CanvasState(recording, cull));
            }
            saved.get(depth++).set(state);
        }
    }

    /** Returns how many saves and layers are waiting for their {@link #restore()}. */
    public int saveCount() {
        return depth;
    }

    /** Saves, and gathers the draws until the matching {@link #restore()} in a layer. Layers nest to any depth. */
    public void saveLayer(Layer layer) {
        try (Turn turn = guard.enter()) {
            requireNonNull(layer);
            recording.checkOpen();
            save();
            writer.stateChanged();
            layers.begin(layer, depth);
        }
    }

    /** Brings back the transform and the clip of the matching save, and draws its layer if it has one. */
    public void restore() {
        try (Turn turn = guard.enter()) {
            if (depth == 0) {
                recording.checkOpen();
                throw new IllegalStateException("restore() has no matching save()");
            }
            boolean endsLayer = layers.startedAt(depth);
            state.set(saved.get(--depth));
            writer.stateChanged();
            if (endsLayer) {
                layers.end();
            }
        }
    }

    /** Restores until the {@link #saveCount()} is no more than this, as after code that may have thrown part way. */
    public void restoreToCount(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("A count of saves cannot be negative, but got " + count);
        }
        while (saveCount() > count) {
            restore();
        }
    }

    public void translate(double x, double y) {
        concat(1, 0, 0, 1, x, y);
    }

    public void scale(double factor) {
        scale(factor, factor);
    }

    public void scale(double x, double y) {
        concat(x, 0, 0, y, 0, 0);
    }

    /** Turns later draws about the origin. */
    public void rotate(double radians) {
        double sin = Angles.sin(radians);
        double cos = Angles.cos(radians);
        concat(cos, sin, -sin, cos, 0, 0);
    }

    /** Applies a transform to later draws, before the current one. */
    public void concat(Transform transform) {
        concat(transform.a(), transform.b(), transform.c(), transform.d(), transform.tx(), transform.ty());
    }

    /** Applies a transform, given as the parts of a {@link Transform}, to later draws, before the current one. */
    public void concat(double a, double b, double c, double d, double tx, double ty) {
        try (Turn turn = guard.enter()) {
            state.concat(a, b, c, d, tx, ty);
            writer.stateChanged();
        }
    }

    /** Returns the transform from the current coordinates to pixels. */
    public Transform transform() {
        return state.transform();
    }

    /** Writes the six parts of {@link #transform()} to an array, and so allocates nothing. */
    public void readTransform(double[] parts) {
        Matrix matrix = state.matrix();
        parts[0] = matrix.a;
        parts[1] = matrix.b;
        parts[2] = matrix.c;
        parts[3] = matrix.d;
        parts[4] = matrix.tx;
        parts[5] = matrix.ty;
    }

    /** Replaces the transform from the current coordinates to pixels, given as the parts of a {@link Transform}. */
    public void setTransform(double a, double b, double c, double d, double tx, double ty) {
        try (Turn turn = guard.enter()) {
            state.setTransform(a, b, c, d, tx, ty);
            writer.stateChanged();
        }
    }

    /**
     * Limits later draws to a rectangle, within any earlier clip. Like every clip, it follows the current transform and
     * lasts until the next {@link #restore()}. Clips nest without limit. A shape that has no area, or a number that is not
     * finite, keeps nothing, but a rectangle may reach to infinity.
     */
    public void clipRect(double x, double y, double width, double height) {
        clipRect(x, y, width, height, ClipMode.INTERSECT);
    }

    public void clipRect(double x, double y, double width, double height, ClipMode mode) {
        clipRoundRect(x, y, width, height, 0, mode);
    }

    /** Clips to a rectangle with four like corners, whose radius is at most half of its shorter side. */
    public void clipRoundRect(double x, double y, double width, double height, double radius) {
        clipRoundRect(x, y, width, height, radius, ClipMode.INTERSECT);
    }

    public void clipRoundRect(double x, double y, double width, double height, double radius, ClipMode mode) {
        try (Turn turn = guard.enter()) {
            clips().roundRect(x, y, width, height, radius, mode);
        }
    }

    /** Clips to an ellipse about a centre. */
    public void clipEllipse(double x, double y, double radiusX, double radiusY) {
        clipEllipse(x, y, radiusX, radiusY, ClipMode.INTERSECT);
    }

    public void clipEllipse(double x, double y, double radiusX, double radiusY, ClipMode mode) {
        try (Turn turn = guard.enter()) {
            clips().ellipse(x, y, radiusX, radiusY, mode);
        }
    }

    public void clip(RoundRect rect) {
        clip(rect, ClipMode.INTERSECT);
    }

    public void clip(RoundRect rect, ClipMode mode) {
        try (Turn turn = guard.enter()) {
            clips().roundRect(rect, mode);
        }
    }

    /** Clips to what filling a path would cover. The path is cached as for a fill. */
    public void clip(VectorPath path) {
        clip(path, ClipMode.INTERSECT);
    }

    public void clip(VectorPath path, ClipMode mode) {
        try (Turn turn = guard.enter()) {
            clips().path(path, mode);
        }
    }

    /** Clips to the path that a builder now holds, with no allocation and no caching. */
    public void clip(PathBuilder path) {
        clip(path, ClipMode.INTERSECT);
    }

    public void clip(PathBuilder path, ClipMode mode) {
        try (Turn turn = guard.enter()) {
            clips().path(path, mode);
        }
    }

    /**
     * Clips to the area that a mesh's triangles cover, however they overlap. Only x and y count.
     *
     * @throws IllegalArgumentException if it is a mesh of lines or points, or its arrays do not fit together
     */
    public void clip(Mesh mesh) {
        clip(mesh, ClipMode.INTERSECT);
    }

    public void clip(Mesh mesh, ClipMode mode) {
        try (Turn turn = guard.enter()) {
            clips().mesh(mesh, mode);
        }
    }

    /**
     * Clips by the alpha of a region, stretched over a rectangle and sampled linearly. Around the rectangle the alpha is
     * zero. A hard clip keeps the pixels in which it is a half or more.
     */
    public void clip(ImageRegion alpha, double x, double y, double width, double height) {
        clip(alpha, x, y, width, height, ClipMode.INTERSECT);
    }

    public void clip(ImageRegion alpha, double x, double y, double width, double height, ClipMode mode) {
        try (Turn turn = guard.enter()) {
            clips().image(alpha, x, y, width, height, mode);
        }
    }

    /** Returns the current clip, for drawing under it again later, in any order. */
    public Clip captureClip() {
        try (Turn turn = guard.enter()) {
            return clips.capture();
        }
    }

    /**
     * Replaces the clip with one that was captured, which may be wider. The transform stays, and so does the clip around a
     * layer that is being drawn.
     *
     * @throws IllegalArgumentException if it is another canvas's, or an earlier picture's
     */
    public void setClip(Clip clip) {
        try (Turn turn = guard.enter()) {
            clips().reinstate(clip, layers);
        }
    }

    /**
     * Returns the left side of a box, in the current coordinates, outside which nothing can show. Code that draws a
     * large world can use the box to skip most of it. If nothing can show, the box has no area.
     */
    public double visibleLeft() {
        return state.visibleX(-1);
    }

    /**
     * Returns the left side of what can show between two heights. Under a rotation or a shear, that is much less than
     * the whole box. If nothing can show there, it may lie right of {@link #visibleRight(double, double)}.
     */
    public double visibleLeft(double top, double bottom) {
        return state.visibleX(top, bottom, -1);
    }

    /** Returns the top of the box of {@link #visibleLeft()}. */
    public double visibleTop() {
        return state.visibleY(-1);
    }

    /** Returns the right side of the box of {@link #visibleLeft()}. */
    public double visibleRight() {
        return state.visibleX(1);
    }

    /** Returns the right side of what can show between two heights; see {@link #visibleLeft(double, double)}. */
    public double visibleRight(double top, double bottom) {
        return state.visibleX(top, bottom, 1);
    }

    /** Returns the bottom of the box of {@link #visibleLeft()}. */
    public double visibleBottom() {
        return state.visibleY(1);
    }

    /** Tells whether culling is on. When it is off, code that culls for itself should draw everything too. */
    public boolean isCulling() {
        return cull;
    }

    /**
     * Replaces the whole picture, or the innermost layer, with one {@linkplain Color colour}, whatever the clip. Both
     * start out transparent.
     */
    public void clear(int color) {
        try (Turn turn = guard.enter()) {
            recording.checkOpen();
            if (layers.isOpen()) {
                layers.clear(color);
            } else {
                recording.clear(color);
                forgetDraws();
            }
        }
    }

    /** Fills the whole clip. */
    public void fill(Paint paint) {
        fillRect(-1e100, -1e100, 2e100, 2e100, paint);
    }

    public void fillRect(double x, double y, double width, double height, int color) {
        rect(x, y, width, height, color, Paint.DEFAULT);
    }

    public void fillRect(double x, double y, double width, double height, Paint paint) {
        rect(x, y, width, height, Color.WHITE, paint);
    }

    /** Fills a rectangle with a paint whose colour is multiplied by a tint. */
    public void fillRect(double x, double y, double width, double height, int tint, Paint paint) {
        rect(x, y, width, height, tint, paint);
    }

    /** Strokes a rectangle's outline. Like every stroke, it lies half inside and half outside. */
    public void strokeRect(double x, double y, double width, double height, Stroke stroke, Paint paint) {
        strokeRoundRect(x, y, width, height, 0, stroke, paint);
    }

    /** Fills a rectangle with four like corners, whose radius is at most half of its shorter side. */
    public void fillRoundRect(double x, double y, double width, double height, double radius, int color) {
        roundRect(x, y, width, height, radius, null, color, Paint.DEFAULT);
    }

    /** Fills a rectangle with four like corners, whose radius is at most half of its shorter side. */
    public void fillRoundRect(double x, double y, double width, double height, double radius, Paint paint) {
        roundRect(x, y, width, height, radius, null, Color.WHITE, paint);
    }

    /** Strokes a rounded rectangle's outline. The radius is that of the stroke's middle. */
    public void strokeRoundRect(
            double x, double y, double width, double height, double radius, Stroke stroke, Paint paint) {
        roundRect(x, y, width, height, radius, requireNonNull(stroke), Color.WHITE, paint);
    }

    public void fill(RoundRect rect, Paint paint) {
        try (Turn turn = guard.enter()) {
            boxes.draw(rect, null, Color.WHITE, paint);
        }
    }

    public void stroke(RoundRect rect, Stroke stroke, Paint paint) {
        try (Turn turn = guard.enter()) {
            boxes.draw(rect, requireNonNull(stroke), Color.WHITE, paint);
        }
    }

    /** Draws a border that lies wholly inside a box, as in CSS. */
    public void drawBorder(RoundRect rect, double width, Paint paint) {
        drawBorder(rect, width, width, width, width, paint);
    }

    /** Draws a border that lies wholly inside a box, with a width for each side. */
    public void drawBorder(RoundRect rect, double top, double right, double bottom, double left, Paint paint) {
        try (Turn turn = guard.enter()) {
            boxes.border(rect, top, right, bottom, left, paint);
        }
    }

    /** Draws a box's shadow, with no layer. It lies beneath the box too, so draw the box afterwards unless it is inset. */
    public void drawShadow(RoundRect rect, Shadow shadow, Paint paint) {
        try (Turn turn = guard.enter()) {
            boxes.shadow(rect, shadow, paint);
        }
    }

    /** Fills a circle about a centre. */
    public void fillCircle(double x, double y, double radius, int color) {
        fillEllipse(x, y, radius, radius, color);
    }

    /** Fills a circle about a centre. */
    public void fillCircle(double x, double y, double radius, Paint paint) {
        fillEllipse(x, y, radius, radius, paint);
    }

    /** Strokes a circle about a centre. */
    public void strokeCircle(double x, double y, double radius, Stroke stroke, Paint paint) {
        strokeEllipse(x, y, radius, radius, stroke, paint);
    }

    /** Fills an ellipse about a centre. */
    public void fillEllipse(double x, double y, double radiusX, double radiusY, int color) {
        ellipse(x, y, radiusX, radiusY, null, color, Paint.DEFAULT);
    }

    /** Fills an ellipse about a centre. */
    public void fillEllipse(double x, double y, double radiusX, double radiusY, Paint paint) {
        ellipse(x, y, radiusX, radiusY, null, Color.WHITE, paint);
    }

    /** Strokes an ellipse about a centre. */
    public void strokeEllipse(double x, double y, double radiusX, double radiusY, Stroke stroke, Paint paint) {
        ellipse(x, y, radiusX, radiusY, requireNonNull(stroke), Color.WHITE, paint);
    }

    /** Fills a slice of an ellipse, as of a pie: from an angle, measured from the x axis, through another. A negative radius mirrors it. */
    public void fillArc(double x, double y, double radiusX, double radiusY, double start, double sweep, Paint paint) {
        try (Turn turn = guard.enter()) {
            shapes.arc(x, y, radiusX, radiusY, start, sweep, null, Color.WHITE, paint);
        }
    }

    /** Strokes the curved side of a {@linkplain #fillArc slice}. */
    public void strokeArc(
            double x,
            double y,
            double radiusX,
            double radiusY,
            double start,
            double sweep,
            Stroke stroke,
            Paint paint) {
        try (Turn turn = guard.enter()) {
            shapes.arc(x, y, radiusX, radiusY, start, sweep, requireNonNull(stroke), Color.WHITE, paint);
        }
    }

    /** Draws a line between two points, with the width, caps and dashes of a stroke. */
    public void drawLine(double x0, double y0, double x1, double y1, Stroke stroke, int color) {
        try (Turn turn = guard.enter()) {
            shapes.line(x0, y0, x1, y1, stroke, color, Paint.DEFAULT);
        }
    }

    public void drawLine(double x0, double y0, double x1, double y1, Stroke stroke, Paint paint) {
        try (Turn turn = guard.enter()) {
            shapes.line(x0, y0, x1, y1, stroke, Color.WHITE, paint);
        }
    }

    /** Draws a point as wide as a stroke: a disc if that has round caps, and otherwise a square. */
    public void drawPoint(double x, double y, Stroke stroke, Paint paint) {
        try (Turn turn = guard.enter()) {
            shapes.point(x, y, stroke, paint);
        }
    }

    /** Draws {@linkplain #drawPoint points} from an x and a y for each. */
    public void drawPoints(double[] xy, Stroke stroke, Paint paint) {
        if (xy.length % 2 != 0) {
            throw new IllegalArgumentException("Points need an x and a y each, but got " + xy.length + " numbers");
        }
        for (int at = 0; at < xy.length; at += 2) {
            drawPoint(xy[at], xy[at + 1], stroke, paint);
        }
    }

    /** Fills a path. Its coverage is cached, and stays good under any pan and through an octave of zoom. */
    public void fill(VectorPath path, Paint paint) {
        try (Turn turn = guard.enter()) {
            paths.draw(path, null, Color.WHITE, paint);
        }
    }

    /** Fills a path with a colour. */
    public void fill(VectorPath path, int color) {
        try (Turn turn = guard.enter()) {
            paths.draw(path, null, color, Paint.DEFAULT);
        }
    }

    /** Fills the path that a builder now holds, with no allocation and no caching, for one that changes every frame. */
    public void fill(PathBuilder path, Paint paint) {
        try (Turn turn = guard.enter()) {
            paths.draw(path, null, Color.WHITE, paint);
        }
    }

    /** Strokes a path, which is cached as for a fill. Where the stroke crosses itself, it is painted once. */
    public void stroke(VectorPath path, Stroke stroke, Paint paint) {
        try (Turn turn = guard.enter()) {
            paths.draw(path, requireNonNull(stroke), Color.WHITE, paint);
        }
    }

    /** Strokes a path with a colour. */
    public void stroke(VectorPath path, Stroke stroke, int color) {
        try (Turn turn = guard.enter()) {
            paths.draw(path, requireNonNull(stroke), color, Paint.DEFAULT);
        }
    }

    /** Strokes the path that a builder now holds, with no allocation and no caching. */
    public void stroke(PathBuilder path, Stroke stroke, Paint paint) {
        try (Turn turn = guard.enter()) {
            paths.draw(path, requireNonNull(stroke), Color.WHITE, paint);
        }
    }

    /** Draws a string in black, in the {@linkplain Font#standard() default font}. */
    public void text(CharSequence text, double x, double y) {
        text(text, x, y, Font.standard());
    }

    public void text(CharSequence text, double x, double y, int color) {
        text(text, x, y, Font.standard(), color);
    }

    public void text(CharSequence text, double x, double y, Paint paint) {
        text(text, x, y, Font.standard(), paint);
    }

    /** Draws a string in black, from the left end of its baseline. A line break starts a new line below. */
    public void text(CharSequence text, double x, double y, Font font) {
        text(text, x, y, font, Color.BLACK);
    }

    public void text(CharSequence text, double x, double y, Font font, int color) {
        draw(font.shape(text), x, y, color);
    }

    public void text(CharSequence text, double x, double y, Font font, Paint paint) {
        draw(font.shape(text), x, y, paint);
    }

    /** Draws text with its origin at a point. Runs that have a paint of their own keep it. */
    public void draw(ShapedText text, double x, double y, int color) {
        drawText(text, x, y, color, Color.WHITE, Paint.DEFAULT);
    }

    public void draw(ShapedText text, double x, double y, Paint paint) {
        draw(text, x, y, Color.WHITE, paint);
    }

    /** Draws text with a tint, which multiplies every run's paint. Colour glyphs take only its alpha. */
    public void draw(ShapedText text, double x, double y, int tint, Paint paint) {
        drawText(text, x, y, Color.WHITE, tint, paint);
    }

    /** Strokes the {@linkplain ShapedText#outline outline} of text whose origin is at a point. */
    public void stroke(ShapedText text, double x, double y, Stroke stroke, Paint paint) {
        try (Turn turn = guard.enter()) {
            texts.stroke(text, x, y, requireNonNull(stroke), paint);
        }
    }

    /** Clips to the {@linkplain ShapedText#outline outline} of text whose origin is at a point. */
    public void clip(ShapedText text, double x, double y) {
        clip(text, x, y, ClipMode.INTERSECT);
    }

    public void clip(ShapedText text, double x, double y, ClipMode mode) {
        try (Turn turn = guard.enter()) {
            texts.clip(this, text, x, y, mode);
        }
    }

    /**
     * Draws a mesh.
     *
     * @throws IllegalArgumentException if its arrays do not fit together, in which case nothing is recorded
     */
    public void draw(Mesh mesh, Paint paint) {
        draw(mesh, Perspective.IDENTITY, paint);
    }

    /** Draws a mesh in perspective. */
    public void draw(Mesh mesh, Perspective perspective, Paint paint) {
        push(mesh, perspective, paint, null, true);
    }

    /** Stretches a nine-slice image over a rectangle. Its edges are always hard. */
    public void draw(NineSlice slices, double x, double y, double width, double height, Paint paint) {
        try (Turn turn = guard.enter()) {
            images.draw(slices, x, y, width, height, paint);
        }
    }

    /** Draws a region stretched over a rectangle, which is then seen in perspective. */
    public void draw(
            ImageRegion region, double x, double y, double width, double height, Perspective perspective, Paint paint) {
        try (Turn turn = guard.enter()) {
            images.draw(region, x, y, width, height, perspective, paint);
        }
    }

    /** Draws an image at its own size, with its top left corner at a point. */
    public void draw(Image image, double x, double y) {
        draw(image.region(), x, y);
    }

    /** Draws an image at its own size, with its top left corner at a point. */
    public void draw(Image image, double x, double y, Paint paint) {
        draw(image.region(), x, y, paint);
    }

    /** Draws an image stretched over a rectangle. */
    public void draw(Image image, double x, double y, double width, double height, Paint paint) {
        draw(image.region(), x, y, width, height, paint);
    }

    /** Draws a source rectangle of an image stretched over a rectangle, with no need for an {@link ImageRegion}. */
    public void draw(
            Image image,
            double sourceX,
            double sourceY,
            double sourceWidth,
            double sourceHeight,
            double x,
            double y,
            double width,
            double height,
            Paint paint) {
        try (Turn turn = guard.enter()) {
            image.checkRectangle(sourceX, sourceY, sourceWidth, sourceHeight);
            Bitmap bitmap = image.bitmap();
            if (!paint.suitsSprites()
                    || bitmap.onGpu() != null
                    || Math.max(sourceWidth, sourceHeight) > ImageRegion.MAX_SIDE) {
                images.from(sourceX, sourceY, sourceWidth, sourceHeight)
                        .draw(bitmap, x, y, width, height, 0, Flip.NONE, Color.WHITE, paint);
            } else {
                long origin = RegionTable.pack(sourceX, sourceY);
                long size = RegionTable.pack(sourceWidth, sourceHeight);
                writer.write(bitmap, origin, size, x, y, x + width, y + height, paint.tinted(Color.WHITE), paint.flags);
            }
        }
    }

    /** Draws a region at its own size, with its top left corner at a point. */
    public void draw(ImageRegion region, double x, double y) {
        draw(region, x, y, Paint.DEFAULT);
    }

    /** Draws a region at its own size, with its top left corner at a point. */
    public void draw(ImageRegion region, double x, double y, Paint paint) {
        draw(region, x, y, region.width(), region.height(), paint);
    }

    /** Draws a region stretched over a rectangle. */
    public void draw(ImageRegion region, double x, double y, double width, double height, Paint paint) {
        draw(region, x, y, width, height, 0, Flip.NONE, Color.WHITE, paint);
    }

    /**
     * Draws a sprite: a region, flipped, stretched over a rectangle, and then turned about the rectangle's centre.
     *
     * @param tint a {@linkplain Color colour} that multiplies the pixels, along with the paint's; its alpha is the
     *     sprite's opacity, and white changes nothing
     */
    public void draw(
            ImageRegion region,
            double x,
            double y,
            double width,
            double height,
            double rotation,
            Flip flip,
            int tint,
            Paint paint) {
        try (Turn turn = guard.enter()) {
            if (!paint.suitsSprites() || region.uncommon) {
                images.from(region).draw(region.bitmap, x, y, width, height, rotation, flip, tint, paint);
            } else {
                writer.write(
                        region, x, y, x + width, y + height, rotation, paint.tinted(tint), flip.flags | paint.flags);
            }
        }
    }

    /** The same as {@link #draw(ImageRegion, double, double, double, double, double, Flip, int, Paint)}, but faster. */
    public void draw(
            ImageRegion region,
            float x,
            float y,
            float width,
            float height,
            float rotation,
            Flip flip,
            int tint,
            Paint paint) {
        // The compiler folds these tests for a caller that names the defaults, whose fields it would otherwise read.
        @SuppressWarnings("ReferenceEquality")
        boolean usual = paint == Paint.DEFAULT;
        int color = usual ? tint : paint.tinted(tint);
        int flags = (flip == Flip.NONE ? 0 : flip.flags) | (usual ? 0 : paint.flags);
        if (guard.isMine()) {
            try {
                if (writer.tryWriteLean(quads, region, x, y, width, height, rotation, color, flags)) {
                    return;
                }
            } finally {
                guard.confirm();
            }
        }
        drawAny(region, x, y, width, height, rotation, flip, tint, paint);
    }

    private void drawAny(
            ImageRegion region,
            float x,
            float y,
            float width,
            float height,
            float rotation,
            Flip flip,
            int tint,
            Paint paint) {
        try (Turn turn = guard.enter()) {
            if (!writer.tryWrite(region, x, y, width, height, rotation, paint.tinted(tint), flip.flags | paint.flags)) {
                draw(region, (double) x, y, width, height, rotation, flip, tint, paint);
            }
        }
    }

    /** The same again for whole numbers, which Java would otherwise round to floats. */
    public void draw(
            ImageRegion region, int x, int y, int width, int height, float rotation, Flip flip, int tint, Paint paint) {
        draw(region, (double) x, (double) y, (double) width, (double) height, rotation, flip, tint, paint);
    }

    /**
     * Draws many sprites that show one region.
     *
     * @param sprites {@link #SPRITE_FLOATS} floats for each sprite: x, y, width, height and rotation
     * @param tints a tint for each sprite, or null for none
     * @param first the index of the first sprite to draw
     */
    public void drawAll(
            ImageRegion region, float[] sprites, int @Nullable [] tints, int first, int count, Paint paint) {
        try (Turn turn = guard.enter()) {
            bulk.draw(region, sprites, tints, first, count, paint);
        }
    }

    /**
     * Draws many sprites, each with its own region.
     *
     * @see #drawAll(ImageRegion, float[], int[], int, int, Paint)
     */
    public void drawAll(
            ImageRegion[] regions, float[] sprites, int @Nullable [] tints, int first, int count, Paint paint) {
        try (Turn turn = guard.enter()) {
            bulk.draw(regions, sprites, tints, first, count, paint);
        }
    }

    /** Draws a list, which stays on the GPU. */
    public void draw(QuadList list) {
        draw(list, 0, list.size(), Color.WHITE, Paint.DEFAULT);
    }

    /**
     * Draws the entries of a list from one index up to another. The tint and the paint's colour multiply theirs, and the
     * paint's filter and blend apply to each. Each keeps its own sampling and gradient, and under the usual blend its own
     * additive one. Under GLSL, bicubic sampling or a blend that needs a copy of the pixels beneath, the entries are drawn one
     * by one, which saves nothing.
     */
    public void draw(QuadList list, int from, int to, int tint, Paint paint) {
        try (Turn turn = guard.enter()) {
            lists.draw(list, from, to, tint, paint);
        }
    }

    /** Has a list's entries uploaded with this picture, which spares the one that first draws them. It changes no pixel. */
    public void prefetch(QuadList list) {
        try (Turn turn = guard.enter()) {
            lists.prefetch(list);
        }
    }

    /**
     * Draws a {@linkplain Batch#replayable replayable} batch again, under the current transform and clip, as sharp as if its
     * calls were made here. Its sprites, boxes, meshes and the cells of its paths stay on the GPU. Images, materials
     * and lists show as they now are. It is not clipped to its size, which only the colour of its last {@link #clear} fills.
     *
     * @throws IllegalArgumentException if the batch is not replayable, or is this canvas's own
     */
    public void draw(Batch batch) {
        try (Turn turn = guard.enter()) {
            if (batch.recording() == recording || !(batch.canvas() instanceof ScriptCanvas source)) {
                throw new IllegalArgumentException(
                        "Only a batch from Batch.replayable() can be drawn on a canvas, and not on its own");
            }
            batch.recording().checkComplete();
            source.script.play(this, batch.width(), batch.height());
        }
    }

    /**
     * Has the renderer run your own OpenGL or Vulkan calls here, after what has been drawn and before what will be. They keep
     * to the clip: by the scissor if it is a box of whole pixels, and otherwise by drawing in a layer, where they cannot read
     * what lies beneath. If nothing of the clip is in view, they do not run. A {@code dev.sheaf.gpu.DeviceCode} does the same on
     * every backend.
     */
    public void run(GpuCode code) {
        run(code, NO_ARGUMENTS);
    }

    /** Runs code that {@linkplain GpuCode.Context#readArguments reads} a copy of some numbers, such as a camera's, as they are now. */
    public void run(GpuCode code, double[] arguments) {
        try (Turn turn = guard.enter()) {
            requireNonNull(code);
            requireNonNull(arguments);
            recording.checkOpen();
            boolean layered = !recording.clips().isBox(state.clip());
            if (layered) {
                saveLayer(Layer.DEFAULT);
            }
            pen.addCode(code, arguments);
            if (layered) {
                restore();
            }
        }
    }

    private void rect(double x, double y, double width, double height, int tint, Paint paint) {
        try (Turn turn = guard.enter()) {
            shapes.fillRect(x, y, width, height, tint, paint);
        }
    }

    private void roundRect(
            double x,
            double y,
            double width,
            double height,
            double radius,
            @Nullable Stroke stroke,
            int tint,
            Paint paint) {
        try (Turn turn = guard.enter()) {
            shapes.roundRect(x, y, width, height, radius, stroke, tint, paint);
        }
    }

    private void ellipse(
            double x, double y, double radiusX, double radiusY, @Nullable Stroke stroke, int tint, Paint paint) {
        try (Turn turn = guard.enter()) {
            shapes.ellipse(x, y, radiusX, radiusY, stroke, tint, paint);
        }
    }

    /** Draws a mesh; only if {@code cull} is one dropped for lying outside the view. */
    void push(Mesh mesh, Perspective perspective, Paint paint, @Nullable Rect scissor, boolean cull) {
        try (Turn turn = guard.enter()) {
            meshes.draw(mesh, perspective, paint, scissor, cull);
        }
    }

    /** Draws text; the colour is for the runs that take the paint, and the tint for all. */
    void drawText(ShapedText text, double x, double y, int color, int tint, Paint paint) {
        try (Turn turn = guard.enter()) {
            texts.fill(text, x, y, color, tint, paint);
        }
    }

    void setStencil(Stencil stencil) {
        try (Turn turn = guard.enter()) {
            clips().setStencil(stencil);
        }
    }

    Matrix matrix() {
        return state.matrix();
    }

    /** Returns the writer of clips, for a change of state. */
    private ClipWriter clips() {
        recording.checkOpen();
        writer.stateChanged();
        return clips;
    }
}
