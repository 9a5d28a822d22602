package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Layers in perspective, against rays cast from the eye and against images in perspective. */
class PerspectiveLayerTest {
    private static final int SIZE = 96;
    private static final int CENTRE = SIZE / 2;
    private static final double EYE = 100;
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    /** A plane through the point {@code drop} below the centre of the view, whose top leans away. */
    private record Tilt(double angle, double drop) {
        Perspective perspective() {
            return Perspective.camera(CENTRE, CENTRE, EYE)
                    .translate(CENTRE, CENTRE + drop, 0)
                    .rotateX(angle);
        }

        /** Returns the colour where the ray through a pixel meets the plane, which is red left of x = 7. */
        Rgba cast(double pixelX, double pixelY, Rect bounds) {
            double down = pixelY - CENTRE;
            double along =
                    (drop * Math.sin(angle) + EYE * Math.cos(angle)) / (down * Math.sin(angle) + EYE * Math.cos(angle));
            double x = along * (pixelX - CENTRE);
            double y = EYE * (1 - along) / Math.sin(angle);
            return along > 0 && bounds.contains(x, y) ? Rgba.of(x < 7 ? RED : BLUE) : Rgba.CLEAR;
        }

        Field picture(Rect bounds) {
            return (x, y) -> {
                Rgba sum = Rgba.CLEAR;
                for (int i = 0; i < 256; i++) {
                    sum = sum.plus(cast(x + (i % 16 + 0.5) / 16, y + ((i >> 4) + 0.5) / 16, bounds));
                }
                return sum.times(1 / 256.0);
            };
        }
    }

    @EachBackend
    void aLayerLiesWhereRaysFromTheEyeMeetItsPlane(Gpu gpu) {
        checkRays(gpu, "card", new Tilt(0.9, 3), Rect.of(-30.3, -40.6, 61.5, 75.2));
    }

    @EachBackend
    void whatIsBehindTheViewerIsCutOff(Gpu gpu) {
        checkRays(gpu, "floor", new Tilt(Math.PI / 2, 12), Rect.of(-17.3, -120, 41.1, 300));
        checkRays(gpu, "ceiling", new Tilt(1.7, -25), Rect.of(-17.3, -120, 41.1, 300));
    }

    @EachBackend
    void aLayerLooksLikeTheImageInIt(Gpu gpu) {
        Image waves = Pictures.generate(
                60, 50, (x, y) -> Color.rgb(4 * x, 5 * y, (int) (128 + 100 * Math.sin(x / 5.0) * Math.cos(y / 6.0))));
        Perspective turn = Perspective.camera(0, 0, 150).rotateY(0.8).rotateX(-0.4);
        Paint paint = Paint.DEFAULT.withOpacity(0.8).withBlend(Blend.HARD_LIGHT);
        Layer layer = Layer.DEFAULT
                .withOpacity(0.8)
                .withBlend(Blend.HARD_LIGHT)
                .withPerspective(turn, Rect.of(-30, -25, 60, 50));

        Image layered = mirrored(gpu, canvas -> inLayer(canvas, layer, inner -> inner.draw(waves, -30, -25)));

        Image direct = mirrored(gpu, canvas -> canvas.draw(waves.region(), -30, -25, 60, 50, turn, paint));
        assertClose(gpu + "-perspective-image", layered, direct, 3, 0);
    }

    @EachBackend
    void withNoTiltItIsAnOrdinaryLayerCutToItsBounds(Gpu gpu) {
        Layer outlined = Layer.of(Effect.dilate(2, 1));
        Image noise = Field.randomImage(30, 30, 1);
        Consumer<Canvas> drawing = canvas -> {
            canvas.draw(noise, 14, 12);
            inLayer(canvas, Layer.DEFAULT.withBackdrop(Effect.dilate(1, 3)), nothing -> {});
        };

        Layer flat = outlined.withPerspective(Perspective.IDENTITY, Rect.of(8, 5, 50, 60));
        Image picture = gpu.shared().render(SIZE, SIZE, canvas -> inLayer(canvas, flat, drawing));

        Image ordinary = gpu.shared().render(SIZE, SIZE, canvas -> inLayer(canvas, outlined, drawing));
        assertIdentical(gpu + "-perspective-flat", picture, ordinary);
    }

    @Test
    void refusesABackdrop() {
        Layer flat = Layer.DEFAULT.withPerspective(Perspective.IDENTITY, Rect.of(0, 0, 1, 1));

        assertThatThrownBy(() -> flat.withBackdrop(Effect.blur(1)))
                .hasMessage("A layer in perspective cannot read its backdrop");
    }

    /** The outline is exact, to within what the grid of rays can tell. The line between the colours is as sharp as the layer's surface. */
    private static void checkRays(Gpu gpu, String name, Tilt tilt, Rect bounds) {
        Layer layer = Layer.DEFAULT.withPerspective(tilt.perspective(), bounds);

        Field picture = Field.of(gpu.shared()
                .render(
                        SIZE,
                        SIZE,
                        canvas -> inLayer(canvas, layer, inner -> {
                            inner.fill(Paint.of(BLUE));
                            inner.fillRect(-500, -500, 507, 1000, RED);
                        })));

        Field expected = tilt.picture(bounds).remembered();
        assertClose(gpu + "-outline-" + name, alphaOf(picture), alphaOf(expected), 8, 0);
        double redError = 0;
        double red = 0;
        for (int i = 0; i < SIZE * SIZE; i++) {
            red += expected.at(i % SIZE, i / SIZE).r();
            redError += Math.abs(picture.at(i % SIZE, i / SIZE).r()
                    - expected.at(i % SIZE, i / SIZE).r());
        }
        assertThat(redError).as(name).isLessThan(0.04 * red);
    }

    private static Image alphaOf(Field field) {
        return field.map(color -> Rgba.all(color.a())).toImage(SIZE, SIZE);
    }

    private static Image mirrored(Gpu gpu, Consumer<Canvas> drawing) {
        return Pictures.assertMarked(gpu.shared().render(SIZE, SIZE, canvas -> {
            canvas.clear(0xFF6080A0);
            canvas.translate(CENTRE, CENTRE);
            canvas.rotate(0.3);
            canvas.scale(-1.2, 1.2);
            canvas.clipRect(-50, -50, 100, 68);
            drawing.accept(canvas);
        }));
    }
}
