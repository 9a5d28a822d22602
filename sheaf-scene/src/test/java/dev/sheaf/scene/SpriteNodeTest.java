package dev.sheaf.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpriteNodeTest {
    private final List<SpriteFrame> frames =
            List.of(SpriteFrame.blank(1, 1), SpriteFrame.blank(2, 2), SpriteFrame.blank(3, 3));
    private final FrameAnimation loop = FrameAnimation.of(frames, 1);
    private final Scene scene = new Scene();
    private final SpriteNode sprite = scene.add(new SpriteNode(frames.get(0)));

    @Test
    void anAnimationGoesOnInASceneWithAnotherClock() {
        scene.setTime(100);
        sprite.play(loop);
        scene.advance(1.5);
        Scene nextLevel = new Scene();
        nextLevel.setTime(5);

        nextLevel.add(sprite);

        nextLevel.advance(0.25);
        assertThat(sprite.frame()).isSameAs(frames.get(1));
        nextLevel.advance(0.5);
        assertThat(sprite.frame()).isSameAs(frames.get(2));
    }

    @Test
    void aSpriteFromAPoolPlaysItsAnimationAgain() {
        sprite.play(loop.once());
        scene.advance(10);
        sprite.remove();
        assertThat(sprite.isPlaying()).isFalse();

        scene.add(sprite.play(loop.once()));
        scene.advance(1.5);

        assertThat(sprite.frame()).isSameAs(frames.get(1));
    }

    @Test
    void anAnimationWithAGivenStartKeepsInStepWithTheScene() {
        sprite.play(loop, 0).remove();
        scene.advance(2.5);

        scene.add(sprite);
        scene.advance(0);

        assertThat(sprite.frame()).isSameAs(frames.get(2));
    }

    @Test
    void anAnimationRunsOutOfSightAndBackward() {
        sprite.remove();
        scene.add(sprite.play(FrameAnimation.of(frames, 0.25).once())).setVisible(false);
        assertThat(scene.nextChange()).isCloseTo(0.25, within(1e-12));

        scene.advance(9);
        assertThat(sprite.frame()).isSameAs(frames.get(2));
        assertThat(sprite.isPlaying()).isFalse();
        assertThat(scene.nextChange()).isInfinite();

        scene.setTime(0.25);
        assertThat(sprite.frame()).isSameAs(frames.get(1));
    }

    @Test
    void playingAnAnimationAgainRestartsItOnlyOnceItHasEnded() {
        FrameAnimation swing = FrameAnimation.of(frames.subList(0, 2), 0.25);
        sprite.play(swing.once());

        scene.advance(0.3);
        assertThat(sprite.play(swing.once()).frame()).isSameAs(frames.get(1));
        scene.advance(0.3);
        assertThat(sprite.play(swing.once()).frame()).isSameAs(frames.get(0));
        assertThat(sprite.isPlaying()).isTrue();
    }

    @Test
    void anAnimationShowsItsFrameThoughTheClocksSumFallsJustShort() {
        sprite.play(FrameAnimation.of(frames.subList(0, 2), 0.1).looped());

        for (int step = 1; step < 600; step++) {
            scene.advance(1.0 / 60);
            assertThat(sprite.frame()).as("after %d steps", step).isSameAs(frames.get(step / 6 % 2));
        }
    }

    @Test
    void aPivotOrAStartThatIsNotFiniteIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sprite.setPivot(0, Double.NaN))
                .withMessageContaining("pivot");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sprite.play(loop, Double.NaN))
                .withMessageContaining("start");

        assertThat(sprite.pivotX()).isEqualTo(0.5);
        assertThat(sprite.animation()).isEmpty();
    }
}
