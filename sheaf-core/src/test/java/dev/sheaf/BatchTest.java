package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Filling, inspecting, copying and clearing a batch, none of which needs a device. */
class BatchTest {
    private final Batch batch = new Batch(200, 100);

    @Test
    void rebasesIndicesOntoTheSharedVertices() {
        batch.push(quad(0));
        batch.canvas().fillCircle(50, 50, 9, Color.BLACK);
        batch.push(Mesh.lines(1, 2, 3, 4, 5, 6).indices(2, 0, 0, 1));
        batch.push(Mesh.points(7, 8, 9, 10));

        assertThat(batch.indices()).containsExactly(0, 1, 2, 0, 2, 3, 6, 4, 4, 5, 7, 8);
        assertThat(batch.drawCount()).isEqualTo(4);
        assertThat(batch.draws())
                .extracting(Draw::topology)
                .containsExactly(Topology.TRIANGLES, Topology.QUADS, Topology.LINES, Topology.POINTS);
        assertThat(meshes(batch))
                .extracting(m -> List.of(m.firstVertex(), m.vertexCount(), m.firstIndex(), m.indexCount()))
                .containsExactly(List.of(0, 4, 0, 6), List.of(4, 3, 6, 4), List.of(7, 2, 10, 2));
    }

    @Test
    void keepsVerticesAsTheyWereGivenWhateverTheTransform() {
        float[] positions = {1, 2, 3, 4, 5, 6, 7, 8, 9};
        batch.canvas().translate(-1e7, 40);
        batch.canvas().rotate(1);
        batch.push(Mesh.triangles(positions)
                .dimensions(3)
                .texCoords(0, 1, 2, 3, 4, 5)
                .colors(10, 20, 30));
        batch.push(Mesh.points(0.1f, 0.2f));
        positions[0] = 99;

        assertThat(batch.vertices())
                .containsExactly(
                        new Vertex(1, 2, 3, 0, 1, 10),
                        new Vertex(4, 5, 6, 2, 3, 20),
                        new Vertex(7, 8, 9, 4, 5, 30),
                        new Vertex(0.1f, 0.2f, 0, 0, 0, Color.WHITE));
    }

    @Test
    void tellsHowEachMeshWasDrawn() {
        Paint paint = Paint.of(Material.of(0xFF102030))
                .withFilter(ColorFilter.SRGB_TO_LINEAR)
                .withBlend(Blend.SCREEN);
        Mesh mesh = quad(0).texCoords(new float[8]).colors(1, 2, 3, 4);
        batch.push(mesh.colorBlend(Blend.HUE).paintAtTexCoords(true), paint, Rect.of(1, 2, 3, 4));
        batch.push(quad(0));

        assertThat(meshes(batch))
                .containsExactly(
                        new Draw.OfMesh(
                                0,
                                4,
                                0,
                                6,
                                new VertexLayout(2, true, true),
                                paint,
                                Optional.empty(),
                                Blend.HUE,
                                true,
                                Optional.of(Rect.of(1, 2, 3, 4))),
                        new Draw.OfMesh(
                                4,
                                4,
                                6,
                                6,
                                new VertexLayout(2, false, false),
                                Paint.DEFAULT,
                                Optional.empty(),
                                Blend.MODULATE,
                                false,
                                Optional.empty()));
    }

    @Test
    void aLimitUsesTheStartOfLongerArrays() {
        batch.push(Mesh.lines(0, 0, 5, 5, Float.NaN, 0)
                .indices(1, 0, 77)
                .colors(1, 2, 3, 4)
                .limit(2, 2));

        assertThat(batch.vertices()).hasSize(2);
        assertThat(batch.indices()).containsExactly(1, 0);
    }

