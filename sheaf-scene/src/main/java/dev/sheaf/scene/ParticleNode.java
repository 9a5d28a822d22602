package dev.sheaf.scene;

import dev.sheaf.Canvas;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.scene.particle.ParticleSystem;
import dev.sheaf.scene.particle.PositionMode;

/**
 * An {@link Emitter} at the node's origin. It starts with the emitter's paint, plays from when it joins a scene, and runs by
 * that scene's clock, whether or not it shows. Particles are never hit by {@link Scene#nodeAt}.
 *
 * <pre>{@code
 * rocket.add(new ParticleNode(exhaust)).setPosition(0, 24);
 * scene.add(new ParticleNode(explosion, seed).setRemovedWhenOver(true)).setPosition(x, y);
 * }</pre>
 */
public class ParticleNode extends ContentNode {
    private final ParticleSystem system;
    private final Painter painter = this::draw;
    private boolean removedWhenOver;

    // The two clocks when the node joined its scene. One difference could round, and so take the system back in time.
    private double joinedAt;
    private double ageOnJoining;

    // A game may move the node before it advances the scene or after. So the time and the place are noted, and the
    // system is told of them only when it is needed, or when the next time comes.
    private final Affine place = new Affine();
    private double notedTime;
    private boolean noted;
    private boolean notedJump;
    private boolean jumping;

    /** From the coordinates that the particles stay in to the node's. */
    private final Affine toLocal = new Affine();

    private final double[] sides = new double[4];
    private final Bounds particleBounds = new Bounds();

    /** Makes a node with the seed 0. Give nodes that share an emitter different seeds, or they all look the same. */
    public ParticleNode(Emitter emitter) {
        this(emitter, 0);
    }

    @SuppressWarnings("this-escape") // Setting the paint calls nothing that a subclass can override.
    public ParticleNode(Emitter emitter, long seed) {
        system = new ParticleSystem(emitter, seed);
        setPaint(emitter.paint());
    }

    public final Emitter emitter() {
        return system.emitter();
    }

    /** Lets no more particles be born. Those that are alive live on. */
    public final ParticleNode stop() {
        current().stop();
        return woken();
    }

    /** Goes on emitting after a {@link #stop()}. If the emitter's duration has run out, it {@link #restart()}s. */
    public final ParticleNode start() {
        current().start();
        return woken();
    }

    /** Removes every particle, and plays the effect from its beginning, wherever the node is next seen. */
    public final ParticleNode restart() {
        return restart(0);
    }

    /** Restarts as if that had been done some seconds ago, so that a fire is already burning when it is first seen. */
    public final ParticleNode restart(double secondsAgo) {
        current().restart(secondsAgo);
        return woken();
    }

    /** Makes this frame's move a jump. Otherwise particles are born all along the way. */
    public final ParticleNode breakTrail() {
        jumping = true;
        return this;
    }

    /** Tells whether particles are still to be born. */
    public final boolean isEmitting() {
        return current().isEmitting();
    }

    /** Tells whether it is no longer emitting, and its last particle has died. */
    public final boolean isOver() {
        return current().isOver();
    }

    /** Counts the particles that are alive. */
    public final int liveCount() {
        return current().liveCount();
    }

    public final boolean isRemovedWhenOver() {
        return removedWhenOver;
    }

    /** Has the node {@linkplain #remove() remove} itself once it is over, by the next advance or draw of its scene. */
    public final ParticleNode setRemovedWhenOver(boolean removed) {
        removedWhenOver = removed;
        return woken();
    }

    /** Runs the particles. A subclass that overrides this calls it, and returns no later time than it does. */
    @Override
    protected double advance(double seconds) {
        tell();
        boolean ended = ageAt(seconds) >= system.time() && system.isOver();
        note(seconds);
        if (ended) {
            prepare();
        }
        return ended ? Double.MAX_VALUE : seconds;
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        current().readBounds(sides);
        particleBounds.clear().include(sides[0], sides[1], sides[2], sides[3]);
        bounds.include(particleBounds, toLocal);
    }

    @Override
    protected final void emit(RenderQueue queue) {
        queue.add(painter);
    }

    /** Its bounds say where particles can be, which is mostly empty space. */
    @Override
    protected boolean contains(double x, double y) {
        return false;
    }

    @Override
    final void sceneChanged() {
        tell();
        joinedAt = time();
        ageOnJoining = system.time();
        jumping = true;
    }

    /** Particles that stay behind have other bounds in the node whenever any ancestor moves, which nothing reports. */
    @Override
    final void prepare() {
        changed();
        if (current().isOver() && removedWhenOver) {
            remove();
        }
    }

    private ParticleSystem current() {
        if (scene != null) {
            note(scene.time());
            tell();
        }
        return system;
    }

    private void note(double seconds) {
        if (emitter().positionMode() != PositionMode.GROUPED) {
            Tree.toAncestor(this, emitter().positionMode() == PositionMode.RELATIVE ? parent : null, place);
            toLocal.setInverse(place);
        }
        notedTime = ageAt(seconds);
        noted = true;
        notedJump |= jumping;
        jumping = false;
    }

    private double ageAt(double seconds) {
        return ageOnJoining + (seconds - joinedAt);
    }

    private void tell() {
        if (notedJump) {
            update(system.time());
        }
        if (noted) {
            update(notedTime);
        }
        noted = false;
        notedJump = false;
    }

    private void update(double time) {
        system.update(time, place.a, place.b, place.c, place.d, place.tx, place.ty);
    }

    private ParticleNode woken() {
        wake();
        return this;
    }

    private void draw(Canvas canvas, int tint) {
        canvas.concat(toLocal.a, toLocal.b, toLocal.c, toLocal.d, toLocal.tx, toLocal.ty);
        system.draw(canvas, tint, paint());
    }
}
