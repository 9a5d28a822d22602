package dev.sheaf.scene.particle;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Transform;
import dev.sheaf.scene.internal.Extent;

/**
 * An {@link Emitter} at play. Tell it the time and where the emitter is, and then draw it:
 *
 * <pre>{@code
 * ParticleSystem smoke = new ParticleSystem(emitter, seed);
 * smoke.update(seconds, Transform.translation(x, y));
 * smoke.draw(canvas);
 * }</pre>
 *
 * <p>It starts to emit at time 0. The picture at a time is the same by whatever steps that time was reached, and a long
 * step costs no more than making the particles that are then alive. While the emitter stands still, an update touches no
 * particle, so a system that is not drawn costs next to nothing.
 *
 * <p>No method allocates, apart from those that return a rectangle. One thread at a time may use a system.
 */
public final class ParticleSystem {
    /** The furthest that a time can be from 0, in seconds: about 300 years. */
    public static final double MAX_TIME = 1e10;

    private final Emitter emitter;
    private final Population population;
    private final Trail trail;
    private final Sprites sprites;
    private final Extent bounds = new Extent();

    private final boolean grouped;
    private final Pose pose = new Pose();
    private final Pose nextPose = new Pose();

    /** Where particles are born: the emitter's pose, unless they are grouped and so stay in its coordinates. */
    private final Pose source;

    private boolean placed;
    private double time;
    private double startTime;

    /** How far the time is ahead of the clock of the births, which waits while the system is stopped. */
    private double delay;

    private boolean stopped;
    private double clockAtStop;

    /** Systems with equal emitters and seeds draw the same picture. */
    public ParticleSystem(Emitter emitter, long seed) {
        this.emitter = emitter;
        population = new Population(emitter, seed);
        trail = new Trail(emitter, population.particles.mover.reach());
        sprites = new Sprites(Math.min(Sprites.MOST, population.births.slots()));
        grouped = emitter.positionMode() == PositionMode.GROUPED;
        source = grouped ? new Pose() : pose;
        trail.reset(pose, 0);
    }

    public Emitter emitter() {
        return emitter;
    }

    /** Returns the time of the last update. */
    public double time() {
        return time;
    }

    /** Goes to a time, in seconds, and leaves the emitter where it is, which at first is the origin. */
    public void update(double time) {
        update(time, pose.a, pose.b, pose.c, pose.d, pose.x, pose.y);
    }

    /**
     * Goes to a time, in seconds, at which the emitter is in a new place. Particles that were born since the last update
     * are spread along the way there. To leave no trail, move the emitter without changing the time.
     *
     * <p>An earlier time plays the effect again from its last restart, with no stops and in the new place.
     *
     * @param transform from the emitter's coordinates to those that the system is drawn in. Particles that are not
     *     {@linkplain PositionMode#GROUPED grouped} stay behind in the latter: the world's for free particles, and the
     *     parent's for relative ones. While it is not finite, the emitter stays where it was
     * @throws IllegalArgumentException if the time is NaN or past {@link #MAX_TIME}
     */
    public void update(double time, Transform transform) {
        update(time, transform.a(), transform.b(), transform.c(), transform.d(), transform.tx(), transform.ty());
    }

    /** The same as {@link #update(double, Transform)}, given the parts of the transform. */
    public void update(double time, double a, double b, double c, double d, double tx, double ty) {
        checkTime(time);
        if (Double.isFinite(a + b + c + d + tx + ty)) {
            nextPose.set(a, b, c, d, tx, ty);
        }
        if (time < this.time) {
            this.time = time;
            startAt(startTime);
        }
        double last = this.time;
        if (!placed) {
            // Whatever was made before the emitter had a place is made again there.
            population.clear();
        }
        if (grouped || !placed) {
            trail.reset(nextPose, last);
        } else {
            trail.extend(pose, nextPose, last);
            if (!pose.is(nextPose)) {
                catchUp();
                this.time = time;
                population.catchUp(clock(), time - last, time, delay, pose, nextPose);
            }
        }
        this.time = time;
        pose.set(nextPose);
        placed = true;
    }

    /** Lets no more particles be born. Those that are alive live on. */
    public void stop() {
        catchUp();
        clockAtStop = clock();
        stopped = true;
    }

    /** Goes on emitting after a {@link #stop()}. If the emitter's duration has run out, it {@link #restart()}s. */
    public void start() {
        if (clock() >= population.births.end()) {
            restart();
        } else if (stopped) {
            delay = time - clockAtStop;
            stopped = false;
        }
    }

