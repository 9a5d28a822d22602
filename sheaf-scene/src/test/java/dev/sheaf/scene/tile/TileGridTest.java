package dev.sheaf.scene.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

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

    @Test
    void refusesCellsWithNoArea() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TileGrid.isometric(0, 8))
                .withMessageContaining("0 x 8");
    }
}
