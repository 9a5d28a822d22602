package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.assets.internal.Heap;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Lighting3D;
import dev.sheaf.scene3d.MeshBatchNode3D;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Node3D;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One scene of a glTF 2.0 file, {@code .gltf} or {@code .glb}. Read it once and make as many copies as are needed, on any
 * thread: they share their meshes and textures, and so are drawn as instances.
 *
 * <pre>{@code
 * GltfScene knight = GltfScene.read(Path.of("knight.glb"));
 * Node3D guard = scene.add(knight.createNode()).setPosition(4, 0, 0);
 * guard.find("arm-left").orElseThrow().setRotation(0, 1.2, 0);
 * }</pre>
 *
 * <p>Animations are not read. Skins and morph targets are applied once, in the pose that the file has. Of a material, the
 * base colour, alpha and emission are drawn.
 */
public final class GltfScene {
    /**
     * A directional light.
     *
     * @param direction the unit vector along which its light travels
     * @param linearColor its red, green and blue, in linear light from 0 to 1
     * @param lux its strength, which means nothing for a picture without an exposure
     */
    public record Sun(Vector3dc direction, Vector3dc linearColor, double lux) {
        /** Gives a scene's sun this direction and colour, at the strength that it has by default. */
        public void applyTo(Lighting3D lighting) {
            double full = Lighting3D.DEFAULT_SUN;
            lighting.setDirection(direction.x(), direction.y(), direction.z())
                    .setLinearSun(full * linearColor.x(), full * linearColor.y(), full * linearColor.z());
        }
    }

    private final Blueprint blueprint;
    private final Cameras cameras;
    private final @Nullable Sun sun;
    private final List<String> sceneNames;

    private GltfScene(Document document, @Nullable Integer index) throws AssetException {
        Budget budget = new Budget();
        Hierarchy hierarchy = new Hierarchy(document, budget);
        Table<Scene> scenes = document.table("scenes", GlTF::getScenes);
        List<Item<Node>> nodes = hierarchy.shown(choose(document, scenes, index));
        Sources sources = new Sources(document);
        Accessors accessors = new Accessors(document, sources, budget);
        Materials materials = new Materials(document, new Textures(document, sources, budget));
        Meshes meshes = new Meshes(document, accessors, materials, new Skins(document, hierarchy, accessors), budget);

        cameras = new Cameras(document, nodes, hierarchy);
        sun = Lights.sun(document, nodes, hierarchy);
        blueprint = new Blueprint(nodes, hierarchy, meshes, accessors, budget);
        sceneNames = scenes.items().stream()
                .map(scene -> Objects.requireNonNullElse(scene.getName(), ""))
                .toList();
    }

    /**
     * Reads a file's default scene, or else its first. A file with no scenes gives all its nodes.
     *
     * @throws AssetException if the file or one that it needs is missing, broken or past a limit, or if it requires an
     *     extension that is not supported
     */
    public static GltfScene read(Path file) throws AssetException {
        return read(Asset.of(file));
    }

    /** Reads a scene as {@link #read(Path)} does, from a file or from the class path. */
    public static GltfScene read(Asset file) throws AssetException {
        return Heap.load(file, () -> new GltfScene(Document.read(file), null));
    }

    /** Reads the scene at an index of {@link #sceneNames()}. */
    public static GltfScene read(Asset file, int scene) throws AssetException {
        return Heap.load(file, () -> new GltfScene(Document.read(file), scene));
    }

    /**
     * Makes a new tree of the scene's nodes, with their names, under a root of no transform. A node with a mesh is a {@link
     * MeshNode3D}, or with {@code EXT_mesh_gpu_instancing} a {@link MeshBatchNode3D}.
     */
    public Node3D createNode() {
        return blueprint.create();
    }

    /**
     * Returns the names of the scene's cameras. Each has its node's name, or else its own. If that is missing or taken, it
     * is called after its node's index, as in {@code nodes[3]}.
     */
    public List<String> cameraNames() {
        return cameras.names();
    }

    /**
     * Makes a camera that stands where one of the scene's does, and has its lens. It does not follow any node.
     *
     * @throws NoSuchElementException if none has the name, with those that come closest
     * @throws AssetException if the file gives it an impossible lens
     */
    public Camera3D createCamera(String name) throws AssetException {
        return cameras.create(name);
    }

    /** Returns the scene's brightest directional light. Point and spot lights are not read. */
    public Optional<Sun> sun() {
        return Optional.ofNullable(sun);
    }

    /** Returns the names of all the file's scenes, in order. One that has none has an empty string. */
    public List<String> sceneNames() {
        return sceneNames;
    }

    private static @Nullable Item<Scene> choose(Document document, Table<Scene> scenes, @Nullable Integer index)
            throws AssetException {
        if (index != null) {
            if (index < 0 || index >= scenes.size()) {
                throw scenes.place().error("scene " + index + " was asked for, but the file has " + scenes.size());
            }
            return scenes.get(index);
        }
        return scenes.size() == 0
                ? null
                : scenes.get(
                        Objects.requireNonNullElse(document.root().getScene(), 0),
                        document.place().at("scene"));
    }
}
