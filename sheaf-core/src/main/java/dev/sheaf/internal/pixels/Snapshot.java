package dev.sheaf.internal.pixels;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An image's pixels as recorded draws saw them.
 *
 * <p>A snapshot reads the image's own bitmap until an edit is about to change a part that a live recording has drawn.
 * Then it detaches, taking a copy of only what was drawn. So filling a free place in a sheet copies nothing, and a
 * program that alternates updates and draws of a large sheet pays for what it draws.
 */
public final class Snapshot {
    /** Past this many areas only their bounds are kept, which limits the memory and the time of an edit. */
    private static final int MAX_AREAS = 4096;

    private static int detachments;

    private final long imageId;
    private final Area bounds = new Area();

    /** The four sides of each held area. */
    private int[] sides = new int[4];

    private final Area scratch = new Area();

    /** The areas held since there were none, up to one more than {@link #MAX_AREAS}. */
    private int areaCount;

    private int holds;

    private @Nullable Bitmap live;

    /** Once detached: a copy of each area, or else one of {@link #bounds}. */
    private Map<Area, Bitmap> copies = Map.of();

    Snapshot(Bitmap bitmap) {
        this.live = bitmap;
        this.imageId = bitmap.id();
    }

    /**
     * Counts every snapshot's detaching, so that a cache can tell cheaply that nothing it knows has changed. Reading it
     * needs no lock: an update that matters to a thread has happened before that thread's next draw of the image.
     */
    public static int detachments() {
        return detachments;
    }

    /** Returns the {@linkplain Bitmap#id() id} of the bitmap that this is a snapshot of. */
    public long imageId() {
        return imageId;
    }

    /** Returns the bitmap that has a held area's pixels, and moves the area to that bitmap's coordinates. */
    public Bitmap locate(Area area) {
        if (live != null) {
            return live;
        }
        Area copied = copies.containsKey(area) ? area : bounds;
        Bitmap copy = requireNonNull(copies.get(copied));
        area.translate(-copied.left, -copied.top);
        return copy;
    }

    /** Tells whether an area is known to be opaque, which it never is once detached. */
    public boolean isOpaque(Area area) {
        return live != null && live.isOpaque(area);
    }

    /** Keeps an area as it is until the matching {@link #release()}. Recordings on different threads may call this. */
    public synchronized void hold(Area area) {
        holds++;
        bounds.include(area);
        if (areaCount <= MAX_AREAS && !isRecent(area)) {
            int at = 4 * areaCount++;
            if (at == sides.length) {
                sides = Arrays.copyOf(sides, Math.min(4 * at, 4 * (MAX_AREAS + 1)));
            }
            sides[at] = area.left;
            sides[at + 1] = area.top;
            sides[at + 2] = area.right;
            sides[at + 3] = area.bottom;
        }
    }

    public synchronized void release() {
        if (--holds == 0) {
            bounds.clear();
            areaCount = 0;
        }
    }

    /** Detaches if an edit would change what is held, and tells whether it did. */
    synchronized boolean detachBefore(Area edit) {
        if (holds == 0 || !bounds.overlaps(edit)) {
            return false;
        }
        boolean overlaps = areaCount > MAX_AREAS;
        long pixels = 0;
        for (int i = 0; i < areaCount; i++) {
            overlaps |= read(i, scratch).overlaps(edit);
            pixels += scratch.pixels();
        }
        if (overlaps) {
            detach(
                    areaCount <= MAX_AREAS && pixels < bounds.pixels()
                            ? IntStream.range(0, areaCount)
                                    .mapToObj(i -> read(i, new Area()))
                                    .toList()
                            : List.of(bounds));
        }
        return overlaps;
    }

    /**
     * While one batch is kept, the areas of every later frame pile up. A frame with few of them adds none, and one with
     * many soon reaches the cap, so the array stops growing either way.
     */
    private boolean isRecent(Area area) {
        for (int i = Math.max(0, areaCount - 16); i < areaCount; i++) {
            if (read(i, scratch).equals(area)) {
                return true;
            }
        }
        return false;
    }

    private Area read(int index, Area area) {
        area.set(sides[4 * index], sides[4 * index + 1], sides[4 * index + 2], sides[4 * index + 3]);
        return area;
    }

    private void detach(List<Area> kept) {
        Bitmap source = requireNonNull(live);
        copies = new HashMap<>();
        kept.forEach(area -> copies.computeIfAbsent(area, source::copy));
        live = null;
        countDetachment();
    }

    private static synchronized void countDetachment() {
        detachments++;
    }
}
