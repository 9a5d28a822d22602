package dev.sheaf.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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
