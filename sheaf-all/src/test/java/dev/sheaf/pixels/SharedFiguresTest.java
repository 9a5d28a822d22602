package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Lists whose own copies of their paths would be more than can stay on the GPU. */
class SharedFiguresTest {
    private static final int SIDE = 128;
    private static final int MEBIBYTE = 1 << 20;

    private final SplittableRandom random = new SplittableRandom(1);

    @EachBackend
    void theyShareOneCopyOfEachAndLookTheSame(Gpu gpu) {
        Renderer renderer = gpu.open();
        List<ListedFigure> scribbles =
                Stream.generate(() -> scribble(200)).limit(16).toList();
        List<QuadList> ballast =
                Stream.generate(() -> ListedFigure.listOf(scribbles)).limit(200).toList();
        ListedFigure mesh =
                new ListedFigure(Mesh.triangles(9, 9, 90, 20, 30, 80).copy(), null, paint(), Transform.IDENTITY);
        QuadList list =
                ListedFigure.listOf(List.of(scribble(5), mesh, scribble(7).under(Transform.rotation(0.2))));

        for (int frame = 0; frame < 3; frame++) {
            Image crowded = renderer.render(SIDE, SIDE, canvas -> {
                ballast.forEach(each -> drawUnseen(canvas, each));
                canvas.draw(list);
            });
            long uploaded = renderer.stats().uploadedBytes();

            assertIdentical(gpu + "-shared-" + frame, crowded, gpu.shared().render(SIDE, SIDE, c -> c.draw(list)));
            long retained = frame == 0 ? 31 * MEBIBYTE : 0;
            assertThat(uploaded).isBetween(retained, retained + 4 * MEBIBYTE);
            scribble(6).write(list, 0);
        }
    }

    /** Draws an empty entry, for which all of the list's figures are added to the picture's data. */
    private static void drawUnseen(Canvas canvas, QuadList list) {
        canvas.draw(list, 1, 2, Color.WHITE, Paint.DEFAULT);
    }

    private ListedFigure scribble(int points) {
        VectorPath path = VectorPath.builder()
                .polygon(random.doubles(2L * points, 0, SIDE).toArray())
                .build();
        return new ListedFigure(path, null, paint(), Transform.IDENTITY);
    }

    private Paint paint() {
        return Paint.of(0xC0000000 | random.nextInt());
    }
}
