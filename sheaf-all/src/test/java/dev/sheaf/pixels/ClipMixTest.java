package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.TargetFormat;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.Consumer;

/** Clips together with blends, layers, meshes and materials, and through the life of a batch and of an image. */
class ClipMixTest {
    private static final int CELL = 12;
    private static final int ORANGE = 0xC0FF8020;

    /** One clip of each kind; a fractional box alone; and chains that are flattened for their length or their images. */
    private static final int CLIPS = ClipKind.ALL.size() + 3;

    private static final Image ALPHA = Field.randomImage(4, 4, 1);

    @AnyBackend
    void aBlendAppliesByTheClipsCoverageToQuadsMeshesAndLayers(Gpu gpu) {
        List<Blend> blends = List.of(Blend.SRC_OVER, Blend.SRC, Blend.CLEAR, Blend.DST_IN, Blend.OVERLAY);
        Image under = Field.randomImage(CLIPS * CELL, 3 * blends.size() * CELL, 2);
        ClipMode mode = ClipMode.INTERSECT;
        Field kept = coverage(gpu, mode);

        Image picture = gpu.shared().render(under.width(), under.height(), canvas -> {
            canvas.draw(under, 0, 0);
            for (Blend blend : blends) {
                Paint paint = Paint.of(ORANGE).withBlend(blend);
                underEachClip(canvas, mode, inside -> inside.fill(paint));
                underEachClip(canvas, mode, inside -> inside.draw(Drawings.quad(-1, -1, 14, 14), paint));
                underEachClip(
                        canvas,
                        mode,
                        inside -> inLayer(inside, Layer.DEFAULT.withBlend(blend), layer -> layer.clear(ORANGE)));
            }
        });

        Field d = Field.of(under);
        Field expected = (x, y) -> BlendFormulas.blend(
                blends.get(y / CELL / 3),
                Rgba.of(ORANGE),
                d.at(x, y),
                kept.at(x, y % CELL).a());
        assertClose(gpu + "-clipped-blends", picture, expected.toImage(under.width(), under.height()), 2, 0);
    }

    @AnyBackend
    void aMaterialKeepsAllSixImagesUnderTwoThatClip(Gpu gpu) {
        Material material = Material.glsl("six", """
                uniform sampler2D a;
                uniform sampler2D b;
                uniform sampler2D c;
                uniform sampler2D d;
                uniform sampler2D e;
                uniform sampler2D f;
                vec4 shade(vec2 p) { return texture(a, p) + texture(b, p) + texture(c, p) + texture(d, p) + texture(e, p) + texture(f, p); }
                """);
        for (int i = 0; i < 6; i++) {
            int color = Color.BLACK | 4 << i;
            material.setImage("abcdef".substring(i, i + 1), Pictures.generate(8, 8, (x, y) -> color));
        }
        List<Image> alphas =
                List.of(Field.randomImage(8, 8, 3), Field.randomImage(8, 8, 4), Field.randomImage(8, 8, 5));

        Image picture = gpu.open(Optimization.PACK).render(8, 24, canvas -> {
            for (int row = 0; row < 3; row++) {
                canvas.save();
                canvas.translate(0, 8 * row);
                alphas.subList(0, row + 1).forEach(alpha -> canvas.clip(alpha.region(), 0, 0, 8, 8));
                canvas.fill(Paint.of(material));
                canvas.restore();
            }
        });

        Field expected = (x, y) -> alphas.subList(0, y / 8 + 1).stream()
                .map(alpha -> Rgba.all(Color.alpha(alpha.argb(x, y % 8)) / 255.0))
                .reduce(Rgba.of(0xFF0000FC), Rgba::times);
        assertClose(gpu + "-six-and-two", picture, expected.toImage(8, 24), 1, 0);
    }

    @AnyBackend
    void aClipOutlastsTheClearingOfThePictureOrALayer(Gpu gpu) {
        for (ClipMode mode : List.of(ClipMode.INTERSECT, ClipMode.HARD_INTERSECT)) {
            Field kept = coverage(gpu, mode);
            for (int i = 0; i < 2 * CLIPS; i++) {
                int index = i / 2;
                Consumer<Canvas> drawing = canvas -> {
                    canvas.draw(Pictures.noise(CELL, CELL, 1), 0, 0);
                    clip(canvas, index, mode);
                    inLayer(canvas, Layer.DEFAULT, layer -> layer.fill(Paint.of(ORANGE)));
                    canvas.clear(Color.BLACK);
                    canvas.fill(Paint.DEFAULT);
                };

                Image picture = gpu.shared()
                        .render(CELL, CELL, i % 2 == 0 ? drawing : canvas -> inLayer(canvas, Layer.DEFAULT, drawing));

                Field expected = kept.moved(-index * CELL, 0).map(color -> color.withAlpha(1));
                assertClose(gpu + "-cleared-clip-" + i, picture, expected.toImage(CELL, CELL), 1, 0);
            }
        }
    }

    @AnyBackend
    void aCopyOfABatchHasItsOwnClips(Gpu gpu) {
        Consumer<Canvas> smooth =
                canvas -> underEachClip(canvas, ClipMode.INTERSECT, inside -> inside.fill(Paint.DEFAULT));
        Consumer<Canvas> hard =
                canvas -> underEachClip(canvas, ClipMode.HARD_INTERSECT, inside -> inside.fill(Paint.DEFAULT));
        Batch batch = new Batch(CLIPS * CELL, 3 * CELL);
        smooth.andThen(hard).accept(batch.canvas());

        Batch copy = batch.copy();
        batch.clear();
        hard.andThen(smooth).accept(batch.canvas());
        copy.canvas().translate(0, 2 * CELL);
        hard.accept(copy.canvas());

        Image expected =
                gpu.shared().render(CLIPS * CELL, 3 * CELL, smooth.andThen(hard).andThen(hard));
        assertIdentical(gpu + "-copied-clips", gpu.shared().render(copy), expected);
    }

