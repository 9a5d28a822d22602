package dev.sheaf.scene3d;

import dev.sheaf.ThreadGuard.Turn;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4x3d;
import org.jspecify.annotations.Nullable;

/** A node that draws {@linkplain Part3D parts}: once, as a {@link MeshNode3D}, or many times, as a {@link MeshBatchNode3D}. */
@SuppressWarnings("try") // a turn is only held
public abstract class ContentNode3D extends Node3D {
    private static final int[] NO_SLOTS = {};

    /** The slot in the scene's table of each entry. An entry is one part of one copy, and they go copy by copy. */
    int[] slots = NO_SLOTS;

    /** Its entries that are blended, while the scene lists it as having some. */
    @Nullable
    BitSet blended;

    /** The table in which every entry has a slot, or null while none has. */
    private @Nullable InstanceTable table;

    private List<Part3D> parts;
    private boolean castsShadow = true;
    private boolean receivesShadow = true;

    ContentNode3D(List<Part3D> parts) {
        this.parts = List.copyOf(parts);
    }

    public final List<Part3D> parts() {
        return parts;
    }

    public final ContentNode3D setParts(List<Part3D> parts) {
        try (Turn turn = enter()) {
            List<Part3D> copy = List.copyOf(parts);
            InstanceTable.checkRoom((long) copies() * copy.size());
            if (copy.size() != this.parts.size()) {
                leaveTable();
            }
            this.parts = copy;
            touched();
            return this;
        }
    }

    /** Gives every part one material. */
    public final ContentNode3D setMaterial(Material3D material) {
        return setParts(
                parts.stream().map(part -> new Part3D(part.mesh(), material)).toList());
    }

    public final boolean castsShadow() {
        return castsShadow;
    }

    /** Says whether it casts a shadow, as it does to begin with. Its children decide for themselves. */
    public final ContentNode3D setCastsShadow(boolean casts) {
        castsShadow = casts;
        touched();
        return this;
    }

    public final boolean receivesShadow() {
        return receivesShadow;
    }

    /** Says whether shadows fall on it, as they do to begin with. Its children decide for themselves. */
    public final ContentNode3D setReceivesShadow(boolean receives) {
        receivesShadow = receives;
        touched();
        return this;
    }

    /** Returns how many times it draws its parts. */
    abstract int copies();

    /** Writes the transform from a copy to the scene, and returns the copy's tint. */
    abstract int readCopy(int copy, Matrix4x3d matrix);

    final int entries() {
        return copies() * parts.size();
    }

    final boolean isIn(InstanceTable sceneTable) {
        return table == sceneTable;
    }

    /** Follows a change to the node as a whole. */
    final void updateIn(InstanceTable sceneTable) {
        if (table == null) {
            sceneTable.add(this, 0, entries());
            table = sceneTable;
        } else {
            table.update(this, 0, entries());
        }
    }

    final void leaveTable() {
        if (table != null) {
            table.remove(this, 0, entries());
            table = null;
            slots = NO_SLOTS;
        }
    }

    /** Comes after a copy has been written, and before it is counted. */
    final void copyAdded(int copy) {
        if (table != null) {
            table.add(this, copy * parts.size(), (copy + 1) * parts.size());
        }
    }

    final void copyChanged(int copy) {
        if (table != null) {
            table.update(this, copy * parts.size(), (copy + 1) * parts.size());
        }
    }

    /** Comes before the last copy takes the number of one that goes. It keeps its slots, so it is not uploaded again. */
    final void copyRemoved(int copy) {
        if (table != null) {
            int each = parts.size();
            int last = copies() - 1;
            table.remove(this, copy * each, (copy + 1) * each);
            for (int part = 0; part < each && copy != last; part++) {
                table.renumber(this, last * each + part, copy * each + part);
            }
        }
    }
}
