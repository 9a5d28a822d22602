package dev.sheaf.assets.gltf;

import static dev.sheaf.assets.gltf.ModelFile.BYTE;
import static dev.sheaf.assets.gltf.ModelFile.FLOAT;
import static dev.sheaf.assets.gltf.ModelFile.PRIMITIVE;
import static dev.sheaf.assets.gltf.ModelFile.SHORT;
import static dev.sheaf.assets.gltf.ModelFile.UNSIGNED_BYTE;
import static dev.sheaf.assets.gltf.ModelFile.UNSIGNED_INT;
import static dev.sheaf.assets.gltf.ModelFile.UNSIGNED_SHORT;
import static dev.sheaf.assets.gltf.Trees.assertBounds;
import static dev.sheaf.assets.gltf.Trees.parts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Topology;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.gltf.Pieces.Piece;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.Part3D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Accessors, primitive modes and poses. */
class GeometryTest {
    @TempDir
    Path folder;

    @Test
    void readsInterleavedElementsAtTheirOffset() throws IOException {
        ModelFile file = ModelFile.of(9, 9, 1, 2, 3, 9, 9, 4, 5, 6, 9, 9, 7, 8, -1)
                .set("/bufferViews/0/byteStride", 20)
                .set("/accessors/0/byteOffset", 8)
                .set("/accessors/0/count", "3.0");

        assertBounds(file.read(folder), 1, 2, -1, 7, 8, 6);
    }

    @ParameterizedTest
    @CsvSource({
        BYTE + ", -128, 127, -1, 127", UNSIGNED_BYTE + ", 51, 255, 0.2, 255",
        SHORT + ", -32768, 32767, -1, 32767", UNSIGNED_SHORT + ", 13107, 65535, 0.2, 65535"
    })
    void readsQuantisedPositions(int type, int low, int high, double lowAsFraction, int unit) throws IOException {
        ModelFile file = new ModelFile().set("/extensionsRequired", "['KHR_mesh_quantization']");
        file.accessor("VEC3", type, low, low, 100, high, low, 100, low, high, 100);

        assertBounds(file.read(folder), low, low, 100, high, high, 100);
        file.set("/accessors/0/normalized", true);
        assertBounds(file.read(folder), lowAsFraction, lowAsFraction, 100.0 / unit, 1, 1, 100.0 / unit);
    }

    @ParameterizedTest
    @ValueSource(ints = {UNSIGNED_BYTE, UNSIGNED_SHORT, UNSIGNED_INT})
    void indicesAreUnsignedAndPickTheirVertices(int type) throws IOException {
        int last = type == UNSIGNED_BYTE ? 254 : type == UNSIGNED_SHORT ? 65534 : 70000;
        ModelFile file = ModelFile.of(
                IntStream.range(0, 3 * (last + 2)).mapToDouble(i -> i).toArray());
        file.set(PRIMITIVE + "/indices", file.accessor("SCALAR", type, 5, last, 7));

        assertBounds(file.read(folder), 15, 16, 17, 3 * last, 3 * last + 1, 3 * last + 2);
    }

    @Test
    void sparseElementsReplaceStoredOnesOrZeros() throws IOException {
        ModelFile file = ModelFile.of(1, 1, 1, 2, 2, 2, 3, 3, 3);
        file.set(
                "/accessors/0/sparse",
                "{count: 2, indices: {bufferView: %s, byteOffset: 2, componentType: 5123}, values: {bufferView: %s}}"
                        .formatted(file.view(UNSIGNED_SHORT, 9, 0, 2), file.view(FLOAT, 4, 5, 6, 7, 8, 9)));

        assertBounds(file.read(folder), 2, 2, 2, 7, 8, 9);
        assertBounds(file.set("/accessors/0/bufferView", "").read(folder), 0, 0, 0, 7, 8, 9);
    }

    /** The lists are those of the specification's formulas, for five vertices. */
    @ParameterizedTest
    @CsvSource({
        "0, POINTS, 5, 01234",
        "1, LINES, 2, 0123",
        "2, LINES, 5, 0112233440",
        "3, LINES, 4, 01122334",
        "4, TRIANGLES, 1, 012",
        "5, TRIANGLES, 3, 012132234",
        "6, TRIANGLES, 3, 120230340"
    })
    void everyModeBecomesAList(int mode, Topology topology, int size, String list) throws IOException {
        Assembly assembly = Assembly.MODES.get(mode);
        Mesh3D mesh = parts(ModelFile.of(new double[15])
                        .set(PRIMITIVE + "/mode", mode)
                        .read(folder))
                .get(0)
                .mesh();

        assertThat(IntStream.range(0, (int) assembly.length(5))
                        .mapToObj(i -> "" + assembly.vertex(i, 5))
                        .collect(Collectors.joining()))
                .isEqualTo(list);
        assertThat(mesh.topology()).isEqualTo(topology);
        assertThat(mesh.size()).isEqualTo(size);
        assertThat(mesh.hasNormals()).isFalse();
    }

