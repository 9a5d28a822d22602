package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Entries with strokes, gradients and materials of their own look as they do on the canvas, but for rounding. */
@ExtendWith(Gpu.Check.class)
class QuadListPaintsTest {
    private static final int SIDE = 128;
    private static final Image IMAGE = Pictures.generate(4, 4, (x, y) -> Color.argb(255, 60 * x, 60 * y, 255));

    /** With no stroke it is filled, and with no rectangle a sprite. */
    private record Entry(@Nullable RoundRect rect, @Nullable Stroke stroke, Paint paint, Transform transform) {}

    private final Material tint = Material.of(0xFFFFC080);
    private final Material shaded = Material.of(Gradient.radial(3, 3, 12, Color.WHITE, 0x80008000));
    private final QuadList list = new QuadList();
    private final List<Entry> entries = new ArrayList<>();

    @EachBackend
    void entriesLookTheSameUnderAnyTransformTintAndBlend(Gpu gpu) {
        fill(1, 60);
        compare(gpu, "upright", Transform.IDENTITY, Paint.DEFAULT);
        assertThat(gpu.shared().stats().drawCalls()).isEqualTo(1);
        compare(
                gpu,
                "turned",
                Transform.rotation(0.4).then(Transform.scaling(-1.7, 1.3)).then(Transform.translation(SIDE, 0)),
                Paint.of(0xC0FFFF80));
        compare(gpu, "additive", Transform.IDENTITY, Paint.DEFAULT.withBlend(Blend.ADDITIVE));
    }

    @AnyBackend
    void entriesThatTheCanvasHasToDrawLookTheSame(Gpu gpu) {
        fill(2, 30);
        compare(gpu, "sheared", new Transform(1, 0, 6, 1, -300, 0), Paint.DEFAULT);

        // It surrounds too many pixels for the formula.
        add(new Entry(RoundRect.of(20, 30, 900, 900, 30), Stroke.of(9), Paint.of(shaded), Transform.scaling(1.5)));
        compare(gpu, "hollow", Transform.IDENTITY, Paint.DEFAULT);
    }

    @AnyBackend
    void aMaterialChangesWithNoEntry(Gpu gpu) {
        fill(3, 600);
        compare(gpu, "before", Transform.IDENTITY, Paint.DEFAULT);
        long version = list.version();

        tint.setTint(0xFF0080FF);
        shaded.setOpacity(0.5);

        compare(gpu, "after", Transform.IDENTITY, Paint.DEFAULT);
        assertThat(list.version()).isEqualTo(version);
        assertThat(gpu.shared().stats().uploadedBytes()).isLessThan(1000);
    }

    @Test
    void saysWhatItHolds() {
        RoundRect square = RoundRect.of(0, 0, 9, 9, 0);

        assertThat(QuadList.holds(square, Stroke.of(2))).isTrue();
        assertThat(QuadList.holds(square, Stroke.HAIRLINE)).isFalse();
        assertThat(QuadList.holds(square, Stroke.of(2).withJoin(Stroke.Join.BEVEL)))
                .isFalse();
        assertThat(QuadList.holds(RoundRect.of(0, 0, 9, 0, 0), Stroke.of(2))).isFalse();
        assertThat(QuadList.holds(new RoundRect(0, 0, 9, 9, 1, 2, 3, 4), null)).isFalse();
        assertThat(QuadList.holds(Paint.of(ImagePattern.of(IMAGE)))).isFalse();
        assertThatThrownBy(() -> list.resize(1).setRoundRect(0, square, Stroke.HAIRLINE, -1, Paint.DEFAULT))
                .hasMessageContaining("draw it on the canvas");
    }

    private void fill(long seed, int count) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Paint> paints = List.of(
                Paint.of(0xFF80C0FF),
                Paint.of(tint),
                Paint.of(shaded),
                Paint.of(Gradient.linear(0, 0, 20, 9, 0xFFFF0000, 0xFF0000FF).withTiling(Tiling.MIRROR)),
                Paint.of(Gradient.linear(0, 0, 0, 20, 0xFF004000, 0xFF404000)).withBlend(Blend.ADDITIVE));
        for (int i = 0; i < count; i++) {
            RoundRect rect =
                    RoundRect.of(random.nextInt(-9, 9), -5, random.nextInt(8, 30), random.nextInt(8, 30), i % 3 * 3);
            Stroke stroke =
                    Stroke.of(random.nextDouble(1, 12)).withJoin(i % 2 == 0 ? Stroke.Join.ROUND : Stroke.Join.MITER);
            Transform place = Transform.translation(random.nextInt(SIDE), random.nextInt(SIDE));
            add(new Entry(
                    i % 7 == 0 ? null : rect,
                    random.nextBoolean() ? stroke : null,
                    paints.get(i % paints.size()),
                    i % 11 == 0
                            ? Transform.IDENTITY
                            : i % 7 == 0
                                    ? place
                                    : Transform.rotation(random.nextDouble(7)).then(place)));
        }
    }

    private void add(Entry entry) {
        int index = entries.size();
        entries.add(entry);
        list.resize(index + 1);
        Transform t = entry.transform;
        if (!t.equals(Transform.IDENTITY)) {
            list.setTransform(index, t.a(), t.b(), t.c(), t.d(), t.tx(), t.ty());
        }
        if (entry.rect == null) {
            list.setSprite(index, IMAGE.region(), 0, 0, 12, 12, 0, Flip.NONE, Color.WHITE, entry.paint);
        } else {
            list.setRoundRect(index, entry.rect, entry.stroke, Color.WHITE, entry.paint);
        }
    }

    private void compare(Gpu gpu, String name, Transform view, Paint ofList) {
        Image expected = gpu.shared().render(SIDE, SIDE, canvas -> {
            for (Entry entry : entries) {
                Paint paint = entry.paint.withColor(Color.multiply(entry.paint.color(), ofList.color()));
                paint = ofList.blend() == Blend.ADDITIVE ? paint.withBlend(Blend.ADDITIVE) : paint;
                canvas.save();
                canvas.concat(entry.transform.then(view));
                if (entry.rect == null) {
                    canvas.draw(IMAGE, 0, 0, 12, 12, paint);
                } else if (entry.stroke == null) {
                    canvas.fill(entry.rect, paint);
                } else {
                    canvas.stroke(entry.rect, entry.stroke, paint);
                }
                canvas.restore();
            }
        });
        Image actual = gpu.shared().render(SIDE, SIDE, canvas -> {
            canvas.concat(view);
            canvas.draw(list, 0, list.size(), Color.WHITE, ofList);
        });
        assertClose(gpu + "-painted-" + name, actual, expected, 2, 0.001);
    }
}
