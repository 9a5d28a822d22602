package dev.sheaf.scene3d;

import dev.sheaf.Color;
import dev.sheaf.ThreadGuard.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Very many copies of a mesh, or of several, held in arrays. Each has a transform in the node's coordinates and a tint, and
 * is culled by itself. Changing a copy uploads that copy; moving or tinting the node uploads them all.
 */
@SuppressWarnings("try") // a turn is only held
public class MeshBatchNode3D extends ContentNode3D {
    private static final int BASIS = 9;

    private final Matrix4x3d scratch = new Matrix4x3d();
    private final Quaterniond turn = new Quaterniond();
    private double[] positions = {};
    private float[] bases = {};
    private int[] tints = {};
    private int size;

    public MeshBatchNode3D(Mesh3D mesh, Material3D material) {
        this(List.of(new Part3D(mesh, material)));
    }

    public MeshBatchNode3D(List<Part3D> parts) {
        super(parts);
    }

    /** Returns the number of copies. */
    public final int size() {
        return size;
    }

    /** Makes room for a number of copies in all, which spares growing the arrays while they are added. */
    public final MeshBatchNode3D reserve(int count) {
        InstanceTable.checkRoom((long) count * Math.max(1, parts().size()));
        if (count > tints.length) {
            resize(count);
        }
        return this;
    }

    /** Adds an upright copy at its own size, and returns its index. */
    public final int add(double x, double y, double z) {
        try (Turn turn = enter()) {
            return append(scratch.translation(x, y, z));
        }
    }

    /** Adds a copy that is scaled, and turned about y, and returns its index. */
    public final int add(double x, double y, double z, double yaw, double scale) {
        try (Turn turn = enter()) {
            return append(upright(x, y, z, yaw, scale));
        }
    }

    /** Adds a copy that is scaled, turned and moved, and returns its index. */
    public final int add(Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
        try (Turn turn = enter()) {
            return append(composed(position, rotation, scale));
        }
    }

    /** Adds a copy with any affine transform, and returns its index. */
    public final int add(Matrix4dc transform) {
        try (Turn turn = enter()) {
            return append(scratch.set(Arguments.affine(transform)));
        }
    }

    /** Removes a copy. The last one takes its index. */
    public final void remove(int index) {
        try (Turn turn = enter()) {
            copyRemoved(Objects.checkIndex(index, size));
            size--;
            System.arraycopy(positions, 3 * size, positions, 3 * index, 3);
            System.arraycopy(bases, BASIS * size, bases, BASIS * index, BASIS);
            tints[index] = tints[size];
        }
    }

    /** Removes all copies, and keeps the room that they took. */
    public final void clear() {
        while (size > 0) {
            remove(size - 1);
        }
    }

    /** Writes a copy's position to a vector, and returns that. */
    public final Vector3d position(int index, Vector3d destination) {
        int at = 3 * Objects.checkIndex(index, size);
        return destination.set(positions[at], positions[at + 1], positions[at + 2]);
    }

    /** Moves a copy, and keeps its rotation and scale. */
    public final void setPosition(int index, double x, double y, double z) {
        try (Turn turn = enter()) {
            replace(index, read(Objects.checkIndex(index, size), scratch).setTranslation(x, y, z));
        }
    }

    /** Writes a copy's transform to a matrix, and returns that. All but its position is held as floats. */
    public final Matrix4d transform(int index, Matrix4d destination) {
        try (Turn turn = enter()) {
            return destination.set(read(Objects.checkIndex(index, size), scratch));
        }
    }

    /** Places a copy anew, scaled and turned about y. */
    public final void setTransform(int index, double x, double y, double z, double yaw, double scale) {
        try (Turn turn = enter()) {
            replace(index, upright(x, y, z, yaw, scale));
        }
    }

    public final void setTransform(int index, Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
        try (Turn turn = enter()) {
            replace(index, composed(position, rotation, scale));
        }
    }

    public final void setTransform(int index, Matrix4dc transform) {
        try (Turn turn = enter()) {
            replace(index, scratch.set(Arguments.affine(transform)));
        }
    }

    public final int tint(int index) {
        return tints[Objects.checkIndex(index, size)];
    }

    /** Sets a {@linkplain Color colour} that multiplies a copy's, and whose alpha is its {@linkplain #setOpacity opacity}. */
    public final void setTint(int index, int color) {
        try (Turn turn = enter()) {
            tints[Objects.checkIndex(index, size)] = color;
            copyChanged(index);
        }
    }

    @Override
    final int copies() {
        return size;
    }

    @Override
    final int readCopy(int copy, Matrix4x3d matrix) {
        inherited.matrix.mul(read(copy, matrix), matrix);
        return Color.multiply(inherited.tint, tints[copy]);
    }

    private Matrix4x3d upright(double x, double y, double z, double yaw, double scale) {
        return scratch.rotationY(yaw).scale(scale).setTranslation(x, y, z);
    }

    private Matrix4x3d composed(Vector3dc position, Quaterniondc rotation, Vector3dc scale) {
        return scratch.translationRotateScale(position, rotation.normalize(turn), scale);
    }

    private int append(Matrix4x3d matrix) {
        reserve(size < tints.length ? size + 1 : Math.max(size + 1, grown()));
        write(size, matrix);
        tints[size] = Color.WHITE;
        copyAdded(size);
        return size++;
    }

    private int grown() {
        return Math.min(size + size / 2, Scene3D.MAX_INSTANCES / Math.max(1, parts().size()));
    }

    private void resize(int count) {
        positions = Arrays.copyOf(positions, 3 * count);
        bases = Arrays.copyOf(bases, BASIS * count);
        tints = Arrays.copyOf(tints, count);
    }

    private void replace(int index, Matrix4x3d matrix) {
        write(Objects.checkIndex(index, size), matrix);
        copyChanged(index);
    }

    private Matrix4x3d read(int index, Matrix4x3d matrix) {
        int at = BASIS * index;
        return matrix.set(
                bases[at],
                bases[at + 1],
                bases[at + 2],
                bases[at + 3],
                bases[at + 4],
                bases[at + 5],
                bases[at + 6],
                bases[at + 7],
                bases[at + 8],
                positions[3 * index],
                positions[3 * index + 1],
                positions[3 * index + 2]);
    }

    private void write(int index, Matrix4x3d matrix) {
        writeColumn(index, 0, matrix.m00(), matrix.m01(), matrix.m02());
        writeColumn(index, 1, matrix.m10(), matrix.m11(), matrix.m12());
        writeColumn(index, 2, matrix.m20(), matrix.m21(), matrix.m22());
        positions[3 * index] = matrix.m30();
        positions[3 * index + 1] = matrix.m31();
        positions[3 * index + 2] = matrix.m32();
    }

    private void writeColumn(int index, int column, double x, double y, double z) {
        int at = BASIS * index + 3 * column;
        bases[at] = (float) x;
        bases[at + 1] = (float) y;
        bases[at + 2] = (float) z;
    }
}
