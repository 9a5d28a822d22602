package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Sampling;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of random entries, which can also draw them one by one. Its numbers are such that no arithmetic rounds. */
final class MirroredList {
    static final int SIDE = 96;

    private static final List<Transform> TURNS = List.of(
            Transform.IDENTITY, new Transform(0, 1, -1, 0, 0, 0), Transform.scaling(-2, 1), Transform.scaling(0.5));

    /** With no region it is a box. */
    private record Entry(
            @Nullable ImageRegion region,
            Rect rect,
            Flip flip,
            int tint,
            Paint paint,
            Transform transform,
            @Nullable Stroke stroke) {}

    final QuadList list = new QuadList();

    private final List<@Nullable Entry> entries = new ArrayList<>();
    private final NodeDice dice;
    private final List<Image> images;
    private final boolean boxes;

    MirroredList(long seed, int size, boolean boxes) {
        this(
                seed,
                size,
                boxes,
                List.of(Pictures.noise(8, 8, 1), Pictures.generate(16, 16, (x, y) -> 0x80000000 | x << 20 | y << 4)));
    }

    MirroredList(long seed, int size, boolean boxes, List<Image> images) {
        this.dice = new NodeDice(seed, true, false);
        this.images = images;
        this.boxes = boxes;
        resize(size);
    }

    void resize(int size) {
        list.resize(size);
        entries.subList(Math.min(size, entries.size()), entries.size()).clear();
        while (entries.size() < size) {
            entries.add(null);
            change(entries.size() - 1);
        }
    }

    void changeSome(int count) {
        dice.random.ints(count, 0, entries.size()).forEach(this::change);
    }

    void change(int index) {
        list.clear(index);
        entries.set(index, null);
        if (dice.oneIn(20)) {
            return;
        }
        // A long list spreads beyond the picture, so that its entries do not hide one another.
        int reach = Math.max(SIDE / 2, 4 * (int) Math.sqrt(entries.size()));
        Point at = dice.point(reach);
        Transform place = Transform.translation(at.x() + SIDE / 2.0, at.y() + SIDE / 2.0);
        boolean own = dice.oneIn(2);
        Rect rect = Rect.of(own ? -4 : place.tx(), own ? -2 : place.ty(), dice.side(), dice.side());
        Paint paint = Paint.DEFAULT
                .withSampling(dice.pick(List.of(Sampling.LINEAR, Sampling.NEAREST, Sampling.MIPMAP)))
                .withBlend(dice.oneIn(5) ? Blend.ADDITIVE : Blend.SRC_OVER);
        ImageRegion region = boxes && dice.oneIn(3) ? null : dice.pick(images).region();
        Entry entry = new Entry(
                region,
                rect,
                dice.pick(List.of(Flip.values())),
                dice.random.nextInt() | 0xC0404040,
                paint,
                own ? dice.pick(TURNS).then(place) : Transform.IDENTITY,
                region == null && index % 2 == 0 ? Stroke.of(1) : null);
        entries.set(index, entry);
        if (own) {
            Transform t = entry.transform;
            list.setTransform(index, t.a(), t.b(), t.c(), t.d(), t.tx(), t.ty());
        }
        if (region == null) {
            list.setRoundRect(
                    index,
                    RoundRect.of(rect.x(), rect.y(), rect.width(), rect.height(), 2),
                    entry.stroke,
                    entry.tint,
                    paint);
        } else {
            list.setSprite(
                    index, region, rect.x(), rect.y(), rect.width(), rect.height(), 0, entry.flip, entry.tint, paint);
        }
    }

    void drawList(Canvas canvas) {
        canvas.draw(list);
    }

    void drawEach(Canvas canvas) {
        drawEach(canvas, 0, entries.size(), Color.WHITE, Paint.DEFAULT);
    }

    void drawEach(Canvas canvas, int from, int to, int tint, Paint ofList) {
        for (Entry entry : entries.subList(from, to)) {
            if (entry != null) {
                Paint paint = ofList.withSampling(
                                ofList.sampling() == Sampling.BICUBIC ? Sampling.BICUBIC : entry.paint.sampling())
                        .withBlend(ofList.blend() == Blend.SRC_OVER ? entry.paint.blend() : ofList.blend())
                        .withColor(Color.multiply(entry.tint, Color.multiply(tint, ofList.color())));
                Rect r = entry.rect;
                canvas.save();
                canvas.concat(entry.transform);
                if (entry.stroke != null) {
                    canvas.strokeRoundRect(r.x(), r.y(), r.width(), r.height(), 2, entry.stroke, paint);
                } else if (entry.region == null) {
                    canvas.fillRoundRect(r.x(), r.y(), r.width(), r.height(), 2, paint);
                } else {
                    canvas.draw(entry.region, r.x(), r.y(), r.width(), r.height(), 0, entry.flip, Color.WHITE, paint);
                }
                canvas.restore();
            }
        }
    }

    /** Asserts that a renderer draws the list as it does the entries. */
    void assertCurrent(String name, Renderer renderer) {
        assertIdentical(name, renderer.render(SIDE, SIDE, this::drawList), renderer.render(SIDE, SIDE, this::drawEach));
    }
}
