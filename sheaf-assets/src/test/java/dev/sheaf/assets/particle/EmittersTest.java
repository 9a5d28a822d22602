package dev.sheaf.assets.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Blend;
import dev.sheaf.BlendFactors;
import dev.sheaf.BlendFactors.Factor;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.scene.particle.ColorSpread;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.scene.particle.Motion;
import dev.sheaf.scene.particle.ParticleSystem;
import dev.sheaf.scene.particle.PositionMode;
import dev.sheaf.scene.particle.Spread;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the settings of a file mean. */
class EmittersTest {
    private final EmitterFiles files;

    EmittersTest(@TempDir Path folder) {
        files = new EmitterFiles(folder);
    }

    @Test
    void readsEverySettingOfAPex() throws IOException {
        Emitter read = files.pex("""
                <maxParticles value="50"/><particleLifespanVariance value="0.5"/><duration value="3.00"/>
                <sourcePosition x="300" y="200"/><sourcePositionVariance x="7" y="-9"/><yCoordFlipped value="-1"/>
                <speed value="100"/><speedVariance value="30"/><angle value="270"/><angleVariance value="45"/>
                <gravity x="1" y="2"/><radialAcceleration value="3"/><radialAccelVariance value="4"/>
                <tangentialAcceleration value="5"/><tangentialAccelVariance value="6"/>
                <startParticleSize value="70"/><startParticleSizeVariance value="8"/>
                <finishParticleSize value="10"/><FinishParticleSizeVariance value="5"/>
                <rotationStart value="90"/><rotationStartVariance value="180"/>
                <rotationEnd value="720"/><rotationEndVariance value="45"/>
                <startColor red="1.2" green="0.2" blue="0" alpha="0.6"/><startColorVariance red="-0.2" alpha="0.4"/>
                <finishColor red="0" green="1" blue="0.4" alpha="0"/><finishColorVariance green="0.8" blue="1"/>
                <blendFuncSource value="770"/><blendFuncDestination value="1"/>
                """);

        assertThat(read)
                .isEqualTo(Emitter.builder(read.image())
                        .maxParticles(50)
                        .rate(25)
                        .life(2, 0.5)
                        .duration(3)
                        .area(14, 18)
                        .speed(100, 30)
                        .direction(1.5 * Math.PI, Math.PI / 4)
                        .gravity(1, 2)
                        .radialAcceleration(3, 4)
                        .tangentialAcceleration(5, 6)
                        .startSize(70, 8)
                        .endSize(10, 5)
                        .aspect(0.5)
                        .startRotation(Math.PI / 2, Math.PI)
                        .endRotation(4 * Math.PI, Math.PI / 4)
                        .startColor(0x99FF3300, 0x66330000)
                        .endColor(0x0000FF66, 0x0000CCFF)
                        .blend(Blend.ADDITIVE)
                        .build());
    }

    @Test
    void readsWhatOnlyAPlistHas() throws IOException {
        Emitter read = files.plist(
                "finishParticleSize=-1 rotationIsDir=true positionType=2 emissionRate=7 duration=-1 rotationStart=90");

        assertThat(read.endSize()).isNull();
        assertThat(read.aspect()).isEqualTo(1);
        assertThat(read.motion())
                .isEqualTo(new Motion.Gravity(Spread.ZERO, new Point(0, 0), Spread.ZERO, Spread.ZERO, true));
        assertThat(read.positionMode()).isEqualTo(PositionMode.GROUPED);
        assertThat(read.rate()).isEqualTo(7);
        assertThat(read.duration()).isInfinite();
        assertThat(read.startRotation()).isEqualTo(Spread.of(Math.PI / 2));
        assertThat(files.plist("emitterType=1.0 maxRadius=9 maxRadiusVariance=2 minRadius=-1")
                        .motion())
                .isEqualTo(new Motion.Radius(Spread.of(9, 2), null, Spread.ZERO));
    }

