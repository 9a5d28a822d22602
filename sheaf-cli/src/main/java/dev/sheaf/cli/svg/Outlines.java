package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNull;

import dev.sheaf.FillRule;
import dev.sheaf.PathBuilder;
import dev.sheaf.VectorPath;
import dev.sheaf.awt.Awt;
import java.awt.Shape;
import java.awt.geom.IllegalPathStateException;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.bridge.PaintServer;
import org.apache.batik.bridge.SVGDecoratedShapeElementBridge;
import org.apache.batik.ext.awt.geom.ExtendedGeneralPath;
import org.apache.batik.gvt.ShapeNode;
import org.apache.batik.gvt.ShapePainter;
import org.apache.batik.parser.AWTPathProducer;
import org.apache.batik.parser.ParseException;
import org.apache.batik.parser.PathParser;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Builds a path, a polygon, a polyline or a rectangle. What comes before a fault in its data is kept. */
final class Outlines extends SVGDecoratedShapeElementBridge {
    private final String name;

    Outlines(String name) {
        this.name = name;
    }

    static VectorPath pathOf(Shape shape) {
        return shape instanceof Twin twin ? twin.exact() : Awt.path(shape);
    }

    @Override
    public String getLocalName() {
        return name;
    }

    @Override
    protected void buildShape(BridgeContext context, Element element, ShapeNode node) {
        Twin shape = new Twin(CSSUtilities.convertFillRule(element));
        switch (name) {
            case "rect" -> {
                node.setShape(rectangle(new Lengths(context, element, element), shape));
                return;
            }
            case "path" -> parse(element.getAttribute("d"), shape);
            default -> parse("M" + element.getAttribute("points"), shape);
        }
        if (name.equals("polygon") && shape.getCurrentPoint() != null) {
            shape.closePath();
        }
        node.setShape(shape);
    }

    @Override
    protected @Nullable ShapePainter createShapePainter(BridgeContext context, Element element, ShapeNode node) {
        if (!name.equals("rect")) {
            return super.createShapePainter(context, element, node);
        }
        return node.getShape().getBounds2D().isEmpty()
                ? null
                : PaintServer.convertFillAndStroke(element, node, context);
    }

    /** AWT's rounded rectangle starts elsewhere and runs the other way, which would move its dashes. */
    private static Shape rectangle(Lengths lengths, Twin shape) {
        float x = lengths.across("x", 0);
        float y = lengths.down("y", 0);
        float width = lengths.across("width", 0);
        float height = lengths.down("height", 0);
        float givenY = lengths.down("ry", -1);
        float givenX = lengths.across("rx", givenY);
        float rx = Math.min(givenX, width / 2);
        float ry = Math.min(givenY < 0 ? givenX : givenY, height / 2);
        if (rx <= 0 || ry <= 0) {
            return new Rectangle2D.Float(x, y, width, height);
        }
        shape.moveTo(x + rx, y);
        shape.lineTo(x + width - rx, y);
        shape.arcTo(rx, ry, 0, false, true, x + width, y + ry);
        shape.lineTo(x + width, y + height - ry);
        shape.arcTo(rx, ry, 0, false, true, x + width - rx, y + height);
        shape.lineTo(x + rx, y + height);
        shape.arcTo(rx, ry, 0, false, true, x, y + height - ry);
        shape.lineTo(x, y + ry);
        shape.arcTo(rx, ry, 0, false, true, x + rx, y);
        shape.closePath();
        return shape;
    }

    private static void parse(String data, Twin shape) {
        PathParser parser = new PathParser();
        parser.setPathHandler(new Producer(shape));
        try {
            if (data.regionMatches(true, 0, "m", 0, 1)) {
                parser.parse(data);
            }
        } catch (ParseException | IllegalPathStateException fault) {
            // The specification has the path drawn up to there.
        }
    }

    /** Batik would have a smooth curve mirror the control point of a curve of the other kind. */
    private static final class Producer extends AWTPathProducer {
        private final Twin shape;

        Producer(Twin shape) {
            this.shape = shape;
        }

        @Override
        public void startPath() {
            path = shape;
        }

        @Override
        public void curvetoCubicSmoothRel(float x2, float y2, float x, float y) {
            curvetoCubicSmoothAbs(currentX + x2, currentY + y2, currentX + x, currentY + y);
        }

        @Override
        public void curvetoCubicSmoothAbs(float x2, float y2, float x, float y) {
            mirrorOnly(!shape.wasQuadratic);
            super.curvetoCubicSmoothAbs(x2, y2, x, y);
        }

        @Override
        public void curvetoQuadraticSmoothRel(float x, float y) {
            curvetoQuadraticSmoothAbs(currentX + x, currentY + y);
        }

        @Override
        public void curvetoQuadraticSmoothAbs(float x, float y) {
            mirrorOnly(shape.wasQuadratic);
            super.curvetoQuadraticSmoothAbs(x, y);
        }

        private void mirrorOnly(boolean isSameKind) {
            if (!isSameKind) {
                xCenter = currentX;
                yCenter = currentY;
            }
        }
    }

    /**
     * Batik's path, which places markers, and Sheaf's beside it. Batik's bulges at a half ellipse by a 200th of the radius,
     * and before JDK 19 its bounds hold its control points, which would stretch its gradients.
     */
    private static final class Twin extends ExtendedGeneralPath {
        private @Nullable PathBuilder unfinished = VectorPath.builder();
        private @Nullable VectorPath exact;

        /** The kind of the last curve. */
        boolean wasQuadratic;

        Twin(int rule) {
            super(rule);
            twin().fillRule(rule == Path2D.WIND_EVEN_ODD ? FillRule.EVEN_ODD : FillRule.NON_ZERO);
        }

        /** Ends the path. A document's nodes are all alive at once, and a builder is larger than what it builds. */
        VectorPath exact() {
            if (exact == null) {
                exact = twin().build();
                unfinished = null;
            }
            return exact;
        }

        private PathBuilder twin() {
            return requireNonNull(unfinished);
        }

        @Override
        public synchronized Rectangle2D getBounds2D() {
            return Inks.box(exact().bounds());
        }

        @Override
        public synchronized void moveTo(float x, float y) {
            super.moveTo(x, y);
            twin().moveTo(x, y);
        }

        @Override
        public synchronized void lineTo(float x, float y) {
            super.lineTo(x, y);
            twin().lineTo(x, y);
        }

        @Override
        public synchronized void quadTo(float x1, float y1, float x, float y) {
            super.quadTo(x1, y1, x, y);
            twin().quadTo(x1, y1, x, y);
            wasQuadratic = true;
        }

        @Override
        public synchronized void curveTo(float x1, float y1, float x2, float y2, float x, float y) {
            super.curveTo(x1, y1, x2, y2, x, y);
            twin().cubicTo(x1, y1, x2, y2, x, y);
            wasQuadratic = false;
        }

        @Override
        public synchronized void arcTo(
                float rx, float ry, float degrees, boolean large, boolean sweep, float x, float y) {
            super.arcTo(rx, ry, degrees, large, sweep, x, y);
            twin().arcTo(Math.abs(rx), Math.abs(ry), Math.toRadians(degrees), large, sweep, x, y);
        }

        @Override
        public synchronized void closePath() {
            super.closePath();
            twin().close();
        }
    }
}
