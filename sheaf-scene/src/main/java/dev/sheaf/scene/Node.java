package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.ThreadGuard.Turn;
import dev.sheaf.Transform;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place in a {@link Scene}, which draws nothing itself but moves, tints and orders its children. Any node can be the child
 * of any other. Subclass any node to give it behaviour, by {@link #advance}; subclass {@link ContentNode} to draw something
 * new.
 *
 * <p>A node's coordinates are scaled, skewed and turned about its anchor, which then lands on its position in the parent.
 * Angles are in radians, and turn clockwise. Setters return the node, and allocate nothing. One thread at a time may use a
 * tree.
 */
@SuppressWarnings("try") // a turn is only held
public class Node {
    // The JVM groups fields by size, in the order of their declaration. This order puts all that setPosition touches
    // side by side: the last doubles, the flags, and the first references.
    private double rotation;
    private double scaleX = 1;
    private double scaleY = 1;
    private double skewX;
    private double skewY;
    private double anchorX;
    private double anchorY;
    private double opacity = 1;

    /** Siblings are linked in the order in which they were added, which this number also gives. */
    long serial;

    private double x;
    private double y;

    private int tint = Color.WHITE;
    private int fadedTint = Color.WHITE;
    private int z;
    private int globalZ;
    private boolean visible = true;
    private boolean ySorted;
    private boolean anchored;
    private boolean placeStale;
    private boolean axesStale;

    /** Whether its parent is y-sorted. */
    boolean orderedByY;

    // Its place while it is packed.
    int joint;

    @Nullable
    Rig rig;

    @Nullable
    Scene scene;

    @Nullable
    Node parent;

    @Nullable
    Children children;

    @Nullable
    Node previous;

    @Nullable
    Node next;

    final Cache cache = new Cache();

    private final Affine local = new Affine();
    private String name = "";

    /** Makes a node at the origin, with no parent. */
    public Node() {}

    /**
     * Makes a node the last child, taking it from any parent that it had, and returns it.
     *
     * @throws IllegalArgumentException if it is this node, an ancestor of it, or a scene's root
     */
    public final <T extends Node> T add(T child) {
        try (Turn turn = enter();
                Turn childs = child.enter()) {
            Tree.add(this, child);
            return child;
        }
    }

    /** Takes the node, with its children, from its parent, if it has one. */
    public final void remove() {
        try (Turn turn = enter()) {
            Tree.remove(this);
        }
    }

    public final Optional<Node> parent() {
        return Optional.ofNullable(parent);
    }

    /** Returns the children as they now are, in the order in which they were added. */
    public final List<Node> children() {
        return Stream.iterate(children == null ? null : children.first, Objects::nonNull, child -> child.next)
                .toList();
    }

    public final Optional<Scene> scene() {
        return Optional.ofNullable(scene);
    }

    public final String name() {
        return name;
    }

    public final Node setName(String name) {
        this.name = requireNonNull(name);
        return this;
    }

    /** Returns the first descendant with a name, going down each child before the next. */
    public final Optional<Node> find(String name) {
        Node node = Tree.next(this, this);
        while (node != null && !node.name.equals(name)) {
            node = Tree.next(node, this);
        }
        return Optional.ofNullable(node);
    }

    public final double x() {
        return x;
    }

    public final double y() {
        return y;
    }

    public final Node setPosition(double x, double y) {
        try (Turn turn = enter()) {
            this.x = x;
            this.y = y;
            if (orderedByY) {
                Tree.reorder(this);
            }
            if (rig == null || anchored) {
                return moved();
            }
            placeStale = true;
            rig.shift(joint, x, y);
            return this;
        }
    }

    public final Node moveBy(double dx, double dy) {
        return setPosition(x + dx, y + dy);
    }

    public final double rotation() {
        return rotation;
    }

    public final Node setRotation(double radians) {
        rotation = radians;
        return turned();
    }

    public final double scaleX() {
        return scaleX;
    }

    public final double scaleY() {
        return scaleY;
    }

    public final Node setScale(double scale) {
        return setScale(scale, scale);
    }

    /** Sets the scale. A negative one mirrors, and zero hides the node. */
    public final Node setScale(double x, double y) {
        scaleX = x;
        scaleY = y;
        return turned();
    }

    public final double skewX() {
        return skewX;
    }

    public final double skewY() {
        return skewY;
    }

    /** Sets the angles by which x grows with y, and y with x, as in CSS. */
    public final Node setSkew(double radiansX, double radiansY) {
        skewX = radiansX;
        skewY = radiansY;
        return turned();
    }

    public final double anchorX() {
        return anchorX;
    }

    public final double anchorY() {
        return anchorY;
    }

    /** Sets the point of the node's own coordinates that lies on its position, and that it turns and scales about. */
    public final Node setAnchor(double x, double y) {
        anchorX = x;
        anchorY = y;
        anchored = x != 0 || y != 0;
        return moved();
    }

    public final boolean isVisible() {
        return visible;
    }

    /** Shows or hides the node and all its descendants. */
    public final Node setVisible(boolean visible) {
        this.visible = visible;
        return touched();
    }

    public final int tint() {
        return tint;
    }

    /** Sets a {@linkplain Color colour} that multiplies the node's and all its descendants'. */
    public final Node setTint(int color) {
        tint = color;
        return setOpacity(opacity);
    }

    public final double opacity() {
        return opacity;
    }

    /** Sets an opacity from 0 to 1. Each descendant is faded by itself; a {@link LayerNode} fades them as one. */
    public final Node setOpacity(double opacity) {
        fadedTint = Color.withOpacity(tint, opacity);
        this.opacity = opacity;
        return touched();
    }

    public final int z() {
        return z;
    }

    /** Orders the node among its siblings, lowest first. A negative one lies beneath its parent. Ties keep tree order. */
    public final Node setZ(int z) {
        try (Turn turn = enter()) {
            this.z = z;
            if (parent != null) {
                Tree.reorder(this);
            }
            return this;
        }
    }

    public final int globalZ() {
        return globalZ;
    }

    /**
     * Orders the node and its descendants across the whole scene, or the nearest {@link GroupNode}. They keep their clips.
     * With zero, which is the default, a node has its parent's. Ties keep their order.
     */
    public final Node setGlobalZ(int z) {
        globalZ = z;
        return touched();
    }

    public final boolean isYSorted() {
        return ySorted;
    }

    /** Has children with the same {@linkplain #setZ Z} drawn from the least y to the greatest. */
    public final Node setYSorted(boolean sorted) {
        try (Turn turn = enter()) {
            if (sorted != ySorted) {
                ySorted = sorted;
                Tree.sortChildren(this);
            }
            return this;
        }
    }

    /** Returns the transform from the node's coordinates to its parent's. */
    public final Transform transform() {
        return local().toTransform();
    }

    /** Returns the transform from the node's coordinates to the scene's. Parallax is not part of it, being a camera's. */
    public final Transform sceneTransform() {
        return Tree.toAncestor(this, null, new Affine()).toTransform();
    }

    /** Writes the six parts of {@link #sceneTransform()} to an array, and so allocates nothing. */
    public final void readSceneTransform(double[] parts) {
        Tree.toAncestor(this, null, cache.scratch()).write(parts, 0);
    }

    /** Returns where a point of the node lies in the scene. */
    public final Point toScene(double x, double y) {
        return Tree.toAncestor(this, null, new Affine()).map(x, y);
    }

    /** Returns where a point of the scene lies in the node. It is not finite if the node is scaled to nothing. */
    public final Point fromScene(double x, double y) {
        Affine matrix = Tree.toAncestor(this, null, new Affine());
        return matrix.setInverse(matrix).map(x, y);
    }

    /** Returns a box, in the node's coordinates, that holds what it and its visible descendants draw within their clips. */
    public final Rect bounds() {
        return Tree.measure(this, new Affine()).toRect();
    }

    /** Returns such a box in the scene's coordinates. */
    public final Rect sceneBounds() {
        return Tree.measure(this, Tree.toAncestor(this, null, new Affine())).toRect();
    }

    @Override
    public String toString() {
        String kind = getClass().isAnonymousClass()
                ? getClass().getName()
                : getClass().getSimpleName();
        return kind + (name.isEmpty() ? "" : " \"" + name + "\"");
    }

    /**
     * Brings the node to the scene's time, and returns the time at which it next needs this call: the same one for every
     * update, or infinity for none. The first call comes with the first update or draw after the node has joined a scene or
     * been {@linkplain #wake() woken}. It may change the tree. A time may be earlier than the one before.
     */
    protected double advance(double seconds) {
        return Double.POSITIVE_INFINITY;
    }

    /** Asks for a call of {@link #advance}, before the scene is next drawn. */
    protected final void wake() {
        try (Turn turn = enter()) {
            if (scene != null) {
                scene.timeline.wake(this);
            }
        }
    }

    final Affine local() {
        if (axesStale) {
            axesStale = false;
            Affine turn = local.setRotation(rotation);
            double leanX = skewX == 0 ? 0 : Math.tan(skewX);
            double leanY = skewY == 0 ? 0 : Math.tan(skewY);
            local.set(
                    (turn.a + turn.c * leanY) * scaleX,
                    (turn.b + turn.d * leanY) * scaleX,
                    (turn.a * leanX + turn.c) * scaleY,
                    (turn.b * leanX + turn.d) * scaleY,
                    0,
                    0);
        }
        if (placeStale) {
            placeStale = false;
            local.tx = x;
            local.ty = y;
            local.translate(-anchorX, -anchorY);
        }
        return local;
    }

    /** Returns the time of its scene, or zero while it has none. */
    final double time() {
        return scene == null ? 0 : scene.time();
    }

    /** Returns an inherited tint times the node's own, with its opacity. */
    final int tinted(int inherited) {
        return fadedTint == Color.WHITE ? inherited : Color.multiply(inherited, fadedTint);
    }

    /** Tells whether a list's entries can say all of what the node itself does. */
    boolean isPackable() {
        return true;
    }

    /** Returns how many entries that takes. */
    int entries() {
        return 0;
    }

    /** Follows the node's joining or leaving a scene. */
    void sceneChanged() {}

    /** Comes before each draw or hit test of the scene, after all of the game's changes, if the node is due at every update. */
    void prepare() {}

    /** Turns the bounds of its children into its own. */
    void finishBounds(Bounds bounds) {}

    /** Comes before {@link #scene} changes. */
    void sceneChanging() {}

    final Node touched() {
        try (Turn turn = enter()) {
            Refresher.touch(this);
            return this;
        }
    }

    /** Reports every change that the node may have had. */
    final void reportAll() {
        Tree.sortChildren(this);
        Refresher.reshape(this);
        touched().turned().wake();
    }

    /** {@linkplain Scene#enter Starts a change} to the node's scene, if it has one. */
    final @Nullable Turn enter() {
        Scene own = scene;
        return own == null ? null : own.enter();
    }

    private Node turned() {
        axesStale = true;
        return moved();
    }

    private Node moved() {
        try (Turn turn = enter()) {
            placeStale = true;
            if (rig == null) {
                Refresher.move(this);
            } else {
                rig.reread(joint);
            }
            return this;
        }
    }
}
