package dev.sheaf.scene.particle;

import dev.sheaf.Blending;
import dev.sheaf.Color;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import org.jspecify.annotations.Nullable;

/** Makes an {@link Emitter}. A mean and a variance are those of a {@link Spread}. */
public final class EmitterBuilder {
    private ImageRegion image;
    private Paint paint = Paint.DEFAULT;
    private PositionMode positionMode = PositionMode.FREE;
    private double rate = 10;
    private double duration = Double.POSITIVE_INFINITY;
    private int maxParticles = Emitter.MAX_PARTICLES;
    private Spread life = Spread.of(1);
    private Spread x = Spread.ZERO;
    private Spread y = Spread.ZERO;
    private Spread direction = Spread.of(0, Math.PI);
    private Motion motion = Motion.Gravity.STILL;
    private Spread startSize;
    private @Nullable Spread endSize;
    private double aspect;
    private Spread startRotation = Spread.ZERO;
    private @Nullable Spread endRotation;
    private ColorSpread startColor = new ColorSpread(Color.WHITE, 0);
    private @Nullable ColorSpread endColor;

    EmitterBuilder(ImageRegion image) {
        this.image = image;
        startSize = Spread.of(image.width());
        aspect = image.height() / image.width();
    }

    EmitterBuilder(Emitter from) {
        image = from.image();
        paint = from.paint();
        positionMode = from.positionMode();
        rate = from.rate();
        duration = from.duration();
        maxParticles = from.maxParticles();
        life = from.life();
        x = from.x();
        y = from.y();
        direction = from.direction();
        motion = from.motion();
        startSize = from.startSize();
        endSize = from.endSize();
        aspect = from.aspect();
        startRotation = from.startRotation();
        endRotation = from.endRotation();
        startColor = from.startColor();
        endColor = from.endColor();
    }

    /** Replaces the image, and keeps the particles' sizes and aspect. */
    public EmitterBuilder image(ImageRegion image) {
        this.image = image;
        return this;
    }

    public EmitterBuilder paint(Paint paint) {
        this.paint = paint;
        return this;
    }

    /** Changes the blend of the paint. */
    public EmitterBuilder blend(Blending blend) {
        return paint(paint.withBlend(blend));
    }

    /** Says what particles are attached to. They are {@link PositionMode#FREE} by default. */
    public EmitterBuilder positionMode(PositionMode mode) {
        positionMode = mode;
        return this;
    }

    /** Sets the births in a second. An infinite rate keeps {@link #maxParticles} alive from the first moment. */
    public EmitterBuilder rate(double perSecond) {
        rate = perSecond;
        return this;
    }

    /** Sets for how long particles are born, which is for ever by default. */
    public EmitterBuilder duration(double seconds) {
        duration = seconds;
        return this;
    }

    /** Limits the particles that are alive at once. At the limit, a birth waits for a death. */
    public EmitterBuilder maxParticles(int count) {
        maxParticles = count;
        return this;
    }

    /** Sets the rate, the duration and the limit so that this many particles are born at once, and no more. */
    public EmitterBuilder burst(int count) {
        return rate(Double.POSITIVE_INFINITY).duration(0).maxParticles(count);
    }

    /** Sets how long a particle lives, as a {@link Spread}. */
    public EmitterBuilder life(double seconds, double variance) {
        life = Spread.of(seconds, variance);
        return this;
    }

    /** Lets particles be born anywhere in a rectangle that is centred on the emitter. */
    public EmitterBuilder area(double width, double height) {
        x = Spread.of(0, width / 2);
        y = Spread.of(0, height / 2);
        return this;
    }

    /** Sets the angle from the x axis at which particles leave. By default they go every way. */
    public EmitterBuilder direction(double radians, double variance) {
        direction = Spread.of(radians, variance);
        return this;
    }

    /**
     * Sets all of the motion. {@link #speed}, {@link #gravity}, the two accelerations and {@link #aligned} each set a part
     * of a {@link Motion.Gravity}, and choose that mode.
     */
    public EmitterBuilder motion(Motion motion) {
        this.motion = motion;
        return this;
    }

