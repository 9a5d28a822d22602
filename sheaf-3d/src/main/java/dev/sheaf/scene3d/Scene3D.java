package dev.sheaf.scene3d;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Rect;
import dev.sheaf.ThreadGuard;
import dev.sheaf.ThreadGuard.Turn;
import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.DeviceFrame;

/**
 * A tree of meshes, and its light. Build it, move its nodes, and draw it: it instances and culls by itself, and a frame costs
 * the CPU what has changed in it.
 *
 * <pre>{@code
 * Scene3D scene = new Scene3D();
 * scene.add(new MeshNode3D(Mesh3D.plane(8, 8), Material3D.of(0xFF80A060)));
 * scene.add(new MeshNode3D(Mesh3D.box(1, 1, 1), Material3D.of(0xFFD06030))).setPosition(0, 0.5, 0);
 * Camera3D camera = new Camera3D().lookAt(3, 3, 5, 0, 0, 0);
 *
 * renderer.render(target, canvas -> scene.draw(canvas, camera));
 * }</pre>
 *
 * <p>Any number of cameras, views and renderers can show one scene, and one thread at a time may use it. A draw keeps the
 * camera and the light as they are at the call, and shows the nodes as they are when the frame is rendered. So a frame in which
 * they change between two draws is refused.
 */
@SuppressWarnings("try") // a turn is only held
public final class Scene3D {
    /** The most instances of a scene. Each part of each node, or of each copy in a batch, is one. */
    public static final int MAX_INSTANCES = 1 << 26;

    final ThreadGuard guard = new ThreadGuard("a scene");
    final StaleNodes stale = new StaleNodes();
    final InstanceTable table;

    private final Node3D root = new Node3D();
    private final Lighting3D lighting = new Lighting3D();
    private final DeviceCode code = this::encode;
    private final double[] arguments = new double[Setting.NUMBERS];
    private int background = Color.TRANSPARENT;
    private boolean antiAliased = true;

    /** Makes an empty scene, with the default light. */
    public Scene3D() {
        this(InstanceTable.PAGE_SLOTS);
    }

    Scene3D(int pageSlots) {
        table = new InstanceTable(pageSlots);
        root.scene = this;
        root.touched();
    }

    /** Returns the node that all others descend from. */
    public Node3D root() {
        return root;
    }

    /** {@linkplain Node3D#add Adds} a node to the root, and returns it. */
    public <T extends Node3D> T add(T node) {
        return root.add(node);
    }

    public Lighting3D lighting() {
        return lighting;
    }

    public int background() {
        return background;
    }

    /** Sets the {@linkplain Color colour} behind everything. It is transparent to begin with, so the canvas shows there. */
    public Scene3D setBackground(int color) {
        background = color;
        return this;
    }

    public boolean isAntiAliased() {
        return antiAliased;
    }

    /**
     * Has the edges of triangles smoothed with four samples a pixel, as they are to begin with, or left hard. A device
     * that cannot take four samples leaves them hard.
     */
    public Scene3D setAntiAliased(boolean antiAliased) {
        this.antiAliased = antiAliased;
        return this;
    }

    /** Returns the box around the boxes of all that shows. It costs what has changed since it was last needed. */
    public Bounds3D bounds() {
        try (Turn turn = guard.enter()) {
            Extent extent = new Extent();
            refresh();
            table.readBounds(extent);
            return extent.toBounds();
        }
    }

    /** Returns the number of instances that are not hidden, wherever they are. */
    public int instanceCount() {
        try (Turn turn = guard.enter()) {
            refresh();
            return table.showing();
        }
    }

    /** Draws a view that is as large as the picture, in the canvas's current coordinates. */
    public void draw(Canvas canvas, Camera3D camera) {
        draw(canvas, camera, 0, 0, canvas.width(), canvas.height());
    }

    /** Draws a view that fills a rectangle. */
    public void draw(Canvas canvas, Camera3D camera, Rect view) {
        draw(canvas, camera, view.x(), view.y(), view.width(), view.height());
    }

    /** Draws a view that fills a rectangle. It keeps to the canvas's transform and clip, and is sharp at any scale. */
    public void draw(Canvas canvas, Camera3D camera, double x, double y, double width, double height) {
        try (Turn turn = guard.enter()) {
            if (!Double.isFinite(x + y + width + height) || width == 0 || height == 0) {
                return;
            }
            double left = Math.min(x, x + width);
            double top = Math.min(y, y + height);
            Viewpoint.write(camera, left, top, Math.abs(width), Math.abs(height), arguments);
            refresh();
            Setting.write(this, arguments);
            canvas.save();
            canvas.clipRect(x, y, width, height);
            canvas.run(code, arguments);
            canvas.restore();
        }
    }

    void refresh() {
        try (Turn turn = guard.enter()) {
            if (guard.hasClashed()) {
                // A refused setter has changed its node, and not listed it.
                guard.forgetClash();
                root.touched();
            }
            stale.refresh(table);
            table.settle();
        }
    }

    private void encode(DeviceFrame frame) {
        try (Turn turn = guard.enter()) {
            refresh();
            ViewEncoder.of(frame).encode(frame, this);
        }
    }
}
