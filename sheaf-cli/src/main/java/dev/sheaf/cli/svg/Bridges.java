package dev.sheaf.cli.svg;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.batik.bridge.Bridge;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.SVGPatternElementBridge;
import org.apache.batik.bridge.SVGRadialGradientElementBridge;
import org.apache.batik.bridge.SVGUtilities;
import org.apache.batik.bridge.UnitProcessor;
import org.apache.batik.bridge.ViewBox;
import org.apache.batik.ext.awt.RadialGradientPaint;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.parser.AWTTransformProducer;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** The few of Batik's bridges, from elements to nodes, that Sheaf replaces. */
final class Bridges {
    private Bridges() {}

    static List<Bridge> of(Builder builder) {
        return List.of(
                new Outlines("path"),
                new Outlines("polygon"),
                new Outlines("polyline"),
                new Outlines("rect"),
                new Radials(),
                new Patterns(builder),
                new Markers(builder),
                new Uses(builder),
                builder.images);
    }

    private static final class Radials extends SVGRadialGradientElementBridge {
        @Override
        public java.awt.@Nullable Paint createPaint(
                BridgeContext context, Element gradient, Element painted, GraphicsNode node, float opacity) {
            java.awt.Paint paint = super.createPaint(context, gradient, painted, node, opacity);
            String radius = SVGUtilities.getChainableAttributeNS(gradient, null, "fr", context);
            if (radius.isEmpty() || !(paint instanceof RadialGradientPaint plain)) {
                return paint;
            }
            boolean inUserSpace = SVGUtilities.getChainableAttributeNS(gradient, null, "gradientUnits", context)
                    .equals("userSpaceOnUse");
            return new OwnPaint.Conical(
                    plain,
                    SVGUtilities.convertLength(
                            radius,
                            "fr",
                            inUserSpace ? SVGUtilities.USER_SPACE_ON_USE : SVGUtilities.OBJECT_BOUNDING_BOX,
                            UnitProcessor.createContext(context, gradient)));
        }
    }

    private static final class Patterns extends SVGPatternElementBridge {
        private final Builder builder;

        Patterns(Builder builder) {
            this.builder = builder;
        }

        @Override
        public java.awt.@Nullable Paint createPaint(
                BridgeContext context, Element pattern, Element painted, GraphicsNode node, float opacity) {
            UnaryOperator<String> attribute =
                    name -> SVGUtilities.getChainableAttributeNS(pattern, null, name, context);
            if (attribute.apply("width").isEmpty() || attribute.apply("height").isEmpty()) {
                return null;
            }
            Rectangle2D cell = SVGUtilities.convertPatternRegion(pattern, painted, node, context);
            Picture content = builder.shared(builder.links.withContent(pattern));
            if (content == null || cell == null || cell.isEmpty()) {
                return null;
            }
            AffineTransform view = ViewBox.getPreserveAspectRatioTransform(
                    pattern,
                    attribute.apply("viewBox"),
                    attribute.apply("preserveAspectRatio"),
                    (float) cell.getWidth(),
                    (float) cell.getHeight(),
                    context);
            if (attribute.apply("viewBox").isEmpty()
                    && attribute.apply("patternContentUnits").equals("objectBoundingBox")) {
                AffineTransform box = SVGUtilities.toObjectBBox(view, node);
                view = AffineTransform.getScaleInstance(box.getScaleX(), box.getScaleY());
            }
            return new Tiles(
                    content.transformed(view),
                    cell,
                    AWTTransformProducer.createAffineTransform(attribute.apply("patternTransform")),
                    opacity);
        }
    }
}
