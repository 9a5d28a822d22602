package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.Map;

/** The point of an object's box that its position names, as fractions of the box from its top left corner. */
record Alignment(double x, double y) {
    static final Alignment BOTTOM_LEFT = new Alignment(0, 1);
    static final Alignment BOTTOM = new Alignment(0.5, 1);

    static Alignment of(Element tileset, Alignment unspecified) throws AssetException {
        Map<String, Alignment> names = Map.of(
                "unspecified", unspecified,
                "topleft", new Alignment(0, 0),
                "top", new Alignment(0.5, 0),
                "topright", new Alignment(1, 0),
                "left", new Alignment(0, 0.5),
                "center", new Alignment(0.5, 0.5),
                "right", new Alignment(1, 0.5),
                "bottomleft", BOTTOM_LEFT,
                "bottom", BOTTOM,
                "bottomright", new Alignment(1, 1));
        return tileset.choice("objectalignment", names, unspecified);
    }
}
