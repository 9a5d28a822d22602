package dev.sheaf.benchmarks.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.benchmarks.race.Scene;
import org.junit.jupiter.api.Test;

class CardsTest {
    @Test
    void theCardsWithTheirLabelsTakeAtMostTwoDrawCalls() {
        Batch batch = new Batch(Scene.WIDTH, Scene.HEIGHT);

        SheafScenes.cards(new Cards(2000, 1)).accept(batch.canvas(), 7);

        assertThat(batch.size())
                .as("a fill, an icon and about eight glyphs each")
                .isBetween(19_000, 20_000);
        assertThat(batch.plan()).hasSizeBetween(1, 2);
    }
}
