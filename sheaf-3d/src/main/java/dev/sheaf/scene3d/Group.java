package dev.sheaf.scene3d;

import java.util.Arrays;

/** The instances that one command can draw. It is a batch of the culling service, on each page of the table. */
final class Group {
    static final int MIRRORED = 1;
    static final int FADED = 2;
    static final int RECEIVES = 4;
    static final int KINDS = 8;

    final int id;
    final Part3D part;
    final int kind;

    private int size;
    private int[] counts = {};
    private int[] rooms = {};

    Group(int id, Part3D part, int kind) {
        this.id = id;
        this.part = part;
        this.kind = kind;
    }

    boolean is(int flag) {
        return (kind & flag) != 0;
    }

    boolean isBlended() {
        return is(FADED) || part.material().alphaMode() == AlphaMode.BLEND;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Returns its instances on a page in which it has room. */
    int size(int page) {
        return counts[page];
    }

    /** Returns the length of its range in a page's visible list, which is zero if it has no instance there. */
    int room(int page) {
        return page < rooms.length ? rooms[page] : 0;
    }

    /** Counts an instance in or out, and tells whether that changed the room, which is ample so that it seldom does. */
    boolean count(int page, int change) {
        if (page >= counts.length) {
            counts = Arrays.copyOf(counts, page + 1);
            rooms = Arrays.copyOf(rooms, page + 1);
        }
        size += change;
        counts[page] += change;
        if (counts[page] <= rooms[page] && counts[page] > rooms[page] / 4) {
            return false;
        }
        rooms[page] = 2 * counts[page];
        return true;
    }
}
