package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.assets.gltf.GltfScene;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.testing.Corpus;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Real models as {@code sheaf render} frames them. Khronos's test models must show the marks that their READMEs describe. */
@Corpus.Required
class ModelCorpusTest {
    private static final Map<String, GltfScene> MODELS = new HashMap<>();

    private enum Ink implements IntPredicate {
        GREEN,
        RED,
        WHITE;

        @Override
        public boolean test(int argb) {
            return switch (this) {
                case GREEN -> Color.green(argb) > Math.max(Color.red(argb), Color.blue(argb)) + 50;
                case RED -> Color.red(argb) > Math.max(Color.green(argb), Color.blue(argb)) + 50;
                case WHITE -> Pictures.distance(argb, Color.WHITE) < 50;
            };
        }
    }

    /** A picture, which is looked at by places in the model. */
    private record Shot(Image picture, Camera3D camera) {
        int at(double x, double y, double z) {
            Point point = camera.toCanvas(new Vector3d(x, y, z), Rect.of(0, 0, picture.width(), picture.height()))
                    .orElseThrow();
            return picture.argb((int) point.x(), (int) point.y());
        }

        /** Returns the part of an upright rectangle, given by its centre and size, that has a kind of colour. */
        double share(IntPredicate kind, double x, double y, double z, double width, double height) {
            return IntStream.range(0, 400)
                            .map(i -> at(
                                    x + width * (i % 20 - 9.5) / 20, y + height * (Math.floorDiv(i, 20) - 9.5) / 20, z))
                            .filter(kind)
                            .count()
                    / 400.0;
        }

        /** A green tick on a well-lit white square, with no trace of the red cross. */
        void assertTick(double x, double y, double z, double side) {
            String place = "the mark at " + x + ", " + y;
            assertThat(share(Ink.GREEN, x, y, z, side, side)).as(place).isBetween(0.08, 0.45);
            assertThat(share(Ink.WHITE, x, y, z, side, side)).as(place).isGreaterThan(0.45);
            assertThat(share(Ink.RED, x, y, z, side, side)).as(place).isZero();
        }
    }

    @EachBackend
    void alphaModes(Gpu gpu) throws IOException {
        Shot shot = shoot(gpu, "khronos/AlphaBlendModeTest.glb", 800, 400, null);
        // The marble behind the yellow and blue stripes has more red than green, and little colour.
        IntPredicate striped = argb -> Color.green(argb) >= Color.red(argb)
                && Color.green(argb) > Math.min(Color.red(argb), Color.blue(argb)) + 50;

        shot.assertTick(-2.6, 0.008, 0.415, 0.11);
        shot.assertTick(-1.1, 0.008, 0.415, 0.11);
        assertThat(shot.share(striped, -2.88, 1.75, 0, 0.55, 0.1)).isGreaterThan(0.8);
        assertThat(shot.share(striped, -1.38, 1.75, 0, 0.55, 0.1)).isZero();
        assertThat(shot.share(striped, -1.38, 0.35, 0, 0.55, 0.1)).isGreaterThan(0.7);
        for (int panel = 0; panel < 3; panel++) {
            double arrow = 1.456 - 0.388 * panel;
            assertThat(shot.share(striped, 0.12 + 1.5 * panel, arrow + 0.06, 0, 0.55, 0.04))
                    .isZero();
            assertThat(shot.share(striped, 0.12 + 1.5 * panel, arrow - 0.06, 0, 0.55, 0.04))
                    .isGreaterThan(0.8);
        }
    }

    @EachBackend
    void negativeScale(Gpu gpu) throws IOException {
        Shot shot = shoot(gpu, "khronos/NegativeScaleTest.glb", 400, 400, null);

        for (double y : new double[] {2.68, 1.52}) {
            shot.assertTick(0, y, 0.1, 0.7);
            shot.assertTick(1.89, y, 0, 0.7);
        }
        for (double y : new double[] {-1, -2.25, -3.5}) {
            for (Vector3d side :
                    new Vector3d[] {new Vector3d(0, 0.3, 0.4), new Vector3d(0.4, 0, 0.3), new Vector3d(0, -0.14, 0.48)
                    }) {
                int plain = shot.at(1 + side.x, y + side.y, side.z);
                assertThat(Pictures.distance(plain, shot.at(3 + side.x, y + side.y, side.z)))
                        .as("spheres at " + y)
                        .isLessThan(12);
            }
        }
    }

