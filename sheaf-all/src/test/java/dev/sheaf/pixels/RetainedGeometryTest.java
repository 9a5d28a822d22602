package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Draw;
import dev.sheaf.Image;
import dev.sheaf.Material;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The copies of meshes and the cells of paths, which stay on the GPU. */
class RetainedGeometryTest {
    private static final int SIDE = 24;

    @EachBackend
    void aCopyOfAMeshDrawsAsTheMeshDoesAndIsUploadedOnce(Gpu gpu) {
        Mesh mesh = grid(1).texture(Pictures.noise(8, 8, 2).region());
        Mesh copy = mesh.copy();
        Material fading = Material.of(Color.WHITE);
        Paint paint = Paint.of(fading);

        for (int frame = 0; frame < 3; frame++) {
            fading.setOpacity(1 - 0.3 * frame);
            Image expected = render(gpu.shared(), frame, canvas -> drawTwice(canvas, mesh, paint));
            FrameStats plain = gpu.shared().stats();

            assertIdentical(
                    gpu + "-mesh-copy",
                    render(gpu.shared(), frame, canvas -> drawTwice(canvas, copy, paint)),
                    expected);
            FrameStats stats = gpu.shared().stats();
            assertThat(stats.primitives()).isEqualTo(plain.primitives());
            assertThat(stats.drawCalls()).isEqualTo(1);
            assertThat(plain.uploadedBytes()).isGreaterThan(60_000);
            assertThat(stats.uploadedBytes()).isBetween(frame == 0 ? 30_000L : 0, frame == 0 ? 40_000L : 1500);
        }
    }

    @EachBackend
    void aCopyThatIsGivenOtherArraysShowsThose(Gpu gpu) {
        int[] colors = new int[SIDE * SIDE];
        Mesh copy = grid(1).copy();
        render(gpu.shared(), 0, canvas -> canvas.draw(copy, Paint.DEFAULT));
        copy.colors(colors);

        for (int color : new int[] {Color.BLACK, Color.WHITE}) {
            Arrays.fill(colors, color);

            assertThat(render(gpu.shared(), 0, canvas -> canvas.draw(copy, Paint.DEFAULT))
                            .argb(30, 30))
                    .isEqualTo(color);
        }
    }

    @Test
    void aBatchTellsTheSameOfACopyAsOfItsMesh() {
        Mesh small = Mesh.triangles(0, 0, 9, 0, 0, 9).indices(2, 1, 0);
        Batch plain = new Batch(64, 64);
        Batch copied = new Batch(64, 64);
        Stream.of(small, grid(1), small, grid(2)).forEach(mesh -> {
            plain.push(mesh);
            copied.push(mesh.copy());
        });

        assertThat(copied.copy().vertices()).isEqualTo(plain.vertices());
        assertThat(copied.copy().indices()).isEqualTo(plain.indices());
        assertThat(copied.draws())
                .extracting(Draw::mesh)
                .isEqualTo(plain.draws().stream().map(Draw::mesh).toList());
    }

    /** New paths in each frame make the heap start again several times. */
    @EachBackend
    void cellsAreUploadedOnceAndAreNeverStale(Gpu gpu) {
        Renderer fresh = gpu.open(Optimization.RETAIN);
        SplittableRandom random = new SplittableRandom(1);
        List<VectorPath> paths = new ArrayList<>(
                Stream.generate(() -> scribble(random)).limit(40).toList());
        Consumer<Canvas> drawing = canvas -> {
            for (int i = 0; i < paths.size(); i++) {
                canvas.fill(paths.get(i), 0x40000000 | (i * 0x3579BD & 0xFFFFFF));
            }
        };

        for (int frame = 0; frame < 40; frame++) {
            for (int changes = frame < 36 ? 8 : 0; changes > 0; changes--) {
                paths.set(random.nextInt(paths.size()), scribble(random));
            }
            assertIdentical(gpu + "-cells", render(gpu.shared(), frame, drawing), render(fresh, frame, drawing));
        }
        assertThat(gpu.shared().stats().uploadedBytes())
                .isLessThan(fresh.stats().uploadedBytes() / 10);
    }

    private static Image render(Renderer renderer, int frame, Consumer<Canvas> drawing) {
        return renderer.render(96, 96, canvas -> {
            canvas.translate(0.3 * frame, 0.1 * frame);
            drawing.accept(canvas);
        });
    }

    private static void drawTwice(Canvas canvas, Mesh mesh, Paint paint) {
        canvas.draw(mesh, paint);
        canvas.fillRect(10, 10, 20, 20, 0x80FF0000);
        canvas.rotate(0.3);
        canvas.draw(mesh, paint);
    }

    private static VectorPath scribble(SplittableRandom random) {
        return VectorPath.builder().polygon(random.doubles(24, 0, 80).toArray()).build();
    }

    private static Mesh grid(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        float[] positions = new float[2 * SIDE * SIDE];
        float[] texCoords = new float[positions.length];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = 3 * (i % 2 == 0 ? i / 2 % SIDE : i / 2 / SIDE) + random.nextFloat();
            texCoords[i] = positions[i] / (3 * SIDE);
        }
        int[] indices = IntStream.range(0, SIDE * (SIDE - 1))
                .filter(at -> at % SIDE < SIDE - 1)
                .flatMap(at -> IntStream.of(at, at + 1, at + SIDE, at + 1, at + SIDE + 1, at + SIDE))
                .toArray();
        int[] colors = random.ints(SIDE * SIDE).map(Color::premultiply).toArray();
        return Mesh.triangles(positions).indices(indices).texCoords(texCoords).colors(colors);
    }
}
