package dev.sheaf.scene.particle;

import static dev.sheaf.scene.particle.Drawn.dots;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One particle against its formula, and many against their distribution. */
class MotionTest {
    private static final Offset<Double> FLOATS = within(1e-3);

    @Test
    void fallsAlongAParabola() {
        Drawn drawn = one(1.5, dots().direction(-1, 0).speed(100, 0).gravity(7, 60));

        assertThat(drawn.x()).isCloseTo(150 * Math.cos(1) + 7 * 1.125, FLOATS);
        assertThat(drawn.y()).isCloseTo(-150 * Math.sin(1) + 60 * 1.125, FLOATS);
    }

    /** The reference takes steps ten thousand times as short. */
    @ParameterizedTest
    @CsvSource({"50, 0", "-30, 0", "0, 40", "-20, -25"})
    void followsRadialAndTangentialAcceleration(double radial, double tangential) {
        double x = 0;
        double y = 0;
        double vx = 80 * Math.cos(0.5);
        double vy = 80 * Math.sin(0.5);
        double dt = 1.71e-6;
        for (int step = 0; step < 1_000_000; step++) {
            x += vx * dt;
            y += vy * dt;
            double length = Math.sqrt(x * x + y * y);
            vx += dt * (3 + (radial * x - tangential * y) / length);
            vy += dt * (20 + (radial * y + tangential * x) / length);
        }

        Drawn drawn = one(
                1.71,
                dots().direction(0.5, 0)
                        .speed(80, 0)
                        .gravity(3, 20)
                        .radialAcceleration(radial, 0)
                        .tangentialAcceleration(tangential, 0));

        assertThat(Math.hypot(drawn.x() - x, drawn.y() - y)).isLessThan(0.02);
    }

    @Test
    void spiralsInRadiusMode() {
        EmitterBuilder emitter = dots().direction(1, 0);

        Drawn inward = one(0.5, emitter.motion(new Motion.Radius(Spread.of(100), Spread.of(20), Spread.of(3))));
        Drawn circling = one(0.5, emitter.motion(new Motion.Radius(Spread.of(100), null, Spread.of(-3))));

        assertThat(inward.x()).isCloseTo(80 * Math.cos(2.5), FLOATS);
        assertThat(inward.y()).isCloseTo(80 * Math.sin(2.5), FLOATS);
        assertThat(circling.x()).isCloseTo(100 * Math.cos(-0.5), FLOATS);
        assertThat(circling.y()).isCloseTo(100 * Math.sin(-0.5), FLOATS);
    }

    @Test
    void changesItsLooksEvenly() {
        Drawn drawn = one(
                0.5,
                dots().startSize(10, 0)
                        .endSize(30, 0)
                        .aspect(2)
                        .startRotation(1, 0)
                        .endRotation(5, 0)
                        .startColor(0xFF00C840)
                        .endColor(0x03FC0044));

        assertThat(drawn.width()).isCloseTo(15, FLOATS);
        assertThat(drawn.height()).isCloseTo(30, FLOATS);
        assertThat(drawn.rotation()).isCloseTo(2, FLOATS);
        assertThat(drawn.tint()).isEqualTo(0xC03F9641);
    }

    @Test
    void keepsWhatHasNoEndValue() {
        EmitterBuilder emitter =
                Emitter.builder(Image.blank(6, 3).region()).startRotation(0, 3).startColor(0x80808080, 0x40404040);

        assertThat(one(1.9, emitter)).isEqualTo(one(0.1, emitter));
        assertThat(one(1, emitter).width()).isCloseTo(6, FLOATS);
        assertThat(one(1, emitter).height()).isCloseTo(3, FLOATS);
    }

    @Test
    void anAlignedParticleStartsAlongItsVelocity() {
        EmitterBuilder emitter =
                dots().aligned(true).direction(0.7, 0).startRotation(2, 0).endRotation(3, 0);

        assertThat(one(1, emitter.speed(5, 0)).rotation()).isCloseTo(1.2, FLOATS);
        assertThat(one(1, emitter.speed(-5, 0)).rotation()).isCloseTo(1.2 - Math.PI, FLOATS);
    }

    @Test
    void aTintMultipliesTheColour() {
        ParticleSystem system =
                new ParticleSystem(dots().burst(1).startColor(0x80FF8040).build(), 0);
        system.update(0.5);

        assertThat(Drawn.by(canvas -> system.draw(canvas, 0x8080FF00)).get(0).tint())
                .isEqualTo(0x40808000);
    }

    @Test
    void variancesAreEvenAndIndependent() {
        List<Drawn> all = Drawn.at(
                0.5,
                dots().burst(4000)
                        .area(40, 10)
                        .startSize(9, 3)
                        .startRotation(1, 2)
                        .startColor(0xFF80F000, 0x00404000));

        assertEven(all, Drawn::x, -20, 20);
        assertEven(all, Drawn::y, -5, 5);
        assertEven(all, Drawn::width, 6, 12);
        assertEven(all, Drawn::rotation, -1, 3);
        assertEven(all, drawn -> Color.red(drawn.tint()), 64, 192);
        assertThat(all.stream().mapToInt(drawn -> Color.green(drawn.tint())).summaryStatistics())
                .returns(176, statistics -> statistics.getMin())
                .returns(255, statistics -> statistics.getMax());
        assertThat(all.stream().filter(drawn -> drawn.x() * drawn.y() > 0).count())
                .isBetween(1900L, 2100L);
    }

    @Test
    void sinesHaveSevenDigits() {
        for (double angle = -1000; angle < 1000; angle += 0.37) {
            assertThat(Math.hypot(Sines.sin(angle) - Math.sin(angle), Sines.cos(angle) - Math.cos(angle)))
                    .isLessThan(1e-7);
        }
    }

    private static Drawn one(double age, EmitterBuilder emitter) {
        List<Drawn> all = Drawn.at(age, emitter.burst(1).life(2, 0));
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    /** For 4,000 samples, Kolmogorov and Smirnov allow 0.031 at a level of 0.1%. */
    private static void assertEven(List<Drawn> all, ToDoubleFunction<Drawn> part, double least, double most) {
        double[] sorted = all.stream().mapToDouble(part).sorted().toArray();
        double worst = 0;
        for (int i = 0; i < sorted.length; i++) {
            worst = Math.max(worst, Math.abs((sorted[i] - least) / (most - least) - (double) i / sorted.length));
        }
        assertThat(worst).isLessThan(0.031);
    }
}