    /** The reference moves a particle as cocos2d-x does, with y up, in very short frames. */
    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void gravityModeMovesAsInCocos(int flipped) throws IOException {
        double x = 0;
        double y = 0;
        double vx = 90 * Math.cos(Math.toRadians(60));
        double vy = 90 * Math.sin(Math.toRadians(60));
        double dt = 1e-5;
        for (int frame = 0; frame < 150_000; frame++) {
            x += vx * dt * flipped;
            y += vy * dt * flipped;
            double length = Math.sqrt(x * x + y * y);
            vx += dt * (10 + (15 * x - 25 * y) / length);
            vy += dt * (-40 + (15 * y + 25 * x) / length);
        }

        assertAt(
                x,
                -y,
                files.plist("angle=60 speed=90 gravityx=10 gravityy=-40 radialAcceleration=15 "
                        + "tangentialAcceleration=25 yCoordFlipped=" + flipped));
    }

    @Test
    void radiusModeMovesAsInTheEngines() throws IOException {
        String plist =
                "emitterType=1 angle=20 rotatePerSecond=30 maxRadius=100 minRadius=20 sourcePositionVariancex=50";
        double x = -40 * Math.cos(Math.toRadians(65));
        double y = -40 * Math.sin(Math.toRadians(65));

        assertAt(x, -y, files.plist(plist));
        assertAt(x, y, files.plist(plist + " yCoordFlipped=-1"));
        assertAt(x, y, files.pex("""
                <emitterType value="1"/><angle value="20"/><rotatePerSecond value="30"/>
                <maxRadius value="100"/><minRadius value="20"/>
                """));
    }

    /** Half of these particles draw a life below zero. A short duration gives them no second chance. */
    @ParameterizedTest
    @CsvSource({"0.01, 400", "-1, 800"})
    void aLifeOfZeroIsAnExplosion(String duration, int alive) throws IOException {
        Emitter emitter =
                files.plist("maxParticles=800 particleLifespan=0 particleLifespanVariance=500 duration=" + duration);
        ParticleSystem system = new ParticleSystem(emitter, 0);

        system.update(0.03);

        assertThat(emitter.life()).isEqualTo(Spread.between(0, 500));
        assertThat(system.liveCount()).isEqualTo(alive);
    }

    @ParameterizedTest
    @CsvSource({"770, 1, ADDITIVE, 51", "1, 1, ADDITIVE, 255", "770, 771, SRC_OVER, 51", "1, 771, SRC_OVER, 51"})
    void theUsualBlendsShareADrawCall(int source, int destination, Blend blend, int alpha) throws IOException {
        Emitter read =
                files.plist("startColorAlpha=0.2 blendFuncSource=" + source + " blendFuncDestination=" + destination);

        assertThat(read.paint().blend()).isEqualTo(blend);
        assertThat(read.startColor()).isEqualTo(new ColorSpread(alpha << 24, 0));
    }

    @Test
    void otherBlendsKeepTheirFactors() throws IOException {
        assertThat(files.plist("blendFuncSource=774 blendFuncDestination=771")
                        .paint()
                        .blend())
                .isEqualTo(new BlendFactors(
                        Factor.DST_COLOR, Factor.ONE_MINUS_SRC_ALPHA, Factor.ONE, Factor.ONE_MINUS_SRC_ALPHA));
        assertThat(files.plist("blendFuncSource=770 blendFuncDestination=769")
                        .paint()
                        .blend())
                .isEqualTo(new BlendFactors(
                        Factor.ONE, Factor.ONE_MINUS_SRC_COLOR, Factor.ONE, Factor.ONE_MINUS_SRC_ALPHA));
    }

    /** Asserts where the one particle, which has no size, is after 1.5 s. */
    private static void assertAt(double x, double y, Emitter emitter) {
        ParticleSystem system = new ParticleSystem(emitter, 0);
        system.update(1.5);
        Rect place = system.tightBounds();
        assertThat(new double[] {place.x(), place.y()}).containsExactly(new double[] {x, y}, within(0.02));
    }
}
