package dev.sheaf.scene.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sheaf.VectorPath;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TileGridTest {
    static Stream<Arguments> cells() {
        return Stream.of(
                arguments(TileGrid.orthogonal(10, 6), 3, -2, 30, -6),
                arguments(TileGrid.isometric(10, 6), 0, 0, 0, 6),
                arguments(TileGrid.isometric(10, 6), 1, 0, 5, 9),
                arguments(TileGrid.isometric(10, 6), 0, 1, -5, 9),
                arguments(TileGrid.isometric(11, 7), -4, 1, -27.5, -3.5),
                arguments(TileGrid.staggered(10, 6, Stagger.ODD_ROWS), 2, -1, 25, 3),
                arguments(TileGrid.staggered(10, 6, Stagger.EVEN_ROWS), 2, -1, 20, 3),
                arguments(TileGrid.staggered(10, 6, Stagger.ODD_COLUMNS), -1, 2, -5, 21),
                arguments(TileGrid.staggered(10, 6, Stagger.EVEN_COLUMNS), -1, 2, -5, 18),
                arguments(TileGrid.hexagonal(10, 8, 4, Stagger.EVEN_ROWS), 1, 2, 15, 20),
                arguments(TileGrid.hexagonal(10, 8, 4, Stagger.EVEN_COLUMNS), 2, 1, 14, 20),
                arguments(TileGrid.isometric(10, 6).shifted(1, 2, 3), 1, 1, 1, 15),
                arguments(TileGrid.isometric(10, 6).shifted(1, 2, 3), 1, 0, 7, 12));
    }

    @ParameterizedTest
    @MethodSource("cells")
    void placesCells(TileGrid grid, int column, int row, double left, double bottom) {
        assertThat(grid.left(column, row)).isEqualTo(left);
        assertThat(grid.bottom(column, row)).isEqualTo(bottom);
    }

    static Stream<Arguments> outlines() {
        double[] box = {0, 0, 10, 0, 10, 8, 0, 8};
        double[] diamond = {5, 0, 10, 4, 5, 8, 0, 4};
        double[] pointed = {5, 0, 10, 2, 10, 6, 5, 8, 0, 6, 0, 2};
        double[] flat = {3, 0, 7, 0, 10, 4, 7, 8, 3, 8, 0, 4};
        return Stream.of(
                        Stream.of(RenderOrder.values()).map(order -> arguments(TileGrid.orthogonal(10, 8, order), box)),
                        Stream.of(arguments(TileGrid.isometric(10, 8).shifted(3, 3, -2), diamond)),
                        Stream.of(Stagger.values())
                                .map(stagger -> arguments(TileGrid.staggered(10, 8, stagger), diamond)),
                        Stream.of(Stagger.values())
                                .map(stagger -> arguments(
                                        TileGrid.hexagonal(10, 8, 4, stagger),
                                        stagger.movesColumns() ? flat : pointed)))
                .flatMap(kind -> kind);
    }

    @ParameterizedTest
    @MethodSource("outlines")
    void findsTheCellWhoseOutlineHoldsAPoint(TileGrid grid, double[] outline) {
        VectorPath cell = VectorPath.builder().polygon(outline).build();
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            double x = random.nextDouble(-90, 90);
            double y = random.nextDouble(-90, 90);
            int column = grid.columnAt(x, y);
            int row = grid.rowAt(x, y);

            assertThat(cell.contains(x - grid.left(column, row), y - grid.bottom(column, row) + 8))
                    .as("%s, %s in cell %d, %d", x, y, column, row)
                    .isTrue();
        }
    }

    @Test
    void givesAnEdgeToTheCellBelowAndRightOfIt() {
        TileGrid grid = TileGrid.orthogonal(10, 8, RenderOrder.LEFT_UP);

        assertThat(List.of(grid.columnAt(-10, 16), grid.rowAt(-10, 16))).containsExactly(-1, 2);
        assertThat(grid.columnAt(1e30, 0)).isGreaterThan(TileLayer.MAX_COORDINATE);
    }

    @Test
    void refusesCellsWithNoArea() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TileGrid.isometric(0, 8))
                .withMessageContaining("0 x 8");
    }
}
