package dev.sheaf.assets.tiled;

import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an object says of itself, with its template's values for what it leaves out. Its numbers are as in the file.
 *
 * @param properties its own and its template's
 */
record ObjectData(
        int id,
        String name,
        String className,
        Rect box,
        double degrees,
        boolean visible,
        double opacity,
        Form form,
        @Nullable TiledCell cell,
        TiledProperties properties) {
    /** The template of an object that has none. */
    static final ObjectData DEFAULTS = new ObjectData(
            0,
            "",
            "",
            new Rect(0, 0, 0, 0),
            0,
            true,
            1,
            Form.of(TiledObject.Kind.RECTANGLE),
            null,
            TiledProperties.NONE);

    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** An object's kind, with what only some kinds have. */
    record Form(
            TiledObject.Kind kind,
            List<Point> points,
            @Nullable TiledText text) {
        static Form of(TiledObject.Kind kind) {
            return new Form(kind, List.of(), null);
        }
    }

    /** Reads an object whose own tile, if it has one, has been looked up. */
    static ObjectData read(Element object, @Nullable TiledCell ownCell, ObjectData template) throws AssetException {
        Rect box = new Rect(
                object.number("x", 0), object.number("y", 0), object.number("width", 0), object.number("height", 0));
        // As in Tiled, only a size with an area replaces the template's.
        boolean sized = (box.width() > 0 && box.height() > 0) || !object.has("template");
        TiledCell cell = ownCell != null ? ownCell : template.cell;
        return new ObjectData(
                object.bits("id"),
                object.has("name") ? object.string("name") : template.name,
                Names.classOf(object, template.className),
                sized ? box : new Rect(box.x(), box.y(), template.box.width(), template.box.height()),
                object.number("rotation", template.degrees),
                object.flag("visible", template.visible),
                LayerStyle.opacity(object, template.opacity),
                cell != null ? Form.of(TiledObject.Kind.TILE) : form(object, template.form),
                cell,
                TiledProperties.of(object).over(template.properties));
    }

    private static Form form(Element object, Form inherited) throws AssetException {
        Form form = inherited;
        for (Element child : object.children()) {
            form = switch (child.name()) {
                case "ellipse" -> Form.of(TiledObject.Kind.ELLIPSE);
                case "capsule" -> Form.of(TiledObject.Kind.CAPSULE);
                case "point" -> Form.of(TiledObject.Kind.POINT);
                case "polygon" -> new Form(TiledObject.Kind.POLYGON, points(child), null);
                case "polyline" -> new Form(TiledObject.Kind.POLYLINE, points(child), null);
                case "text" -> new Form(TiledObject.Kind.TEXT, List.of(), TiledText.of(child));
                default -> form;
            };
        }
        return form;
    }

    private static List<Point> points(Element shape) throws AssetException {
        List<Point> points = new ArrayList<>();
        for (String pair : SPACES.split(shape.string("points"), -1)) {
            if (!pair.isEmpty()) {
                int comma = pair.indexOf(',');
                double x = Texts.decimal(pair.substring(0, Math.max(0, comma)));
                double y = Texts.decimal(pair.substring(comma + 1));
                if (!(Math.abs(x) <= Element.MAX_NUMBER && Math.abs(y) <= Element.MAX_NUMBER)) {
                    throw shape.error("point " + (points.size() + 1) + " of the " + shape.name() + " is "
                            + Texts.quote(pair) + ", but must be x,y with numbers up to " + Element.MAX_NUMBER);
                }
                points.add(new Point(x, y));
            }
        }
        return List.copyOf(points);
    }
}
