package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ColorFilter;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.Transform;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Blurs, shadows, dilation and erosion against brute force. */
class EffectTest {
    private static final int WIDTH = 72;
    private static final int HEIGHT = 56;
    private static final int SHADOW = 0xC0203060;

    /** Blocks with hard edges and any alpha, and a patch of noise. It hangs over the top left of the view. */
    private static final Image ART = art();

    private static final int LEFT = -10;
    private static final int TOP = -7;
    private static final Field CONTENT = Field.of(ART).moved(LEFT, TOP);

    /** Brute force takes longer than drawing, and is the same for every backend. */
    private static final Map<String, Image> EXPECTED = new ConcurrentHashMap<>();

    @EachBackend
    void anOffsetMovesALayerAlsoIntoAndOutOfView(Gpu gpu) {
        Image picture = gpu.shared().render(20, 10, canvas -> {
            canvas.scale(2);
            for (int x : new int[] {8, 500}) {
                canvas.saveLayer(Layer.of(Effect.offset(x, 1)));
                canvas.fillRect(-6, 0, 3, 2, 0xFFFF0000);
                canvas.restore();
            }
        });

        assertIdentical(
                "offset",
                picture,
                Pictures.generate(20, 10, (x, y) -> x >= 4 && x < 10 && y >= 2 && y < 6 ? 0xFFFF0000 : 0));
    }

    @EachBackend
    void aBlurIsGaussianAtAnySize(Gpu gpu) {
        double[][] sigmas = {
            {0, 0}, {0.3, 0.3}, {0.7, 0.7}, {2, 2}, {6, 6}, {6.1, 6.1}, {13, 13}, {30, 30}, {9, 0}, {0, 3}, {1, 25}
        };
        for (double[] sigma : sigmas) {
            Image picture = render(gpu, Transform.IDENTITY, Effect.blur(sigma[0], sigma[1]));

            check(gpu, "blur-" + sigma[0] + "-" + sigma[1], picture, CONTENT.blurred(sigma[0], sigma[1]), 2);
        }
    }

    @EachBackend
    void aBlurFollowsTheTransform(Gpu gpu) {
        Image scaled = render(gpu, new Transform(-3, 0, 0, 0.5, 1e9, -40), Effect.blur(3));
        check(gpu, "blur-scaled", scaled, CONTENT.blurred(9, 1.5), 2);
        check(gpu, "blur-round", render(gpu, Transform.rotation(0.7), Effect.blur(4)), CONTENT.blurred(4, 4), 2);

        for (double[] blur : new double[][] {{5, 1.5, 0.5}, {2, 7, 0.3}, {12, 6.5, 2.2}}) {
            double cos = Math.cos(blur[2]);
            double sin = Math.sin(blur[2]);
            Transform shape = new Transform(cos * blur[0], sin * blur[0], -sin * blur[1], cos * blur[1], 0, 0);

            Image picture = render(gpu, Transform.rotation(blur[2]), Effect.blur(blur[0], blur[1]));

            check(gpu, "blur-turned-" + blur[2], picture, CONTENT.blurred(shape), 3);
        }
    }

    @EachBackend
    void whatLiesOutsideTheClipBlursIntoIt(Gpu gpu) {
        for (double sigma : new double[] {3, 10}) {
            Image picture = gpu.shared().render(WIDTH, HEIGHT, canvas -> {
                canvas.clipRect(49, 11, 15, 40);
                inLayer(canvas, Layer.of(Effect.blur(sigma)), inner -> inner.draw(ART, LEFT, TOP));
            });

            check(
                    gpu,
                    "blur-clipped-" + sigma,
                    picture,
                    CONTENT.blurred(sigma, sigma).within(49, 11, 15, 40),
                    2);
        }
    }

    @EachBackend
    void aBlurFarWiderThanTheViewKeepsAFlatColour(Gpu gpu) {
        for (Effect effect : new Effect[] {Effect.blur(200), Effect.blur(900, 0)}) {
            Image picture = gpu.shared()
                    .render(
                            WIDTH,
                            HEIGHT,
                            canvas -> inLayer(canvas, Layer.of(effect), inner -> inner.fill(Paint.of(SHADOW))));

            check(gpu, "blur-flat", picture, Field.rect(0, 0, WIDTH, HEIGHT, SHADOW), 1);
            assertThat(gpu.shared().stats().surfacePixels()).isLessThan(3_000_000);
        }
    }

    @EachBackend
    void aDropShadowIsTheBlurredAlphaBeneath(Gpu gpu) {
        for (int[] shadow : new int[][] {{5, 7, 0}, {6, -4, 3}, {14, 9, 8}, {50, 40, 1}}) {
            Effect effect = Effect.dropShadow(shadow[0] / 2.0, shadow[1] / -2.0, shadow[2] / 2.0, SHADOW);

            Image picture = render(gpu, new Transform(2, 0, 0, -2, 0, 0), effect);

            Field cast = shadowOf(CONTENT.blurred(shadow[2], shadow[2])).moved(shadow[0], shadow[1]);
            check(gpu, "shadow-" + shadow[0], picture, CONTENT.over(cast), 2);
        }
    }

