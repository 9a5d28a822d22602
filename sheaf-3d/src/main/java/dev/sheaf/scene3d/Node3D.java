package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import dev.sheaf.ThreadGuard.Turn;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A place in a {@link Scene3D}, which draws nothing itself but moves, tints and hides its children. Any node can be the child
 * of any other, to any depth.
 *
 * <p>A node's coordinates are scaled, then turned, and then moved to its position in the parent. Angles are in radians, and
 * turn counter-clockwise when their axis points at the viewer. What is scaled to nothing, or placed by numbers that are not
 * finite, is not drawn. Setters return the node. One thread at a time may use a tree.
 */
@SuppressWarnings("try") // a turn is only held
public class Node3D {
    // The tree. Siblings are linked in the order in which they were added, which their serial numbers also give.
    @Nullable
    Node3D parent;

    @Nullable
    Node3D firstChild;

    @Nullable
    Node3D lastChild;

    @Nullable
    Node3D previous;

    @Nullable
    Node3D next;

    long serial;

    @Nullable
    Scene3D scene;

    /** Its place in the scene's list of changed nodes, or -1. */
    int staleIndex = -1;

    // What it has inherited, as of the scene's last refresh.
    final Inherited inherited = new Inherited();

    private final Vector3d position = new Vector3d();
    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d scale = new Vector3d(1);

    /** The linear part of the matrix that it was given, if any. */
    private @Nullable Matrix4x3d basis;

    private String name = "";
    private boolean visible = true;
    private int tint = Color.WHITE;
    private double opacity = 1;

    /** Makes a node at the origin, with no parent. */
    public Node3D() {}

    /**
     * Makes a node the last child, taking it from any parent that it had, and returns it.
     *
     * @throws IllegalArgumentException if it is this node, an ancestor of it, or a scene's root
     */
    public final <T extends Node3D> T add(T child) {
        try (Turn turn = enter();
                Turn childs = child.enter()) {
            Hierarchy.add(this, child);
            return child;
        }
    }

    /** Takes the node, with its children, from its parent, if it has one. */
    public final void remove() {
        try (Turn turn = enter()) {
            Hierarchy.remove(this);
        }
    }

    public final Optional<Node3D> parent() {
        return Optional.ofNullable(parent);
    }

    /** Returns the children as they now are, in the order in which they were added. */
    public final List<Node3D> children() {
        return Stream.iterate(firstChild, Objects::nonNull, child -> child.next).toList();
    }

    public final Optional<Scene3D> scene() {
        return Optional.ofNullable(scene);
    }

    public final String name() {
        return name;
    }

    public final Node3D setName(String name) {
        this.name = requireNonNull(name);
        return this;
    }

    /** Returns the first descendant with a name, going down each child before the next. */
    public final Optional<Node3D> find(String name) {
        return Stream.iterate(firstChild, Objects::nonNull, node -> Hierarchy.next(node, this))
                .filter(node -> node.name.equals(name))
                .findFirst();
    }

    /** Returns a live view of the position. */
    public final Vector3dc position() {
        return position;
    }

    public final Node3D setPosition(double x, double y, double z) {
        position.set(x, y, z);
        return touched();
    }

    public final Node3D moveBy(double dx, double dy, double dz) {
        return setPosition(position.x + dx, position.y + dy, position.z + dz);
    }

    /** Returns a live view of the rotation. */
    public final Quaterniondc rotation() {
        return rotation;
    }

    /** Sets the rotation to that of a quaternion of any length. */
    public final Node3D setRotation(Quaterniondc rotation) {
        this.rotation.set(rotation).normalize();
        return touched();
    }

    /** Sets the rotation to a roll about z, followed by a pitch about x and a yaw about y. */
    public final Node3D setRotation(double yaw, double pitch, double roll) {
        rotation.rotationYXZ(yaw, pitch, roll);
        return touched();
    }

    /** Returns a live view of the scale. */
    public final Vector3dc scale() {
        return scale;
    }

    public final Node3D setScale(double factor) {
        return setScale(factor, factor, factor);
    }

    /** Sets the scale. A negative one mirrors, and the fronts of triangles stay their fronts. */
    public final Node3D setScale(double x, double y, double z) {
        scale.set(x, y, z);
        return touched();
    }

    /**
     * Sets the transform to any affine matrix, which may shear. Its translation becomes the position. The scale and the
     * rotation are reset, and those that are set later apply after the rest of the matrix.
     */
    public final Node3D setTransform(Matrix4dc matrix) {
        Arguments.affine(matrix).getTranslation(position);
        basis = (basis == null ? new Matrix4x3d() : basis).set(matrix).setTranslation(0, 0, 0);
        rotation.identity();
        return setScale(1);
    }

    /** Writes the transform from the node's coordinates to its parent's to a matrix, and returns that. */
    public final Matrix4d transform(Matrix4d destination) {
        return destination.set(local(new Matrix4x3d()));
    }

    /** Writes the transform from the node's coordinates to the scene's to a matrix, and returns that. */
    public final Matrix4d sceneTransform(Matrix4d destination) {
        if (scene == null) {
            Hierarchy.inheritDownTo(this);
        } else {
            scene.refresh();
        }
        return destination.set(inherited.matrix);
    }

    /** Returns the box, in the scene's coordinates, around the boxes of what the node and its descendants draw. */
    public final Bounds3D sceneBounds() {
        return Hierarchy.measure(this);
    }

    public final boolean isVisible() {
        return visible;
    }

    /** Shows or hides the node and all its descendants. What is hidden casts no shadow, but stays on the GPU. */
    public final Node3D setVisible(boolean visible) {
        this.visible = visible;
        return touched();
    }

    public final int tint() {
        return tint;
    }

    /** Sets a {@linkplain Color colour} that multiplies the node's and all its descendants'. Its alpha is an opacity. */
    public final Node3D setTint(int color) {
        tint = color;
        return touched();
    }

    public final double opacity() {
        return opacity;
    }

    /** Sets an opacity from 0 to 1. Below 1, each instance is {@linkplain AlphaMode#BLEND blended}, whatever its material. */
    public final Node3D setOpacity(double opacity) {
        this.opacity = Arguments.within("Opacity", opacity, 0, 1);
        return touched();
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + (name.isEmpty() ? "" : " \"" + name + "\"");
    }

    final Matrix4x3d local(Matrix4x3d matrix) {
        matrix.translationRotateScale(position, rotation, scale);
        return basis == null ? matrix : matrix.mul(basis);
    }

    /** Keeps other threads out of the node's scene, if it has one. */
    final @Nullable Turn enter() {
        Scene3D own = scene;
        return own == null ? null : own.guard.enter();
    }

    final Node3D touched() {
        try (Turn turn = enter()) {
            if (scene != null) {
                scene.stale.add(this);
            }
            return this;
        }
    }
}