    /** Sets how fast a particle is thrown, in units a second. */
    public EmitterBuilder speed(double mean, double variance) {
        Motion.Gravity old = thrown();
        return motion(new Motion.Gravity(
                Spread.of(mean, variance),
                old.gravity(),
                old.radialAcceleration(),
                old.tangentialAcceleration(),
                old.aligned()));
    }

    /** Sets a constant acceleration. It is in the emitter's coordinates, so it turns with the emitter. */
    public EmitterBuilder gravity(double x, double y) {
        Motion.Gravity old = thrown();
        return motion(new Motion.Gravity(
                old.speed(), new Point(x, y), old.radialAcceleration(), old.tangentialAcceleration(), old.aligned()));
    }

    /** Sets an acceleration away from the emitter. */
    public EmitterBuilder radialAcceleration(double mean, double variance) {
        Motion.Gravity old = thrown();
        return motion(new Motion.Gravity(
                old.speed(), old.gravity(), Spread.of(mean, variance), old.tangentialAcceleration(), old.aligned()));
    }

    /** Sets an acceleration clockwise around the emitter. */
    public EmitterBuilder tangentialAcceleration(double mean, double variance) {
        Motion.Gravity old = thrown();
        return motion(new Motion.Gravity(
                old.speed(), old.gravity(), old.radialAcceleration(), Spread.of(mean, variance), old.aligned()));
    }

    /** Says whether particles are born pointing the way that they go. */
    public EmitterBuilder aligned(boolean aligned) {
        Motion.Gravity old = thrown();
        return motion(new Motion.Gravity(
                old.speed(), old.gravity(), old.radialAcceleration(), old.tangentialAcceleration(), aligned));
    }

    /** Sets the width at birth. A width below zero counts as zero. */
    public EmitterBuilder startSize(double mean, double variance) {
        startSize = Spread.of(mean, variance);
        return this;
    }

    /** Sets the width at death. Without it, each particle keeps its first. */
    public EmitterBuilder endSize(double mean, double variance) {
        endSize = Spread.of(mean, variance);
        return this;
    }

    /** Sets a particle's height over its width, which is the image's by default. */
    public EmitterBuilder aspect(double heightOverWidth) {
        aspect = heightOverWidth;
        return this;
    }

    /** Sets the rotation at birth. */
    public EmitterBuilder startRotation(double radians, double variance) {
        startRotation = Spread.of(radians, variance);
        return this;
    }

    /** Sets the rotation at death, which may be many turns. Without it, particles do not spin. */
    public EmitterBuilder endRotation(double radians, double variance) {
        endRotation = Spread.of(radians, variance);
        return this;
    }

    /** Sets the {@linkplain Color colour} that multiplies the image at birth. */
    public EmitterBuilder startColor(int color) {
        return startColor(color, 0);
    }

    /** Sets the colour at birth as a {@link ColorSpread}. */
    public EmitterBuilder startColor(int mean, int variance) {
        startColor = new ColorSpread(mean, variance);
        return this;
    }

    /** Sets the colour at death. Without it, each particle keeps its first. */
    public EmitterBuilder endColor(int color) {
        return endColor(color, 0);
    }

    /** Sets the colour at death as a {@link ColorSpread}. */
    public EmitterBuilder endColor(int mean, int variance) {
        endColor = new ColorSpread(mean, variance);
        return this;
    }

    /**
     * Returns the emitter.
     *
     * @throws IllegalArgumentException if a number is out of its range
     */
    public Emitter build() {
        return new Emitter(
                image,
                paint,
                positionMode,
                rate,
                duration,
                maxParticles,
                life,
                x,
                y,
                direction,
                motion,
                startSize,
                endSize,
                aspect,
                startRotation,
                endRotation,
                startColor,
                endColor);
    }

    private Motion.Gravity thrown() {
        return motion instanceof Motion.Gravity gravity ? gravity : Motion.Gravity.STILL;
    }
}
