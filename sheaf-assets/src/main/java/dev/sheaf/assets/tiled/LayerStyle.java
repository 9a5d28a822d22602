package dev.sheaf.assets.tiled;

import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.Map;

/** What a layer inherits from its groups. As in Tiled, a group's opacity fades each tile, and not the group as a whole. */
record LayerStyle(
        boolean visible,
        double offsetX,
        double offsetY,
        double parallaxX,
        double parallaxY,
        double opacity,
        int tint,
        Blend blend) {
    static final LayerStyle PLAIN = new LayerStyle(true, 0, 0, 1, 1, 1, Color.WHITE, Blend.SRC_OVER);

    /** Tiled defines each as its equivalent in SVG, so adding also adds alpha. */
    private static final Map<String, Blend> MODES = Map.ofEntries(
            Map.entry("normal", Blend.SRC_OVER),
            Map.entry("add", Blend.PLUS),
            Map.entry("multiply", Blend.MULTIPLY),
            Map.entry("screen", Blend.SCREEN),
            Map.entry("overlay", Blend.OVERLAY),
            Map.entry("darken", Blend.DARKEN),
            Map.entry("lighten", Blend.LIGHTEN),
            Map.entry("color-dodge", Blend.COLOR_DODGE),
            Map.entry("color-burn", Blend.COLOR_BURN),
            Map.entry("hard-light", Blend.HARD_LIGHT),
            Map.entry("soft-light", Blend.SOFT_LIGHT),
            Map.entry("difference", Blend.DIFFERENCE),
            Map.entry("exclusion", Blend.EXCLUSION));

    /** Returns what a layer or a group says of itself, all but its blend. */
    static LayerStyle of(Element layer) throws AssetException {
        // Before Tiled 0.15, an image layer kept its offset in x and y.
        boolean old = layer.name().equals("imagelayer") && !layer.has("offsetx");
        return new LayerStyle(
                layer.flag("visible", true),
                layer.number(old ? "x" : "offsetx", 0),
                layer.number(old ? "y" : "offsety", 0),
                layer.number("parallaxx", 1),
                layer.number("parallaxy", 1),
                opacity(layer, 1),
                layer.color("tintcolor", Color.WHITE),
                Blend.SRC_OVER);
    }

    /** Returns the style of a layer or a group inside the group that has this one. */
    LayerStyle inside(Element layer) throws AssetException {
        LayerStyle own = of(layer);
        boolean shown = visible && own.visible;
        return new LayerStyle(
                shown,
                offsetX + own.offsetX,
                offsetY + own.offsetY,
                parallaxX * own.parallaxX,
                parallaxY * own.parallaxY,
                opacity * own.opacity,
                Color.multiply(tint, own.tint),
                shown ? layer.choice("mode", MODES, blend) : MODES.getOrDefault(layer.string("mode"), blend));
    }

    /** Returns the opacity of a layer or an object, brought within 0 and 1 as Tiled does. */
    static double opacity(Element element, double absent) throws AssetException {
        return Math.max(0, Math.min(1, element.number("opacity", absent)));
    }

    boolean isTinted() {
        return tint != Color.WHITE;
    }
}
