package dev.sheaf.cli.svg;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.bridge.SVGMarkerElementBridge;
import org.apache.batik.bridge.ViewBox;
import org.apache.batik.css.engine.SVGCSSEngine;
import org.apache.batik.gvt.CompositeGraphicsNode;
import org.apache.batik.gvt.Marker;
import org.apache.batik.gvt.MarkerShapePainter;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Makes markers, and places them along a shape. */
final class Markers extends SVGMarkerElementBridge {
    private final Builder builder;

    Markers(Builder builder) {
        this.builder = builder;
    }

    /** A marker whose picture has its reference point at the origin. */
    private static final class Drawn extends Marker {
        final Picture picture;
        final boolean reversesAtStart;

        Drawn(Picture picture, double degrees, boolean reversesAtStart) {
            super(new CompositeGraphicsNode(), new Point2D.Double(), degrees);
            this.picture = picture;
            this.reversesAtStart = reversesAtStart;
        }

        Picture at(Vertex vertex, boolean reversed) {
            AffineTransform place = AffineTransform.getTranslateInstance(vertex.x, vertex.y);
            place.rotate(Double.isNaN(orient) ? vertex.direction() + (reversed ? Math.PI : 0) : Math.toRadians(orient));
            return picture.transformed(place);
        }
    }

    @Override
    public @Nullable Marker createMarker(BridgeContext context, Element marker, Element shape) {
        Lengths lengths = new Lengths(context, marker, shape);
        float width = lengths.across("markerWidth", 3);
        float height = lengths.down("markerHeight", 3);
        float scale = marker.getAttribute("markerUnits").equals("userSpaceOnUse")
                ? 1
                : CSSUtilities.getComputedStyle(shape, SVGCSSEngine.STROKE_WIDTH_INDEX)
                        .getFloatValue();
        Picture content = content(marker, shape);
        if (content == null || width == 0 || height == 0) {
            return null;
        }
        AffineTransform view = ViewBox.getPreserveAspectRatioTransform(marker, width, height, context);
        Picture picture = content.transformed(view);
        if (CSSUtilities.convertOverflow(marker)) {
            picture = picture.clipped(new Rectangle2D.Double(0, 0, width, height));
        }
        Point2D anchor = view.transform(new Point2D.Double(lengths.across("refX", 0), lengths.down("refY", 0)), null);
        String orient = marker.getAttribute("orient");
        return new Drawn(
                picture.transformed(
                        new AffineTransform(scale, 0, 0, scale, -scale * anchor.getX(), -scale * anchor.getY())),
                orient.startsWith("auto") ? Double.NaN : Quantity.of(orient, 0),
                orient.equals("auto-start-reverse"));
    }

    /** A marker's content is the same on all shapes with the same paints. */
    private @Nullable Picture content(Element marker, Element shape) {
        Styles.ContextPaints outer = builder.styles.context;
        builder.styles.context = builder.styles.paintsOf(shape);
        Picture content = builder.shared(marker);
        builder.styles.context = outer;
        return content;
    }

    static Picture place(MarkerShapePainter coat) {
        List<Vertex> vertices = Vertex.along(coat.getExtShape());
        List<Picture> placed = new ArrayList<>();
        for (int i = 0; i < vertices.size(); i++) {
            if (i == 0 && coat.getStartMarker() instanceof Drawn start) {
                placed.add(start.at(vertices.get(i), start.reversesAtStart));
            }
            boolean isLast = i == vertices.size() - 1;
            if ((isLast || i > 0) && (isLast ? coat.getEndMarker() : coat.getMiddleMarker()) instanceof Drawn marker) {
                placed.add(marker.at(vertices.get(i), false));
            }
        }
        return Picture.of(placed);
    }
}
