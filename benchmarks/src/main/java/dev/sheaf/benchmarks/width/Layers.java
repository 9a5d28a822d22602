package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ShapeNode;
import io.github.humbleui.skija.FilterTileMode;
import io.github.humbleui.skija.ImageFilter;
import io.github.humbleui.types.Rect;

/** Pairs of overlapping circles, each pair in a layer that is faded or blurred. */
final class Layers implements Feature {
    private final float third;
    private final Layer layer;
    private final Rect bounds;
    private final io.github.humbleui.skija.Paint group = new io.github.humbleui.skija.Paint();
    private final io.github.humbleui.skija.Paint fill = new io.github.humbleui.skija.Paint();

    Layers(float side, boolean blurred) {
        float sigma = Math.max(1, side / 20);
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
}
