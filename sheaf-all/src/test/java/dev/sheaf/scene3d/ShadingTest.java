package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.gpu.Backend;
import dev.sheaf.scene3d.Prop.Form;
import dev.sheaf.scene3d.Texture3D.Filter;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

class ShadingTest {
    private static final Image QUARTERS =
            Image.ofArgb(2, 2, new int[] {0xFFE03020, 0xFF20C040, 0xFF2040E0, 0xFFF0E0A0});
    private static final Image FADING = Image.ofArgb(2, 2, new int[] {0xFFFF8000, 0x990080FF, 0x55FFFF00, 0});

    @EachBackend
    void solidsAreLitAndShadedByTheFormulas(Gpu gpu) {
        RayTracer tracer = new RayTracer(Stage.TO_SUN, Stage.solids());
        Scene3D scene = tracer.toScene();
        for (Camera3D camera : List.of(Stage.overlook(), Stage.overlook().setOrthographic(8))) {
            tracer.assertShows("solids " + gpu, Stage.picture(gpu.shared(), scene, camera), camera, 1.5);
        }
    }

    @EachBackend
    void texturesWrapAndFollowTheirTransforms(Gpu gpu) {
        Transform wide = Transform.scaling(2.2).then(Transform.rotation(0.2)).then(Transform.translation(-0.4, -0.7));
        Texture3D texture = Stage.blocky(QUARTERS).withTransform(wide);
        Material3D plain = Stage.unlit(0xFFC0FFFF);
        Material3D glowing =
                plain.withColor(0xFF808080).withEmissive(0xFFA0A0A0).withEmissiveTexture(texture);
        assertFlatSheets(
                gpu,
                "wraps",
                plain.withTexture(texture.withWrap(Tiling.REPEAT, Tiling.MIRROR)),
                plain.withTexture(texture.withWrap(Tiling.MIRROR, Tiling.CLAMP)),
                plain.withTexture(texture.withWrap(Tiling.CLAMP, Tiling.REPEAT)),
                glowing.withTexture(Stage.blocky(QUARTERS)));
    }

    @EachBackend
    void eachAlphaModeReadsOneImageInItsOwnWay(Gpu gpu) {
        Material3D material = Stage.unlit(Color.WHITE).withTexture(Stage.blocky(FADING));
        assertFlatSheets(
                gpu,
                "alpha modes",
                material.withColor(0x10FFFFFF),
                material.withAlphaMode(AlphaMode.MASK),
                material.withAlphaMode(AlphaMode.MASK).withAlphaCutoff(1),
                material.withAlphaMode(AlphaMode.BLEND).withColor(0xC0FFFFFF));
    }

    @EachBackend
    void blendingIsInLinearLightWithTheFarSideFirst(Gpu gpu) {
        Material3D glass = Material3D.of(0x7060A0FF).withDoubleSided(true);
        RayTracer tracer = new RayTracer(
                Stage.TO_SUN,
                List.of(
                        Prop.of(Form.BOX, Prop.at(1.5, 1.3, 2).scale(1.2), glass),
                        Prop.of(Form.BOX, Prop.at(-1, 1.6, -1).scale(1.5), 0xFFFF4020)
                                .tinted(0xA0FFFFFF),
                        Prop.of(Form.BOX, Prop.at(3.2, 1.1, -2), glass).tinted(0xC0FFFF00),
                        Prop.ground(3.5)));
        Camera3D camera = Stage.overlook();
        tracer.assertShows("glass " + gpu, Stage.picture(gpu.shared(), tracer.toScene(), camera), camera, 1.5);
    }

