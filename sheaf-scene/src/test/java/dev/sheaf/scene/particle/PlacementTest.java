package dev.sheaf.scene.particle;

import static dev.sheaf.scene.particle.Drawn.dots;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Batch;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Where particles are when their emitter is moved, and the bounds that hold them. */
class PlacementTest {
    @Test
    void aStillEmitterLooksTheSameInEveryMode() {
        for (int seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            EmitterBuilder emitter = RandomEmitters.of(random).duration(9).life(1, 0.5);
            Transform place = RandomEmitters.similarity(random);
            ParticleSystem unplaced = playing(emitter, 2, Transform.IDENTITY);
            List<Drawn> expected = Drawn.by(canvas -> {
                canvas.concat(place);
                unplaced.draw(canvas);
            });

            for (PositionMode mode : PositionMode.values()) {
                Drawn.assertAlike(Drawn.by(playing(emitter.positionMode(mode), 2, place)), expected);
            }
        }
    }

    @Test
    void freeParticlesStayBehindAndGroupedOnesFollow() {
        for (int seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            EmitterBuilder emitter = RandomEmitters.of(random).burst(9).life(2, 0.5);
            Transform first = RandomEmitters.similarity(random);
            Transform second = RandomEmitters.similarity(random);

            for (PositionMode mode : List.of(PositionMode.FREE, PositionMode.GROUPED)) {
                ParticleSystem moved = playing(emitter.positionMode(mode), 0.5, first);
                moved.update(1, second);
                Drawn.assertAlike(
                        Drawn.by(moved), Drawn.by(playing(emitter, 1, mode == PositionMode.FREE ? first : second)));
            }
        }
    }

    @Test
    void birthsAreSpreadAlongAMoveAndATurn() {
        ParticleSystem system =
                playing(dots().rate(4).life(9, 0).direction(0, 0).speed(8, 0), 0, Transform.rotation(2.5));

        system.update(1, Transform.rotation(4.5).then(Transform.translation(100, 40)));

        List<Drawn> all = Drawn.by(system);
        assertThat(all).hasSize(4);
        for (int i = 0; i < 4; i++) {
            double flown = 8 - 2 * i;
            assertThat(all.get(i).x()).isCloseTo(25 * i + flown * Math.cos(2.5 + i / 2.0), within(1e-3));
            assertThat(all.get(i).y()).isCloseTo(10 * i + flown * Math.sin(2.5 + i / 2.0), within(1e-3));
            assertThat(all.get(i).width()).isCloseTo(4, within(1e-3));
        }
    }

    @Test
    void anEvenMoveLeavesTheSameTrailAtAnyFrameRate() {
        EmitterBuilder emitter = dots().rate(47).life(1, 0.5).speed(30, 10);
        ParticleSystem smooth = playing(emitter, 0, Transform.IDENTITY);
        ParticleSystem jerky = playing(emitter, 0, Transform.IDENTITY);

        for (int frame = 1; frame <= 360; frame++) {
            smooth.update(frame / 120.0, Transform.translation(5 * frame, -frame));
        }
        jerky.update(3, Transform.translation(1800, -360));

        Drawn.assertAlike(Drawn.by(smooth), Drawn.by(jerky));
    }

    @Test
    void aMoveInNoTimeLeavesNoTrail() {
        ParticleSystem system = playing(dots().rate(4).life(9, 0), 0.4, Transform.translation(10, 0));

        system.update(0.4, Transform.translation(90, 0));
        system.update(0.9, Transform.translation(Double.NaN, 0));

        assertThat(Drawn.by(system)).extracting(Drawn::x).containsExactly(10.0, 10.0, 90.0, 90.0);
    }

    @Test
    void looksTheSameABillionPixelsOut() {
        EmitterBuilder emitter = dots().rate(30).speed(30, 10);
        ParticleSystem far = playing(emitter, 2, Transform.translation(1e9 + 0.3, -1e9));

        List<Drawn> actual = Drawn.by(canvas -> {
            canvas.translate(-1e9, 1e9);
            far.draw(canvas);
        });

        Drawn.assertAlike(actual, Drawn.by(playing(emitter, 2, Transform.translation(0.3, 0))));
    }

    @Test
    void boundsHoldEveryParticleAndCullingLosesNone() {
        int shown = 0;
        for (int seed = 0; seed < 150; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            PositionMode mode = seed % 3 == 0 ? PositionMode.GROUPED : PositionMode.FREE;
            ParticleSystem system = new ParticleSystem(
                    RandomEmitters.of(random).positionMode(mode).build(), seed);
            Transform place = RandomEmitters.similarity(random);
            for (double time = 0; time < 6; time += random.nextDouble(0.6)) {
                place = switch (random.nextInt(8)) {
                    case 0 ->
                        new Transform(1.2, 0, 0.5, RandomEmitters.pick(random, 0, 0.7), 0, 0)
                                .then(RandomEmitters.similarity(random));
                    case 1, 2 -> place.then(Transform.translation(200, -90));
                    default -> place;
                };
                system.update(time, place);
                Rect loose = system.bounds();
                Rect tight = system.tightBounds().inflated(0.01, 0.01);
                List<Drawn> all = Drawn.by(system);

                assertThat(all).as("seed %d", seed).allMatch(drawn -> holds(loose, drawn) && holds(tight, drawn));
                for (Drawn drawn : all.stream()
                        .filter(sprite -> sprite.width() * sprite.height() > 4)
                        .limit(1)
                        .toList()) {
                    Batch view = new Batch(8, 8);
                    view.canvas().translate(4 - drawn.x(), 4 - drawn.y());
                    system.draw(view.canvas());
                    assertThat(view.size()).isPositive();
                    shown++;
                }
            }
        }
        assertThat(shown).isGreaterThan(1000);
    }

    @Test
    void boundsFollowTheConeAndForgetOldPlaces() {
        EmitterBuilder jet = dots().life(2, 0)
                .direction(-Math.PI / 2, Math.PI / 6)
                .speed(100, 0)
                .gravity(0, 100)
                .startSize(0, 0);
        ParticleSystem system = playing(jet, 0, Transform.translation(5000, 0));
        for (int second = 1; second < 7; second++) {
            system.update(second, Transform.IDENTITY);
        }

        Rect bounds = system.bounds();

        assertThat(new double[] {bounds.left(), bounds.top(), bounds.right(), bounds.bottom()})
                .containsExactly(new double[] {-100, -50, 100, 200 - 200 * Math.cos(Math.PI / 6)}, within(0.1));
    }

    @Test
    void anInwardPullKeepsTheBoundsNear() {
        ParticleSystem system =
                playing(dots().life(10, 0).speed(150, 0).radialAcceleration(-380, 0), 20, Transform.IDENTITY);

        assertThat(system.bounds().right()).isBetween(150 * 150 / 760.0, 50.0);
    }

    private static ParticleSystem playing(EmitterBuilder emitter, double time, Transform place) {
        ParticleSystem system = new ParticleSystem(emitter.build(), 1);
        system.update(time, place);
        return system;
    }

    private static boolean holds(Rect box, Drawn drawn) {
        return drawn.x() - drawn.reachX() >= box.left() - 1e-3
                && drawn.x() + drawn.reachX() <= box.right() + 1e-3
                && drawn.y() - drawn.reachY() >= box.top() - 1e-3
                && drawn.y() + drawn.reachY() <= box.bottom() + 1e-3;
    }
}
