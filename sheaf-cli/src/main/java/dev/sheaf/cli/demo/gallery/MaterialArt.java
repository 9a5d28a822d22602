package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Tiling;
import dev.sheaf.cli.demo.Animation;

/** Marbled paper, from a few lines of GLSL with a uniform and an image. */
final class MaterialArt implements Animation {
    private static final int[] INKS = {INK, INDIGO, VIOLET, ROSE, CORAL, GOLD, CREAM, TEAL};

    private final Material marble = Material.glsl("marble", """
            uniform float time;
            uniform sampler2D inks;

            vec4 shade(vec2 position) {
                vec2 p = position / 70.0;
                for (float i = 1.0; i < 5.0; i++) {
                    p.x += 0.62 / i * sin(1.5 * i * p.y + 0.3 * time + 2.0 * i);
                    p.y += 0.62 / i * cos(1.3 * i * p.x + i);
                }
                // Each ink is flat, and passes into the next within one pixel.
                float band = 2.6 * (p.x + p.y);
                float ink = floor(band) + min(fract(band) / fwidth(band), 1.0);
                return texture(inks, vec2((ink + 0.5) / float(textureSize(inks, 0).x), 0.5));
            }
            """)
            .setImage(
                    "inks",
                    ImagePattern.of(Image.ofArgb(INKS.length, 1, INKS)).withTiling(Tiling.REPEAT),
                    Sampling.LINEAR);

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(marble.set("time", seconds)));
    }
}
