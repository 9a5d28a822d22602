package dev.sheaf.scene.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sheaf.Batch;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Transform;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.Words;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileLayerTest {
    private static final Image SHEET = Image.blank(64, 64);
    private static final Cell PLAIN = Cell.of(Tile.of(SHEET.region(0, 0, 16, 16)));

    private record Place(int column, int row) {}

    /** The oracle sorts every cell by its position, and draws them all. */
    @Test
    void recordsWhatDrawingEveryCellInOrderRecords() {
        long drawn = 0;
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed * 7919L);
            RenderOrder order = seed % 3 == 0 ? pick(random, RenderOrder.values()) : RenderOrder.RIGHT_DOWN;
            TileGrid grid = randomGrid(random, seed % 3, order);
            TileLayer layer = new TileLayer(grid);
            Map<Place, Cell> cells = fillRandomly(layer, random);
            double angle = random.nextBoolean() ? random.nextDouble(7) : random.nextInt(4) * Math.PI / 2;
            Transform shear = new Transform(
                    random.nextDouble(-2, 2),
                    0,
                    random.nextInt(2),
                    random.nextDouble(0.3, 3),
                    random.nextDouble(-300, 300),
                    random.nextDouble(-300, 300));
            double seconds = random.nextDouble();
            Batch actual = view(angle, shear, true);
            Batch expected = view(angle, shear, true);
            Batch unculled = view(angle, shear, false);

            layer.draw(actual.canvas(), seconds, Paint.DEFAULT);
            layer.draw(unculled.canvas(), seconds, Paint.DEFAULT);
            cells.keySet().stream()
                    .sorted(Comparator.<Place>comparingDouble(p -> order.lineStep * grid.bottom(p.column, p.row))
                            .thenComparingDouble(p -> order.slotStep * grid.left(p.column, p.row)))
                    .forEach(p -> {
                        Tile tile = cells.get(p).tile();
                        cells.get(p)
                                .draw(
                                        expected.canvas(),
                                        grid.left(p.column, p.row),
                                        grid.bottom(p.column, p.row),
                                        tile.width(),
                                        tile.height(),
                                        seconds,
                                        Color.WHITE,
                                        Paint.DEFAULT);
                    });

            assertThat(showing(actual)).as("seed %d", seed).isEqualTo(showing(expected));
            assertThat(unculled.size()).as("seed %d", seed).isEqualTo(cells.size());
            drawn += actual.size();
        }
        assertThat(drawn).isGreaterThan(10_000);
    }

    /** The box around a long, thin view at 45 degrees is six times the view. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 20, 45, 90})
    void visitsLittleMoreThanTheView(double degrees) {
        Batch batch = new Batch(1600, 160);
        batch.canvas().rotate(Math.toRadians(degrees));

        filled(200).draw(batch.canvas(), 0, Paint.DEFAULT);

        assertThat(batch.size()).isBetween(1000, 1400);
        assertThat(batch.culled()).isLessThan(300);
    }

    @Test
    void holdsCellsAsFarApartAsItsLimit() {
        int far = TileLayer.MAX_COORDINATE;
        TileLayer layer = new TileLayer(TileGrid.isometric(16, 8));
        layer.set(-far, -far, PLAIN);
        layer.set(far, far, PLAIN);
        layer.set(far, -far, PLAIN);
        Batch everything = new Batch(100, 100, false);
        Batch corner = new Batch(100, 100);
        corner.canvas()
                .translate(-layer.grid().left(far, far), 50 - layer.grid().bottom(far, far));

        layer.draw(everything.canvas(), 0, Paint.DEFAULT);
        layer.draw(corner.canvas(), 0, Paint.DEFAULT);

        assertThat(everything.size()).isEqualTo(3);
        assertThat(corner.size()).isOne();
        assertThat(layer.get(far, -far)).isSameAs(PLAIN);
        assertThat(layer.get(Integer.MIN_VALUE, 0)).isNull();
        assertThatIllegalArgumentException().isThrownBy(() -> layer.set(far + 1, 0, PLAIN));
    }

    @Test
    void drawsNothingWhenScaledToZero() {
        Batch batch = new Batch(100, 100);
        batch.canvas().scale(0);

        filled(20).draw(batch.canvas(), 0, Paint.DEFAULT);

        assertThat(batch.size()).isZero();
    }

    @Test
    void allocatesNothingInASteadyDraw() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        TileLayer layer = new TileLayer(TileGrid.isometric(16, 8));
        fillRandomly(layer, new Random(1));
        Batch batch = new Batch(400, 400);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            batch.reset(400, 400);
            layer.draw(batch.canvas(), round / 10.0, Paint.DEFAULT);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(batch.size()).isPositive();
        assertThat(least).isZero();
    }

    private static TileLayer filled(int radius) {
        TileLayer layer = new TileLayer(TileGrid.orthogonal(16, 16));
        for (int row = -radius; row < radius; row++) {
            for (int column = -radius; column < radius; column++) {
                layer.set(column, row, PLAIN);
            }
        }
        return layer;
    }

    private static TileGrid randomGrid(Random random, int kind, RenderOrder order) {
        int width = random.nextInt(4, 30);
        int height = random.nextInt(4, 30);
        return switch (kind) {
            case 0 -> TileGrid.orthogonal(width, height, order);
            case 1 -> TileGrid.isometric(width, height).shifted(random.nextInt(9), -0.5, random.nextInt(9));
            default -> TileGrid.hexagonal(width, height, random.nextInt(8), pick(random, Stagger.values()));
        };
    }

    /** Fills cells and empties some again, and returns what the layer should then hold. */
    private static Map<Place, Cell> fillRandomly(TileLayer layer, Random random) {
        List<Cell> palette = List.of(randomCell(random), randomCell(random));
        Map<Place, Cell> cells = new HashMap<>();
        for (int i = 0; i < 3000; i++) {
            Place place = new Place(random.nextInt(-40, 40), random.nextInt(-40, 40));
            Cell cell = palette.get(random.nextInt(2));
            layer.set(place.column, place.row, cell);
            cells.put(place, cell);
        }
        for (int row = -16; row < 0; row++) {
            for (int column = -40; column < 40; column++) {
                assertThat(layer.get(column, row)).isSameAs(cells.remove(new Place(column, row)));
                layer.set(column, row, null);
            }
        }
        return cells;
    }

    private static Cell randomCell(Random random) {
        List<TileAnimation.Frame> frames = Stream.generate(
                        () -> SHEET.region(0, 0, random.nextInt(8, 64), random.nextInt(8, 64)))
                .limit(random.nextInt(1, 3))
                .map(image -> new TileAnimation.Frame(image, 100))
                .toList();
        Tile tile = Tile.of(TileAnimation.of(frames))
                .withSize(random.nextInt(4, 90), random.nextInt(4, 90))
                .withOffset(random.nextInt(-20, 20), random.nextInt(-20, 20))
                .withFit(pick(random, Tile.Fit.values()));
        return new Cell(tile, pick(random, Flip.values()), random.nextBoolean() ? 0 : random.nextDouble(7));
    }

    private static <T> T pick(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static Batch view(double angle, Transform shear, boolean cull) {
        Batch batch = new Batch(200, 120, cull);
        batch.canvas().rotate(angle);
        batch.canvas().concat(shear);
        return batch;
    }

    /** Returns the boxes of the recorded quads that touch the view, by Java2D's exact test. */
    private static List<Rectangle2D> showing(Batch batch) {
        Transform t = batch.canvas().transform();
        Words quads = batch.recording().quads();
        List<Rectangle2D> boxes = new ArrayList<>();
        for (int at = 0; at < quads.length(); at += Quad.WORDS) {
            Rectangle2D box = new Rectangle2D.Double();
            int corners = at + Quad.CORNERS;
            box.setFrameFromDiagonal(
                    quads.floatAt(corners),
                    quads.floatAt(corners + 1),
                    quads.floatAt(corners + 2),
                    quads.floatAt(corners + 3));
            AffineTransform toPixels = new AffineTransform(t.a(), t.b(), t.c(), t.d(), t.tx(), t.ty());
            toPixels.rotate(quads.array()[at + Quad.ANGLE] * Math.PI / 0x1p31, box.getCenterX(), box.getCenterY());
            if (toPixels.createTransformedShape(box).intersects(0, 0, batch.width(), batch.height())) {
                boxes.add(box);
            }
        }
        return boxes;
    }
}
