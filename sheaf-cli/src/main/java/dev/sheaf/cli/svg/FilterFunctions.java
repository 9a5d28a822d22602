package dev.sheaf.cli.svg;

import dev.sheaf.Effect;
import dev.sheaf.Layer;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.gvt.GraphicsNode;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** The filters that CSS writes as functions. They work on sRGB values, and have no region. */
final class FilterFunctions {
    private FilterFunctions() {}

    static Picture apply(Builder builder, Element element, GraphicsNode node, Quantity.Call call, Picture content) {
        double amount = Math.max(0, Quantity.of(call.arguments(), 1));
        double share = Math.min(amount, 1);
        double sigma = call.name().equals("blur") ? Math.max(0, Quantity.of(call.arguments(), 0)) : 0;
        Effect effect = switch (call.name()) {
            case "blur" -> Effect.blur(sigma);
            case "drop-shadow" -> shadow(builder, element, call.words());
            case "brightness" -> Effect.filter(ColorMatrices.linear(amount, 0, 1));
            case "contrast" -> Effect.filter(ColorMatrices.linear(amount, (1 - amount) / 2, 1));
            case "invert" -> Effect.filter(ColorMatrices.linear(1 - 2 * share, share, 1));
            case "opacity" -> Effect.filter(ColorMatrices.linear(1, 0, share));
            case "grayscale" -> Effect.filter(ColorMatrices.saturate(1 - share));
            case "saturate" -> Effect.filter(ColorMatrices.saturate(amount));
            case "sepia" -> Effect.filter(ColorMatrices.sepia(share));
            case "hue-rotate" -> Effect.filter(ColorMatrices.hueRotate(Quantity.of(call.arguments(), 0)));
            default -> null;
        };
        Rectangle2D ink = node.getPrimitiveBounds();
        if (effect == null || ink == null) {
            return content;
        }
        Layer layer = Layer.of(effect);
        double reach = Double.isFinite(layer.reach()) ? layer.reach() : 0;
        Rectangle2D bounds = Stage.grown(ink, reach, reach);
        return painter -> {
            if (painter.isSoft(sigma, bounds)) {
                painter.enlarged(sigma, bounds, content.layered(layer));
            } else {
                painter.reaching(reach, bounds, content.layered(layer));
            }
        };
    }

    private static @Nullable Effect shadow(Builder builder, Element element, List<String> words) {
        double[] lengths = words.stream()
                .mapToDouble(word -> Quantity.of(word, Double.NaN))
                .filter(Double::isFinite)
                .toArray();
        String color = words.stream()
                .filter(word -> Double.isNaN(Quantity.of(word, Double.NaN)))
                .findFirst()
                .orElse("currentColor");
        if (lengths.length < 2) {
            return null;
        }
        // An element of its own gets the colour through the cascade, in any of its forms.
        Element flood = Dom.append(element, "feFlood");
        flood.setAttributeNS(null, "flood-color", color);
        int argb = CSSUtilities.convertFloodColor(flood, builder.context).getRGB();
        element.removeChild(flood);
        return Effect.dropShadow(lengths[0], lengths[1], lengths.length > 2 ? Math.max(0, lengths[2]) : 0, argb);
    }
}