    @EachBackend
    void filtersMixLightAndTakeNoColourFromHoles(Gpu gpu) {
        Image checks = Pictures.generate(256, 256, (x, y) -> (x + y) % 2 == 0 ? Color.WHITE : Color.BLACK);
        Image edge = Image.ofArgb(2, 1, new int[] {0xFFFF8040, 0});
        Texture3D stretched =
                Texture3D.of(edge).withWrap(Tiling.CLAMP, Tiling.CLAMP).withFilters(Filter.LINEAR, Filter.LINEAR, null);
        Scene3D scene = new Scene3D();
        scene.add(sheet(-32, 0, Stage.unlit(Color.WHITE).withTexture(Texture3D.of(checks)))
                .toNode());
        scene.add(sheet(
                        32,
                        0,
                        Stage.unlit(Color.WHITE)
                                .withTexture(stretched)
                                .withAlphaMode(AlphaMode.MASK)
                                .withAlphaCutoff(0.25))
                .toNode());

        Image picture = Stage.picture(gpu.shared(), scene, Stage.flatCamera());

        assertThat(Pictures.distance(picture.argb(30, 50), Color.rgb(188, 188, 188)))
                .isLessThanOrEqualTo(2);
        // The alpha falls from 1 at x = 85 to 0 at x = 107.
        assertThat(Pictures.distance(picture.argb(100, 48), 0xFFFF8040)).isLessThanOrEqualTo(3);
        assertThat(picture.argb(103, 48)).isZero();
    }

    @EachBackend
    void aCutOutKeepsItsShareOfSolidAtADistance(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        Image leaves = Pictures.generate(350, 350, (x, y) -> random.nextInt(10) < 3 ? 0xFF40A020 : 0);
        Scene3D scene = new Scene3D();
        scene.add(sheet(0, 0, Material3D.of(leaves).withLighting(false).withAlphaMode(AlphaMode.MASK))
                .toNode());

        int[] solid = IntStream.of(
                        Stage.picture(gpu.shared(), scene, Stage.flatCamera()).toArgb())
                .filter(color -> color != 0)
                .toArray();

        // Filtering between the pixels of a mipmap takes a little from the share of each.
        assertThat(solid.length / (44.0 * 44)).isBetween(0.2, 0.35);
        assertThat(IntStream.of(solid)).allMatch(color -> Pictures.distance(color, 0xFF40A020) <= 3);
    }

    @EachBackend
    void aChangedImageIsNeverStale(Gpu gpu) {
        Image image = Image.blank(256, 256);
        Scene3D scene = new Scene3D();
        Node3D node = sheet(0, 0, Material3D.of(image).withLighting(false)).toNode();
        for (int color : new int[] {0xFFFF0000, 0xFF00FF00, 0xFF2080C0}) {
            image.update(
                    0,
                    0,
                    256,
                    256,
                    IntStream.range(0, 256 * 256).map(i -> color).toArray());
            scene.add(node);
            assertThat(Stage.picture(gpu.shared(), scene, Stage.flatCamera()).argb(64, 48))
                    .isEqualTo(color);
            if (color == 0xFF00FF00) {
                node.remove();
                Stage.picture(gpu.shared(), scene, Stage.flatCamera());
            }
        }
    }

    @EachBackend
    void vertexColoursAreInterpolatedAsLight(Gpu gpu) {
        int left = 0xFFFF2000;
        int right = 0xFF0060FF;
        Mesh3D ramp = Mesh3D.triangles(-64, -48, 0, 64, -48, 0, -64, 48, 0, 64, 48, 0)
                .indices(0, 1, 2, 2, 1, 3)
                .colors(left, right, left, right)
                .build();
        Scene3D scene = new Scene3D();
        scene.add(new MeshNode3D(ramp, Stage.unlit(0xFFE0E0E0)));

        Image expected = Pictures.generate(
                Stage.WIDTH,
                Stage.HEIGHT,
                (x, y) -> RayTracer.toColor(RayTracer.toLight(left)
                        .lerp(RayTracer.toLight(right), (x + 0.5) / Stage.WIDTH)
                        .mul(RayTracer.toLight(0xFFE0E0E0))));
        Pictures.assertClose("ramp " + gpu, Stage.picture(gpu.shared(), scene, Stage.flatCamera()), expected, 1, 0);
    }

