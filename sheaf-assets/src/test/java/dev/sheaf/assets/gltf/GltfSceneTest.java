package dev.sheaf.assets.gltf;

import static dev.sheaf.assets.gltf.ModelFile.FLOAT;
import static dev.sheaf.assets.gltf.ModelFile.SHORT;
import static dev.sheaf.assets.gltf.Trees.assertBounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.MeshBatchNode3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Scene3D;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nodes, scenes, instances, cameras and lights. */
class GltfSceneTest {
    @TempDir
    Path folder;

    /** Each scales x by 2 and y by 3, turns a quarter about z, and moves to (10, 20, 30). */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "translation: [10, 20, 30], rotation: [0, 0, 0.70710678, 0.70710678], scale: [2, 3, 1]",
                "translation: [10, 20, 30], rotation: [0, 0, 1.0000001, 1.0000001], scale: [2, 3, 1], children: []",
                "translation: [10, 20, 30], rotation: [0, 0, 1, 1], scale: [2, 3, 1], matrix: [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1]",
                "matrix: [0,2,0,0, -3,0,0,0, 0,0,1,0, 10,20,30,1]"
            })
    void aNodeIsPlacedByItsPartsOrItsMatrix(String transform) throws IOException {
        assertBounds(
                ModelFile.triangle()
                        .set("/nodes/0", "{mesh: 0, " + transform + "}")
                        .read(folder),
                7,
                20,
                30,
                10,
                22,
                30);
    }

    @Test
    void transformsKeepTheirMillimetresOnTheSurfaceOfTheEarth() throws IOException {
        ModelFile file = ModelFile.triangle()
                .set(
                        "/nodes",
                        "[{translation: [6378137.001, 0, 0], children: [1]}, {mesh: 0, matrix: [1,0,0,0, 1,1,0,0, 0,0,1,0, 0,4000000.002,0,1]}]");

        assertBounds(file.read(folder), 6378137.001, 4000000.002, 0, 6378139.001, 4000001.002, 0);
    }

    @Test
    void everyTreeHasTheFilesNamesAndOrderAndMovesAlone() throws IOException {
        GltfScene model = ModelFile.triangle()
                .set(
                        "/nodes",
                        "[{name: 'body', children: [3, 1]}, {name: 'tête', children: [2]}, {}, {name: 'arm', mesh: 0}]")
                .read(folder);
        Node3D first = model.createNode();

        first.find("arm").orElseThrow().setPosition(5, 0, 0);

        assertThat(Trees.nodes(first).map(Node3D::name)).containsExactly("", "body", "arm", "tête", "");
        assertThat(first.sceneBounds().minX()).isEqualTo(5);
        assertBounds(model, 0, 0, 0, 1, 1, 0);
    }

    @Test
    void readsTheDefaultSceneOrTheFirstOrEverything() throws IOException {
        ModelFile file = ModelFile.triangle()
                .set("/nodes/1", "{mesh: 0, translation: [5, 0, 0]}")
                .set("/scenes/1", "{name: 'far', nodes: [1, 1]}")
                .set("/scenes/2", "{nodes: []}")
                .set("/scene", 1);

        assertBounds(file.read(folder), 5, 0, 0, 6, 1, 0);
        assertThat(Trees.parts(file.read(folder))).hasSize(1);
        assertThat(file.read(folder).sceneNames()).containsExactly("", "far", "");
        assertThat(Trees.parts(GltfScene.read(Asset.of(file.write(folder)), 2))).isEmpty();
        assertThatThrownBy(() -> GltfScene.read(Asset.of(file.write(folder)), 3))
                .hasMessageEndingWith("scene 3 was asked for, but the file has 3");
        assertBounds(file.set("/scene", "").read(folder), 0, 0, 0, 1, 1, 0);
        assertBounds(file.set("/scenes", "").read(folder), 0, 0, 0, 6, 1, 0);
        assertBounds(file.set("/nodes", "").read(folder), 0, 0, 0, 1, 1, 0);
    }

    @Test
    void aTreeMayBeThirtyThousandDeep() throws IOException {
        ModelFile file = ModelFile.triangle().set("/nodes", "[]");
        for (int i = 1; i < 30_000; i++) {
            file.add("nodes", "{translation: [1, 0, 0], children: [" + i + "]}");
        }
        file.add("nodes", "{mesh: 0}");

        assertThat(Trees.scene(file.read(folder)).bounds().maxX()).isCloseTo(30_000, within(0.01));
    }

    @Test
    void instancesLieInTheirNodeAndItsChildrenAreDrawnOnce() throws IOException {
        ModelFile file = ModelFile.triangle()
                .set("/extensionsRequired", "['EXT_mesh_gpu_instancing']")
                .set("/nodes", "[{name: 'crowd', mesh: 0, translation: [0, 0, 7], children: [1]}, {mesh: 0}]");
        String attributes = "/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes";
        file.set(attributes + "/_ID", file.accessor("SCALAR", FLOAT, 1, 2));
        assertThat(Trees.scene(file.read(folder)).instanceCount()).isEqualTo(3);

        file.set(attributes + "/TRANSLATION", file.accessor("VEC3", FLOAT, 0, 0, 1, 10, 0, 0))
                .set(attributes + "/ROTATION", file.normalized("VEC4", SHORT, 0, 0, 0, 32767, 0, 0, -23170, 23170))
                .set(attributes + "/SCALE", file.accessor("VEC3", FLOAT, 1, 1, 1, 2, 3, 1));
        Scene3D scene = Trees.scene(file.read(folder));

        assertThat(scene.instanceCount()).isEqualTo(3);
        assertThat(((MeshBatchNode3D) scene.root().find("crowd").orElseThrow()).size())
                .isEqualTo(2);
        assertBounds(file.read(folder), 0, -2, 7, 13, 1, 8);
    }

    @Test
    void camerasStandWhereTheirNodesDoAndABrokenOneSpoilsNothingElse() throws IOException {
        GltfScene model =
                ModelFile.triangle().set("/nodes", """
                        [{translation: [1, 2, 3], rotation: [0, 1, 0, 1], scale: [5, 5, 5], children: [1, 2, 3]},
                         {name: 'main', camera: 0, translation: [0, 1, 0]}, {name: 'main', camera: 1}, {camera: 2}]""").set("/cameras", """
                        [{type: 'perspective', perspective: {yfov: 0.5, znear: 0.25}},
                         {name: 'plan', type: 'orthographic', orthographic: {xmag: 9, ymag: 4, znear: 0, zfar: 50}},
                         {type: 'perspective', perspective: {yfov: 45, znear: 1}}]""").read(folder);
        Camera3D main = model.createCamera("main");
        Camera3D plan = model.createCamera("plan");

        assertThat(model.cameraNames()).containsExactly("main", "plan", "nodes[3]");
        assertAt(main.eye(), 1, 7, 3);
        assertAt(main.target(), 0, 7, 3);
        assertThat(new double[] {main.fieldOfView(), main.near(), main.far()})
                .containsExactly(0.5, 0.25, Double.POSITIVE_INFINITY);
        assertThat(plan.isOrthographic()).isTrue();
        assertThat(new double[] {plan.viewHeight(), plan.near(), plan.far()}).containsExactly(8, 0, 50);
        assertThatThrownBy(() -> model.createCamera("nodes[3]"))
                .isInstanceOf(AssetException.class)
                .hasMessageEndingWith("cameras[2].perspective.yfov: it is 45.0, but must be in radians, and below pi");
        assertThatThrownBy(() -> model.createCamera("side"))
                .hasMessageEndingWith("has no camera \"side\"; it has \"nodes[3]\", \"main\", \"plan\"");
    }

    @Test
    void theSunIsTheBrightestDirectionalLight() throws IOException {
        ModelFile file = ModelFile.triangle();
        assertThat(file.read(folder).sun()).isEmpty();
        file.set(
                "/extensions/KHR_lights_punctual/lights",
                "[{type: 'point', intensity: 99}, {type: 'directional'}, {type: 'directional', intensity: 3, color: [1, 0.5, 0]}]");
        for (int light = 0; light < 3; light++) {
            file.add("nodes", "{rotation: [-1, 0, 0, 1], extensions: {KHR_lights_punctual: {light: " + light + "}}}");
        }

        GltfScene.Sun sun = file.set("/scenes", "").read(folder).sun().orElseThrow();

        assertAt(sun.direction(), 0, -1, 0);
        assertAt(sun.linearColor(), 1, 0.5, 0);
        assertThat(sun.lux()).isEqualTo(3);
    }

    private static void assertAt(Vector3dc actual, double x, double y, double z) {
        assertThat(actual.distance(new Vector3d(x, y, z))).as(actual::toString).isLessThan(1e-9);
    }
}
