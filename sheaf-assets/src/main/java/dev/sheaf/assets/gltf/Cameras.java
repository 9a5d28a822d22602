package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.Camera;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.assets.internal.Missing;
import dev.sheaf.scene3d.Camera3D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A scene's cameras. One is checked only when it is asked for, since a model is of use without it. */
final class Cameras {

    private record Placed(Item<Camera> camera, Matrix4dc world) {}

    private final Place file;
    private final Map<String, Placed> byName = new LinkedHashMap<>();

    Cameras(Document document, List<Item<Node>> nodes, Hierarchy hierarchy) throws AssetException {
        file = document.place();
        Table<Camera> cameras = document.table("cameras", GlTF::getCameras);
        for (Item<Node> node : nodes) {
            if (node.value().getCamera() != null) {
                Item<Camera> camera = cameras.get(node.value().getCamera(), node.at("camera"));
                String name = Stream.of(node.value().getName(), camera.value().getName())
                        .filter(given -> given != null && !given.isEmpty() && !byName.containsKey(given))
                        .findFirst()
                        .orElse(node.place().toString());
                byName.putIfAbsent(name, new Placed(camera, hierarchy.world(node.index())));
            }
        }
    }

    List<String> names() {
        return List.copyOf(byName.keySet());
    }

    Camera3D create(String name) throws AssetException {
        Placed placed = Missing.require(byName.get(name), file.file(), "camera", name, byName.keySet());
        Vector3d eye = placed.world.getTranslation(new Vector3d());
        // Far out, a step of 1 would be rounded into another direction.
        Vector3d target = Hierarchy.direction(placed.world, 0, 0, -1)
                .mul(Math.max(1, eye.length() * 1e-6))
                .add(eye);
        Vector3d up = Hierarchy.direction(placed.world, 0, 1, 0);
        Camera3D camera = new Camera3D().lookAt(eye, target).setUp(up.x, up.y, up.z);
        Item<Camera> json = placed.camera;
        boolean perspective =
                json.at("type").choice(json.value().getType(), Map.of("perspective", true, "orthographic", false));
        return perspective ? perspective(camera, json) : orthographic(camera, json);
    }

    private static Camera3D perspective(Camera3D camera, Item<Camera> json) throws AssetException {
        Place place = json.at("perspective");
        var lens = place.required(json.value().getPerspective());
        double angle = place.at("yfov").positive(lens.getYfov());
        if (angle >= Math.PI) {
            throw place.at("yfov").invalid(lens.getYfov(), "in radians, and below pi");
        }
        return ranged(camera.setPerspective(angle), lens.getZnear(), lens.getZfar(), place);
    }

    private static Camera3D orthographic(Camera3D camera, Item<Camera> json) throws AssetException {
        Place place = json.at("orthographic");
        var lens = place.required(json.value().getOrthographic());
        return ranged(
                camera.setOrthographic(2 * place.at("ymag").positive(lens.getYmag())),
                lens.getZnear(),
                lens.getZfar(),
                place);
    }

    private static Camera3D ranged(Camera3D camera, @Nullable Float znear, @Nullable Float zfar, Place place)
            throws AssetException {
        double near = Math.max(0, place.at("znear").number(znear, 0));
        double far = place.at("zfar").number(zfar, Double.POSITIVE_INFINITY);
        if (far <= near) {
            throw place.at("zfar").invalid(zfar, "above znear");
        }
        return camera.setDepthRange(near, far);
    }
}