    @Test
    void refusesABadMeshBeforeAppendingAnything() {
        batch.push(quad(0));
        List<Object> before = contentOf(batch);
        Map<String, Mesh> bad = Map.of(
                "Index 2 of the mesh is 4", quad(0).indices(0, 1, 4),
                "Index 0 of the mesh is -1", quad(0).indices(-1, 1, 2),
                "3 at a time, but the mesh gives 4", quad(0).indices(0, 1, 2, 3),
                "2 at a time, but the mesh gives 3", Mesh.lines(new float[6]),
                "in its positions, but has 7", Mesh.triangles(new float[7]),
                "in its positions, but has 8", quad(0).limit(5, 6),
                "in its texCoords, but has 6", quad(0).texCoords(new float[6]),
                "in its colors, but has 5", quad(0).colors(new int[5]),
                "in its indices, but has 6", quad(0).limit(4, 9),
                "but has none", quad(0).texture(Image.blank(1, 1).region()));

        bad.forEach((message, mesh) -> {
            // Not even a draw that would be dropped hides the mistake.
            for (Rect scissor : List.of(Rect.of(0, 0, 9, 9), Rect.of(0, 0, 0, 0))) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> batch.push(mesh, Paint.DEFAULT, scissor))
                        .withMessageContaining(message);
            }
            assertThat(contentOf(batch)).as(message).isEqualTo(before);
        });
    }

    @Test
    void dropsWhatHasNoPixelsOrIsNotFinite() {
        List<Object> empty = contentOf(batch);

        batch.push(quad(0), Paint.DEFAULT, Rect.of(5, 5, 0, 9));
        batch.push(quad(0), Paint.DEFAULT, Rect.of(5, 5.6, 9, 0.3));
        batch.push(quad(0), Paint.DEFAULT, Rect.of(Double.NaN, 5, 9, 9));
        batch.push(Mesh.triangles());
        batch.push(quad(Float.NaN));
        batch.push(quad(Float.POSITIVE_INFINITY));
        batch.push(Mesh.points(1, 1).texCoords(Float.NaN, 0).paintAtTexCoords(true));
        batch.push(quad(0), Perspective.IDENTITY.scale(1e300, 1, 1), Paint.DEFAULT, null);

        assertThat(contentOf(batch)).isEqualTo(empty);
    }

    @Test
    void keepsAPushOutsideThePictureButNotADraw() {
        batch.canvas().draw(quad(500), Paint.DEFAULT);
        assertThat(batch.drawCount()).isZero();

        batch.push(quad(500));
        assertThat(batch.drawCount()).isOne();
    }

    @Test
    void rebasingMovesOnlyTheScissors() {
        batch.canvas().clipRect(1, 1, 90, 90);
        batch.push(quad(0), Paint.DEFAULT, Rect.of(10, 20, 30, 40));
        batch.push(quad(0));
        batch.push(quad(0), Paint.DEFAULT, Rect.of(9, 9, -4, -4));
        List<Vertex> vertices = batch.vertices();

        batch.rebaseScissors(15, -5);

        assertThat(meshes(batch))
                .extracting(mesh -> mesh.scissor().orElse(null))
                .containsExactly(Rect.of(-5, 25, 30, 40), null, Rect.of(-10, 10, 4, 4));
        assertThat(batch.draws()).allMatch(draw -> draw.clip().equals(Optional.of(Rect.of(1, 1, 90, 90))));
        assertThat(batch.vertices()).isEqualTo(vertices);
    }

    @Test
    void listsTextureSlotsAscendingAndOnce() {
        List<Image> images = Stream.generate(() -> Image.blank(4, 4)).limit(6).toList();
        Material material = Material.glsl("m", "uniform sampler2D a; vec4 shade(vec2 p) { return texture(a, p); }");
        Canvas canvas = batch.canvas();

        canvas.fillRect(0, 0, 5, 5, Paint.of(material));
        canvas.fillRect(0, 0, 5, 5, Paint.of(material.setImage("a", images.get(4))));
        batch.push(quad(0).texCoords(new float[8]).texture(images.get(3).region()));
        canvas.saveLayer(Layer.of(Effect.blur(2)));
        canvas.fillCircle(9, 9, 5, Paint.of(ImagePattern.of(images.get(2))));
        canvas.restore();
        canvas.draw(images.get(0), 0, 0);
        canvas.draw(images.get(3), 0, 0);
        canvas.draw(images.get(5), 900, 0);

        assertThat(batch.textureSlots())
                .isSorted()
                .containsExactly(IntStream.of(0, 2, 3, 4)
                        .mapToLong(i -> images.get(i).textureSlot())
                        .toArray());
    }

    @Test
    void aCopyAndItsOriginalChangeAlone() {
        fill(batch, 1);
        Batch copy = batch.copy();
        List<Draw> draws = batch.draws();
        assertThat(copy.draws()).isEqualTo(draws);
        assertThat(copy.vertices()).isEqualTo(batch.vertices());
        assertThat(copy.indices()).isEqualTo(batch.indices());
        List<Object> original = contentOf(batch);

        copy.push(quad(3));
        copy.rebaseScissors(1, 1);
        assertThat(contentOf(batch)).isEqualTo(original);

        List<Object> copied = contentOf(copy);
        batch.clear();
        fill(batch, 2);
        assertThat(contentOf(copy)).isEqualTo(copied);
    }

    @Test
    void aBatchWithAnOpenLayerCannotBeCopiedOrPlanned() {
        batch.canvas().saveLayer(Layer.DEFAULT);

        assertThatIllegalStateException().isThrownBy(batch::copy).withMessageContaining("restore()");
        assertThatIllegalStateException().isThrownBy(batch::plan).withMessageContaining("restore()");
    }

    @Test
    void everyChangeGivesANewVersion() {
        Set<Long> seen = new HashSet<>(Set.of(batch.version(), new Batch(200, 100).version()));
        List<Runnable> changes = List.of(
                () -> batch.push(quad(0), Paint.DEFAULT, Rect.of(0, 0, 5, 5)),
                () -> batch.rebaseScissors(1, 0),
                () -> batch.canvas().clear(Color.BLACK),
                () -> batch.push(quad(0)),
                batch::clear,
                () -> {
                    batch.canvas().saveLayer(Layer.DEFAULT);
                    batch.push(quad(0));
                },
                () -> {
                    batch.canvas().clear(Color.TRANSPARENT);
                    batch.canvas().restore();
                });

        for (Runnable change : changes) {
            change.run();
            assertThat(seen.add(batch.version())).isTrue();
        }
        assertThat(seen).doesNotContain(batch.copy().version());
    }

    @Test
    void clearingKeepsTheMemory() {
        Mesh mesh = quad(0).colors(1, 2, 3, 4)
                .texCoords(new float[8])
                .texture(Image.blank(2, 2).region());
        Perspective tilt = Perspective.camera(0, 0, 99).rotateX(0.3);
        Rect scissor = Rect.of(1, 1, 5, 5);

        long least = Garbage.least(() -> {
            batch.clear();
            for (int i = 0; i < 1000; i++) {
                batch.push(mesh, tilt, Paint.DEFAULT, scissor);
            }
            batch.rebaseScissors(1, 1);
        });

        assertThat(least).isZero();
        batch.clear();
        assertThat(List.of(batch.size(), batch.drawCount(), batch.vertices().size(), batch.indices().length))
                .containsOnly(0);
    }

    @Test
    void threadsFillBatchesFromSharedValues() throws Exception {
        Image image = Image.blank(8, 8);
        Mesh mesh = quad(0).texCoords(new float[8]).texture(image.region());
        VectorPath path = VectorPath.builder().circle(40, 40, 30).build();
        Callable<Batch> task = () -> {
            Batch own = new Batch(200, 100);
            for (int i = 0; i < 100; i++) {
                own.clear();
                fill(own, i);
                own.push(mesh);
                own.canvas().scale(1 + i % 3);
                own.canvas().fill(path, Color.BLACK);
            }
            return own;
        };
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Future<Batch>> results = threads.invokeAll(Collections.nCopies(4, task));
        threads.shutdown();

        Batch expected = task.call();
        Set<Long> versions = new HashSet<>();
        for (Future<Batch> result : results) {
            assertThat(result.get().draws()).isEqualTo(expected.draws());
            assertThat(result.get().vertices()).isEqualTo(expected.vertices());
            assertThat(versions.add(result.get().version())).isTrue();
        }
    }

    /** Returns a square of ten pixels at the top of the picture. */
    static Mesh quad(float x) {
        return Mesh.triangles(x, 0, x + 10, 0, x + 10, 10, x, 10).indices(0, 1, 2, 0, 2, 3);
    }

    private static void fill(Batch batch, int x) {
        batch.push(quad(x), Paint.DEFAULT, Rect.of(x, 0, 5, 5));
        batch.canvas().saveLayer(Layer.of(Effect.blur(2)));
        batch.push(quad(2 * x));
        batch.canvas().restore();
    }

    private static List<Draw.OfMesh> meshes(Batch batch) {
        return batch.draws().stream().flatMap(draw -> draw.mesh().stream()).toList();
    }

    private static List<Object> contentOf(Batch batch) {
        return List.of(
                batch.version(), batch.size(), batch.vertices(), Arrays.toString(batch.indices()), batch.draws());
    }
}