    @AnyBackend
    void aHalfFloatTargetClipsAlike(Gpu gpu) {
        Consumer<Canvas> drawing = canvas ->
                ClipKind.MODES.forEach(mode -> underEachClip(canvas, mode, inside -> inside.fill(Paint.DEFAULT)));
        try (Target target = gpu.shared().createTarget(CLIPS * CELL, 4 * CELL, TargetFormat.HALF_FLOAT)) {
            gpu.shared().render(target, drawing);

            assertClose(
                    gpu + "-half-float-clips",
                    target.read(),
                    gpu.shared().render(CLIPS * CELL, 4 * CELL, drawing),
                    2,
                    0);
        }
    }

    @AnyBackend
    void aPictureInPiecesClipsAsAWholeOneDoes(Gpu gpu) {
        Renderer small = gpu.open(new Limits(2048, 4));
        Consumer<Canvas> drawing = canvas -> {
            for (int i = 0; i < 4 * CLIPS; i++) {
                canvas.save();
                canvas.translate(2048 - 6.25, i * CELL);
                clip(canvas, i / 4, ClipKind.MODES.get(i % 4));
                canvas.fillRect(0, 0, CELL, CELL, ORANGE);
                canvas.restore();
            }
            // The layer needs the surfaces of the clip from beyond the piece that is being drawn.
            Clip none = canvas.captureClip();
            canvas.translate(2048 - 6.25, 4 * CLIPS * CELL);
            clip(canvas, CLIPS - 2, ClipMode.INTERSECT);
            Clip flattened = canvas.captureClip();
            canvas.setClip(none);
            inLayer(canvas, Layer.of(Effect.dilate(4, 0)), layer -> {
                layer.setClip(flattened);
                layer.fill(Paint.DEFAULT);
            });
        };

        Image picture = small.render(2100, (4 * CLIPS + 1) * CELL, drawing);

        assertClose(gpu + "-clips-in-pieces", picture, gpu.shared().render(2100, picture.height(), drawing), 1, 0);
        assertThat(small.stats().hardClips()).isEqualTo(gpu.shared().stats().hardClips());
    }

    @AnyBackend
    void aClipKeepsTheAlphaThatItsImageHadThen(Gpu gpu) {
        Image alpha = Image.ofArgb(2, 1, new int[] {Color.BLACK, 0});

        Image picture = gpu.shared().render(2, 2, canvas -> {
            canvas.save();
            canvas.clip(alpha.region(), 0, 0, 2, 1);
            alpha.update(0, 0, 2, 1, new int[] {0, Color.BLACK});
            canvas.fill(Paint.DEFAULT);
            canvas.restore();
            canvas.clip(alpha.region(), 0, 1, 2, 1);
            canvas.fill(Paint.DEFAULT);
        });

        assertThat(picture.toArgb()).containsExactly(Color.WHITE, 0, 0, Color.WHITE);
    }

    @AnyBackend
    void aTargetCanClipItsOwnNextFrame(Gpu gpu) {
        try (Target target = gpu.shared().createTarget(4, 4)) {
            gpu.shared().render(target, canvas -> canvas.draw(ALPHA, 0, 0));
            gpu.shared().render(target, canvas -> {
                canvas.clip(target.image().region(), 0, 0, 4, 4, ClipMode.DIFFERENCE);
                canvas.fill(Paint.DEFAULT);
            });

            Field expected = Field.of(ALPHA).map(color -> Rgba.all(1 - color.a()));
            assertIdentical(gpu + "-clipped-by-itself", target.read(), expected.toImage(4, 4));
        }
    }

    /** Returns what a row of the clips keeps, which {@link ClipTreeTest} holds to its definition. */
    private static Field coverage(Gpu gpu, ClipMode mode) {
        Image row = gpu.shared()
                .render(
                        CLIPS * CELL,
                        CELL,
                        canvas -> underEachClip(canvas, mode, inside -> inside.fill(Paint.DEFAULT)));
        for (int index = 0; index < CLIPS; index++) {
            assertThat(row.argb(index * CELL + 6, 6))
                    .as("the middle of clip %d", index)
                    .isNotZero();
        }
        return Field.of(row);
    }

    /** Draws a row of cells, and moves down to the next. */
    private static void underEachClip(Canvas canvas, ClipMode mode, Consumer<Canvas> drawing) {
        for (int index = 0; index < CLIPS; index++) {
            canvas.save();
            canvas.translate(index * CELL, 0);
            clip(canvas, index, mode);
            drawing.accept(canvas);
            canvas.restore();
        }
        canvas.translate(0, CELL);
    }

    private static void clip(Canvas canvas, int index, ClipMode mode) {
        canvas.clipRect(0, 0, CELL, CELL);
        if (index < ClipKind.ALL.size()) {
            canvas.rotate(0.1);
            ClipKind.ALL.get(index).clip(canvas, 2.3, 1.4, 8, 8, mode);
            canvas.rotate(-0.1);
        } else if (index == CLIPS - 3) {
            canvas.clipRect(1.25, 2.75, 8, 8, mode);
        } else if (index == CLIPS - 2) {
            for (int i = 0; i < 40; i++) {
                canvas.clipEllipse(6 + Math.cos(i), 6 + Math.sin(i), 6, 5, mode);
            }
        } else {
            Image dimmed = Pictures.generate(3, 3, (x, y) -> (255 - 20 * Math.abs(x - y)) << 24);
            for (int i = 0; i < 5; i++) {
                canvas.clip(dimmed.region(), 0.4 * i, 0.3 * i, 9, 10, mode);
            }
        }
    }
}
