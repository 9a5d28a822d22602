package dev.sheaf.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Transform;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.RenderOrder;
import dev.sheaf.scene.tile.Stagger;
import dev.sheaf.scene.tile.Tile;
import dev.sheaf.scene.tile.TileAnimation;
import dev.sheaf.scene.tile.TileGrid;
import dev.sheaf.scene.tile.TileLayer;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Retained tiles against the same tiles sorted by position and drawn one by one. */
class TilePatchTest {
    private static final Image SHEET = Pictures.noise(64, 64, 3);

    private record Place(int column, int row) {}

    /** Every number is whole and the tiles overlap, so one tile out of order, stale or missing changes a pixel. */
    @EachBackend
    void showsEveryEditAndFrameInTheOrderOfDrawing(Gpu gpu) {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed * 7919L);
            RenderOrder order = List.of(RenderOrder.values()).get(seed < 4 ? seed : 0);
            TileGrid grid = seed < 4
                    ? TileGrid.orthogonal(4, 4, order)
                    : seed < 8
                            ? TileGrid.isometric(4, 4)
                            : TileGrid.hexagonal(
                                    4, 4, 2, List.of(Stagger.values()).get(seed - 8));
            TileLayer layer = new TileLayer(grid);
            Map<Place, Cell> cells = new HashMap<>();
            for (int frame = 0; frame < 6; frame++) {
                // The tiles grow, which changes how far they overlap.
                List<Cell> palette = List.of(randomCell(random, 5 + frame / 2 * 6), randomCell(random, 5));
                for (int i = 0; i < (frame == 0 ? 4000 : 60); i++) {
                    Place place = new Place(random.nextInt(-40, 40), random.nextInt(-40, 40));
                    Cell cell = cells.compute(
                            place, (at, old) -> random.nextInt(4) == 0 ? null : palette.get(random.nextInt(2)));
                    layer.set(place.column, place.row, cell);
                }
                layer.setRetained(frame != 3);
                assertThat(layer.isRetained()).isEqualTo(frame != 3);
                double seconds = random.nextDouble();
                Transform view = Transform.rotation(random.nextInt(4) * Math.PI / 2)
                        .then(Transform.translation(random.nextInt(160), random.nextInt(120)));

                Pictures.assertIdentical(
                        gpu + " patches " + seed + "-" + frame,
                        render(gpu, view, canvas -> layer.draw(canvas, seconds, Paint.DEFAULT)),
                        render(gpu, view, canvas -> drawSorted(canvas, grid, order, cells, seconds)));
            }
        }
    }

    @EachBackend
    void uploadsOnlyWhatChanges(Gpu gpu) {
        TileLayer layer = new TileLayer(TileGrid.orthogonal(2, 2));
        Cell still = Cell.of(Tile.of(SHEET.region(0, 0, 2, 2)));
        IntStream.range(0, 128 * 64).forEach(i -> layer.set(i % 128, i / 128, still));
        layer.set(9, 9, Cell.of(Tile.of(TileAnimation.of(List.of(frame(0, 0, 2, 2), frame(2, 0, 2, 2))))));
        long all = 128 * 64 * 32;

        assertThat(uploaded(gpu, layer, 0, 0)).isGreaterThanOrEqualTo(all);
        assertThat(uploaded(gpu, layer, -7.3, 0)).isLessThan(all / 100);
        assertThat(uploaded(gpu, layer, 0, 0.15)).isLessThan(all / 20);
        layer.set(70, 40, null);
        assertThat(uploaded(gpu, layer, 0, 0.15)).isLessThan(all / 20);
    }

    /** The patches around this corner count from four origins. At half opacity, a gap or an overlap changes a pixel. */
    @EachBackend
    void leavesNoSeamFarFromTheOrigin(Gpu gpu) {
        int far = 1 << 27;
        TileLayer layer = new TileLayer(TileGrid.orthogonal(16, 16));
        Cell green =
                Cell.of(Tile.of(Pictures.generate(16, 16, (x, y) -> 0x8000FF00).region()));
        IntStream.range(0, 40 * 40).forEach(i -> layer.set(far - 20 + i % 40, far - 20 + i / 40, green));
        Random random = new Random(2);
        for (int i = 0; i < 8; i++) {
            Transform view = Transform.translation(-16.0 * far, -16.0 * far)
                    .then(Transform.scaling(random.nextDouble(0.5, 3)))
                    .then(Transform.rotation(i % 2 * random.nextDouble(7)))
                    .then(Transform.translation(80 + i / 4.0, 60));

            Pictures.assertIdentical(
                    gpu + " far " + i,
                    render(gpu, view, canvas -> layer.draw(canvas, 0, Paint.DEFAULT)),
                    Pictures.generate(160, 120, (x, y) -> 0x8000FF00));
        }
    }

    private static long uploaded(Gpu gpu, TileLayer layer, double x, double seconds) {
        render(gpu, Transform.translation(x, 0), canvas -> layer.draw(canvas, seconds, Paint.DEFAULT));
        return gpu.shared().stats().uploadedBytes();
    }

    private static Image render(Gpu gpu, Transform view, Consumer<Canvas> drawing) {
        return gpu.shared().render(160, 120, canvas -> {
            canvas.concat(view);
            drawing.accept(canvas);
        });
    }

    private static void drawSorted(
            Canvas canvas, TileGrid grid, RenderOrder order, Map<Place, Cell> cells, double seconds) {
        int down = order.name().endsWith("DOWN") ? 1 : -1;
        int right = order.name().startsWith("RIGHT") ? 1 : -1;
        cells.keySet().stream()
                .sorted(Comparator.<Place>comparingDouble(at -> down * grid.bottom(at.column, at.row))
                        .thenComparingDouble(at -> right * grid.left(at.column, at.row)))
                .forEach(at -> {
                    Cell cell = cells.get(at);
                    Tile tile = cell.tile();
                    double width = cell.flip().isDiagonal() ? tile.height() : tile.width();
                    double height = cell.flip().isDiagonal() ? tile.width() : tile.height();
                    double x = grid.left(at.column, at.row) + tile.offsetX();
                    double y = grid.bottom(at.column, at.row) + tile.offsetY() - height;
                    ImageRegion image = tile.animation().imageAt(seconds);
                    canvas.draw(image, x, y, width, height, 0, cell.flip(), Color.WHITE, Paint.DEFAULT);
                });
    }

    private static Cell randomCell(Random random, int bound) {
        int width = random.nextInt(3, bound);
        int height = random.nextInt(3, bound);
        List<TileAnimation.Frame> frames = Stream.generate(
                        () -> frame(random.nextInt(40), random.nextInt(40), width, height))
                .limit(random.nextInt(1, 4))
                .toList();
        Tile tile = Tile.of(TileAnimation.of(frames)).withOffset(random.nextInt(-2, 3), random.nextInt(-2, 3));
        return new Cell(tile, List.of(Flip.values()).get(random.nextInt(8)), 0);
    }

    private static TileAnimation.Frame frame(int x, int y, int width, int height) {
        return new TileAnimation.Frame(SHEET.region(x, y, width, height), 100 + x);
    }
}
