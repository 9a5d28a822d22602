package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.Consumer;

/** How layers are composited, nested, clipped and pooled. */
class LayerTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final Layer HALF = Layer.DEFAULT.withOpacity(0.5);

    private static final ColorFilter SWAP_RED_AND_BLUE =
            ColorFilter.matrix(0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0);

    @EachBackend
    void translucentPaintLeavesAnOpaqueLayerOpaque(Gpu gpu) {
        Image picture = gpu.shared().render(1, 1, canvas -> {
            canvas.clear(BLUE);
            canvas.saveLayer(Layer.DEFAULT);
            canvas.fillRect(0, 0, 1, 1, RED);
            canvas.fillRect(0, 0, 1, 1, 0x80FFFFFF);
            canvas.restore();
        });

        assertThat(picture.toArgb()).containsExactly(0xFFFF8080);
    }

    @EachBackend
    void opacityFadesTheGroupAsAWhole(Gpu gpu) {
        Image picture = gpu.shared().render(3, 1, canvas -> {
            canvas.saveLayer(HALF);
            canvas.fillRect(0, 0, 2, 1, RED);
            canvas.fillRect(1, 0, 2, 1, BLUE);
            canvas.restore();
        });

        assertThat(picture.toArgb()).containsExactly(0x80FF0000, 0x800000FF, 0x800000FF);
    }

    @EachBackend
    void aClippedChildOfAFilteredLayerIsRightUnderAnyClips(Gpu gpu) {
        for (int depth = 1; depth <= 4; depth++) {
            Image layered = underClips(gpu, depth, canvas -> {
                canvas.saveLayer(Layer.DEFAULT.withFilter(SWAP_RED_AND_BLUE));
                canvas.clipRect(0, 12, 40, 14, ClipMode.HARD_INTERSECT);
                canvas.fill(Paint.of(RED));
                canvas.restore();
            });

            Image direct = underClips(gpu, depth, canvas -> {
                canvas.clipRect(0, 12, 40, 14, ClipMode.HARD_INTERSECT);
                canvas.fill(Paint.of(BLUE));
            });
            assertIdentical(gpu + "-layer-clips-" + depth, layered, direct);
        }
    }

    @EachBackend
    void everyBlendOfALayerAppliesAcrossItsClipAndNoFurther(Gpu gpu) {
        Blend[] modes = Blend.values();
        Image under = Field.randomImage(32, 8 * modes.length, 1);
        Image source = Field.randomImage(16, 4, 2);

        Image picture = gpu.shared().render(32, under.height(), canvas -> {
            canvas.draw(under, 0, 0);
            for (Blend mode : modes) {
                canvas.save();
                canvas.clipRect(2, 1, 22, 6);
                canvas.saveLayer(Layer.DEFAULT.withOpacity(0.8).withBlend(mode));
                canvas.draw(source, 12, 2);
                canvas.restore();
                canvas.restore();
                canvas.translate(0, 8);
            }
        });

        Field s = Field.of(source).moved(12, 2).map(color -> color.times(0.8));
        Field d = Field.of(under);
        Field expected = (x, y) -> BlendFormulas.blend(
                modes[y / 8],
                s.at(x, y % 8),
                d.at(x, y),
                Field.rect(2, 1, 22, 6, RED).at(x, y % 8).a());
        assertClose(gpu + "-layer-blends", picture, expected.toImage(32, under.height()), 2, 0);
    }

    @EachBackend
    void shrinkingCutsNothingOffAndBlendsStayInside(Gpu gpu) {
        VectorPath curve =
                VectorPath.builder().moveTo(9, 30).cubicTo(60, 0, 0, 0, 38, 33).build();
        Image sprite = Pictures.noise(9, 7, 3);
        List<Consumer<Canvas>> drawings = List.of(
                canvas -> canvas.fillCircle(20.3, 20.6, 9.4, RED),
                canvas -> canvas.drawLine(5, 7, 31, 30, Stroke.of(5).withCap(Stroke.Cap.SQUARE), RED),
                canvas -> canvas.stroke(curve, Stroke.of(3), RED),
                canvas -> canvas.draw(sprite, 30, 30, -18, -14, Paint.DEFAULT),
                canvas -> {
                    canvas.fillRect(8, 8, 20, 20, RED);
                    canvas.fillCircle(28, 28, 9, Paint.of(BLUE).withBlend(Blend.DIFFERENCE));
                    canvas.fillCircle(8, 8, 9, Paint.of(BLUE).withBlend(Blend.CLEAR));
                });
        for (Consumer<Canvas> drawing : drawings) {
            Image alone = gpu.shared().render(48, 48, drawing);

            Image layered = gpu.shared().render(48, 48, canvas -> {
                canvas.clear(Color.WHITE);
                inLayer(canvas, Layer.DEFAULT, drawing);
            });

            Image expected =
                    Field.of(alone).map(color -> color.over(Rgba.WHITE)).toImage(48, 48);
            assertClose(gpu + "-layer-shrunk-" + drawings.indexOf(drawing), layered, expected, 1, 0);
        }
    }

    @EachBackend
    void layersNestTwoThousandDeep(Gpu gpu) {
        Image expected = Pictures.noise(50, 40, 4);

        Image picture = gpu.shared().render(50, 40, canvas -> {
            for (int i = 0; i < 2000; i++) {
                canvas.saveLayer(Layer.DEFAULT);
                int row = i / 50;
                canvas.fillRect(i % 50, row, 1, 1, expected.argb(i % 50, row));
            }
            for (int i = 0; i < 2000; i++) {
                canvas.restore();
            }
        });

        assertIdentical(gpu + "-layer-deep", picture, expected);
    }

    @EachBackend
    void clearReplacesOnlyTheInnermostLayer(Gpu gpu) {
        Image picture = gpu.shared().render(4, 1, canvas -> {
            canvas.clear(Color.BLACK);
            canvas.clipRect(0, 0, 3, 1);
            canvas.saveLayer(Layer.DEFAULT);
            canvas.fillRect(0, 0, 1, 1, Color.WHITE);
            canvas.saveLayer(HALF);
            inLayer(canvas, Layer.DEFAULT, inner -> inner.fill(Paint.of(RED)));
            canvas.clipRect(2, 0, 2, 1);
            canvas.clear(BLUE);
            canvas.fill(Paint.of(RED));
            canvas.restore();
            inLayer(canvas, Layer.DEFAULT, inner -> {
                inner.fill(Paint.of(RED));
                inner.clear(Color.TRANSPARENT);
            });
            canvas.restore();
        });

        Image expected = Image.ofArgb(4, 1, new int[] {0xFF7F7FFF, 0xFF000080, 0xFF800000, Color.BLACK});
        assertIdentical(gpu + "-layer-clear", picture, expected);
    }

    @EachBackend
    void layersThatCannotShowCostNothing(Gpu gpu) {
        Effect blur = Effect.blur(2);
        List<Layer> layers = List.of(
                HALF,
                Layer.of(blur, Effect.dilate(1, 1), Effect.dropShadow(1, 1, 1, RED), Effect.filter(SWAP_RED_AND_BLUE)),
                HALF.withPerspective(Perspective.camera(4, 4, 50).rotateY(0.3), Rect.of(0, 0, 8, 8)));
        Consumer<Canvas> square = canvas -> canvas.fillRect(0, 0, 8, 8, RED);

        Image picture = gpu.shared().render(8, 8, canvas -> {
            canvas.clear(BLUE);
            for (Layer layer : layers) {
                inLayer(canvas, layer, inner -> {});
                inLayer(canvas, layer, inner -> inner.fillRect(500, 0, 8, 8, RED));
                for (double scale : new double[] {0, Double.NaN, Double.POSITIVE_INFINITY}) {
                    canvas.save();
                    canvas.scale(scale);
                    inLayer(canvas, layer, square);
                    canvas.restore();
                }
            }
            canvas.clipRect(20, 20, 5, 5);
            layers.forEach(layer -> inLayer(canvas, layer, square));
            inLayer(canvas, Layer.DEFAULT.withBackdrop(blur).withBlend(Blend.SRC), inner -> inner.clear(RED));
        });

        assertThat(picture.toArgb()).containsOnly(BLUE);
        assertThat(gpu.shared().stats().surfaces()).isZero();
    }

    @EachBackend
    void theFrameAfterAnUnfinishedLayerIsRight(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(2, 1)) {
            Batch unfinished = new Batch(2, 1);
            unfinished.canvas().saveLayer(HALF);

            assertThatThrownBy(() -> renderer.render(unfinished)).hasMessage("saveLayer() has no matching restore()");
            assertThatThrownBy(() -> renderer.render(target, canvas -> canvas.saveLayer(HALF)))
                    .hasMessage("saveLayer() has no matching restore()");
            assertThatThrownBy(() -> renderer.render(target, canvas -> {
                        canvas.saveLayer(HALF.withBackdrop(Effect.blur(1)));
                        canvas.fill(Paint.of(BLUE).withBlend(Blend.HUE));
                        throw new ArithmeticException("mine");
                    }))
                    .hasMessage("mine");
            for (int frame = 0; frame < 3; frame++) {
                renderer.render(target, canvas -> inLayer(canvas, HALF, inner -> inner.fillRect(0, 0, 1, 1, RED)));
                assertThat(target.read().toArgb()).containsExactly(0x80FF0000, 0);
            }
        }
    }

    @EachBackend
    void surfacesShrinkToWhatWasDrawnAndArePooled(Gpu gpu) {
        Renderer renderer = gpu.open();
        Target target = renderer.createTarget(400, 300);
        // The blend keeps its layer out of an atlas.
        Paint unshared = Paint.of(RED).withBlend(Blend.SRC);
        for (int frame = 0; frame < 4; frame++) {
            int shift = 7 * frame;
            renderer.render(target, canvas -> {
                for (int i = 0; i < 1000; i++) {
                    canvas.saveLayer(HALF);
                    canvas.fillRect(shift + i % 40 * 9, shift + i / 40 * 9, 8, 8, unshared);
                    canvas.restore();
                }
            });

            FrameStats stats = renderer.stats();
            assertThat(stats.surfaces()).isEqualTo(1000);
            assertThat(stats.surfacePixels()).isBetween(1000L * 8 * 8, 1000L * 10 * 10);
            assertThat(stats.surfaceBytes())
                    .as("a texture for each sampler slot")
                    .isEqualTo(8 * 33 * 33 * 4);
        }
        Field squares = (x, y) -> Rgba.of(x % 9 < 8 && y % 9 < 8 ? 0x80FF0000 : 0);
        Image expected = squares.within(0, 0, 360, 225).moved(21, 21).toImage(400, 300);
        assertIdentical(gpu + "-layer-siblings", target.read(), expected);

        for (int frame = 0; frame < 70; frame++) {
            renderer.render(target, canvas -> {});
        }
        assertThat(renderer.stats().surfaceBytes())
                .as("long after the last layer")
                .isZero();
    }

    /** Every other clip is slanted. */
    private static Image underClips(Gpu gpu, int depth, Consumer<Canvas> drawing) {
        return gpu.shared().render(48, 48, canvas -> {
            for (int i = 0; i < depth; i++) {
                canvas.rotate(i == 0 ? 0 : i % 2 == 0 ? -0.2 : 0.2);
                canvas.clipRect(4 + 3 * i, 2 + i, 30, 20, ClipMode.HARD_INTERSECT);
            }
            drawing.accept(canvas);
        });
    }
}