    @Test
    void aPrimitiveWithTooFewVerticesOrNoPositionsDrawsNothing() throws IOException {
        ModelFile file = ModelFile.of(0, 0, 0, 1, 1, 1).set("/meshes/0/primitives/1", "{attributes: {NORMAL: 0}}");

        assertThat(parts(file.read(folder))).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void piecesHoldEveryShapeInOrderAndKeepToTheirSize(Assembly assembly) throws IOException {
        int[] indices = new SplittableRandom(1).ints(600, 0, 90).toArray();
        Place place = Place.root(Asset.of(folder));

        List<Piece> pieces = new Pieces(40)
                .cut(
                        assembly,
                        new Values(90, 3, (i, c) -> 0, 0, place),
                        new Values(600, 1, (i, c) -> indices[i], 0, place),
                        place);

        assertThat(pieces).hasSizeGreaterThan(5).allSatisfy(piece -> {
            assertThat(piece.indices().length % assembly.corners).isZero();
            assertThat(piece.vertices()).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(40);
            assertThat(assembly.corners == 3 || piece.indices().length / assembly.corners <= 10)
                    .isTrue();
        });
        assertThat(pieces.stream()
                        .flatMapToInt(piece -> IntStream.of(piece.indices()).map(i -> piece.vertices()[i]))
                        .toArray())
                .isEqualTo(IntStream.range(0, (int) assembly.length(600))
                        .map(i -> indices[assembly.vertex(i, 600)])
                        .toArray());
    }

    @Test
    void morphTargetsHaveTheMeshsWeightsUnlessTheNodeHasItsOwn() throws IOException {
        ModelFile file = ModelFile.triangle().set("/meshes/0/weights", "[0.5, 0]");
        int raise = file.accessor("VEC3", FLOAT, 0, 0, 0, 0, 0, 0, 0, 4, 0);
        int push = file.accessor("VEC3", FLOAT, 0, 0, 2, 0, 0, 2, 0, 0, 2);
        file.set(PRIMITIVE + "/targets", "[{POSITION: " + raise + "}, {POSITION: " + push + "}]");

        assertBounds(file.read(folder), 0, 0, 0, 1, 3, 0);
        assertBounds(file.set("/nodes/0/weights", "[1, -1]").read(folder), 0, 0, -2, 1, 5, -2);
    }

    /** The second joint was bound at y = 1, and now stands at (10, 3, 0). The skinned node's own transform counts for nothing. */
    @Test
    void aSkinTakesThePoseOfItsJoints() throws IOException {
        ModelFile file = ModelFile.triangle().set("/scenes/0/nodes", "[0, 1]").set("/nodes", """
                        [{mesh: 0, skin: 0, translation: [50, 0, 0], scale: [3, 3, 3]},
                         {translation: [10, 0, 0], children: [2]}, {translation: [0, 3, 0]}]""");
        int inverses = file.accessor(
                "MAT4", FLOAT, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0,
                -1, 0, 1);
        file.set("/skins/0", "{joints: [1, 2], inverseBindMatrices: " + inverses + "}")
                .attribute("JOINTS_0", file.accessor("VEC4", UNSIGNED_BYTE, 0, 9, 9, 9, 0, 0, 0, 0, 0, 0, 0, 0))
                .attribute("WEIGHTS_0", file.normalized("VEC4", UNSIGNED_BYTE, 255, 0, 0, 0, 255, 0, 0, 0, 51, 0, 0, 0))
                .attribute("JOINTS_1", file.accessor("VEC4", UNSIGNED_SHORT, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0))
                .attribute("WEIGHTS_1", file.accessor("VEC4", FLOAT, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.8, 0));

        assertBounds(file.read(folder), 10, 0, 0, 11, 1 + 0.8 * 2, 0);
    }

    @Test
    void aSkinTurnsNormalsAsSurfacesAndNotAsPoints() throws IOException {
        Place place = Place.root(Asset.of(folder));
        var skin = new Skins.Binding(List.of(new Matrix4d().scaling(-4, 3, 1)), new Matrix4d());
        var whole = new Skins.Influence(
                new Values(1, 4, (i, c) -> 0, 0, place), new Values(1, 4, (i, c) -> 0.25, 0, place));
        float[] position = {1, 1, 1};
        float[] normal = {1, 1, 0};

        skin.apply(List.of(whole), new int[] {0}, position, normal);

        assertThat(position).containsExactly(-4, 3, 1);
        assertThat(normal).containsExactly(new float[] {-0.6f, 0.8f, 0}, within(1e-6f));
    }

    @Test
    void meshesWithTheSameAccessorsAreOneMesh() throws IOException {
        ModelFile file = ModelFile.triangle()
                .set("/scenes/0/nodes", "[0, 1, 2]")
                .set("/nodes", "[{mesh: 0}, {mesh: 0}, {mesh: 1}]")
                .set("/meshes/1", "{primitives: [{attributes: {POSITION: 0}, material: 0}]}")
                .set("/materials/0", "{doubleSided: true}");
        GltfScene model = file.read(folder);

        List<Part3D> parts = parts(model);

        assertThat(parts).hasSize(3).isEqualTo(parts(model));
        assertThat(parts.stream().map(Part3D::mesh).distinct()).hasSize(1);
        assertThat(parts.stream().map(Part3D::material).distinct()).hasSize(2);
    }
}
