package dev.sheaf.scene.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sheaf.Batch;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.TileMapNode;
import dev.sheaf.testing.Garbage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a layer holds and costs. Its pictures are tested beside the maps, where there is a renderer. */
class TileLayerTest {
    private static final Image SHEET = Image.blank(64, 64);
    private static final Cell PLAIN = Cell.of(Tile.of(SHEET.region(0, 0, 16, 16)));
    private static final Cell BLINKING = Cell.of(Tile.of(TileAnimation.of(List.of(
            new TileAnimation.Frame(SHEET.region(0, 0, 16, 16), 100),
            new TileAnimation.Frame(SHEET.region(16, 0, 16, 16), 50)))));

    @Test
    void visitsItsCellsInTheOrderOfDrawing() {
        TileLayer layer = new TileLayer(TileGrid.orthogonal(16, 16, RenderOrder.LEFT_UP));
        layer.set(-90, 0, PLAIN);
        layer.set(3, 0, PLAIN);
        layer.set(0, 70, PLAIN);
        List<String> all = new ArrayList<>();
        List<String> near = new ArrayList<>();

        layer.forEach((column, row, cell) -> all.add(column + "," + row));
        layer.forEachNear(Rect.of(50, 5, 1, 1), (column, row, cell) -> near.add(column + "," + row));

        assertThat(all).containsExactly("0,70", "3,0", "-90,0");
        assertThat(near).containsExactly("3,0");
        assertThat(layer.bounds()).isEqualTo(Rect.of(-1440, 0, 1504, 1136));
    }

    /** The box around a long, thin view at 45 degrees would touch 200 patches. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 20, 45, 90})
    void buildsLittleMoreThanTheView(double degrees) {
        TileLayer layer = filled(TileGrid.orthogonal(1, 1), Cell.of(Tile.of(SHEET.region(0, 0, 1, 1))), 1024, 1024);
        Batch batch = new Batch(900, 10);
        batch.canvas().rotate(Math.toRadians(-degrees));

        layer.draw(batch.canvas(), 0, Paint.DEFAULT);

        assertThat(layer.patchCount()).isBetween(14, 50);
    }

    @Test
    void dropsWhatItLeavesBehindAndThenAllocatesNothing() {
        TileLayer layer = filled(TileGrid.orthogonal(16, 16), BLINKING, 64 * 400, 2);
        Batch batch = new Batch(400, 400);
        long before = 0;
        for (int frame = 0; frame < 400; frame++) {
            before = frame == 300 ? Garbage.soFar() : before;
            batch.reset(400, 400);
            batch.canvas().translate(-1024.0 * frame, 0);
            layer.draw(batch.canvas(), frame / 10.0, Paint.DEFAULT);
        }
        long allocated = Garbage.soFar() - before;

        assertThat(layer.patchCount()).isBetween(16, 100);
        assertThat(batch.size()).isPositive();
        assertThat(allocated).isZero();
    }

    @Test
    void holdsCellsAsFarApartAsItsLimit() {
        int far = TileLayer.MAX_COORDINATE;
        TileLayer layer = new TileLayer(TileGrid.isometric(16, 8));
        layer.set(-far, -far, PLAIN);
        layer.set(far, far, PLAIN);
        layer.set(far, -far, PLAIN);

        layer.draw(new Batch(100, 100, false).canvas(), 0, Paint.DEFAULT);

        assertThat(layer.patchCount()).isBetween(3, 6);
        assertThat(layer.get(far, -far)).isSameAs(PLAIN);
        assertThat(layer.get(Integer.MIN_VALUE, 0)).isNull();
        assertThatIllegalArgumentException().isThrownBy(() -> layer.set(far + 1, 0, PLAIN));
    }

    @Test
    void drawsNothingWhenScaledToZero() {
        Batch batch = new Batch(100, 100);
        batch.canvas().scale(0);

        filled(TileGrid.orthogonal(16, 16), PLAIN, 20, 20).draw(batch.canvas(), 0, Paint.DEFAULT);

        assertThat(batch.size()).isZero();
    }

    @Test
    void itsNodeFollowsItsCellsAndAnimations() {
        Scene scene = new Scene();
        TileMapNode node = scene.add(new TileMapNode(new TileLayer(TileGrid.orthogonal(16, 16))));
        assertThat(scene.nodeAt(1601, 1)).isEmpty();
        assertThat(scene.nextChange()).isInfinite();

        node.layer().set(100, 0, BLINKING);
        node.layer().set(102, 0, PLAIN);
        assertThat(scene.nodeAt(1601, 1)).contains(node);
        assertThat(scene.nodeAt(1617, 1)).isEmpty();
        assertThat(scene.nextChange()).isBetween(0.1, 0.1005);
        scene.setTime(0.27);
        assertThat(scene.nextChange()).isBetween(0.3, 0.3005);

        node.layer().set(100, 0, null);
        scene.setTime(1);
        assertThat(scene.nextChange()).isInfinite();
    }

    private static TileLayer filled(TileGrid grid, Cell cell, int columns, int rows) {
        TileLayer layer = new TileLayer(grid);
        IntStream.range(0, columns * rows).forEach(i -> layer.set(i % columns, i / columns, cell));
        return layer;
    }
}
