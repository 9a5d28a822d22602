package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.pixels.Drawings.quad;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Stencil;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.FrameStats.HardClips;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Rectangle;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;

/** The roles that a program gives its own draws, against a stencil of integers. */
class StencilRolesTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    @EachBackend
    void randomRolesDoWhatTheySay(Gpu gpu) {
        int size = 48;
        for (int seed = 0; seed < 24; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Batch batch = new Batch(size, size);
            int[] stencil = new int[size * size];
            int[] colors = new int[stencil.length];
            for (int draw = 0; draw < 120; draw++) {
                Stencil role = randomRole(random, seed % 2 == 1);
                Rectangle box = randomBox(random, size, role.equals(Stencil.NONE) ? 8 : 24);
                Rectangle scissor = draw % 3 == 0 ? randomBox(random, size, size) : box;
                Rectangle clip = draw % 4 == 0 ? randomBox(random, size, size) : box;
                int color = random.nextInt() | Color.BLACK;

                batch.canvas().save();
                batch.setStencil(role);
                if (draw % 4 == 0) {
                    ClipKind kind = draw % 8 == 0 ? ClipKind.PATH : ClipKind.RECT;
                    kind.clip(batch.canvas(), clip.x, clip.y, clip.width, clip.height, ClipMode.HARD_INTERSECT);
                }
                if (draw % 3 == 0) {
                    // Its triangles cover each pixel twice.
                    Mesh twice = quad(box.x, box.y, box.width, box.height).indices(0, 1, 2, 0, 2, 3, 1, 0, 3, 1, 2, 3);
                    batch.push(twice, Paint.of(color), Rect.of(scissor.x, scissor.y, scissor.width, scissor.height));
                } else {
                    batch.canvas().fillRect(box.x, box.y, box.width, box.height, color);
                }
                batch.canvas().restore();

                Rectangle drawn = box.intersection(scissor).intersection(clip);
                for (int at = 0; at < stencil.length; at++) {
                    if (drawn.contains(at % size, at / size) && passes(role, stencil[at])) {
                        colors[at] = role.isMask() ? colors[at] : color;
                        stencil[at] = after(role, stencil[at]);
                    }
                }
            }

            assertIdentical(gpu + "-roles-" + seed, gpu.shared().render(batch), Image.ofArgb(size, size, colors));
            assertThat(gpu.shared().stats().hardClips().stencilled()).isZero();
            assertThat(gpu.shared().stats().drawCalls()).isLessThan(batch.drawCount());
        }
    }

    @EachBackend
    void depthsCountTo255AndBack(Gpu gpu) {
        Batch batch = new Batch(256, 3);
        for (int depth = 0; depth < Stencil.MAX_DEPTH; depth++) {
            batch.setStencil(Stencil.narrow(depth));
            batch.canvas().fillRect(depth + 1, 0, 256, 3, RED);
        }
        for (int depth = Stencil.MAX_DEPTH; depth >= 0; depth--) {
            batch.setStencil(Stencil.content(depth));
            batch.canvas().fillRect(0, 0, 256, 1, Color.BLACK | depth);
        }
        for (int depth = Stencil.MAX_DEPTH; depth > 100; depth--) {
            batch.setStencil(Stencil.widen(depth));
            batch.canvas().fillRect(depth, 0, 256, 3, RED);
        }
        batch.setStencil(Stencil.content(100));
        batch.canvas().fillRect(0, 1, 256, 2, GREEN);

        assertThat(batch.stencilDepth()).isEqualTo(255);
        assertPicture(gpu, "255-depths", batch, (x, y) -> y == 0 ? Color.BLACK | x : x >= 100 ? GREEN : 0);
    }

    @EachBackend
    void aThousandSiblingsTakeTurnsAtOneDepth(Gpu gpu) {
        Batch batch = new Batch(1002, 2);
        for (int x = 0; x < 1000; x++) {
            batch.setStencil(Stencil.narrow(0));
            batch.canvas().fillRect(x, 0, 3, 1, RED);
            batch.setStencil(Stencil.content(1));
            batch.canvas().fillRect(x - 2, 0, 9, 2, Color.BLACK | x);
            batch.setStencil(Stencil.widen(1));
            batch.canvas().fillRect(x, 0, 3, 1, RED);
        }

        assertThat(batch.stencilDepth()).isEqualTo(1);
        assertPicture(gpu, "siblings", batch, (x, y) -> y == 0 ? Color.BLACK | Math.min(x, 999) : 0);
    }

    @EachBackend
    void anyDrawIsAMaskWhereItCoversHalfAPixelWhateverItsPaint(Gpu gpu) {
        VectorPath star = VectorPath.builder()
                .polygon(8.1, 0.3, 13.2, 15.1, 0.4, 5.3, 15.7, 5.4, 3.3, 15.2)
                .build();
        Image image = Field.randomImage(4, 4, 1);
        List<BiConsumer<Canvas, Paint>> draws = List.of(
                (canvas, paint) -> canvas.fillRect(1.3, 2.2, 9.5, 10.1, paint),
                (canvas, paint) -> canvas.fillCircle(8.2, 7.9, 6.3, paint),
                (canvas, paint) -> canvas.fill(new RoundRect(1.2, 1.1, 13, 13.2, 7, 0, 3, 5), paint),
                (canvas, paint) -> canvas.drawLine(2.1, 3.2, 13.3, 11.7, Stroke.of(3), paint),
                (canvas, paint) -> canvas.fill(star, paint),
                (canvas, paint) -> canvas.draw(Mesh.triangles(1.2f, 1, 14, 3.3f, 5.1f, 15), paint),
                (canvas, paint) -> canvas.draw(Mesh.lines(1, 2.2f, 14, 9.3f).thickness(3), paint),
                (canvas, paint) -> {
                    canvas.clipEllipse(8.1, 8.2, 7, 4);
                    canvas.fill(paint);
                });
        List<Paint> paints = List.of(
                Paint.of(0x01FFFFFF),
                Paint.of(0),
                Paint.of(RED).withBlend(Blend.OVERLAY),
                Paint.of(Gradient.linear(0, 0, 16, 0, 0, RED)).withBlend(Blend.SRC),
                Paint.of(Material.glsl("unused", "vec4 shade(vec2 p) { return vec4(0.0); }")));
        BiConsumer<Canvas, Paint> row = (canvas, paint) -> {
            for (int i = 0; i < draws.size(); i++) {
                canvas.save();
                canvas.translate(16 * i, 0);
                draws.get(i).accept(canvas, paint);
                canvas.restore();
            }
        };
        int width = 16 * draws.size();
        Image covered = gpu.shared().render(width, 16, canvas -> row.accept(canvas, Paint.DEFAULT));

        Batch batch = new Batch(width + 16, 16 * paints.size());
        batch.setStencil(Stencil.narrow(0));
        for (Paint paint : paints) {
            row.accept(batch.canvas(), paint);
            batch.canvas().draw(image, width, 0, 8, 8, paint);
            batch.canvas().save();
            batch.canvas().clipRect(width + 8, 8, 8, 8);
            inLayer(batch.canvas(), Layer.DEFAULT, layer -> layer.clear(RED));
            batch.canvas().restore();
            batch.canvas().translate(0, 16);
        }
        batch.setStencil(Stencil.content(1));
        batch.canvas().fill(Paint.of(GREEN));

        Image picture = gpu.shared().render(batch);
        Image expected = Pictures.generate(batch.width(), batch.height(), (x, y) -> {
            int alpha = x < width ? Color.alpha(covered.argb(x, y % 16)) : (x - width) / 8 == y % 16 / 8 ? 255 : 0;
            return alpha == 127 || alpha == 128 ? picture.argb(x, y) & GREEN : alpha > 128 ? GREEN : 0;
        });
        assertIdentical(gpu + "-masks", picture, expected);
    }

    @EachBackend
    void aLayerHasAStencilOfItsOwn(Gpu gpu) {
        Batch batch = new Batch(8, 8);
        Canvas canvas = batch.canvas();
        batch.setStencil(Stencil.narrow(0));
        canvas.fillRect(0, 0, 6, 8, RED);
        batch.setStencil(Stencil.content(1));
        inLayer(canvas, Layer.DEFAULT, layer -> {
            layer.fill(Paint.of(RED));
            batch.setStencil(Stencil.markPlane(0));
            layer.fillRect(0, 0, 8, 3, RED);
            batch.setStencil(Stencil.withinPlanes(1));
            layer.fill(Paint.of(BLUE));
        });
        inLayer(canvas, Layer.DEFAULT, layer -> {
            ClipKind.PATH.clip(layer, 0, 6, 8, 1, ClipMode.HARD_INTERSECT);
            layer.fill(Paint.of(GREEN));
        });
        canvas.fillRect(0, 7, 8, 1, Color.WHITE);

        int[] rows = {BLUE, BLUE, BLUE, RED, RED, RED, GREEN, Color.WHITE};
        assertPicture(gpu, "own-stencil", batch, (x, y) -> x < 6 ? rows[y] : 0);
        assertThat(gpu.shared().stats().hardClips()).isEqualTo(new HardClips(1, 0, 0));
    }

    @EachBackend
    void eachFrameAndEachClearingStartsFromZero(Gpu gpu) {
        Batch batch = new Batch(4, 1);
        batch.setStencil(Stencil.narrow(0));
        batch.canvas().fill(Paint.DEFAULT);
        gpu.shared().render(batch);
        batch.canvas().clear(BLUE);
        batch.canvas().fillRect(0, 0, 1, 1, RED);
        batch.setStencil(Stencil.content(0));
        batch.canvas().fill(Paint.of(GREEN));

        assertPicture(gpu, "fresh-stencil", batch, (x, y) -> x == 0 ? BLUE : GREEN);
    }

    private static void assertPicture(Gpu gpu, String name, Batch batch, IntBinaryOperator argb) {
        assertIdentical(
                gpu + "-" + name, gpu.shared().render(batch), Pictures.generate(batch.width(), batch.height(), argb));
    }

    /** Keeps to the first and last planes, since a software driver compiles a shader for each set of them. */
    private static Stencil randomRole(SplittableRandom random, boolean planes) {
        int depth = random.nextInt(3);
        int plane = 7 * random.nextInt(2);
        return switch (random.nextInt(8)) {
            case 0 -> Stencil.NONE;
            case 1, 2 -> planes ? Stencil.markPlane(plane) : Stencil.narrow(depth);
            case 3 -> planes ? Stencil.withinPlanes(0x81) : Stencil.widen(depth + 1);
            default -> planes ? Stencil.withinPlanes(1 << plane) : Stencil.content(depth);
        };
    }

    private static Rectangle randomBox(SplittableRandom random, int size, int longest) {
        int width = random.nextInt(longest / 3, longest);
        int height = random.nextInt(longest / 3, longest);
        return new Rectangle(random.nextInt(size - width + 1), random.nextInt(size - height + 1), width, height);
    }

    private static boolean passes(Stencil role, int value) {
        return switch (role.role()) {
            case NONE, MARK_PLANE -> true;
            case CONTENT, NARROW, WIDEN -> value == role.reference();
            case WITHIN_PLANES -> (value & role.reference()) == role.reference();
        };
    }

    private static int after(Stencil role, int value) {
        return switch (role.role()) {
            case NONE, CONTENT, WITHIN_PLANES -> value;
            case NARROW -> value + 1;
            case WIDEN -> value - 1;
            case MARK_PLANE -> value | role.reference();
        };
    }
}
