package dev.sheaf.assets.gltf;

import static dev.sheaf.assets.gltf.ModelFile.FLOAT;
import static dev.sheaf.assets.gltf.ModelFile.PRIMITIVE;
import static dev.sheaf.assets.gltf.ModelFile.UNSIGNED_BYTE;
import static dev.sheaf.assets.gltf.ModelFile.UNSIGNED_INT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.assets.AssetException;
import dev.sheaf.scene3d.Scene3D;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrokenModelTest {
    private static final String[] ODD_VALUES = {
        "null",
        "-1",
        "0",
        "1",
        "2",
        "3",
        "5",
        "0.5",
        "255",
        "5121",
        "5126",
        "2147483647",
        "4294967296",
        "1e38",
        "-1e39",
        "1e-300",
        "true",
        "''",
        "'VEC4'",
        "'a\\nb\\u0000'",
        "[]",
        "[null]",
        "[0, 0]",
        "[0, 0, 0]",
        "[0, 0, 0, 0]",
        "[[]]",
        "{}",
        "[{}]"
    };

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /asset | null | asset: it is missing, so this is not a glTF file
            /asset/version | '1.0' | asset.version: it is "1.0", but must be 2.0; export the model as glTF 2.0
            /asset/minVersion | '2.1' | asset.minVersion: it is "2.1", but must be 2.0
            /extensionsRequired | ['KHR_materials_unlit', 'KHR_draco_mesh_compression', 'X'] | extensionsRequired: the model requires "KHR_draco_mesh_compression" and "X", which Sheaf does not support
            /scene | 4 | scene: it refers to scenes[4], but the file has only 1
            /scenes/0/nodes | [1] | scenes[0].nodes[0]: nodes[1] is a child of nodes[0], but a scene must list only roots
            /nodes | {} | nodes: it is an object, but must be a list
            /nodes/1 | null | nodes[1]: it is null, but must be an object
            /nodes/0/mesh | 0.5 | nodes[0].mesh: it is 0.5, but must be a whole number
            /nodes/0/mesh | -1 | nodes[0].mesh: it refers to meshes[-1], but the file has only 1
            /nodes/0/children | [1, 1] | nodes[0].children[1]: nodes[1] is already a child of nodes[0]
            /nodes/1/children | [0] | nodes[0].children: they lead back to this node
            /nodes/0/scale | [1, 1] | nodes[0].scale: it has 2 numbers, but must have 3
            /nodes/0/scale | [1, 'big', 1] | nodes[0].scale[1]: it is "big", but must be a number
            /nodes/0/scale | [1, 1e39, 1] | nodes[0].scale: it is 1.0E39, but must be a number that a float can hold
            /nodes/1/matrix | [1,0,0,5, 0,1,0,0, 0,0,1,0, 0,0,0,1] | nodes[1].matrix: its last row is not 0, 0, 0, 1
            /nodes/1/extensions/EXT_mesh_gpu_instancing/attributes/SCALE | 'x' | nodes[1].extensions.EXT_mesh_gpu_instancing.attributes.SCALE: it is "x", but must be a whole number
            /meshes/0/primitives/0/mode | 7 | meshes[0].primitives[0].mode: it is 7, but must be one of 0, 1, 2, 3, 4, 5, 6
            /meshes/0/primitives/0/indices | 99 | meshes[0].primitives[0].indices: it refers to accessors[99], but the file has only 8
            /meshes/0/primitives/0/indices | 0 | meshes[0].primitives[0].indices: accessors[0] has the type "VEC3", but must have SCALAR
            /accessors/1/byteOffset | 4 | meshes[0].primitives[0].indices: index 2 is 4294967295, but accessors[0] has only 3 vertices
            /accessors/1/componentType | 5126 | meshes[0].primitives[0].indices: accessors[1] has the componentType 5126, but must hold unsigned integers
            /accessors/2/count | 2 | meshes[0].primitives[0].attributes.TEXCOORD_0: accessors[2] has 2 elements, but must have 3
            /accessors/0/byteOffset | 4 | accessors[0]: its 3 elements end at byte 40, but bufferViews[0] has only 36
            /accessors/0/count | 2147483647 | accessors[0]: its 2147483647 elements end at byte 25769803764
            /accessors/0 | {type: 'VEC3', componentType: 5126, count: 99999999} | accessors[0].count: with this, the model is past the limit of 1,048,576
            /accessors/3/sparse/indices/byteOffset | 1 | accessors[3].sparse.indices: index 0 is 3, but each must be above the one before and below 3
            /bufferViews/0/byteStride | 8 | bufferViews[0].byteStride: it is 8, but must be at least 12
            /bufferViews/0/byteOffset | 2147483647 | bufferViews[0]: it ends at byte 2147483683, but buffers[0] has only
            /buffers/0/byteLength | 2000000000 | buffers[0]: its data is cut short after
            /buffers/0/uri | 'gone.bin' | buffers[0].uri: cannot read "gone.bin": no such file
            /buffers/0/uri | 'data:;base64,AA*A' | buffers[0].uri: the data URI is not valid base64
            /images/0/bufferView | 0 | images[0]: not an image in a known format
            /materials/0/alphaMode | 'blend' | materials[0].alphaMode: it is "blend", but must be one of BLEND, MASK, OPAQUE
            /samplers/0/wrapS | 1 | samplers[0].wrapS: it is 1, but must be one of 10497, 33071, 33648
            /skins/0 | {joints: []} | accessors[4]: element 0 names joint 0, but the skin has only 0
            """)
    void namesTheFileThePlaceAndTheCause(String pointer, String value, String message) throws IOException {
        assertRefused(everything().set(pointer, value).glb(), ": " + message);
    }

    @Test
    void refusesWhatIsNotAModel() throws IOException {
        assertRefused(new byte[0], ": it is empty");
        assertRefused("[]".getBytes(UTF_8), ": it is a list, but must be an object");
        assertRefused("{\"nodes\": [\n{\"mesh\": ".getBytes(UTF_8), ":2:10: not valid JSON: Unexpected end-of-input");
        assertRefused(
                "{\"nodes\": {}, \"asset\": {\"version\": \"1.0\"}}".getBytes(UTF_8), ": asset.version: it is \"1.0\"");
        assertRefused(
                ("{\"extras\": " + "[".repeat(100_000)).getBytes(UTF_8), ": not valid JSON: Document nesting depth");
        assertRefused(ModelFile.of(0, 0, 0, 1, Double.NaN, 0, 0, 1, 0).glb(), ": accessors[0]: element 1 holds NaN");
        assertRefused(ModelFile.triangle().json(), ": buffers[0]: it has no uri");
        assertRefused(word(4, 1), ": it is binary glTF of version 1");
        assertRefused(word(12, -8), ": it is cut short after");
    }

    @Test
    void refusesAFileThatIsCutAnywhere() throws IOException {
        byte[] glb = ModelFile.triangle().glb();
        for (int length = 4; length < glb.length; length += 7) {
            assertRefused(Arrays.copyOf(glb, length), ": it is cut short after " + length + " bytes");
        }
    }

    @Test
    void refusesWhatMultipliesPastALimitBeforeMakingAnyOfIt() throws IOException {
        ModelFile instances = ModelFile.triangle().set("/scenes", "").set("/nodes", "[]");
        byte[] zeros = new byte[3_000_000];
        String accessor = "{type: 'VEC3', componentType: 5121, count: %d, bufferView: %d}";
        instances.add("accessors", accessor.formatted(1_000_000, instances.view(zeros, zeros.length)));
        ModelFile vertices = new ModelFile().set("/meshes/0/primitives", "[]");
        int view = vertices.view(zeros, zeros.length);
        for (int i = 0; i < 200; i++) {
            instances.add("nodes", "{mesh: 0, extensions: {EXT_mesh_gpu_instancing: {attributes: {SCALE: 1}}}}");
            vertices.add("accessors", accessor.formatted(999_999, view));
            vertices.set("/meshes/0/primitives/" + i, "{attributes: {POSITION: " + i + "}}");
        }

        byte[] first = instances.glb();
        byte[] second = vertices.glb();

        long allocated = allocation(() -> {
            assertRefused(first, ": nodes[32]: with this, the model is past the limit of 32,000,000 instances");
            assertRefused(second, ": meshes[0].primitives[100]: with this, the model is past the limit of 200,000,000");
        });

        assertThat(allocated).isLessThan(10 << 20);
    }

    @Test
    void primitivesThatShareOneLargeAccessorCostOnlyWhatTheyUse() throws IOException {
        ModelFile file = ModelFile.of(new double[300_000]);
        for (int i = 0; i < 1000; i++) {
            file.set(
                    "/meshes/0/primitives/" + i,
                    "{attributes: {POSITION: 0}, indices: " + file.accessor("SCALAR", UNSIGNED_INT, i, 50_000, 99_999)
                            + "}");
        }
        Path path = file.write(folder);

        assertThat(allocation(
                        () -> assertThat(Trees.parts(GltfScene.read(path))).hasSize(1000)))
                .isLessThan(20 << 20);
    }

    @Test
    void anyDamageEndsInAModelOrInOneLineThatNamesTheFile() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        ModelFile file = everything();
        ObjectNode whole = file.root.deepCopy();
        List<String> pointers = new ArrayList<>();
        collect(whole, "", pointers);
        int rounds = Integer.getInteger("sheaf.mutations", 3000);
        int loaded = 0;
        for (int round = 0; round < rounds; round++) {
            file.root.removeAll().setAll(whole.deepCopy());
            boolean inBytes = round % 3 == 0;
            // Later places come first, so that no change removes the place of the next.
            int[] places = random.ints(inBytes ? 0 : round % 3, 0, pointers.size())
                    .sorted()
                    .toArray();
            for (int i = places.length - 1; i >= 0; i--) {
                file.set(pointers.get(places[i]), ODD_VALUES[random.nextInt(ODD_VALUES.length)]);
            }
            byte[] glb = file.glb();
            for (int i = 0; inBytes && i < 2; i++) {
                int reach = random.nextBoolean() ? glb.length : file.buffer().length;
                glb[glb.length - 1 - random.nextInt(reach)] = (byte) (random.nextBoolean() ? -1 : random.nextInt());
            }
            loaded += loads(Files.write(folder.resolve("model.glb"), glb), round) ? 1 : 0;
        }

        assertThat(loaded).isBetween(rounds / 20, rounds / 2);
    }

    private static boolean loads(Path path, int round) {
        try {
            GltfScene model = GltfScene.read(path);
            for (String name : model.cameraNames()) {
                model.createCamera(name);
            }
            Scene3D scene = Trees.scene(model);
            model.sun().ifPresent(sun -> sun.applyTo(scene.lighting()));
            assertThat(scene.instanceCount()).isNotNegative();
            return true;
        } catch (AssetException refused) {
            assertThat(refused.getMessage())
                    .as("round " + round)
                    .startsWith(path + ":")
                    .hasLineCount(1)
                    .doesNotContain("java.", "jackson", "javagl", "another kind of value");
            return false;
        } catch (RuntimeException crash) {
            throw new AssertionError("round " + round, crash);
        }
    }

    private static void collect(JsonNode node, String pointer, List<String> pointers) {
        if (!pointer.isEmpty()) {
            pointers.add(pointer);
        }
        node.properties().forEach(entry -> collect(entry.getValue(), pointer + "/" + entry.getKey(), pointers));
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            collect(node.get(i), pointer + "/" + i, pointers);
        }
    }

    /** Returns a sound file that has one of each thing that is read. */
    private static ModelFile everything() throws IOException {
        ModelFile file = ModelFile.triangle();
        file.set(PRIMITIVE + "/indices", file.accessor("SCALAR", UNSIGNED_INT, 0, 1, 2, 0xFFFFFFFFL))
                .set("/accessors/1/count", 3);
        file.attribute("TEXCOORD_0", file.accessor("VEC2", FLOAT, 0, 0, 1, 0, 0, 1));
        file.add("accessors", """
                {type: 'VEC3', componentType: 5126, count: 3, normalized: false,
                 sparse: {count: 1, indices: {bufferView: %s, byteOffset: 0, componentType: 5121}, values: {bufferView: 0}}}""".formatted(file.view(UNSIGNED_BYTE, 1, 3)));
        file.attribute("JOINTS_0", file.accessor("VEC4", UNSIGNED_BYTE, new double[12]));
        file.attribute("WEIGHTS_0", file.accessor("VEC4", FLOAT, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0));
        file.attribute("NORMAL", file.accessor("VEC3", FLOAT, 0, 0, 1, 0, 0, 1, 0, 0, 1))
                .attribute("COLOR_0", 5);
        file.accessor("MAT4", FLOAT, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
        file.texture(Pictures.noise(2, 2, 1));
        return file.set(PRIMITIVE + "/targets", "[{POSITION: 3, NORMAL: 0}]")
                .set(PRIMITIVE + "/material", 0)
                .set(PRIMITIVE + "/mode", 4)
                .set("/meshes/0/weights", "[0.5]")
                .set("/bufferViews/0/byteStride", 12)
                .set("/textures/0/sampler", 0)
                .set("/samplers/0", "{wrapS: 33071, minFilter: 9729}")
                .set("/skins/0", "{joints: [1], inverseBindMatrices: 7}")
                .set("/extensionsRequired", "['KHR_lights_punctual']")
                .set(
                        "/extensions/KHR_lights_punctual/lights",
                        "[{type: 'directional', color: [1, 1, 1], intensity: 2}]")
                .set("/cameras", """
                        [{type: 'perspective', perspective: {yfov: 1, znear: 1, zfar: 9}},
                         {type: 'orthographic', orthographic: {ymag: 1, znear: 1, zfar: 9}}]""")
                .set("/materials/0", """
                        {alphaMode: 'MASK', alphaCutoff: 0.5, doubleSided: true, emissiveFactor: [1, 1, 1], emissiveTexture: {index: 0},
                         extensions: {KHR_materials_emissive_strength: {emissiveStrength: 2}},
                         pbrMetallicRoughness: {baseColorFactor: [1, 1, 1, 1], baseColorTexture: {index: 0, texCoord: 0,
                           extensions: {KHR_texture_transform: {offset: [1, 1], rotation: 1, scale: [1, 1], texCoord: 0}}}}}""")
                .set("/nodes", """
                        [{name: 'a', mesh: 0, skin: 0, camera: 0, children: [1], translation: [1, 2, 3], rotation: [0, 0, 0, 1], scale: [2, 2, 2]},
                         {mesh: 0, weights: [1], camera: 1, matrix: [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1], extensions: {KHR_lights_punctual: {light: 0},
                          EXT_mesh_gpu_instancing: {attributes: {TRANSLATION: 0, ROTATION: 5, SCALE: 6}}}}]""");
    }

    private interface Work {
        void run() throws IOException;
    }

    /** Returns the bytes that a second run allocates, when its classes are loaded. */
    private static long allocation(Work work) throws IOException {
        work.run();
        long before = Garbage.soFar();
        work.run();
        return Garbage.soFar() - before;
    }

    private static byte[] word(int offset, int value) {
        return ByteBuffer.wrap(ModelFile.triangle().glb())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(offset, value)
                .array();
    }

    private void assertRefused(byte[] content, String message) throws IOException {
        Path path = Files.write(folder.resolve("model.glb"), content);
        assertThatThrownBy(() -> GltfScene.read(path))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith(path + message);
    }
}
