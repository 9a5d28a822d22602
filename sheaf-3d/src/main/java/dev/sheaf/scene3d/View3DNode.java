package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.Rect;
import dev.sheaf.scene.CanvasNode;
import java.util.function.Consumer;

/**
 * A view of a 3D scene, as a node of a 2D one. It fills a rectangle from the node's origin, and is moved, turned, clipped,
 * faded, ordered and hit like any other node. It is drawn at the resolution at which it shows.
 */
public class View3DNode extends CanvasNode {
    private final Subject subject;

    /** What is drawn. It is apart from the node because it must exist before the superclass does. */
    private static final class Subject implements Consumer<Canvas> {
        Scene3D scene;
        Camera3D camera;
        double width;
        double height;

        Subject(Scene3D scene, Camera3D camera) {
            this.scene = requireNonNull(scene);
            this.camera = requireNonNull(camera);
        }

        @Override
        public void accept(Canvas canvas) {
            scene.draw(canvas, camera, 0, 0, width, height);
        }
    }

    public View3DNode(Scene3D scene, Camera3D camera, double width, double height) {
        this(new Subject(scene, camera), width, height);
    }

    private View3DNode(Subject subject, double width, double height) {
        super(extent(width, height), subject);
        this.subject = subject;
        subject.width = width;
        subject.height = height;
    }

    public final Scene3D content() {
        return subject.scene;
    }

    public final View3DNode setContent(Scene3D scene) {
        subject.scene = requireNonNull(scene);
        return this;
    }

    public final Camera3D camera() {
        return subject.camera;
    }

    public final View3DNode setCamera(Camera3D camera) {
        subject.camera = requireNonNull(camera);
        return this;
    }

    /** Returns the rectangle that the view fills, in the node's coordinates. */
    public final Rect view() {
        return Rect.of(0, 0, subject.width, subject.height);
    }

    public final View3DNode setSize(double width, double height) {
        setExtent(extent(width, height));
        subject.width = width;
        subject.height = height;
        return this;
    }

    private static Rect extent(double width, double height) {
        return Rect.of(
                0, 0, Arguments.notNegative("A view's width", width), Arguments.notNegative("A view's height", height));
    }
}
