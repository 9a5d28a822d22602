package dev.sheaf.assets.tiled;

import dev.sheaf.FillRule;
import dev.sheaf.PathBuilder;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.TileNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * An object of an object layer, or a collision shape of a tile, as it was saved. It has the values of its template
 * wherever it has none of its own.
 *
 * <p>Its geometry is in the map's pixels, as it is drawn: turned, projected on an isometric map, and moved by the offsets
 * of its layer and groups. The shapes of a {@link TiledTile} are in the pixels of its picture until a cell places them.
 */
public final class TiledObject {
    /** What an object is. */
    public enum Kind {
        RECTANGLE,
        ELLIPSE,
        /** A rectangle whose shorter sides are half circles. */
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TEXT,
        TILE
    }

    private final ObjectData data;
    private final TiledProperties properties;
    private final Rect box;
    private final Transform transform;
    private final @Nullable Node node;
    private @Nullable VectorPath outline;

    private TiledObject(ObjectData data, Rect box, Transform transform, @Nullable Node node) {
        this.node = node;
        this.data = data;
        this.box = box;
        this.transform = transform;
        TiledCell cell = data.cell();
        properties = cell == null
                ? data.properties()
                : data.properties().over(cell.tile().properties());
    }

    /** Places an object on a grid whose origin lies at an offset. */
    static TiledObject on(Layout layout, ObjectData data, double offsetX, double offsetY) {
        Rect saved = data.box();
        Rect box = new Rect(0, 0, saved.width(), saved.height());
        TiledCell cell = data.cell();
        if (cell != null) {
            double width = saved.width() == 0 ? cell.tile().width() : saved.width();
            double height = saved.height() == 0 ? cell.tile().height() : saved.height();
            Alignment alignment = cell.tile().tileset().objectAlignment();
            box = new Rect(0 - alignment.x() * width, 0 - alignment.y() * height, width, height);
        }
        // Tiles and text stand upright, and the other kinds lie on the ground.
        Transform ground = cell != null || data.form().kind() == Kind.TEXT ? Transform.IDENTITY : layout.projection();
        Point at = layout.objectPosition(saved.x(), saved.y());
        Transform transform = ground.then(Transform.rotation(Math.toRadians(data.degrees())))
                .then(Transform.translation(at.x() + offsetX, at.y() + offsetY));
        return new TiledObject(data, box, transform, null);
    }

    /** Returns the number by which properties refer to it. It is unique in a map, or among the shapes of one tile. */
    public int id() {
        return data.id();
    }

    /** Returns its name, or else its template's, or an empty string. */
    public String name() {
        return data.name();
    }

    /** Returns its class, or else its template's, or else its tile's, or an empty string. Older Tiled calls it a type. */
    public String className() {
        TiledCell cell = data.cell();
        return data.className().isEmpty() && cell != null ? cell.tile().className() : data.className();
    }

    /** Returns its properties, over those of its template, over those of its tile. */
    public TiledProperties properties() {
        return properties;
    }

    /** Returns whether it is a shape, and which, or a text or a tile. */
    public Kind kind() {
        return data.form().kind();
    }

    /** Returns whether it is visible itself, whatever its layer is. */
    public boolean isVisible() {
        return data.visible();
    }

    /** Returns its own opacity from 0 to 1, without its layer's. */
    public double opacity() {
        return data.opacity();
    }

    /** Returns the point about which it turns: the corner of a box, or where its tileset aligns a tile. */
    public Point position() {
        return new Point(transform.tx(), transform.ty());
    }

    /** Returns its position as Tiled shows it. On an isometric map that runs along the grid. */
    public Point savedPosition() {
        return new Point(data.box().x(), data.box().y());
    }

    /** Returns the width of its box, before the {@linkplain #transform() transform}. */
    public double width() {
        return box.width();
    }

    /** Returns the height of its box, before the {@linkplain #transform() transform}. */
    public double height() {
        return box.height();
    }

    /** Returns its own rotation, clockwise in radians. A cell that places a collision shape may turn it further. */
    public double rotation() {
        return Math.toRadians(data.degrees());
    }

    /** Returns the transform from its own coordinates, in which its position is the origin. */
    public Transform transform() {
        return transform;
    }

    /** Returns the vertices of a polygon or a polyline, the one of a point, or else the four corners of its box. */
    public List<Point> points() {
        return ownPoints().stream()
                .map(point -> new Point(transform.mapX(point.x(), point.y()), transform.mapY(point.x(), point.y())))
                .toList();
    }

    /** Returns its outline, to draw or to follow. That of a polyline is open, and that of a point is empty. */
    public VectorPath outline() {
        if (outline == null) {
            outline = ownOutline().build().transformed(transform);
        }
        return outline;
    }

    /** Returns the smallest upright rectangle around it. */
    public Rect bounds() {
        return outline().isEmpty()
                ? new Rect(transform.tx(), transform.ty(), 0, 0)
                : outline().bounds();
    }

    /** Returns whether a point is inside it. Nothing is inside a point or a polyline. */
    public boolean contains(double x, double y) {
        return kind() != Kind.POLYLINE && outline().contains(x, y);
    }

    /** Returns the text of a text object. */
    public Optional<TiledText> text() {
        return Optional.ofNullable(data.form().text());
    }

    /** Returns the tile of a tile object, with its flips. */
    public Optional<TiledCell> cell() {
        return Optional.ofNullable(data.cell());
    }

    /** Returns the node that shows a tile object. Moving or removing that leaves this object as it was saved. */
    public Optional<TileNode> node() {
        return node instanceof TileNode tile ? Optional.of(tile) : Optional.empty();
    }

    /** Returns the node that shows a text object. Its parent has the object's place, and clips it to the object's box. */
    public Optional<LabelNode> label() {
        return node instanceof LabelNode label ? Optional.of(label) : Optional.empty();
    }

    /** Returns the collision shapes of a tile object's tile, flipped, scaled and turned as the object is. */
    public List<TiledObject> collisionShapes() {
        TiledCell cell = data.cell();
        return cell == null
                ? List.of()
                : cell.shapesIn(box).stream()
                        .map(shape -> shape.transformed(transform))
                        .toList();
    }

    @Override
    public String toString() {
        return "TiledObject[" + id() + " " + kind() + " " + Texts.quote(name()) + "]";
    }

    /** Returns its box in its own coordinates. */
    Rect box() {
        return box;
    }

    TiledObject transformed(Transform next) {
        return new TiledObject(data, box, transform.then(next), null);
    }

    TiledObject shownBy(Node shown) {
        return new TiledObject(data, box, transform, shown);
    }

    private List<Point> ownPoints() {
        return switch (kind()) {
            case POLYGON, POLYLINE -> data.form().points();
            case POINT -> List.of(new Point(0, 0));
            default ->
                List.of(
                        new Point(box.left(), box.top()),
                        new Point(box.right(), box.top()),
                        new Point(box.right(), box.bottom()),
                        new Point(box.left(), box.bottom()));
        };
    }

    private PathBuilder ownOutline() {
        PathBuilder path = VectorPath.builder().fillRule(FillRule.EVEN_ODD);
        double width = Math.abs(box.width());
        double height = Math.abs(box.height());
        double[] xy = ownPoints().stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                .toArray();
        return switch (kind()) {
            case POINT -> path;
            case ELLIPSE -> path.ellipse(box.width() / 2, box.height() / 2, width / 2, height / 2);
            case CAPSULE -> path.roundRect(box.left(), box.top(), width, height, Math.min(width, height) / 2);
            case POLYLINE -> path.polyline(xy);
            default -> path.polygon(xy);
        };
    }
}
