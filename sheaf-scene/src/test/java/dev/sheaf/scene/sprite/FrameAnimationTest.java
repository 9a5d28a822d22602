package dev.sheaf.scene.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameAnimationTest {
    private static final List<SpriteFrame> FRAMES =
            IntStream.range(0, 4).mapToObj(i -> SpriteFrame.blank(1, 1)).toList();
    private static final FrameAnimation LOOP = FrameAnimation.of(FRAMES, 0.1);

    @Test
    void playsInEachWay() {
        assertThat(played(LOOP)).isEqualTo("012301230123");
        assertThat(played(LOOP.once())).isEqualTo("012333333333");
        assertThat(played(LOOP.once().looped())).isEqualTo("012301230123");
        assertThat(played(LOOP.times(2))).isEqualTo("012301233333");
        assertThat(played(LOOP.reversed())).isEqualTo("321032103210");
        assertThat(played(LOOP.pingPong())).isEqualTo("012321012321");
        assertThat(played(LOOP.pingPong().once())).isEqualTo("012333333333");
        assertThat(played(LOOP.pingPong().times(2))).isEqualTo("012321000000");
        assertThat(played(LOOP.reversed().pingPong().times(3))).isEqualTo("321012321000");
        assertThat(played(
                        FrameAnimation.of(FRAMES.subList(0, 1), 0.1).pingPong().times(3)))
                .isEqualTo("000000000000");
    }

    @Test
    void keepsEachDurationWithItsFrame() {
        FrameAnimation uneven = FrameAnimation.of(FRAMES.subList(0, 3), List.of(0.25, 0.5, 1.0));

        assertThat(played(uneven.reversed())).isEqualTo("222222222211");
        assertThat(uneven.duration()).isEqualTo(1.75);
        assertThat(uneven.times(2).duration()).isEqualTo(3.5);
        assertThat(uneven.pingPong().duration()).isEqualTo(2.25);
        assertThat(uneven.pingPong().times(2).duration()).isEqualTo(2.5);
    }

    @Test
    void agreesWithCountingMilliseconds() {
        Random random = new Random(5);
        for (int trial = 0; trial < 20; trial++) {
            List<Integer> millis = random.ints(4, 1, 40).boxed().toList();
            FrameAnimation animation = FrameAnimation.of(
                    FRAMES, millis.stream().map(ms -> ms / 1e3).toList());
            List<Integer> expected = new ArrayList<>();
            for (int step = 0; expected.size() < 1000; step++) {
                for (int ms = 0; ms < millis.get(step % 4); ms++) {
                    expected.add(step % 4);
                }
            }

            assertThat(IntStream.range(0, expected.size()).map(ms -> animation.indexAt(ms / 1e3)))
                    .isEqualTo(expected);
        }
    }

    @Test
    void changesFrameAtEachNextChangeAndNotBefore() {
        FrameAnimation animation = FrameAnimation.of(FRAMES, 1 / 60.0).pingPong();
        for (double start : new double[] {-3, 0, 86_400.01, 1e9}) {
            double now = start;
            for (int i = 0; i < 200; i++) {
                double next = animation.nextChange(now);

                assertThat(animation.indexAt(next - 1e-5)).isEqualTo(animation.indexAt(now));
                assertThat(Math.abs(animation.indexAt(next) - animation.indexAt(now)))
                        .isOne();
                now = next;
            }
        }
    }

    @Test
    void hasNoNextChangeOnceThePictureStays() {
        SpriteFrame first = FRAMES.get(0);

        assertThat(LOOP.once().nextChange(0.15)).isEqualTo(0.2);
        assertThat(LOOP.once().nextChange(0.3)).isInfinite();
        assertThat(FrameAnimation.of(List.of(first, first), 1).nextChange(0)).isInfinite();
        assertThat(FrameAnimation.of(List.of(first, first, FRAMES.get(1)), 1).nextChange(0))
                .isEqualTo(2);
    }

    @Test
    void showsAFrameAtAnyTime() {
        assertThat(LOOP.indexAt(-1)).isZero();
        assertThat(LOOP.indexAt(Double.NaN)).isZero();
        assertThat(LOOP.once().indexAt(Double.POSITIVE_INFINITY)).isEqualTo(3);
        assertThat(LOOP.nextChange(1e300)).isInfinite();
    }

    @Test
    void refusesWhatCannotPlay() {
        assertThatIllegalArgumentException().isThrownBy(() -> FrameAnimation.of(List.of(), 1));
        assertThatIllegalArgumentException().isThrownBy(() -> FrameAnimation.of(FRAMES, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> FrameAnimation.of(FRAMES, List.of(1.0)));
        assertThatIllegalArgumentException().isThrownBy(() -> LOOP.times(0));
    }

    /** Returns the frames that show at each tenth of a second. */
    private static String played(FrameAnimation animation) {
        return IntStream.range(0, 12)
                .mapToObj(tenth -> String.valueOf(FRAMES.indexOf(animation.frameAt(tenth / 10.0))))
                .collect(Collectors.joining());
    }
}
