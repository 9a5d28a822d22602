package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;

import dev.sheaf.Canvas;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;

/** Layers that read what lies beneath them, and materials that read their layer. */
class BackdropTest {
    private static final int WIDTH = 75;
    private static final int HEIGHT = 53;
    private static final int MILK = 0x40FFFFFF;
    private static final int RED = 0xFFFF0000;

    private static final Image WALL = blocks(WIDTH, HEIGHT, 7);

    /** Adds up shares of its three inputs. One source serves every step, since each costs a compilation. */
    private static final String MIXER = """
            uniform vec3 shares;
            uniform float threshold;
            uniform vec2 shift;
            vec4 shade(vec2 p) {
                return shares.x * max(source(p) - threshold, 0.0)
                    + shares.y * content(p) + shares.z * backdrop(p + shift);
            }
            """;

    @EachBackend
    void frostedGlassBlursWhatIsBeneathUpToThePicturesEdge(Gpu gpu) {
        for (double sigma : new double[] {2.5, 8}) {
            Image picture = onWall(gpu, canvas -> {
                canvas.save();
                canvas.clipRect(30, -5, 60, 40);
                inLayer(canvas, Layer.DEFAULT.withBackdrop(Effect.blur(sigma)), glass -> glass.fill(Paint.of(MILK)));
                canvas.restore();
                canvas.fillRect(26, 0, 3, 40, RED);
            });

            Field wall = Field.of(WALL);
            Field glass = wall.clamped(WIDTH, HEIGHT).blurred(sigma, sigma).map(Rgba.of(MILK)::over);
            Field expected = Field.rect(26, 0, 3, 40, RED).over(glass.within(30, 0, 45, 35, wall));
            assertClose(gpu + "-glass-" + sigma, picture, expected.toImage(WIDTH, HEIGHT), 2, 0);
        }
    }

    @EachBackend
    void aBackdropIsWhatTheEnclosingLayerHoldsSoFar(Gpu gpu) {
        Layer swell = Layer.DEFAULT.withBackdrop(Effect.dilate(3, 2));

        Image picture = onWall(gpu, canvas -> {
            canvas.saveLayer(Layer.DEFAULT);
            inLayer(canvas, swell, nothing -> {});
            canvas.fillRect(20, 20, 4, 4, RED);
            inLayer(canvas, swell, nothing -> {});
            canvas.clipRect(28, 0, 40, 60);
            inLayer(canvas, swell, nothing -> {});
            canvas.restore();
        });

        Field swollen = Field.rect(17, 18, 10, 8, RED).over(Field.rect(28, 16, 2, 12, RED));
        assertClose(
                gpu + "-nested-backdrop", picture, swollen.over(Field.of(WALL)).toImage(WIDTH, HEIGHT), 0, 0);
    }

    @EachBackend
    void aChainOfMaterialsMakesBloom(Gpu gpu) {
        Image lights = Field.randomImage(20, 16, 2);
        Material bright = Material.glsl("bright", MIXER).set("shares", 1, 0, 0).set("threshold", 0.4);
        Material combine = Material.glsl("combine", MIXER).set("shares", 1.5, 0.75, 0);
        Layer bloom = Layer.of(Effect.material(bright), Effect.blur(2), Effect.material(combine));

        Image picture = onWall(gpu, canvas -> {
            canvas.translate(20, 14);
            canvas.scale(2);
            inLayer(canvas, bloom, inner -> inner.draw(lights, 0, 0, 10, 8, Paint.DEFAULT));
        });

        Field content = Field.of(lights).moved(20, 14);
        Field glow = content.map(color -> color.map(value -> Math.max(0, value - 0.4)))
                .blurred(4, 4);
        Field expected =
                glow.with(content, (g, c) -> g.times(1.5).plus(c.times(0.75)).clamped());
        assertClose(gpu + "-bloom", picture, expected.over(Field.of(WALL)).toImage(WIDTH, HEIGHT), 2, 0);
    }

    @EachBackend
    void aMaterialReadsTheBackdropAsFarAsItsReach(Gpu gpu) {
        Material lens =
                Material.glsl("lens", MIXER).set("shares", 0, 0.25, 0.75).set("shift", 3, -2);

        Image picture = onWall(gpu, canvas -> {
            canvas.clipRect(20, 10, 52, 30);
            canvas.scale(2);
            inLayer(canvas, Layer.of(Effect.material(lens, 3)), inner -> inner.fill(Paint.of(RED)));
        });

        Field wall = Field.of(WALL);
        Field seen = wall.clamped(WIDTH, HEIGHT).moved(-6, 4).map(color -> color.mix(Rgba.of(RED), 0.25));
        assertClose(gpu + "-lens", picture, seen.within(20, 10, 52, 30, wall).toImage(WIDTH, HEIGHT), 1, 0);
    }

    private static Image onWall(Gpu gpu, Consumer<Canvas> drawing) {
        return gpu.shared().render(WIDTH, HEIGHT, canvas -> {
            canvas.draw(WALL, 0, 0);
            drawing.accept(canvas);
        });
    }

    private static Image blocks(int width, int height, int side) {
        Image colors = Pictures.noise(width, height, 1);
        return Pictures.generate(width, height, (x, y) -> colors.argb(x / side, y / side));
    }
}