    @EachBackend
    void textureSettings(Gpu gpu) throws IOException {
        Shot shot = shoot(gpu, "khronos/TextureSettingsTest.glb", 400, 400, null);

        shot.assertTick(0.45, 2.54, 0, 0.7);
        shot.assertTick(0.45, 1.52, 0.1, 0.7);
        assertThat(shot.share(Ink.GREEN, 0.45, 0.47, 0, 0.7, 0.7)).isOne();
        assertThat(shot.share(Ink.GREEN, 0.45, -0.57, 0, 0.7, 0.7)).isOne();
        for (double y : new double[] {-1.6, -2.64, -3.68, -4.71}) {
            shot.assertTick(0.45, y, 0, 0.7);
        }
    }

    @EachBackend
    void vertexColours(Gpu gpu) throws IOException {
        Shot shot = shoot(gpu, "khronos/VertexColorTest.glb", 200, 200, null);
        double[] columns = {-0.55, 0, 0.59};

        for (int column = 0; column < 3; column++) {
            int own = 0xFF0000 >> (8 * column);
            IntPredicate lit = argb -> (argb & own & 0x808080) != 0;
            double sample = shot.share(lit, columns[column], -0.53, 0.036, 0.4, 0.4);
            assertThat(shot.share(lit, columns[column], 0.34, 0.036, 0.4, 0.4))
                    .isGreaterThan(0.1)
                    .isCloseTo(sample, within(0.05));
            assertThat(shot.share(argb -> (argb & ~own & 0xC0C0C0) != 0, columns[column], 0.34, 0.036, 0.4, 0.4))
                    .isZero();
        }
    }

    /** Its sparse accessor raises three vertices of a strip that is 1 high, to 2, 3 and 4. */
    @EachBackend
    void sparseAccessor(Gpu gpu) throws IOException {
        Shot shot = shoot(gpu, "khronos/SimpleSparseAccessor.gltf", 128, 96, null);

        assertThat(IntStream.range(0, 3).map(peak -> shot.at(1 + 2 * peak, 1.4 + 0.8 * peak, 0)))
                .allMatch(Ink.WHITE::test);
        assertThat(IntStream.of(2, 4).map(x -> shot.at(x, 1.8, 0))).containsOnly(Color.TRANSPARENT);
    }

    @EachBackend
    void boxesAndGameArt(Gpu gpu) throws IOException {
        assertThat(shoot(gpu, "khronos/BoxInterleaved.glb", 64, 48, null).share(Ink.RED, 0, 0, 0.5, 0.9, 0.9))
                .isOne();

        Shot logo = shoot(gpu, "khronos/BoxTextured/BoxTextured.gltf", 64, 48, null);
        assertThat(Color.blue(logo.at(0, 0.3, 0.5))).as("sky").isGreaterThan(170);
        assertThat(Color.blue(logo.at(0.1, -0.3, 0.5))).as("hill").isLessThan(60);

        Shot character = shoot(gpu, "kenney/character.glb", 64, 48, null);
        assertThat(character.share(argb -> Color.red(argb) > Color.blue(argb) + 80, 0, 0.5, 0.25, 0.3, 0.2))
                .as("face")
                .isGreaterThan(0.5);

        Shot level = shoot(gpu, "melonjs/platformer-diorama.glb", 128, 96, new Viewpoint.Named("Camera"));
        assertThat(level.share(Ink.RED, 8, 0.35, 1, 7, 0.3)).as("soil").isGreaterThan(0.9);

        Shot wood = shoot(gpu, "melonjs/forest.glb", 64, 48, new Viewpoint.Placed(0, 40, 1, 0, 0, 0));
        assertThat(gpu.shared().stats().instances()).isEqualTo(100_001);
        assertThat(gpu.shared().stats().visibleInstances()).isBetween(10L, 2000L);
        assertThat(IntStream.of(wood.picture.toArgb()).filter(Ink.GREEN).count())
                .isGreaterThan(100);
    }

    private static Shot shoot(Gpu gpu, String name, int width, int height, Viewpoint viewpoint) throws IOException {
        if (!MODELS.containsKey(name)) {
            MODELS.put(name, GltfScene.read(Corpus.path("models", name)));
        }
        ModelArt art = new ModelArt(MODELS.get(name), viewpoint, null, new ViewOptions.Size(width, height));
        return new Shot(gpu.shared().render(width, height, canvas -> art.draw(canvas, 0)), art.camera());
    }
}
