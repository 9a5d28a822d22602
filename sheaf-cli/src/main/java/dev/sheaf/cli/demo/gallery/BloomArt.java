package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;

import dev.sheaf.Canvas;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.cli.demo.page.Palette;

/** Bloom, as a chain of three effects: keep what is bright, blur that, and add it to what was drawn. */
final class BloomArt implements Animation {
    /** In a chain, {@code source} is the result of the effect before. For the first, that is the layer itself. */
    private final Material keepBright = Material.glsl("keep bright", """
            uniform float threshold;

            vec4 shade(vec2 position) {
                vec4 color = source(position);
                return color * smoothstep(threshold, threshold + 0.2, max(color.r, max(color.g, color.b)));
            }
            """).set("threshold", 0.6);

    /** {@code content} is still the layer as it was drawn. Colour without alpha adds light to what lies beneath. */
    private final Material addGlow = Material.glsl("add glow", """
            uniform float strength;

            vec4 shade(vec2 position) {
                return content(position) + vec4(strength * source(position).rgb, 0.0);
            }
            """).set("strength", 2.8);

    private final Layer bloom = Layer.of(Effect.material(keepBright), Effect.blur(9), Effect.material(addGlow));

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(0xFF130F2A));
        canvas.saveLayer(bloom);
        drawSign(canvas);
        canvas.restore();
    }

    /** The bricks are in the layer too, but are too dark to glow. */
    private static void drawSign(Canvas canvas) {
        for (int row = 0; row < 13; row++) {
            for (int x = row % 2 * -24; x < Card.WIDTH; x += 48) {
                canvas.fillRoundRect(x, 20 * row, 46, 18, 2, INK);
            }
        }
        VectorPath moon = VectorPath.builder()
                .arc(112, 96, 56, 56, -1.75, -4.36)
                .arcTo(45, 45, 0, false, true, 102, 40.9)
                .close()
                .build();
        VectorPath star = VectorPath.builder()
                .moveTo(150, 44)
                .quadTo(152, 64, 172, 66)
                .quadTo(152, 68, 150, 88)
                .quadTo(148, 68, 128, 66)
                .quadTo(148, 64, 150, 44)
                .close()
                .build();
        drawTube(canvas, moon, ROSE);
        drawTube(canvas, star, GOLD);
        VectorPath word = Lettering.outline("open", 44, 212, 68, 300);
        canvas.stroke(word, Stroke.of(2), TEAL);
        canvas.fill(word, Palette.along(0.6, TEAL, CREAM));
    }

    private static void drawTube(Canvas canvas, VectorPath path, int color) {
        Stroke tube = Stroke.of(4.5).withCap(Stroke.Cap.ROUND).withJoin(Stroke.Join.ROUND);
        canvas.stroke(path, tube, color);
        canvas.stroke(path, tube.withWidth(1.5), CREAM);
    }
}