    @EachBackend
    void thousandsOfMeshesEachShowTheirOwnVertices(Gpu gpu) {
        Image colors = Pictures.noise(64, 48, 3);
        Scene3D scene = new Scene3D();
        for (int i = 0; i < 64 * 48; i++) {
            int color = colors.argb(i % 64, i / 64);
            Mesh3D mesh = Mesh3D.triangles(0, 0, 0, 0, -2, 0, 2, 0, 0, 2, -2, 0)
                    .indices(0, 1, 2, 2, 1, 3)
                    .colors(color, color, color, color)
                    .build();
            scene.add(new MeshNode3D(mesh, Stage.unlit(Color.WHITE)))
                    .setPosition(2 * (i % 64) - 64, 48 - 2 * (i >> 6), 0);
        }

        Image picture = Stage.picture(gpu.shared(), scene, Stage.flatCamera());

        Pictures.assertClose(
                "meshes " + gpu, picture, Pictures.generate(128, 96, (x, y) -> colors.argb(x / 2, y / 2)), 1, 0);
        if (gpu.backend() == Backend.VULKAN) {
            assertThat(gpu.shared().stats().drawCalls()).isLessThan(10);
        }
    }

    @EachBackend
    void edgesAreSmoothAndHaveNoFringe(Gpu gpu) {
        Scene3D scene = new Scene3D();
        scene.add(new MeshNode3D(
                Mesh3D.triangles(-50, -40, 0, 55, -21, 0, -7, 43, 0).build(), Stage.unlit(0xFFFF8020)));

        Image picture = Stage.picture(gpu.shared(), scene, Stage.flatCamera());

        Image pure =
                Pictures.generate(Stage.WIDTH, Stage.HEIGHT, (x, y) -> (picture.argb(x, y) & Color.BLACK) | 0xFF8020);
        Pictures.assertClose("edges " + gpu, picture, pure, 1, 0);
        int[] alphas = IntStream.of(picture.toArgb()).map(Color::alpha).toArray();
        assertThat(IntStream.of(alphas).sum() / 255.0).isCloseTo((105 * 83 - 19 * 43) / 2.0, within(4.0));
        assertThat(IntStream.of(alphas).filter(alpha -> alpha % 255 != 0).count())
                .isGreaterThan(150);
    }

    @EachBackend
    void linesAndPointsAreEquallyWideAtAnyDistance(Gpu gpu) {
        Scene3D scene = new Scene3D();
        Material3D ink = Material3D.of(0xFF20A0FF).withLineWidth(4);
        // The line runs from behind the eye towards the horizon. The last point's centre is a pixel outside the view.
        scene.add(new MeshNode3D(Mesh3D.lines(0, -1, 50, 0, -1, -4.8f).build(), ink));
        scene.add(new MeshNode3D(Mesh3D.points(1, 1, -2, -100, 100, -200).build(), ink));
        scene.add(new MeshNode3D(Mesh3D.points(65, 0, -48).build(), ink));
        Camera3D camera = new Camera3D().lookAt(0, 0, 0, 0, 0, -1).setPerspective(Math.PI / 2);

        Image expected = gpu.shared().render(Stage.WIDTH, Stage.HEIGHT, canvas -> {
            canvas.fillRect(62, 56, 4, 40, 0xFF20A0FF);
            canvas.fillRect(86, 22, 4, 4, 0xFF20A0FF);
            canvas.fillRect(38, 22, 4, 4, 0xFF20A0FF);
            canvas.fillRect(127, 46, 4, 4, 0xFF20A0FF);
        });
        Pictures.assertClose("lines " + gpu, Stage.picture(gpu.shared(), scene, camera), expected, 1, 0);
    }

    private static Prop sheet(double x, double y, Material3D material) {
        return Prop.of(Form.SHEET, Prop.upright(x, y, 0).scale(22), material);
    }

    private static void assertFlatSheets(Gpu gpu, String name, Material3D... materials) {
        RayTracer tracer = new RayTracer(
                Stage.TO_SUN,
                IntStream.range(0, materials.length)
                        .mapToObj(i -> sheet(i % 2 * 60 - 30, i < 2 ? 23 : -23, materials[i]))
                        .toList());
        Camera3D camera = Stage.flatCamera();
        tracer.assertShows(name + " " + gpu, Stage.picture(gpu.shared(), tracer.toScene(), camera), camera, 1);
    }
}
