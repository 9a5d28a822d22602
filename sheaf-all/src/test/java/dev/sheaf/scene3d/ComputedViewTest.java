package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** Where the rasteriser is slow, compute shaders draw a large view of opaque triangles, and it looks the same. */
class ComputedViewTest {
    private static final int WIDTH = 733;
    private static final int HEIGHT = 555;
    private static final int SKY = 0xFF6090D0;

    private final Scene3D scene = new Scene3D(100).setBackground(SKY);
    private final Camera3D camera = Stage.overlook();

    ComputedViewTest() {
        scene.lighting().setShadowMapSize(256);
    }

    @EachBackend
    void solidsKeepTheirFacesLightAndShadows(Gpu gpu) {
        addSolids();

        assertComputedAlike(gpu, "solids");
    }

    @AnyBackend
    void aMirroredViewBlendsOverTheCanvas(Gpu gpu) {
        addSolids();
        scene.setBackground(0x80C04020);

        assertComputedAlike(gpu, "mirrored", WIDTH, HEIGHT, canvas -> {
            canvas.clear(0xFF304050);
            canvas.concat(0, 1, 1, 0, 0, 0);
            scene.draw(canvas, camera, 13, 5, HEIGHT - 20, WIDTH - 30);
        });
    }

    @AnyBackend
    void trianglesAreCutAtTheNearAndFarPlanesAndMayPassTheEye(Gpu gpu) {
        addSolids();
        scene.add(Prop.of(Prop.Form.SHEET, Prop.at(0, -0.5, 0).scale(1e4), 0xFF508040)
                .toNode());

        camera.lookAt(0.9, 1.1, 2.2, -1, 0.6, -1).setDepthRange(1.6, 40);
        assertComputedAlike(gpu, "perspective planes");
        camera.lookAt(3, 6, 9, 0, 0.5, 0).setOrthographic(9).setDepthRange(9, 14);
        assertComputedAlike(gpu, "parallel planes");
    }

    @EachBackend
    void shadowsAreRightAfterFramesWithOtherCascades(Gpu gpu) {
        addSolids();
        Node3D plain = scene.add(Prop.of(Prop.Form.SHEET, Prop.at(0, -0.5, 0).scale(1e4), 0xFF508040)
                .toNode());
        Camera3D low = new Camera3D().lookAt(0.9, 1.1, 2.2, -1, 0.6, -1);
        for (double far : new double[] {4, 40, 4000}) {
            gpu.compositing().render(WIDTH, HEIGHT, canvas -> scene.draw(canvas, low.setDepthRange(1.6, far)));
        }
        plain.remove();
        // This lies far outside the view, towards the sun, and its shadow within.
        Vector3d above = scene.lighting().direction().mul(-400, new Vector3d());
        scene.add(Prop.of(Prop.Form.BOX, Prop.at(above.x, above.y, above.z + 2), Color.WHITE)
                .toNode());

        assertComputedAlike(gpu, "later shadows");
    }

    @EachBackend
    void aCrowdOfTinyThingsOnSeveralPagesFollowsItsEdits(Gpu gpu) {
        Scene3D crowd = new Scene3D(1200).setBackground(SKY);
        SplittableRandom random = new SplittableRandom(1);
        // More groups than a work group numbers at once, of which every tenth is large.
        for (int kind = 0; kind < 140; kind++) {
            Mesh3D mesh = Mesh3D.cylinder(0.7, 0, 2, 3 + kind % 4);
            MeshBatchNode3D batch = crowd.add(new MeshBatchNode3D(mesh, Material3D.of(random.nextInt() | Color.BLACK)));
            for (int i = kind % 10 == 0 && kind > 0 ? 120 : 1; i > 0; i--) {
                batch.add(random.nextDouble(-90, 90), 1, random.nextDouble(-200, 0), random.nextDouble(7), 1);
            }
        }
        crowd.lighting().setShadowMapSize(256);
        Consumer<Canvas> drawing = canvas -> crowd.draw(canvas, camera);

        assertComputedAlike(gpu, "crowd", WIDTH, HEIGHT, drawing);
        crowd.add(Prop.ground(100).toNode());
        assertComputedAlike(gpu, "edited crowd", WIDTH, HEIGHT, drawing);
    }

