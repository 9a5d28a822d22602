package dev.sheaf.scene.particle;

import static dev.sheaf.scene.particle.Drawn.dots;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.BlendFactors;
import dev.sheaf.Paint;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.testing.Garbage;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Emitters in a scene, as a camera sees them. */
class ParticleNodeTest {
    private final Scene scene = new Scene();
    private final Batch batch = new Batch(200, 200);

    /** It starts where the picture's coordinates are the scene's. */
    private final Camera camera = new Camera(200, 200).setPosition(100, 100);

    @ParameterizedTest
    @ValueSource(ints = {1, 120})
    void aBurstOffScreenIsOverWhenItIsLookedAt(int frames) {
        ParticleNode burst = scene.add(
                new ParticleNode(dots().rate(100).duration(1).speed(20, 5).build()));
        ParticleNode endless =
                scene.add(new ParticleNode(dots().rate(4).life(0.9, 0).build()));
        burst.setPosition(5100, 100);
        endless.setPosition(5100, 100);
        for (int frame = 1; frame <= frames; frame++) {
            scene.setTime(2.0 * frame / frames);
            assertThat(seen()).isEmpty();
        }

        camera.moveBy(5000, 0);

        assertThat(seen()).hasSize(3);
        assertThat(burst.isOver()).isTrue();
        assertThat(endless.liveCount()).isEqualTo(3);
    }

    @Test
    void freeParticlesStayWhenARotatedEmitterIsMoved() {
        ParticleNode node = scene.add(
                new ParticleNode(dots().rate(20).speed(40, 9).gravity(0, 30).build()));
        node.setPosition(100, 100).setRotation(0.8);
        scene.advance(1);
        List<Drawn> before = seen();

        node.setPosition(-7000, 300).setRotation(2).setScale(3, -1);

        assertThat(before).hasSize(20);
        Drawn.assertAlike(seen(), before);
    }

