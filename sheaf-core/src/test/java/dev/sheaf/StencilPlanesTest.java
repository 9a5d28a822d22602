package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The allocator of the stencil's planes. */
class StencilPlanesTest {
    private final List<String> warnings = new ArrayList<>();
    private final StencilPlanes planes = new StencilPlanes(warnings::add);

    @Test
    void handsOutEightPlanesInOrderAndThenNone() {
        assertThat(build("clip", 11)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, -1, -1, -1);
        assertThat(planes.used()).isEqualTo(8);
        assertThat(planes.refused()).isEqualTo(3);
    }

    @Test
    void eachBuildStartsAfresh() {
        int[] first = build("clip", 10);

        assertThat(build("clip", 2)).containsExactly(0, 1);
        assertThat(planes.used()).isEqualTo(2);
        assertThat(planes.refused()).isZero();
        assertThat(build("clip", 10)).isEqualTo(first);
    }

    @Test
    void warnsOnceInItsLifeAndNamesTheFirstClipRefused() {
        build("fitting", 8);
        assertThat(warnings).isEmpty();

        build("early", 10);
        build("late", 10);

        assertThat(warnings).singleElement().asString().contains("early 8");
        assertThat(planes.refused()).isEqualTo(2);
    }

    private int[] build(String name, int clips) {
        planes.reset();
        return IntStream.range(0, clips)
                .map(i -> planes.allocate(name + " " + i).orElse(-1))
                .toArray();
    }
}
