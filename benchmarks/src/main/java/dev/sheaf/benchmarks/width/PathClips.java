package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ShapeNode;
import io.github.humbleui.types.Rect;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;

/** Squares, each under a curve of its own. */
final class PathClips implements Feature {
    private final float side;
    private final Squiggles paths;
    private final Rect square;
    private final io.github.humbleui.skija.Paint skia = new io.github.humbleui.skija.Paint();

    PathClips(int kinds, float side) {
        this.side = side;
        paths = new Squiggles(kinds, side);
        square = Rect.makeWH(side, side);
    }

    @Override
    public void draw(Canvas canvas, int item) {
        canvas.clip(paths.sheaf[item % KINDS]);
        canvas.fillRect(0, 0, side, side, Feature.color(item));
    }

    @Override
    public Node node(int item) {
        Node clip = new ClipNode(paths.sheaf[item % KINDS]);
        clip.add(ShapeNode.rect(side, side, Paint.of(Feature.color(item))));
        return clip;
    }

    @Override
    public void draw(io.github.humbleui.skija.Canvas canvas, int item) {
        canvas.clipPath(paths.skia[item % KINDS], true).drawRect(square, skia.setColor(Feature.color(item)));
    }

    @Override
    public void draw(Graphics2D graphics, int item) {
        graphics.clip(paths.awt[item % KINDS]);
        graphics.setColor(new Color(Feature.color(item), true));
        graphics.fill(new Rectangle2D.Float(0, 0, side, side));
        graphics.setClip(null);
    }

    @Override
    public String svg(int kind) {
        return "<rect width='%s' height='%<s' %s clip-path='url(#c%s)'/>".formatted(side, Feature.svgFill(kind), kind);
    }

    @Override
    public String svgDefinition(int kind) {
        return "<clipPath id='c%s'><path d='%s'/></clipPath>".formatted(kind, paths.svg(kind));
    }
}