    @ParameterizedTest
    @CsvSource({"FREE, 50, 60", "RELATIVE, 80, 60", "GROUPED, 80, 100"})
    void theModeSaysWhichMovesParticlesFollow(PositionMode mode, double x, double y) {
        Node parent = scene.add(new Node()).setPosition(50, 0);
        Node node = parent.add(
                        new ParticleNode(dots().burst(1).positionMode(mode).build()))
                .setPosition(0, 60);
        scene.advance(0.1);
        seen();

        scene.advance(0.1);
        parent.moveBy(30, 0);
        node.moveBy(0, 40);

        assertThat(seen()).singleElement().returns(x, Drawn::x).returns(y, Drawn::y);
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true"})
    void aTrailIsEvenWheneverTheNodeIsMoved(boolean movedFirst, boolean drawn) {
        Node node =
                scene.add(new ParticleNode(dots().rate(8).life(9, 0).build())).setPosition(10, 50);
        seen();
        for (int step : new int[] {40, 80}) {
            node.moveBy(movedFirst ? step : 0, 0);
            scene.advance(0.5);
            node.moveBy(movedFirst ? 0 : step, 0);
            if (drawn) {
                seen();
            }
        }

        assertThat(seen()).extracting(Drawn::x).containsExactly(10.0, 20.0, 30.0, 40.0, 50.0, 70.0, 90.0, 110.0);
    }

    @Test
    void aJumpAndASpellOutOfTheSceneLeaveNoTrail() {
        ParticleNode node = scene.add(new ParticleNode(dots().rate(4).life(9, 0).build()));
        node.setPosition(10, 50);
        scene.advance(0.5);
        node.breakTrail().setPosition(90, 50);
        scene.advance(0.5);
        node.remove();
        scene.advance(100);
        scene.add(node).setPosition(170, 50);
        scene.advance(0.5);

        assertThat(seen()).extracting(Drawn::x).containsExactly(10.0, 10.0, 90.0, 90.0, 170.0, 170.0);
    }

    @Test
    void aStoppedEmitterStaysSoWheneverItRejoins() {
        ParticleNode node =
                scene.add(new ParticleNode(dots().rate(40).life(9, 0).build()));
        scene.advance(0.1);
        node.stop();
        for (int i = 0; i < 50; i++) {
            node.remove();
            scene.advance(7.3);
            scene.add(node);

            assertThat(node.isEmitting()).isFalse();
            assertThat(node.liveCount()).isEqualTo(4);
        }
    }

    @Test
    void playsFromWhenItJoinsAndFollowsTheClockBack() {
        EmitterBuilder emitter = dots().rate(30).duration(1).speed(20, 9);
        scene.setTime(1000);
        scene.add(new ParticleNode(emitter.build(), 1)).setPosition(100, 100);
        scene.advance(0.75);
        List<Drawn> first = seen();
        scene.advance(5);
        assertThat(seen()).isEmpty();
        scene.advance(1);
        assertThat(scene.nextChange()).isInfinite();

        scene.setTime(1000.75);

        assertThat(first).hasSize(23);
        assertThat(seen()).isEqualTo(first);
    }

    @Test
    void stopsStartsAndRemovesItself() {
        ParticleNode node = new ParticleNode(dots().rate(4).life(0.9, 0).build()).restart(10);
        scene.add(node).setPosition(100, 100);
        assertThat(seen()).hasSize(3);
        node.stop();
        scene.advance(2);
        scene.advance(2);
        assertThat(scene.nextChange()).isInfinite();

        node.start().setRemovedWhenOver(true);
        scene.advance(0.4);
        assertThat(seen()).hasSize(2);
        node.stop();
        scene.advance(2);

        assertThat(seen()).isEmpty();
        assertThat(scene.root().children()).isEmpty();
    }

    @Test
    void takesTheInheritedTintAndItsOwnPaintAndIsNeverHit() {
        Node parent =
                scene.add(new Node()).setPosition(100, 100).setTint(0xFFFF8000).setOpacity(0.5);
        ParticleNode node =
                parent.add(new ParticleNode(dots().burst(1).blend(Blend.PLUS).build()));
        scene.advance(0.5);

        assertThat(node.paint().blend()).isEqualTo(Blend.PLUS);
        node.setPaint(Paint.of(0xFF80FFFF));
        assertThat(seen()).extracting(Drawn::tint).containsExactly(0x80808000);
        assertThat(batch.plan().get(0).blend()).isEqualTo(BlendFactors.OVER);
        assertThat(scene.nodeAt(100, 100)).isEmpty();
        assertThat(node.sceneBounds().contains(101, 99)).isTrue();
    }

    @Test
    void cullingLosesNoParticleWhileAncestorsMove() {
        int shown = 0;
        for (int seed = 0; seed < 30; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Scene moving = new Scene();
            Node parent = moving.add(new Node());
            PositionMode mode = List.of(PositionMode.values()).get(seed % 3);
            Node node = parent.add(new ParticleNode(
                    RandomEmitters.of(random).positionMode(mode).build(), seed));
            for (int frame = 0; frame < 12; frame++) {
                moving.advance(0.2);
                (random.nextBoolean() ? parent : node)
                        .moveBy(random.nextDouble(-400, 400), 90)
                        .setRotation(random.nextDouble(7));
                camera.setPosition(
                        node.toScene(0, 0).x() + random.nextDouble(-300, 300),
                        node.toScene(0, 0).y() - 90);
                batch.reset(200, 200);
                moving.draw(batch.canvas(), camera);

                List<Drawn> inView = Drawn.by(canvas -> moving.draw(canvas, camera)).stream()
                        .filter(drawn -> Math.abs(drawn.x() - 100) < 100 && Math.abs(drawn.y() - 100) < 100)
                        .toList();
                assertThat(Drawn.in(batch))
                        .as("seed %d", seed)
                        .filteredOn(inView::contains)
                        .isEqualTo(inView);
                shown += inView.size();
            }
        }
        assertThat(shown).isGreaterThan(300);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        Node node = scene.add(new ParticleNode(dots().rate(100).speed(20, 5).build()))
                .setPosition(100, 100);
        long least = Garbage.least(6, frame -> {
            scene.advance(0.5);
            node.moveBy(1, 0).setRotation(frame);
            batch.reset(200, 200);
            scene.draw(batch.canvas(), camera);
        });

        assertThat(batch.size()).isEqualTo(100);
        assertThat(least).isZero();
    }

    private List<Drawn> seen() {
        batch.reset(200, 200);
        scene.draw(batch.canvas(), camera);
        return Drawn.in(batch);
    }
}
