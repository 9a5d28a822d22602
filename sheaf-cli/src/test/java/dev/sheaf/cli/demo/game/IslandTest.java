package dev.sheaf.cli.demo.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Point;
import dev.sheaf.scene.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class IslandTest {
    /** A search over the steps that the hero can take shows that the game can be won, and that nobody falls off. */
    @Test
    void everyGemCanBeReached() {
        Island island = new Island();
        Node walker = new Node();
        Deque<Point> open = new ArrayDeque<>(List.of(new Point(island.hero.x(), island.hero.y())));
        Set<Point> seen = new HashSet<>();
        while (!open.isEmpty()) {
            Point from = open.remove();
            assertThat(Ground.isLandAt(from.x(), from.y())).isTrue();
            island.gems.removeIf(gem -> Math.hypot(gem.x() - from.x(), gem.y() - from.y()) < 5);
            for (int way = 0; way < 4; way++) {
                walker.setPosition(from.x(), from.y());
                island.move(walker, 5 * Math.cos(way * Math.PI / 2), 5 * Math.sin(way * Math.PI / 2));
                if (seen.add(new Point(Math.rint(walker.x() / 4), Math.rint(walker.y() / 4)))) {
                    open.add(new Point(walker.x(), walker.y()));
                }
            }
        }

        assertThat(island.gems).isEmpty();
    }
}
