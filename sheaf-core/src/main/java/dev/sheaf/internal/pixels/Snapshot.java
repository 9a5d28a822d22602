package dev.sheaf.internal.pixels;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private final Area bounds = new Area();
    private final List<Area> areas = new ArrayList<>();

    /** The areas held since there were none, up to one more than {@link #MAX_AREAS}. */
    private int areaCount;

    private int holds;

    private @Nullable Bitmap live;

    /** Once detached: a copy of each area, or else one of {@link #bounds}. */
    private Map<Area, Bitmap> copies = Map.of();

    Snapshot(Bitmap bitmap) {
        this.live = bitmap;
    }

    /**
     * Counts every snapshot's detaching, so that a cache can tell cheaply that nothing it knows has changed. Reading it
     * needs no lock: an update that matters to a thread has happened before that thread's next draw of the image.
     */
    public static int detachments() {
        return detachments;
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

    /** Keeps an area as it is until the matching {@link #release()}. Recordings on different threads may call this. */
    public synchronized void hold(Area area) {
        holds++;
        bounds.include(area);
        if (areaCount <= MAX_AREAS) {
            if (areaCount == areas.size()) {
                areas.add(new Area());
            }
            areas.get(areaCount++).set(area);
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
            overlaps |= areas.get(i).overlaps(edit);
            pixels += areas.get(i).pixels();
        }
        if (overlaps) {
            detach(areaCount <= MAX_AREAS && pixels < bounds.pixels() ? areas.subList(0, areaCount) : List.of(bounds));
        }
        return overlaps;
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
