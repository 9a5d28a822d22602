package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ShapeNode;
import io.github.humbleui.skija.PathEffect;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Optional;
import java.util.function.Supplier;

/** Stroked curves, solid or dashed. */
final class Strokes implements Feature {
    private final float side;
    private final float width;
    private final boolean dashed;
    private final Squiggles paths;
    private final Stroke stroke;
    private final io.github.humbleui.skija.Paint skia;
    private final BasicStroke awt;

    Strokes(int kinds, float side, boolean dashed) {
        this.side = side;
        this.dashed = dashed;
        width = Math.max(1, side / 24);
        float[] dashes = {3 * width, 2 * width};
        paths = new Squiggles(kinds, side);
        stroke = dashed ? Stroke.of(width).withDashes(0, dashes[0], dashes[1]) : Stroke.of(width);
        skia = new io.github.humbleui.skija.Paint()
                .setStroke(true)
                .setStrokeWidth(width)
                .setPathEffect(dashed ? PathEffect.makeDash(dashes, 0) : null);
        awt = new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 4, dashed ? dashes : null, 0);
    }

    @Override
    public void draw(Canvas canvas, int item) {
        canvas.stroke(paths.sheaf[item % KINDS], stroke, Feature.color(item));
    }

    @Override
    public Node node(int item) {
        return new ShapeNode(paths.sheaf[item % KINDS], Paint.DEFAULT)
                .setFilled(false)
                .setStroke(stroke, Paint.of(Feature.color(item)));
    }

    @Override
    public void draw(io.github.humbleui.skija.Canvas canvas, int item) {
        canvas.drawPath(paths.skia[item % KINDS], skia.setColor(Feature.color(item)));
    }

    @Override
    public void draw(Graphics2D graphics, int item) {
        graphics.setColor(new Color(Feature.color(item), true));
        graphics.setStroke(awt);
        graphics.draw(paths.awt[item % KINDS]);
    }

    @Override
    public String svg(int kind) {
        return "<path d='%s' fill='none' %s stroke-width='%s'%s/>"
                .formatted(
                        paths.svg(kind),
                        Feature.svgColor("stroke", "stroke-opacity", kind),
                        width,
                        dashed ? " stroke-dasharray='%s %s'".formatted(3 * width, 2 * width) : "");
    }

    @Override
    public Optional<Supplier<? extends GdxItems>> inGdx() {
        return dashed ? Optional.empty() : Optional.of(() -> GdxShapes.curves(paths, side, width));
    }
}
