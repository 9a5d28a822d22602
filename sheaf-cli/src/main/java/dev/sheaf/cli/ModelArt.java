package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.Sampling;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.GltfScene;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.ContentNode3D;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Part3D;
import dev.sheaf.scene3d.Scene3D;
import dev.sheaf.scene3d.Texture3D;
import dev.sheaf.scene3d.Texture3D.Filter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A model under the sun, and the camera that shows it. */
final class ModelArt implements Animation {
    /** The size of a picture for which none is given, and so the space that {@code --region} and {@code --scale} refer to. */
    static final ViewOptions.Size SIZE = new ViewOptions.Size(1024, 768);

    // glTF's models face +z. From these angles three sides of a box show, and a sign on the front can still be read.
    private static final double YAW = Math.toRadians(25);
    private static final double PITCH = Math.toRadians(20);

    /** Narrower than a camera's default, which from close enough to fill the picture distorts a model. */
    private static final double FIELD_OF_VIEW = Math.toRadians(30);

    private final Scene3D scene = new Scene3D();
    private final Camera3D camera;
    private final boolean framed;
    private final Vector3dc firstEye;
    private final Vector3dc firstTarget;
    private final double firstViewHeight;
    private double width;
    private double height;

    /**
     * Sets the model up.
     *
     * @param viewpoint or null to frame all of it
     * @param sampling replaces the filters of its textures, unless it is null
     */
    ModelArt(GltfScene model, @Nullable Viewpoint viewpoint, @Nullable Sampling sampling, ViewOptions.Size size)
            throws AssetException {
        Node3D root = model.createNode();
        if (sampling != null) {
            refilter(root, sampling == Sampling.NEAREST ? Filter.NEAREST : Filter.LINEAR);
        }
        scene.add(root);
        model.sun().ifPresent(sun -> sun.applyTo(scene.lighting()));
        if (viewpoint instanceof Viewpoint.Placed at) {
            camera = new Camera3D().lookAt(at.eyeX(), at.eyeY(), at.eyeZ(), at.targetX(), at.targetY(), at.targetZ());
        } else if (viewpoint instanceof Viewpoint.Named own) {
            camera = aimed(model.createCamera(own.name()));
        } else {
            camera = new Camera3D().setPerspective(FIELD_OF_VIEW).orbit(YAW, PITCH);
        }
        framed = viewpoint == null;
        firstEye = new Vector3d(camera.eye());
        firstTarget = new Vector3d(camera.target());
        firstViewHeight = camera.viewHeight();
        resize(size.width(), size.height());
        resetCamera();
    }

    Camera3D camera() {
        return camera;
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
    }

    void resetCamera() {
        camera.lookAt(firstEye, firstTarget);
        if (framed) {
            camera.frame(scene.bounds(), width / height);
        } else if (camera.isOrthographic()) {
            camera.setOrthographic(firstViewHeight);
        }
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        scene.draw(canvas, camera, 0, 0, width, height);
    }

    /** A file's camera has no target. It gets one as far away as the model, to orbit about. */
    private Camera3D aimed(Camera3D own) {
        Vector3d sight = own.target().sub(own.eye(), new Vector3d());
        double distance = Math.max(sight.length(), scene.bounds().center().distance(own.eye()));
        return own.lookAt(own.eye(), sight.normalize(distance).add(own.eye()));
    }

    private static void refilter(Node3D root, Filter filter) {
        Map<Part3D, Part3D> done = new HashMap<>();
        UnaryOperator<Part3D> change = part -> new Part3D(part.mesh(), filtered(part.material(), filter));
        Deque<Node3D> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Node3D node = pending.pop();
            pending.addAll(node.children());
            if (node instanceof ContentNode3D content) {
                content.setParts(content.parts().stream()
                        .map(part -> done.computeIfAbsent(part, change))
                        .toList());
            }
        }
    }

    /** Mipmaps stay, since without them a distant texture is noise under either filter. */
    private static Material3D filtered(Material3D material, Filter filter) {
        UnaryOperator<Texture3D> change = texture -> texture.withFilters(filter, filter, filter);
        return material.withTexture(material.texture().map(change).orElse(null))
                .withEmissiveTexture(material.emissiveTexture().map(change).orElse(null));
    }
}