    @EachBackend
    void texturesAreFilteredAndCutHoles(Gpu gpu) {
        Image waves = Pictures.generate(
                64, 64, (x, y) -> Color.BLACK | (Math.abs(x - 32) * 0x070000 + Math.abs(y - 32) * 0x0700));
        Image sieve = Pictures.generate(16, 16, (x, y) -> (x + y) % 8 < 4 ? 0xFFE0E040 : Color.TRANSPARENT);
        Material3D glowing =
                Material3D.of(0xFF404040).withEmissive(Color.WHITE).withEmissiveTexture(Texture3D.of(waves));
        Material3D holed = Material3D.of(sieve).withAlphaMode(AlphaMode.MASK).withDoubleSided(true);
        scene.add(Prop.of(Prop.Form.SHEET, Prop.at(0, 0, 0).scale(6), Material3D.of(waves))
                .toNode());
        scene.add(Prop.of(Prop.Form.BOX, Prop.at(-2, 1, 0).scale(0.7), glowing).toNode());
        scene.add(Prop.of(Prop.Form.BOX, Prop.at(1, 1.6, 2).scale(1.5), holed).toNode());

        // Three changes of textures need a larger view to pay.
        assertComputedAlike(gpu, "textures", 933, 655, canvas -> scene.draw(canvas, camera));
    }

    @AnyBackend
    void withOneSampleEdgesThroughCentresAndEqualDepthsAreDecidedAlike(Gpu gpu) {
        int side = 900;
        scene.setAntiAliased(false);
        for (int i = 0; i < 12; i++) {
            int pair = i / 2;
            // Each pair has the same corners, which lie on the centres of pixels.
            scene.add(Prop.of(
                            Prop.Form.SHEET,
                            Prop.upright(pair * 90 - 299.5, 0.5, pair).scale(60, 1, 400),
                            Stage.unlit(Color.BLACK | i * 0x9E3779))
                    .toNode());
        }
        camera.lookAt(0, 0, 100, 0, 0, 0).setOrthographic(side);

        assertComputedAlike(gpu, "ties", side, side, canvas -> scene.draw(canvas, camera));
    }

    @AnyBackend
    void neighboursLeaveNoSeam(Gpu gpu) {
        scene.add(new MeshNode3D(Mesh3D.sphere(50, 40), Stage.unlit(Color.WHITE).withDoubleSided(true)));

        // Close to its inside, some corners are behind the eye and others far outside the view.
        for (double gap : new double[] {30, 0.4}) {
            camera.lookAt(0, 50 - gap, 0, 9, 50 - gap, 4).setPerspective(2.4);
            Image picture = gpu.compositing().render(WIDTH, HEIGHT, canvas -> scene.draw(canvas, camera));

            Pictures.assertIdentical("seams " + gpu, picture, Pictures.generate(WIDTH, HEIGHT, (x, y) -> Color.WHITE));
        }
    }

    @AnyBackend
    void anEmptyOrEmptiedSceneShowsItsBackground(Gpu gpu) {
        assertComputedAlike(gpu, "empty");

        Node3D box = scene.add(new MeshNode3D(Mesh3D.box(1, 1, 1), Material3D.DEFAULT));
        assertComputedAlike(gpu, "one box");
        box.remove();
        assertComputedAlike(gpu, "emptied");
    }

    @AnyBackend
    void aViewWithLinesOrSomethingBlendedIsLeftToTheRasteriser(Gpu gpu) {
        addSolids();
        Consumer<Canvas> drawing = canvas -> scene.draw(canvas, camera);
        for (Node3D unusual : new Node3D[] {
            new MeshNode3D(Mesh3D.box(4, 9, 1), Material3D.of(0x8020C0FF).withAlphaMode(AlphaMode.BLEND)),
            new MeshNode3D(Mesh3D.lines(-4, 1, 2, 4, 3, 2).build(), Material3D.DEFAULT.withLineWidth(5))
        }) {
            scene.add(unusual);
            Pictures.assertClose(
                    "unusual " + gpu,
                    gpu.compositing().render(WIDTH, HEIGHT, drawing),
                    gpu.shared().render(WIDTH, HEIGHT, drawing),
                    1,
                    0);
            assertThat(gpu.compositing().stats().composited()).isZero();
            unusual.remove();
        }
    }

    private void addSolids() {
        Stage.solids().forEach(prop -> scene.add(prop.toNode()));
    }

    private void assertComputedAlike(Gpu gpu, String name) {
        assertComputedAlike(gpu, name, WIDTH, HEIGHT, canvas -> scene.draw(canvas, camera));
    }

    private static void assertComputedAlike(Gpu gpu, String name, int width, int height, Consumer<Canvas> drawing) {
        Image computed = gpu.compositing().render(width, height, drawing);
        Image rasterised = gpu.shared().render(width, height, drawing);

        assertThat(gpu.compositing().stats().composited()).isPositive();
        Pictures.assertClose(name + " " + gpu, computed, rasterised, 4, 0.001);
    }
}
