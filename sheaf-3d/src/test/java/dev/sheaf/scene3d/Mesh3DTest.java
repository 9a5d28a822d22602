package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class Mesh3DTest {
    private static final float[] CORNERS = {0, 0, 0, 1, 0, 0, 0, 1, 0};

    @Test
    void solidsAreClosedAndFaceOutward() {
        assertThat(volume(Mesh3D.box(1, 2, 3).translated(5, 6, 7))).isCloseTo(6, within(1e-9));
        assertThat(volume(Mesh3D.sphere(2, 200).translated(5, 6, 7))).isCloseTo(32 * Math.PI / 3, within(0.02));
        assertThat(volume(Mesh3D.cylinder(2, 1, 3, 200).translated(5, 6, 7))).isCloseTo(7 * Math.PI, within(0.01));
        assertThat(volume(Mesh3D.cylinder(1, 0, 3, 4).translated(5, 6, 7))).isCloseTo(2, within(1e-5));
        assertThat(Mesh3D.cylinder(1, 0, 3, 4).size()).isEqualTo(8);
    }

    @Test
    void boundsHoldOnlyTheVerticesThatAreUsed() {
        Mesh3D mesh = Mesh3D.lines(0, 0, 0, 9, 9, 9, 1, -2, 3).indices(2, 0).build();
        assertThat(mesh.bounds()).isEqualTo(new Bounds3D(0, -2, 0, 1, 0, 3));
        assertThat(mesh).hasToString("Mesh3D[1 lines]");
        assertThat(Mesh3D.points().build().bounds().isEmpty()).isTrue();
    }

    @Test
    void aNegatedNormalIsThatOfTheOppositeDirection() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 1000; i++) {
            Vector3d way = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            int negated = Vertices.negateNormal(Vertices.packNormal(way.x, way.y, way.z));
            int opposite = Vertices.packNormal(-way.x, -way.y, -way.z);
            assertThat((short) negated - (short) opposite).isBetween(-1, 1);
            assertThat((negated >> 16) - (opposite >> 16)).isBetween(-1, 1);
        }
    }

    @Test
    void arraysThatDoNotFitAreRefusedByName() {
        assertRefused(Mesh3D.triangles(1, 2), "x, y and z for each vertex, but got 2");
        assertRefused(Mesh3D.lines(CORNERS), "multiples of 2, but got 3");
        assertRefused(Mesh3D.triangles(CORNERS).indices(0, 1, 3), "Index 2 is 3, but the mesh has 3 vertices");
        assertRefused(Mesh3D.triangles(CORNERS).normals(0, 0, 1), "normals of 3 vertices take 9 numbers, but got 3");
        assertRefused(Mesh3D.triangles(CORNERS).uvs(0, 0), "texture positions of 3 vertices take 6");
        assertRefused(Mesh3D.triangles(CORNERS).linearColors(1, 1, 1, 1), "colours of 3 vertices take 12");
        assertRefused(Mesh3D.points(0, 0, 0, 1, Float.NaN, 1), "position of vertex 1 must be finite");
        assertRefused(
                Mesh3D.points(0, 0, 0).indices(new int[Mesh3D.MAX_VERTICES / 4 + 1]),
                "at most 1048576 lines or points");
    }

    private static void assertRefused(MeshBuilder3D builder, String message) {
        assertThatThrownBy(builder::build)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    /** By the divergence theorem, which gives the right value only for a closed surface that is wound one way. */
    private static double volume(Mesh3D mesh) {
        IntFunction<Vector3d> corner = index -> {
            int at = mesh.indices[index] * Vertices.WORDS;
            return new Vector3d(IntStream.range(at, at + 3)
                    .mapToDouble(word -> Float.intBitsToFloat(mesh.vertices[word]))
                    .toArray());
        };
        return IntStream.range(0, mesh.size())
                .mapToDouble(
                        i -> corner.apply(3 * i).cross(corner.apply(3 * i + 1)).dot(corner.apply(3 * i + 2)) / 6)
                .sum();
    }
}
