package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Edges;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.ExtendWith;

/** Text is one more shape: it takes any paint, clip and layer as the path of its outlines does. */
@ExtendWith(Gpu.Check.class)
class GlyphPaintTest {
    private static final int SIDE = 96;
    private static final int GROUND = 0xFF305070;
    private static final Gradient RAMP = Gradient.linear(0, 0, SIDE, 0, 0xFFFF0000, 0x8000FF00);

    private final MadeUpFace face = new MadeUpFace();
    private final ShapedText text = face.letters(20, 7);
    private final VectorPath path = text.outline().transformed(Transform.translation(5, 40));

    @AnyBackend
    void anyPaintFillsTextAsItDoesAPath(Gpu gpu) {
        List<Paint> paints = List.of(
                Paint.of(0x80FFC000),
                Paint.of(RAMP),
                Paint.of(ImagePattern.of(MadeUpFace.TEXELS)),
                Paint.of(Material.of(RAMP).setOpacity(0.5)),
                Paint.of(0xFF804020).withBlend(Blend.ADDITIVE),
                Paint.of(RAMP).withBlend(Blend.SCREEN),
                Paint.of(0x80FF0000).withBlend(Blend.SRC),
                Paint.of(RAMP).withFilter(ColorFilter.blend(0xFF0000FF, Blend.DST_OVER)),
                Paint.DEFAULT.withEdges(Edges.HARD));
        for (Paint paint : paints) {
            assertClose(
                    gpu + "-paint-" + paints.indexOf(paint),
                    render(gpu.shared(), canvas -> canvas.draw(text, 5, 40, paint)),
                    render(gpu.shared(), canvas -> canvas.fill(path, paint)),
                    8,
                    paint.edges() == Edges.HARD ? 0.001 : 0);
        }
    }

    @EachBackend
    void aRunKeepsItsOwnPaintUnderAColourAndIsMultipliedByATint(Gpu gpu) {
        ShapedText two = ShapedText.builder()
                .run(face, 8, Paint.of(0xFFFF8000))
                .add(MadeUpFace.FIRST_BLOCK + 7, 0, 8)
                .run(face, 8)
                .add(MadeUpFace.FIRST_BLOCK + 7, 8, 8)
                .build(16);
        int alpha = MadeUpFace.blockCoverage(MadeUpFace.FIRST_BLOCK + 7);

        Image picture = gpu.shared().render(16, 16, canvas -> {
            canvas.draw(two, 0, 0, 0xFF0000FF);
            canvas.draw(two, 0, 8, 0xFFFF0000, Paint.of(0xFFFF00FF));
        });

        assertThat(picture.argb(4, 4) & 0xFFFF00FF).isEqualTo(alpha << 24 | 0xFF0000);
        assertThat(picture.argb(12, 4)).isEqualTo(alpha << 24 | 0x0000FF);
        assertThat(picture.argb(4, 12)).isEqualTo(alpha << 24 | 0xFF0000);
        assertThat(picture.argb(12, 12)).isEqualTo(alpha << 24 | 0xFF0000);
    }

    @AnyBackend
    void textIsStrokedAndClipsWithThePaintWhereItWas(Gpu gpu) {
        Image actual = render(gpu.shared(), canvas -> {
            canvas.stroke(text, 5, 40, Stroke.of(1.5), Paint.of(RAMP));
            canvas.translate(0, 30);
            canvas.clip(text, 5, 40);
            canvas.fillRect(0, 20, 70, 30, Paint.of(RAMP));
        });
        Image expected = render(gpu.shared(), canvas -> {
            canvas.stroke(path, Stroke.of(1.5), Paint.of(RAMP));
            canvas.translate(0, 30);
            canvas.clip(path);
            canvas.fillRect(0, 20, 70, 30, Paint.of(RAMP));
        });

        assertClose(gpu + "-stroke-and-clip", actual, expected, 1, 0);
    }

    @AnyBackend
    void textShowsInALayerInPerspectiveAsAPathDoes(Gpu gpu) {
        Layer tilted =
                Layer.DEFAULT.withPerspective(Perspective.camera(48, 48, 200).rotateY(0.5), Rect.of(0, 0, SIDE, SIDE));
        Image[] pictures = new Image[2];
        for (int i = 0; i < 2; i++) {
            boolean asText = i == 0;
            pictures[i] = render(gpu.shared(), canvas -> {
                canvas.saveLayer(tilted);
                if (asText) {
                    canvas.draw(text, 5, 40, Color.WHITE);
                } else {
                    canvas.fill(path, Color.WHITE);
                }
                canvas.restore();
            });
        }

        assertClose(gpu + "-perspective", pictures[0], pictures[1], 24, 0);
    }

    @AnyBackend
    void aReplayIsAsSharpAsTheCalls(Gpu gpu) {
        Batch kept = Batch.replayable(SIDE, SIDE);
        mixture(kept.canvas());

        assertIdentical(
                gpu + "-replay",
                render(gpu.shared(), canvas -> {
                    canvas.scale(2);
                    canvas.draw(kept);
                }),
                render(gpu.shared(), canvas -> {
                    canvas.scale(2);
                    mixture(canvas);
                }));
    }

    @EachBackend
    void noOptimizationChangesAPixel(Gpu gpu) {
        Image expected = render(gpu.open(Optimization.values()), this::mixture);

        assertIdentical(gpu + "-optimized", render(gpu.shared(), this::mixture), expected);
    }

    @EachBackend
    void theCompositorDrawsTheSameGlyphs(Gpu gpu) {
        ShapedText line = face.letters(6, 22);
        Consumer<Canvas> crowd = canvas -> {
            for (int row = 0; row < 420; row++) {
                canvas.rotate(row < 400 ? 0 : 0.01);
                canvas.draw(line, row % 7 * 0.3, row * 0.22, 0xE0000000 | ((row * 0x1F3507) & 0xFFFFFF));
            }
        };

        Image composited = render(gpu.compositing(), crowd);

        assertThat(gpu.compositing().stats().composited()).isPositive();
        assertClose(gpu + "-composited", composited, render(gpu.shared(), crowd), 4, 0.001);
    }

    /** Glyphs of every kind, partly out of view, under a clip, in a layer and beneath something opaque. */
    private void mixture(Canvas canvas) {
        ShapedText kinds = face.line(11, 1, MadeUpFace.EMOJI, 2, MadeUpFace.SPACE, MadeUpFace.SPRITE, 3);
        canvas.draw(face.letters(120, 3), -30, 70, 0xFF203040);
        for (int row = 0; row < 9; row++) {
            canvas.draw(face.letters(9 + 1.1 * row, 300), -1000.3, 12.1 * row + 1, Color.WHITE);
        }
        canvas.fillRect(60, 50, 90, 90, 0xFF008000);
        canvas.stroke(text, 3, 20, Stroke.of(1), Paint.of(0xFFFF0000));
        canvas.save();
        canvas.clip(face.letters(100, 1), -20, 60);
        canvas.rotate(0.3);
        canvas.saveLayer(Layer.DEFAULT.withOpacity(0.75));
        canvas.draw(kinds, 12, 20, 0xFFFFFF00);
        canvas.restore();
        canvas.restore();
        canvas.draw(kinds, 2, 44, 0xC000FFFF);
    }

    private static Image render(Renderer renderer, Consumer<Canvas> drawing) {
        return Pictures.assertMarked(renderer.render(SIDE, SIDE, canvas -> {
            canvas.clear(GROUND);
            drawing.accept(canvas);
        }));
    }
}
