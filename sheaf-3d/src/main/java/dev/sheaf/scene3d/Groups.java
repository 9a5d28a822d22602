package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A scene's groups, by what they draw and by their ids, which are kept low since each costs every cull a command. */
final class Groups {
    private final Map<Part3D, @Nullable Group[]> byPart = new HashMap<>();
    private final List<@Nullable Group> byId = new ArrayList<>();
    private final BitSet taken = new BitSet();
    private boolean anyEmptied;
    private long version;

    /** Returns a number that grows when a group comes or goes, or its room changes. */
    long version() {
        return version;
    }

    /** Returns one more than the highest id. */
    int limit() {
        return taken.length();
    }

    @Nullable
    Group get(int id) {
        return byId.get(id);
    }

    Group find(Part3D part, int kind) {
        @Nullable Group[] kinds = byPart.computeIfAbsent(part, key -> new Group[Group.KINDS]);
        Group group = kinds[kind];
        if (group == null) {
            group = new Group(taken.nextClearBit(0), part, kind);
            kinds[kind] = group;
            taken.set(group.id);
            if (group.id == byId.size()) {
                byId.add(null);
            }
            byId.set(group.id, group);
        }
        return group;
    }

    void count(Group group, int page, int change) {
        if (group.count(page, change)) {
            version++;
            anyEmptied |= group.isEmpty();
        }
    }

    /** Comes after all of a frame's edits, so that a group outlives the replacing of its only instance. */
    void dropEmpty() {
        for (int id = 0; anyEmptied && id < byId.size(); id++) {
            Group group = byId.get(id);
            if (group != null && group.isEmpty()) {
                byId.set(id, null);
                taken.clear(id);
                @Nullable Group[] kinds = requireNonNull(byPart.get(group.part));
                kinds[group.kind] = null;
                if (Arrays.stream(kinds).allMatch(Objects::isNull)) {
                    byPart.remove(group.part);
                }
            }
        }
        anyEmptied = false;
    }
}
