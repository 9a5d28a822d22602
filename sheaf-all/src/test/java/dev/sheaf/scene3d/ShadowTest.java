package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.scene3d.Prop.Form;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

class ShadowTest {
    @EachBackend
    void aPillarBehindTheCameraCastsItsShadowIntoView(Gpu gpu) {
        RayTracer tracer = new RayTracer(
                new Vector3d(0.1, 0.4, 1),
                List.of(Prop.ground(100), Prop.of(Form.BOX, Prop.at(3, 15, 30).scale(0.6, 15, 0.6), Color.WHITE)));
        Camera3D camera = new Camera3D().lookAt(0, 3, 5, 0, 0, 0);

        Image picture = Stage.picture(gpu.shared(), tracer.toScene(), camera);

        tracer.assertShows("pillar " + gpu, picture, camera, 2);
        assertThat(Color.red(picture.argb(64, 48))).isLessThan(Color.red(picture.argb(10, 48)) - 40);
        assertThat(gpu.shared().stats().visibleInstances()).isEqualTo(1);
    }

    @EachBackend
    void everyCascadeHasTheShadowsThatRaysFind(Gpu gpu) {
        List<Prop> props = new ArrayList<>(List.of(Prop.ground(300)));
        for (int i = 0; i < 6; i++) {
            double distance = 3 * Math.pow(2, i);
            Matrix4d place = Prop.at((i % 2 - 0.6) * 0.6 * distance, distance / 12, -distance);
            props.add(Prop.of(Form.BOX, place.scale(distance / 12), 0xFF70A0D0));
        }
        RayTracer tracer = new RayTracer(new Vector3d(-0.6, 0.6, -0.5), props);
        Scene3D scene = tracer.toScene();
        scene.lighting().setShadowMapSize(1024);
        Camera3D camera = new Camera3D().lookAt(0, 3, 2, 0, 0, -6).setPerspective(1);
        for (double distance : new double[] {Double.POSITIVE_INFINITY, 160}) {
            scene.lighting().setShadowDistance(distance);
            tracer.assertShows("cascades " + gpu, Stage.picture(gpu.shared(), scene, camera), camera, 2);
        }
    }

    @EachBackend
    void masksCutShadowsAndFlagsAreObeyed(Gpu gpu) {
        Texture3D holes = Stage.blocky(Image.ofArgb(2, 2, new int[] {0xFF40C040, 0, 0x55FFFFFF, 0xCCFFFF00}));
        Material3D leaves = Stage.unlit(Color.WHITE).withTexture(holes);
        RayTracer tracer = new RayTracer(
                new Vector3d(-1, 1, 0),
                List.of(
                        Prop.ground(8),
                        Prop.of(Form.SHEET, Prop.at(-3.5, 2.2, -2).scale(1.2), leaves.withAlphaMode(AlphaMode.MASK)),
                        Prop.of(Form.SHEET, Prop.at(-3.5, 2.2, 1).scale(1.2), leaves.withAlphaMode(AlphaMode.BLEND)),
                        Prop.of(Form.BOX, Prop.at(1.5, 1.5, -2).scale(0.5), 0xFFC04040)
                                .withShadows(false, true),
                        Prop.of(Form.BOX, Prop.at(1.5, 1.5, 1).scale(0.5, 0.5, 1), 0xFF4040C0),
                        Prop.of(Form.SHEET, Prop.at(3, 0.1, 2), 0xFF40C0C0).withShadows(false, false)));
        Camera3D camera = new Camera3D().lookAt(0, 12, 2, 0, 0, 0);
        tracer.assertShows("cut-outs " + gpu, Stage.picture(gpu.shared(), tracer.toScene(), camera), camera, 1.5);
    }

    @EachBackend
    void noSurfaceShadesItselfAtAnyAngleOrScale(Gpu gpu) {
        for (double scale : new double[] {1e-3, 1, 1e4}) {
            Scene3D scene = new Scene3D();
            scene.add(Prop.ground(500 * scale).toNode());
            Camera3D camera = new Camera3D().lookAt(7 * scale, 2 * scale, 3 * scale, 0, 0, 0);
            for (double elevation : new double[] {0.03, 0.3, 0.8, Math.PI / 2}) {
                scene.lighting().setSun(Color.WHITE, 0.5 / Math.sin(elevation)).setShadowMapSize(256);
                scene.lighting()
                        .setDirection(0.6 * Math.cos(elevation), -Math.sin(elevation), 0.8 * Math.cos(elevation));
                scene.lighting().setShadows(false);
                Image open = Stage.picture(gpu.shared(), scene, camera);
                scene.lighting().setShadows(true);
                Pictures.assertClose("acne " + gpu, Stage.picture(gpu.shared(), scene, camera), open, 1, 0);
            }
        }
    }

    /** The camera looks straight down and moves by whole pixels, so the ground must look exactly the same, shifted. */
    @EachBackend
    void shadowsHoldStillWhileTheCameraMoves(Gpu gpu) {
        Scene3D scene = new Scene3D();
        scene.add(Prop.ground(4000).toNode());
        scene.add(Prop.of(Form.BOX, Prop.at(-200, 200, 0).rotateY(0.5).scale(12), Color.WHITE)
                .toNode());
        scene.lighting()
                .setDirection(1, -1, 0)
                .setShadowMapSize(64)
                .setCascades(1)
                .setShadowDistance(80);
        for (Camera3D camera : List.of(new Camera3D().setPerspective(Math.PI / 2), Stage.flatCamera())) {
            Image first = Stage.picture(gpu.shared(), scene, camera.lookAt(0, 48, 0, 0, 0, 0));
            assertThat(IntStream.of(first.toArgb()).distinct().count())
                    .as("shades of a soft edge")
                    .isGreaterThan(30);
            for (int step = 1; step < 5; step++) {
                int shift = step;
                Image moved = Stage.picture(gpu.shared(), scene, camera.moveBy(1, 0, 1));
                Pictures.assertClose(
                        "shimmer " + gpu,
                        Pictures.generate(120, 90, moved::argb),
                        Pictures.generate(120, 90, (x, y) -> first.argb(x + shift, y + shift)),
                        1,
                        0);
            }
        }
    }

    @EachBackend
    void shadowsEndAtTheirDistance(Gpu gpu) {
        Scene3D scene = new Scene3D();
        scene.add(Prop.ground(100).toNode());
        scene.add(Prop.of(Form.SHEET, Prop.at(0, 50, 0).scale(100), Color.WHITE).toNode());
        scene.lighting().setDirection(0, -1, 0).setShadowMapSize(256).setShadowDistance(20);
        IntUnaryOperator redFrom =
                height -> Color.red(Stage.picture(gpu.shared(), scene, new Camera3D().lookAt(0, height, 0, 0, 0, 0))
                        .argb(64, 48));

        assertThat(redFrom.applyAsInt(18)).isEqualTo(redFrom.applyAsInt(2));
        assertThat(redFrom.applyAsInt(19)).isStrictlyBetween(redFrom.applyAsInt(18), redFrom.applyAsInt(21));
        assertThat(redFrom.applyAsInt(21)).isEqualTo(redFrom.applyAsInt(40));
    }
}
