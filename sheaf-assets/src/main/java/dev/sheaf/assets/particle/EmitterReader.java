package dev.sheaf.assets.particle;

import dev.sheaf.Color;
import dev.sheaf.ImageRegion;
import dev.sheaf.Point;
import dev.sheaf.assets.AssetException;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.scene.particle.EmitterBuilder;
import dev.sheaf.scene.particle.Motion;
import dev.sheaf.scene.particle.PositionMode;
import dev.sheaf.scene.particle.Spread;
import java.util.List;

/** Turns a file's settings into an emitter: degrees into radians, y up into y down, and a pool's size into a rate. */
final class EmitterReader {
    /** As an end size or an end radius, it means that the first one is kept. */
    private static final double AS_AT_START = -1;

    /** The rate is a count over the life, which editors let be 0. Starling then takes it as this. */
    private static final double LEAST_LIFE = 0.01;

    /** An engine emits for a frame before it looks at the duration. */
    private static final double FRAME = 1.0 / 60;

    private static final double DEGREE = Math.PI / 180;

    private final Settings settings;

    /** What a file's y is multiplied by. */
    private final int down;

    /** cocos2d-x's {@code yCoordFlipped}, which Starling ignores. */
    private final int flip;

    EmitterReader(Settings settings) throws AssetException {
        this.settings = settings;
        down = settings.cocos ? -1 : 1;
        flip = settings.cocos && settings.number("yCoordFlipped") < 0 ? -1 : 1;
    }

    Emitter read(ImageRegion image) throws AssetException {
        EmitterBuilder emitter = Emitter.builder(image);
        readEmission(emitter);
        readLooks(emitter);
        if (settings.choice("emitterType", List.of(false, true), "0 for gravity or 1 for radius")) {
            readRadiusMode(emitter);
        } else {
            readGravityMode(emitter);
        }
        List<PositionMode> modes = List.of(PositionMode.FREE, PositionMode.RELATIVE, PositionMode.GROUPED);
        return emitter.positionMode(
                        settings.choice("positionType", modes, "0 for free, 1 for relative or 2 for grouped"))
                .build();
    }

    private void readEmission(EmitterBuilder emitter) throws AssetException {
        double count = settings.number("maxParticles");
        if (count < 0 || count > Emitter.MAX_PARTICLES) {
            throw settings.field("maxParticles").invalid("from 0 to " + Emitter.MAX_PARTICLES);
        }
        Spread life = settings.spread("particleLifespan");
        // Particles that draw a life below zero die unseen, so they are left out of the rate.
        Spread seen = life.min() < 0 ? Spread.between(0, life.max()) : life;
        if (seen.mean() < Emitter.MIN_LIFE) {
            throw settings.field("particleLifespan").invalid("above 0 with its variance, or no particle would live");
        }
        double stated = settings.number("emissionRate");
        double rate = stated > 0 ? stated : (int) count / Math.max(LEAST_LIFE, life.mean());
        double duration = settings.number("duration", -1);
        emitter.maxParticles((int) count)
                .life(seen.mean(), seen.variance())
                .rate(life.min() < 0 ? rate * seen.variance() / life.variance() : rate)
                .duration(duration < 0 ? Double.POSITIVE_INFINITY : duration == 0 ? FRAME : duration);
    }

    private void readLooks(EmitterBuilder emitter) throws AssetException {
        Spread startSize = settings.spread("startParticleSize");
        Spread endSize = settings.spread("finishParticleSize");
        emitter.startSize(startSize.mean(), startSize.variance());
        if (endSize.mean() != AS_AT_START) {
            emitter.endSize(endSize.mean(), endSize.variance());
        }
        if (settings.cocos) {
            emitter.aspect(1);
        }
        // Both engines turn sprites clockwise, whichever way their y runs.
        Spread startRotation = times(DEGREE, settings.spread("rotationStart"));
        Spread endRotation = times(DEGREE, settings.spread("rotationEnd"));
        emitter.startRotation(startRotation.mean(), startRotation.variance())
                .endRotation(endRotation.mean(), endRotation.variance());

        BlendFunction blend = BlendFunction.read(settings);
        int opaque = blend.readsAlpha() ? 0 : Color.BLACK;
        emitter.blend(blend.blending())
                .startColor(color("startColor", false) | opaque, color("startColorVariance", true) & ~opaque)
                .endColor(color("finishColor", false) | opaque, color("finishColorVariance", true) & ~opaque);
    }

    /** A flipped emitter's particles go against their velocity, along both axes, as if every force were reversed. */
    private void readGravityMode(EmitterBuilder emitter) throws AssetException {
        Spread angle = times(down * DEGREE, settings.spread("angle"));
        emitter.area(2 * settings.number("sourcePositionVariancex"), 2 * settings.number("sourcePositionVariancey"))
                .direction(angle.mean() + (flip < 0 ? Math.PI : 0), angle.variance())
                .motion(new Motion.Gravity(
                        settings.spread("speed"),
                        // Adding zero turns -0 into 0.
                        new Point(
                                flip * settings.number("gravityx") + 0.0,
                                flip * down * settings.number("gravityy") + 0.0),
                        times(flip, acceleration("radial")),
                        times(flip * down, acceleration("tangential")),
                        settings.flag("rotationIsDir")));
    }

    /** Engines start a particle on the side opposite to its angle, and ignore the source's variance in this mode. */
    private void readRadiusMode(EmitterBuilder emitter) throws AssetException {
        double sense = flip * down * DEGREE;
        Spread angle = times(sense, settings.spread("angle"));
        Spread endRadius = settings.spread("minRadius");
        emitter.direction(angle.mean() + Math.PI, angle.variance())
                .motion(new Motion.Radius(
                        settings.spread("maxRadius"),
                        endRadius.mean() == AS_AT_START ? null : endRadius,
                        times(sense, settings.spread("rotatePerSecond"))));
    }

    private Spread acceleration(String kind) throws AssetException {
        return Spread.of(settings.number(kind + "Acceleration"), settings.number(kind + "AccelVariance"));
    }

    private int color(String key, boolean variance) throws AssetException {
        int color = 0;
        for (String channel : List.of("Alpha", "Red", "Green", "Blue")) {
            double value = settings.number(key + channel);
            color = color << 8 | (int) Math.round(255 * Math.min(1, variance ? Math.abs(value) : Math.max(0, value)));
        }
        return color;
    }

    private static Spread times(double factor, Spread spread) {
        return Spread.of(factor * spread.mean(), factor * spread.variance());
    }
}
