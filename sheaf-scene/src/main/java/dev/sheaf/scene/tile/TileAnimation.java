package dev.sheaf.scene.tile;

import dev.sheaf.ImageRegion;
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

    private TileAnimation(ImageRegion[] images, long[] ends) {
        this.images = images;
        this.ends = ends;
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
        if (images.length == 1) {
            return images[0];
        }
        long millis = Math.max(1, Math.round(seconds * 1000));
        int found = Arrays.binarySearch(ends, (millis - 1) % ends[ends.length - 1] + 1);
        return images[found < 0 ? -found - 1 : found];
    }

    double leastWidth() {
        return leastWidth;
    }

    double leastHeight() {
        return leastHeight;
    }
}
