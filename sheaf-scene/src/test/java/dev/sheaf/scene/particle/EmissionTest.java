package dev.sheaf.scene.particle;

import static dev.sheaf.scene.particle.Drawn.dots;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Batch;
import dev.sheaf.Transform;
import dev.sheaf.testing.Garbage;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When particles come and go. */
class EmissionTest {
    @Test
    void thePictureDoesNotDependOnTheSteps() {
        int sprites = 0;
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Emitter emitter = RandomEmitters.of(random).build();
            Transform place = RandomEmitters.similarity(random);
            double end = RandomEmitters.pick(random, 1, 4, random.nextDouble(8));
            ParticleSystem stepped = new ParticleSystem(emitter, seed);
            ParticleSystem jumped = new ParticleSystem(emitter, seed);
            ParticleSystem rewound = new ParticleSystem(emitter, seed);

            for (double time = 0; time < end; time += random.nextDouble(0.2)) {
                stepped.update(time, place);
                stepped.tightBounds();
            }
            rewound.update(end + 0.3, place);
            rewound.tightBounds();
            List.of(stepped, jumped, rewound).forEach(system -> system.update(end, place));

            List<Drawn> expected = Drawn.by(jumped);
            assertThat(Drawn.by(stepped)).as("seed %d", seed).isEqualTo(expected);
            assertThat(Drawn.by(rewound)).as("seed %d", seed).isEqualTo(expected);
            assertThat(stepped.isOver()).isEqualTo(jumped.isOver());
            assertThat(stepped.liveCount()).isEqualTo(expected.size()).isLessThanOrEqualTo(emitter.maxParticles());
            sprites += expected.size();
        }
        assertThat(sprites).isGreaterThan(2000);
    }

    @Test
    void anotherSeedGivesAnotherPicture() {
        ParticleSystem other = new ParticleSystem(dots().speed(9, 0).build(), 2);
        other.update(1);

        assertThat(Drawn.by(other)).hasSize(10).doesNotContainAnyElementsOf(Drawn.at(1, dots().speed(9, 0)));
    }

    @Test
    void birthsAreEvenlySpacedAndTheYoungAreOnTop() {
        assertThat(ages(7.32, dots().rate(10).life(0.5, 0)))
                .containsExactly(new double[] {0.42, 0.32, 0.22, 0.12, 0.02}, within(1e-5));
    }

    @Test
    void threeHundredYearsPassAtOnce() {
        assertThat(Drawn.at(9e9 + 0.005, dots().rate(100).radialAcceleration(5, 0)))
                .hasSize(100);
    }

    /** Lives from 1 to 3 s leave this much of the steady count alive in each half second of age. */
    @ParameterizedTest
    @CsvSource({"2000, 1000000", "2000, 4000", "2000, 4100", "5000, 4000", "Infinity, 4000"})
    void aSteadyStreamHasTheAgesThatItsLivesImply(double rate, int limit) {
        double[] expected = {1000, 1000, 875, 625, 375, 125};
        double[] total = new double[expected.length];
        for (int sample = 0; sample < 8; sample++) {
            double[] ages =
                    ages(1000 + sample / 2.0, dots().rate(rate).life(2, 1).maxParticles(limit));
            assertThat(ages.length).isCloseTo(4000, within(100)).isLessThanOrEqualTo(limit);
            for (double age : ages) {
                total[(int) (2 * age)] += 1.0 / 8;
            }
        }
        assertThat(total).containsExactly(expected, within(40.0));
    }

    /** The first is how editors set up a stream, and the second an emitter that is always full. */
    @ParameterizedTest
    @CsvSource({"10000, 1, 0", "Infinity, 2, 8"})
    void aFullPoolDoesNotPulse(double rate, double variance, double from) {
        for (double time = from + 0.25; time < from + 8; time += 0.5) {
            double[] ages = ages(time, dots().rate(rate).life(2, variance).maxParticles(20_000));
            assertThat(Arrays.stream(ages).filter(age -> age < 0.25).count())
                    .as("at %s", time)
                    .isBetween(2200L, 2700L);
        }
    }

    @Test
    void aDurationEndsTheBirths() {
        ParticleSystem system =
                new ParticleSystem(dots().rate(10).duration(0.3).life(5, 0).build(), 0);

        assertThat(countAt(0, system)).isZero();
        assertThat(system.isEmitting()).isTrue();
        assertThat(countAt(4, system)).isEqualTo(3);
        assertThat(system.isEmitting()).isFalse();
        assertThat(countAt(5.15, system)).isEqualTo(1);
        assertThat(system.isOver()).isFalse();
        assertThat(countAt(5.25, system)).isZero();
        assertThat(system.isOver()).isTrue();
        assertThat(system.bounds().isEmpty()).isTrue();
    }

    @Test
    void aBurstComesAtOnceAndCanBeStartedAgain() {
        ParticleSystem system =
                new ParticleSystem(dots().burst(700).life(1, 0.5).build(), 0);

        assertThat(system.isOver()).isFalse();
        assertThat(countAt(1e-9, system)).isEqualTo(700);
        assertThat(countAt(1, system)).isBetween(300, 400);
        assertThat(countAt(1.5, system)).isZero();
        system.start();
        assertThat(countAt(1.6, system)).isEqualTo(700);
    }

    @Test
    void stoppingLeavesAGapInTheStream() {
        ParticleSystem system =
                new ParticleSystem(dots().rate(10).direction(0, 0).speed(1, 0).build(), 0);
        system.update(0.25);
        system.stop();
        system.update(0.75);
        system.stop();
        assertThat(system.isOver()).isFalse();
        system.start();
        system.update(0.95);
        system.stop();

        assertThat(Drawn.by(system).stream().mapToDouble(Drawn::x).toArray())
                .containsExactly(new double[] {0.95, 0.85, 0.75, 0.15, 0.05}, within(1e-5));
        system.update(1.91);
        assertThat(system.isOver()).isTrue();
    }

    @Test
    void aRestartRepeatsTheEffect() {
        EmitterBuilder emitter = dots().rate(30).life(1, 0.5).speed(50, 20);
        ParticleSystem system = new ParticleSystem(emitter.build(), 1);
        system.update(10);
        system.restart();
        assertThat(system.liveCount()).isZero();
        system.update(10.75);
        Drawn.assertAlike(Drawn.by(system), Drawn.at(0.75, emitter));

        system.restart(3);
        Drawn.assertAlike(Drawn.by(system), Drawn.at(3, emitter));
    }

    @Test
    void anEmitterMayHaveNoParticles() {
        for (EmitterBuilder empty :
                List.of(dots().rate(0), dots().burst(0), dots().maxParticles(0), dots().duration(0))) {
            assertThat(Drawn.at(0.5, empty)).isEmpty();
        }
    }

    @Test
    void refusesWhatMakesNoSense() {
        assertThatIllegalArgumentException()
                .isThrownBy(dots().life(1, 2)::build)
                .withMessageContaining("variance=2.0");
        assertThatIllegalArgumentException().isThrownBy(dots().rate(Double.NaN)::build);
        assertThatIllegalArgumentException()
                .isThrownBy(dots().duration(-1)::build)
                .withMessageContaining("infinity");
        assertThatIllegalArgumentException().isThrownBy(dots().burst(Integer.MAX_VALUE)::build);
        assertThatIllegalArgumentException().isThrownBy(() -> dots().speed(Double.NaN, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Drawn.at(Double.NaN, dots()));
    }

    @Test
    void aBuilderCopiesEveryPart() {
        Emitter emitter = RandomEmitters.of(new SplittableRandom(3))
                .positionMode(PositionMode.GROUPED)
                .build();

        assertThat(emitter.toBuilder().build()).isEqualTo(emitter);
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        Batch batch = new Batch(400, 400);
        for (int seed = 0; seed < 12; seed++) {
            Emitter emitter =
                    RandomEmitters.of(new SplittableRandom(seed)).duration(9).build();
            ParticleSystem system = new ParticleSystem(emitter, seed);
            long least = Garbage.least(5, done -> {
                int frame = done + 1;
                batch.reset(400, 400);
                system.update(frame, 1, 0.1 * frame, 0, 1, 200 + frame, 200);
                system.draw(batch.canvas(), 0x80FFFFFF);
            });
            assertThat(batch.size()).as("seed %d", seed).isPositive();
            assertThat(least).as("seed %d", seed).isZero();
        }
    }

    private static int countAt(double time, ParticleSystem system) {
        system.update(time);
        return system.liveCount();
    }

    /** At one unit a second, a particle's x is its age. */
    private static double[] ages(double time, EmitterBuilder emitter) {
        return Drawn.at(time, emitter.direction(0, 0).speed(1, 0)).stream()
                .mapToDouble(Drawn::x)
                .toArray();
    }
}
