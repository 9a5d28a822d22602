package dev.sheaf.benchmarks.width;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ShapeNode;
import io.github.humbleui.skija.BlendMode;
import io.github.humbleui.skija.Shader;
import java.awt.AlphaComposite;
import java.awt.Composite;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.util.Optional;
import java.util.function.Supplier;

/** Circles, each with a gradient, or with a blend that has to read what lies beneath. */
final class Discs implements Feature {
    private final boolean blended;
    private final float radius;
    private final Paint[] sheaf;
    private final io.github.humbleui.skija.Paint[] skia;
    private final java.awt.Paint[] awt;
    private final Composite composite;
    private final Ellipse2D disc;

    Discs(int kinds, float side, boolean blended) {
        this.blended = blended;
        radius = side / 2;
        composite = blended ? new Overlay() : AlphaComposite.SrcOver;
        disc = new Ellipse2D.Float(0, 0, side, side);
        sheaf = new Paint[kinds];
        skia = new io.github.humbleui.skija.Paint[kinds];
        awt = new java.awt.Paint[kinds];
        for (int i = 0; i < kinds; i++) {
            int color = Feature.color(i);
            sheaf[i] = blended
                    ? Paint.of(color).withBlend(Blend.OVERLAY)
                    : Paint.of(Gradient.linear(0, 0, side, side, color, Color.WHITE));
            skia[i] = blended
                    ? new io.github.humbleui.skija.Paint().setColor(color).setBlendMode(BlendMode.OVERLAY)
                    : new io.github.humbleui.skija.Paint()
                            .setShader(Shader.makeLinearGradient(0, 0, side, side, new int[] {color, Color.WHITE}));
            awt[i] = blended
                    ? new java.awt.Color(color, true)
                    : new GradientPaint(0, 0, new java.awt.Color(color, true), side, side, java.awt.Color.WHITE);
        }
    }

    @Override
    public void draw(Canvas canvas, int item) {
        canvas.fillCircle(radius, radius, radius, sheaf[item % KINDS]);
    }

    @Override
    public Node node(int item) {
        return new ShapeNode(RoundRect.of(0, 0, 2 * radius, 2 * radius, radius), sheaf[item % KINDS]);
    }

    @Override
    public void draw(io.github.humbleui.skija.Canvas canvas, int item) {
        canvas.drawCircle(radius, radius, radius, skia[item % KINDS]);
    }

    @Override
    public void draw(Graphics2D graphics, int item) {
        graphics.setComposite(composite);
        graphics.setPaint(awt[item % KINDS]);
        graphics.fill(disc);
    }

    @Override
    public String svg(int kind) {
        return "<circle cx='%s' cy='%<s' r='%<s' %s/>"
                .formatted(
                        radius,
                        blended
                                ? Feature.svgFill(kind) + " style='mix-blend-mode:overlay'"
                                : "fill='url(#g" + kind + ")'");
    }

    @Override
    public String svgDefinition(int kind) {
        return blended
                ? ""
                : "<linearGradient id='g%s' y2='1'><stop %s/><stop offset='1' stop-color='#fff'/></linearGradient>"
                        .formatted(kind, Feature.svgColor("stop-color", "stop-opacity", kind));
    }

    @Override
    public boolean inSkiasSvg() {
        return !blended;
    }

    @Override
    public Optional<Supplier<? extends GdxItems>> inGdx() {
        return blended ? Optional.empty() : Optional.of(() -> GdxShapes.gradients(sheaf.length, radius));
    }
}
