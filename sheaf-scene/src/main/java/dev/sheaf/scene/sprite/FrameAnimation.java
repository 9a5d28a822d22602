package dev.sheaf.scene.sprite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Frames that follow one another. It is immutable, and the frame depends only on the time that is asked for, so one
 * animation serves any number of sprites. It starts out looping forward.
 *
 * <pre>{@code
 * FrameAnimation wave = FrameAnimation.of(frames, 0.1).pingPong().times(4);
 * }</pre>
 */
public final class FrameAnimation {
    private static final int FOREVER = 0;

    /** Frames start this much early, so that at 0.3 s three frames of 0.1 s are over, although their sum is greater. */
    private static final double EARLY = 1e-9;

    /** Keeps the number of a step within a long. */
    private static final double MAX_STEPS = 0x1p60;

    private final List<SpriteFrame> frames;
    private final List<Double> durations;
    private final boolean pingPong;
    private final int passes;

    /** When each step of one cycle starts, and then when the cycle ends. A step is one showing of a frame. */
    private final double[] starts;

    private final long lastStep;

    private FrameAnimation(List<SpriteFrame> frames, List<Double> durations, boolean pingPong, int passes) {
        this.frames = List.copyOf(frames);
        this.durations = List.copyOf(durations);
        this.pingPong = pingPong;
        this.passes = passes;
        int count = frames.size();
        this.starts = new double[(pingPong ? Math.max(1, 2 * count - 2) : count) + 1];
        for (int step = 0; step < cycleSteps(); step++) {
            starts[step + 1] = starts[step] + this.durations.get(indexOf(step));
        }
        long last = pingPong ? passes * (count - 1L) : (long) passes * count - 1;
        this.lastStep = passes == FOREVER ? Long.MAX_VALUE : last;
    }

    /** Returns the loop in which each frame shows for the same number of seconds. */
    public static FrameAnimation of(List<SpriteFrame> frames, double secondsEach) {
        return of(frames, Collections.nCopies(frames.size(), secondsEach));
    }

    /** Returns the loop in which each frame shows for its own number of seconds. */
    public static FrameAnimation of(List<SpriteFrame> frames, List<Double> durations) {
        if (frames.isEmpty() || frames.size() != durations.size()) {
            throw new IllegalArgumentException(
                    "An animation needs at least one frame, and a duration for each, but got %d and %d"
                            .formatted(frames.size(), durations.size()));
        }
        for (double seconds : durations) {
            if (!(seconds > 0 && Double.isFinite(seconds))) {
                throw new IllegalArgumentException(
                        "A frame's duration must be positive and finite, but got " + seconds);
            }
        }
        return new FrameAnimation(frames, durations, false, FOREVER);
    }

    /** Returns this animation played without end. */
    public FrameAnimation looped() {
        return new FrameAnimation(frames, durations, pingPong, FOREVER);
    }

    /** Returns this animation stopping at its last frame. */
    public FrameAnimation once() {
        return times(1);
    }

    /** Returns this animation stopping after some passes through its frames. Each way of a ping-pong is one pass. */
    public FrameAnimation times(int passes) {
        if (passes < 1) {
            throw new IllegalArgumentException("An animation plays at least once, but got " + passes + " times");
        }
        return new FrameAnimation(frames, durations, pingPong, passes);
    }

    /** Returns this animation with its frames in the opposite order. */
    public FrameAnimation reversed() {
        return new FrameAnimation(backward(frames), backward(durations), pingPong, passes);
    }

    /** Returns this animation turning back at each end, where the frame shows only once. */
    public FrameAnimation pingPong() {
        return new FrameAnimation(frames, durations, true, passes);
    }

    /** Returns the frames in the order of the first pass. */
    public List<SpriteFrame> frames() {
        return frames;
    }

    /** Returns the seconds for which each of the {@link #frames()} shows. */
    public List<Double> durations() {
        return durations;
    }

    /** Tells whether it plays without end. */
    public boolean isLooping() {
        return passes == FOREVER;
    }

    /** Returns the seconds until it is over or, if it loops, until it starts again. */
    public double duration() {
        return startOf(isLooping() ? cycleSteps() : lastStep + 1);
    }

    /** Returns the frame that shows at a time. Before 0 it is the first, and after the end the last that played. */
    public SpriteFrame frameAt(double seconds) {
        return frames.get(indexAt(seconds));
    }

    /** Returns the place in {@link #frames()} of the frame that shows at a time. */
    public int indexAt(double seconds) {
        return indexOf(stepAt(seconds));
    }

    /** Returns the first time after this one at which another frame shows, or infinity if there is none. */
    public double nextChange(double seconds) {
        long now = stepAt(seconds);
        SpriteFrame shown = frames.get(indexOf(now));
        for (long step = now + 1; step <= Math.min(lastStep, now + cycleSteps()); step++) {
            if (frames.get(indexOf(step)) != shown && startOf(step) > seconds) {
                return startOf(step);
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Animations are equal if they play the very same frames in the same way. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof FrameAnimation animation
                        && pingPong == animation.pingPong
                        && passes == animation.passes
                        && frames.equals(animation.frames)
                        && durations.equals(animation.durations));
    }

    @Override
    public int hashCode() {
        return Objects.hash(frames, durations, pingPong, passes);
    }

    @Override
    public String toString() {
        return "FrameAnimation[%d frames, %s s%s]".formatted(frames.size(), duration(), isLooping() ? ", looped" : "");
    }

    /** Searches by {@link #startOf}, so that however that rounds, a frame does change at its {@link #nextChange}. */
    private long stepAt(double seconds) {
        double time = seconds + EARLY;
        if (!(time > 0)) {
            return 0;
        }
        long cycle = (long) Math.min(time / starts[cycleSteps()], MAX_STEPS / cycleSteps());
        long low = Math.max(0, cycle - 1) * cycleSteps();
        long high = (cycle + 2) * cycleSteps();
        while (high - low > 1) {
            long middle = (low + high) >>> 1;
            if (startOf(middle) <= time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Math.min(low, lastStep);
    }

    private double startOf(long step) {
        long cycle = step / cycleSteps();
        return (double) cycle * starts[cycleSteps()] + starts[(int) (step % cycleSteps())];
    }

    private int indexOf(long step) {
        int inCycle = (int) (step % cycleSteps());
        return inCycle < frames.size() ? inCycle : cycleSteps() - inCycle;
    }

    private int cycleSteps() {
        return starts.length - 1;
    }

    private static <T> List<T> backward(List<T> list) {
        List<T> copy = new ArrayList<>(list);
        Collections.reverse(copy);
        return copy;
    }
}