    @EachBackend
    void dilationAndErosionAreExactAtAnyRadius(Gpu gpu) {
        for (int[] radius : new int[][] {{0, 0}, {1, 1}, {3, 0}, {0, 6}, {7, 2}, {9, 13}, {21, 4}, {95, 1}}) {
            int x = radius[0];
            int y = radius[1];
            Image dilated = render(gpu, Transform.IDENTITY, Effect.dilate(x, y));
            check(gpu, "dilate-" + x + "-" + y, dilated, CONTENT.extreme(x, y, Math::max), 0);

            // Under a quarter turn the axes change places. The wash leaves something for the widest erosion.
            Field wash = Field.rect(-200, -9, 350, 80, SHADOW);
            Image washed = CONTENT.over(wash).moved(200, 9).toImage(350, 80);
            Layer erode = Layer.of(Effect.erode(y / 2.0, x / 2.0));
            Image eroded = render(gpu, new Transform(0, 2, -2, 0, 0, 0), erode, inner -> inner.draw(washed, -200, -9));
            check(
                    gpu,
                    "erode-" + x + "-" + y,
                    eroded,
                    Field.of(washed).moved(-200, -9).extreme(x, y, Math::min),
                    0);
        }
    }

    @EachBackend
    void aDilationTurnsWithTheTransform(Gpu gpu) {
        Layer layer = Layer.of(Effect.dilate(24, 9));

        Image picture = render(gpu, Transform.rotation(0.5), layer, inner -> inner.fillRect(35, 27, 2, 2, SHADOW));

        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int row = i / WIDTH;
            double x = i % WIDTH + 0.5 - 36;
            double y = row + 0.5 - 28;
            double outside = Math.max(
                    Math.abs(x * Math.cos(0.5) + y * Math.sin(0.5)) - 25,
                    Math.abs(y * Math.cos(0.5) - x * Math.sin(0.5)) - 10);
            if (Math.abs(outside) > 1.5) {
                assertThat(picture.argb(i % WIDTH, row) != 0).as("%s, %s", x, y).isEqualTo(outside < 0);
            }
        }
    }

    @EachBackend
    void eachEffectTakesTheResultOfTheOneBefore(Gpu gpu) {
        Effect tint = Effect.filter(ColorFilter.blend(SHADOW, Blend.SRC_IN));
        Image outlined = render(
                gpu, Transform.IDENTITY, Effect.dilate(3, 2), Effect.dropShadow(5, 6, 2, SHADOW), Effect.erode(1, 1));
        Field grown = CONTENT.extreme(3, 2, Math::max).remembered();
        Field shadowed = grown.over(shadowOf(grown.blurred(2, 2)).moved(5, 6)).remembered();
        check(gpu, "chain-outline", outlined, shadowed.extreme(1, 1, Math::min), 2);

        Image blurs = render(gpu, Transform.IDENTITY, Effect.blur(12), Effect.blur(5), Effect.blur(0, 8), tint);
        check(gpu, "chain-blurs", blurs, shadowOf(CONTENT.blurred(13, Math.hypot(13, 8))), 2);

        Image swollen = render(gpu, Transform.IDENTITY, Effect.blur(8), Effect.dilate(4, 0));
        check(gpu, "chain-swollen", swollen, CONTENT.blurred(8, 8).remembered().extreme(4, 0, Math::max), 2);
    }

    @EachBackend
    void anInnerLayerSuppliesWhatTheOuterOneReaches(Gpu gpu) {
        Layer inner = Layer.of(Effect.dilate(4, 5));

        Image nested = render(
                gpu,
                Transform.IDENTITY,
                Layer.of(Effect.erode(3, 2)),
                canvas -> inLayer(canvas, inner, innermost -> innermost.draw(ART, LEFT, TOP)));

        Image chained = render(gpu, Transform.IDENTITY, Effect.dilate(4, 5), Effect.erode(3, 2));
        assertIdentical(gpu + "-nested-effects", nested, chained);
    }

    @Test
    void refusesBadEffects() {
        assertThatThrownBy(() -> Effect.blur(-1)).hasMessageContaining("not negative, but got -1.0");
        assertThatThrownBy(() -> Effect.dilate(1, Double.NaN)).hasMessageContaining("but got NaN");
        assertThatThrownBy(() -> Effect.dropShadow(1 / 0.0, 0, 1, SHADOW)).hasMessageContaining("must be finite");
        assertThatThrownBy(() -> Effect.material(Material.of(SHADOW))).hasMessageContaining("made from GLSL");
        assertThatThrownBy(() -> Layer.DEFAULT.withOpacity(2)).hasMessageContaining("from 0 to 1");
    }

    private static Field shadowOf(Field caster) {
        return caster.map(color -> Rgba.of(SHADOW).times(color.a()));
    }

    private static Image render(Gpu gpu, Transform transform, Effect... effects) {
        return render(gpu, transform, Layer.of(effects), canvas -> canvas.draw(ART, LEFT, TOP));
    }

    /** Opens a layer under a transform, and draws in it in pixels. */
    private static Image render(Gpu gpu, Transform transform, Layer layer, Consumer<Canvas> drawing) {
        return gpu.shared().render(WIDTH, HEIGHT, canvas -> {
            canvas.concat(transform);
            canvas.saveLayer(layer);
            canvas.concat(transform.inverse().orElseThrow());
            drawing.accept(canvas);
            canvas.restore();
        });
    }

    private static void check(Gpu gpu, String name, Image picture, Field expected, int tolerance) {
        Image image = EXPECTED.computeIfAbsent(name, key -> expected.toImage(WIDTH, HEIGHT));
        assertClose(gpu + "-" + name, picture, image, tolerance, 0);
    }

    private static Image art() {
        Image blocks = Field.randomImage(6, 5, 11);
        Image noise = Field.randomImage(12, 12, 12);
        return Pictures.generate(
                57, 45, (x, y) -> x / 12 == 2 && y / 12 == 2 ? noise.argb(x % 12, y % 12) : blocks.argb(x / 11, y / 9));
    }
}