    /** Removes every particle, and plays the effect from its beginning. The next update leaves no trail. */
    public void restart() {
        restart(0);
    }

    /** Restarts as if that had been done some seconds ago, so that a fire is already burning when it is first seen. */
    public void restart(double secondsAgo) {
        checkTime(secondsAgo);
        startAt(time - secondsAgo);
    }

    /** Tells whether particles are still to be born: the system is not stopped, and its duration has not run out. */
    public boolean isEmitting() {
        return !stopped && clock() < population.births.end();
    }

    /** Tells whether it is no longer emitting, and its last particle has died. */
    public boolean isOver() {
        if (isEmitting()) {
            return false;
        }
        catchUp();
        return !population.isAlive(time);
    }

    /** Counts the particles that are alive. */
    public int liveCount() {
        catchUp();
        return population.particles.countAlive(time);
    }

    /**
     * Returns a box that holds every particle, in the coordinates that the system is drawn in. It follows from the
     * emitter and from where that has lately been, and is empty once the system is over.
     */
    public Rect bounds() {
        return findBounds().toRect();
    }

    /** Writes the left, top, right and bottom of {@link #bounds()} to an array. An empty box is inside out. */
    public void readBounds(double[] sides) {
        findBounds();
        sides[0] = bounds.left;
        sides[1] = bounds.top;
        sides[2] = bounds.right;
        sides[3] = bounds.bottom;
    }

    /** Returns the least box that holds every particle, which takes as long as drawing them. */
    public Rect tightBounds() {
        catchUp();
        bounds.clear();
        for (int done = 0; done < population.births.slots(); ) {
            done += gather(done);
            sprites.addTo(bounds, grouped ? pose : population.origin);
        }
        return bounds.toRect();
    }

    public void draw(Canvas canvas) {
        draw(canvas, Color.WHITE);
    }

    /** Draws the particles, multiplied by a {@linkplain Color colour} whose alpha is their opacity. */
    public void draw(Canvas canvas, int tint) {
        draw(canvas, tint, emitter.paint());
    }

    /** Draws the particles with a tint, and with a paint in place of the emitter's. */
    public void draw(Canvas canvas, int tint, Paint paint) {
        if (canvas.isCulling() && !mayShow(canvas)) {
            return;
        }
        catchUp();
        Pose frame = grouped ? pose : population.origin;
        canvas.save();
        canvas.concat(frame.a, frame.b, frame.c, frame.d, frame.x, frame.y);
        for (int done = 0; done < population.births.slots(); ) {
            done += gather(done);
            if (tint != Color.WHITE) {
                sprites.multiply(tint);
            }
            canvas.drawAll(emitter.image(), sprites.places, sprites.tints, 0, sprites.count, paint);
        }
        canvas.restore();
    }

    private Extent findBounds() {
        bounds.clear();
        if (!isOver()) {
            trail.addTo(bounds);
        }
        return bounds;
    }

    private boolean mayShow(Canvas canvas) {
        findBounds();
        return bounds.left <= canvas.visibleRight()
                && bounds.right >= canvas.visibleLeft()
                && bounds.top <= canvas.visibleBottom()
                && bounds.bottom >= canvas.visibleTop();
    }

    /** Gathers from the slots that follow so many in the order of drawing, and returns how many it looked at. */
    private int gather(int done) {
        Births births = population.births;
        int first = (births.oldestSlot(Math.max(0, Math.min(clock(), births.end()))) + done) % births.slots();
        int count = Math.min(Sprites.MOST, births.slots() - Math.max(first, done));
        population.particles.gather(first, first + count, time, sprites);
        return count;
    }

    private void startAt(double start) {
        startTime = start;
        delay = start;
        stopped = false;
        placed = false;
        population.clear();
        trail.reset(pose, time);
    }

    /** Births are put off only while the emitter stands still, so those that are due all have one pose. */
    private void catchUp() {
        population.catchUp(clock(), 0, time, delay, source, source);
    }

    private double clock() {
        return stopped ? clockAtStop : time - delay;
    }

    private static void checkTime(double seconds) {
        if (!(Math.abs(seconds) <= MAX_TIME)) {
            throw new IllegalArgumentException("A time must be within " + MAX_TIME + " s of 0, but got " + seconds);
        }
    }
}
