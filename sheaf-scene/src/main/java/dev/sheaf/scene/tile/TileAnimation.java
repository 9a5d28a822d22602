package dev.sheaf.scene.tile;

import dev.sheaf.ImageRegion;
import dev.sheaf.QuadList;
import dev.sheaf.Sampling;
import java.util.Arrays;
import java.util.List;

/**
 * Pictures that follow one another in a loop. Immutable: the picture depends only on the time that is asked for.
 *
 * <p>As in Tiled, a frame still shows at the very millisecond at which it ends, and a frame with no duration stops the
 * animation there.
 */
public final class TileAnimation {
    /** One picture, and the number of milliseconds for which it shows. */
    public record Frame(ImageRegion image, int millis) {
        /** Refuses a negative duration. */
        public Frame {
            if (millis < 0) {
                throw new IllegalArgumentException("A frame cannot last " + millis + " ms");
            }
        }
    }

    private static final long FOREVER = Long.MAX_VALUE;

    private final ImageRegion[] images;
    /** When each frame ends; strictly increasing. */
    private final long[] ends;

    private final double leastWidth;
    private final double leastHeight;
    private final boolean suitsLists;

    private TileAnimation(ImageRegion[] images, long[] ends) {
        this.images = images;
        this.ends = ends;
        suitsLists = Arrays.stream(images).allMatch(image -> QuadList.holds(image, Sampling.MIPMAP));
        leastWidth = Arrays.stream(images).mapToDouble(ImageRegion::width).min().orElseThrow();
        leastHeight =
                Arrays.stream(images).mapToDouble(ImageRegion::height).min().orElseThrow();
    }

    /** Returns the animation that shows these frames, of which there must be at least one. */
    public static TileAnimation of(List<Frame> frames) {
        if (frames.isEmpty()) {
            throw new IllegalArgumentException("An animation needs at least one frame");
        }
        long[] ends = new long[frames.size()];
        int count = 0;
        for (long end = 0; count < ends.length && end != FOREVER; count++) {
            int millis = frames.get(count).millis;
            end = millis == 0 ? FOREVER : end + millis;
            ends[count] = end;
        }
        ImageRegion[] images = frames.stream().limit(count).map(Frame::image).toArray(ImageRegion[]::new);
        return new TileAnimation(images, Arrays.copyOf(ends, count));
    }

    static TileAnimation still(ImageRegion image) {
        return new TileAnimation(new ImageRegion[] {image}, new long[] {FOREVER});
    }

    /** Returns the picture that shows at a time, taken to the nearest millisecond. Before 0 it is the first one. */
    public ImageRegion imageAt(double seconds) {
        return imageAtMillis(millis(seconds));
    }

    /**
     * Returns a time, not before this one, until which the picture stays as it is. For a still tile that is infinity, and
     * for an animation that has stopped the greatest finite number, since it changes again if time goes back.
     */
    public double nextChange(double seconds) {
        long last = showsUntil(millis(seconds));
        if (last == FOREVER) {
            return isStill() ? Double.POSITIVE_INFINITY : Double.MAX_VALUE;
        }
        // Times round up from half a millisecond, and the quotient may round past that.
        return Math.max(seconds, Math.nextDown(Math.nextDown((last + 0.5) / 1000)));
    }

    /** Returns whether it has one picture only. */
    public boolean isStill() {
        return images.length == 1;
    }

    /** Returns a time on the clock of animations, which starts at 1 and stops while sums are still safe. */
    static long millis(double seconds) {
        return Math.max(1, Math.min(Long.MAX_VALUE / 2, Math.round(seconds * 1000)));
    }

    ImageRegion imageAtMillis(long millis) {
        return images[isStill() ? 0 : frameAt(millis)];
    }

    /** Returns the last millisecond of the frame that shows at a time. */
    long showsUntil(long millis) {
        long end = ends[frameAt(millis)];
        return end == FOREVER ? FOREVER : millis - inLoop(millis) + end;
    }

    private int frameAt(long millis) {
        int found = Arrays.binarySearch(ends, inLoop(millis));
        return found < 0 ? -found - 1 : found;
    }

    private long inLoop(long millis) {
        return (millis - 1) % ends[ends.length - 1] + 1;
    }

    /** Returns whether a list can hold every picture, however it is sampled. */
    boolean suitsLists() {
        return suitsLists;
    }

    double leastWidth() {
        return leastWidth;
    }

    double leastHeight() {
        return leastHeight;
    }
}
