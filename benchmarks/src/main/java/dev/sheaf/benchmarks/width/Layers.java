package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.awt.SheafGraphics;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ShapeNode;
import io.github.humbleui.skija.FilterTileMode;
import io.github.humbleui.skija.ImageFilter;
import io.github.humbleui.types.Rect;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.Optional;
import java.util.function.Supplier;

/** Pairs of overlapping circles, each pair in a layer that is faded or blurred. */
final class Layers implements Feature {
    private final boolean blurred;
    private final float sigma;
    private final float third;
    private final AwtLayer awt;
    private final Layer layer;
    private final Rect bounds;
    private final io.github.humbleui.skija.Paint group = new io.github.humbleui.skija.Paint();
    private final io.github.humbleui.skija.Paint fill = new io.github.humbleui.skija.Paint();

    Layers(float side, boolean blurred) {
        this.blurred = blurred;
        sigma = Math.max(1, side / 20);
        awt = new AwtLayer(side, blurred ? sigma : 0);
        third = side / 3;
        bounds = Rect.makeWH(side, side);
        layer = blurred ? Layer.of(Effect.blur(sigma)) : Layer.DEFAULT.withOpacity(0.5);
        group.setAlphaf(blurred ? 1 : 0.5f);
        group.setImageFilter(blurred ? ImageFilter.makeBlur(sigma, sigma, FilterTileMode.DECAL) : null);
    }

    @Override
    public void draw(Canvas canvas, int item) {
        canvas.saveLayer(layer);
        for (int circle = 1; circle <= 2; circle++) {
            canvas.fillCircle(circle * third, circle * third, third, Feature.color(item + circle));
        }
        canvas.restore();
    }

    @Override
    public Node node(int item) {
        Node node = new LayerNode(layer);
        for (int circle = 1; circle <= 2; circle++) {
            node.add(ShapeNode.circle(third, Paint.of(Feature.color(item + circle))))
                    .setPosition(circle * third, circle * third);
        }
        return node;
    }

    @Override
    public void draw(io.github.humbleui.skija.Canvas canvas, int item) {
        canvas.saveLayer(bounds, group);
        for (int circle = 1; circle <= 2; circle++) {
            canvas.drawCircle(circle * third, circle * third, third, fill.setColor(Feature.color(item + circle)));
        }
        canvas.restore();
    }

    @Override
    public void draw(Graphics2D graphics, int item) {
        Graphics2D inside = graphics instanceof SheafGraphics sheaf ? sheaf.createLayer(layer) : awt.begin(graphics);
        for (int circle = 1; circle <= 2; circle++) {
            inside.setColor(new Color(Feature.color(item + circle), true));
            inside.fill(new Ellipse2D.Float((circle - 1) * third, (circle - 1) * third, 2 * third, 2 * third));
        }
        inside.dispose();
        if (!(graphics instanceof SheafGraphics)) {
            awt.end(graphics);
        }
    }

    @Override
    public String svg(int kind) {
        return "<g %1$s><circle cx='%2$s' cy='%2$s' r='%2$s' %4$s/><circle cx='%3$s' cy='%3$s' r='%2$s' %5$s/></g>"
                .formatted(
                        blurred ? "filter='url(#blur)'" : "opacity='.5'",
                        third,
                        2 * third,
                        Feature.svgFill(kind + 1),
                        Feature.svgFill(kind + 2));
    }

    @Override
    public String svgDefinition(int kind) {
        return blurred && kind == 0 ? """
            <filter id='blur' x='-.2' y='-.2' width='1.4' height='1.4' color-interpolation-filters='sRGB'>
            <feGaussianBlur stdDeviation='%s'/></filter>""".formatted(sigma) : "";
    }

    @Override
    public Optional<Supplier<? extends GdxItems>> inGdx() {
        return blurred ? Optional.empty() : Optional.of(() -> new GdxLayers(3 * third));
    }
}
