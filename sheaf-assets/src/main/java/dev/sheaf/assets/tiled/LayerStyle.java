package dev.sheaf.assets.tiled;

import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.Paint;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.util.Map;

/** What a layer inherits from its groups. As in Tiled, a group's opacity fades each tile, and not the group as a whole. */
record LayerStyle(boolean visible, double offsetX, double offsetY, double opacity, int tint, Blend blend) {
    static final LayerStyle PLAIN = new LayerStyle(true, 0, 0, 1, Color.WHITE, Blend.SRC_OVER);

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

    /** Returns the style of a layer or a group inside the group that has this one. */
    LayerStyle inside(Element layer) throws AssetException {
        // Before Tiled 0.15, an image layer kept its offset in x and y.
        boolean old = layer.name().equals("imagelayer") && !layer.has("offsetx");
        boolean shown = visible && layer.flag("visible", true);
        return new LayerStyle(
                shown,
                offsetX + layer.number(old ? "x" : "offsetx", 0),
                offsetY + layer.number(old ? "y" : "offsety", 0),
                opacity * opacity(layer, 1),
                Color.multiply(tint, layer.color("tintcolor", Color.WHITE)),
                shown ? layer.choice("mode", MODES, blend) : blend);
    }

    /** Returns the opacity of a layer or an object, brought within 0 and 1 as Tiled does. */
    static double opacity(Element element, double absent) throws AssetException {
        return Math.max(0, Math.min(1, element.number("opacity", absent)));
    }

    boolean isTinted() {
        return tint != Color.WHITE;
    }

    Layer applyTo(Layer.Content content) {
        return new Layer(
                content, offsetX, offsetY, Paint.of(tint).withOpacity(opacity).withBlend(blend));
    }
}
