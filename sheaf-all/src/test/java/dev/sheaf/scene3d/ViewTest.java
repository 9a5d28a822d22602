package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.TargetFormat;
import dev.sheaf.gpu.device.Limits;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/** A 3D view on a canvas: its place, its resolution, and what it keeps of the camera and the light. */
class ViewTest {
    private static final int PAPER = 0xFF304050;

    private final RayTracer tracer = new RayTracer(Stage.TO_SUN, Stage.solids());
    private final Scene3D scene = tracer.toScene();
    private final Camera3D camera = Stage.overlook();

    @EachBackend
    void aViewIsDrawnAtTheCanvassResolution(Gpu gpu) {
        Image enlarged = gpu.shared().render(Stage.WIDTH, Stage.HEIGHT, canvas -> {
            canvas.scale(16);
            canvas.translate(-5, -7);
            scene.draw(canvas, camera, Rect.of(5, 7, 8, 6));
        });
        Pictures.assertClose("enlarged " + gpu, enlarged, Stage.picture(gpu.shared(), scene, camera), 1, 0.001);
    }

    @EachBackend
    void whereTheRasteriserIsSlowAViewLooksTheSame(Gpu gpu) {
        scene.add(new MeshNode3D(Mesh3D.box(4, 9, 1), Material3D.of(0x8020C0FF).withAlphaMode(AlphaMode.BLEND)));
        for (int background : new int[] {0xFF203080, 0x80C04020, Color.TRANSPARENT}) {
            scene.setBackground(background).setAntiAliased(background != Color.TRANSPARENT);
            Consumer<Canvas> drawing = canvas -> {
                canvas.clear(PAPER);
                scene.draw(canvas, camera, 13, 5, Stage.WIDTH - 3, Stage.HEIGHT - 1);
            };
            Pictures.assertClose(
                    "as images " + gpu,
                    gpu.compositing().render(160, 120, drawing),
                    gpu.shared().render(160, 120, drawing),
                    1,
                    0);
        }
    }

    @EachBackend
    void aTurnedAndMirroredViewKeepsItsFacesAndLight(Gpu gpu) {
        Image transposed = gpu.shared().render(Stage.HEIGHT, Stage.WIDTH, canvas -> {
            canvas.concat(0, 1, 1, 0, 0, 0);
            scene.draw(canvas, camera, 0, 0, Stage.WIDTH, Stage.HEIGHT);
        });
        Image upright = Pictures.generate(Stage.WIDTH, Stage.HEIGHT, (x, y) -> transposed.argb(y, x));
        tracer.assertShows("transposed " + gpu, upright, camera, 1.5);
    }

    @EachBackend
    void aViewNodeIsClippedFadedAndDrawnOverLikeASprite(Gpu gpu) {
        Image flat = Stage.picture(gpu.shared(), scene, camera);
        Function<Node, Image> framed = content -> {
            Scene flatScene = new Scene();
            flatScene.add(new CanvasNode(canvas -> canvas.fillRect(0, 0, 160, 60, PAPER)));
            Node clip = flatScene.add(new ClipNode(RoundRect.of(25, 15, 110, 80, 30)));
            clip.add(new Node()).setPosition(20, 10).setOpacity(0.7).add(content);
            flatScene.add(new CanvasNode(canvas -> canvas.fillRect(70, 0, 10, 120, 0x80FF0000)));
            return gpu.shared().render(160, 120, flatScene::draw);
        };
        Pictures.assertClose(
                "node " + gpu,
                framed.apply(new View3DNode(scene, camera, Stage.WIDTH, Stage.HEIGHT)),
                framed.apply(new SpriteNode(flat).setPosition(64, 48)),
                2,
                0.001);
    }

    @AnyBackend
    void aViewNodeShowsTheSceneCameraAndSizeThatItIsGivenLater(Gpu gpu) {
        Scene flat = new Scene();
        View3DNode view = flat.add(new View3DNode(new Scene3D(), new Camera3D(), 1, 1));
        gpu.shared().render(Stage.WIDTH, Stage.HEIGHT, flat::draw);

        view.setContent(scene).setCamera(camera).setSize(Stage.WIDTH, Stage.HEIGHT);

        Pictures.assertIdentical(
                "later " + gpu,
                gpu.shared().render(Stage.WIDTH, Stage.HEIGHT, flat::draw),
                Stage.picture(gpu.shared(), scene, camera));
    }

    @EachBackend
    void aRotatedViewFillsItsRectangleAndNoMore(Gpu gpu) {
        Scene3D sky = new Scene3D().setBackground(0xC04080F0);
        Function<Consumer<Canvas>, Image> turned = drawing -> gpu.shared().render(96, 96, canvas -> {
            canvas.translate(48, 48);
            canvas.rotate(0.5);
            drawing.accept(canvas);
        });
        Pictures.assertClose(
                "rotated " + gpu,
                turned.apply(canvas -> sky.draw(canvas, camera, 30, 20, -60, -40)),
                turned.apply(canvas -> canvas.fillRect(-30, -20, 60, 40, 0xC04080F0)),
                2,
                0);
    }

    @EachBackend
    void eachDrawKeepsTheCameraAsItWas(Gpu gpu) {
        Image left = Stage.picture(gpu.shared(), scene, camera);
        Image right = Stage.picture(gpu.shared(), scene, Stage.overlook().orbit(1, 0));

        Image both = gpu.shared().render(2 * Stage.WIDTH, Stage.HEIGHT, canvas -> {
            scene.draw(canvas, camera, 0, 0, Stage.WIDTH, Stage.HEIGHT);
            scene.draw(canvas, camera.orbit(1, 0), Stage.WIDTH, 0, Stage.WIDTH, Stage.HEIGHT);
            camera.zoom(3);
        });

        Image expected = Pictures.generate(
                2 * Stage.WIDTH, Stage.HEIGHT, (x, y) -> (x < Stage.WIDTH ? left : right).argb(x % Stage.WIDTH, y));
        Pictures.assertIdentical("two views " + gpu, both, expected);
    }

    @AnyBackend
    void eachDrawKeepsTheLightAndAnEditBetweenTwoIsRefused(Gpu gpu) {
        Image before = Stage.picture(gpu.shared(), scene, camera);

        Image kept = gpu.shared().render(Stage.WIDTH, Stage.HEIGHT, canvas -> {
            scene.draw(canvas, camera);
            scene.setBackground(0xFFFF00FF).lighting().setDirection(0, 1, 0).setAmbient(0xFFFF0000, 1);
        });

        Pictures.assertIdentical("light kept " + gpu, kept, before);
        assertThatThrownBy(() -> gpu.shared().render(Stage.WIDTH, Stage.HEIGHT, canvas -> {
                    scene.draw(canvas, camera);
                    scene.root().setVisible(false);
                    scene.draw(canvas, camera);
                }))
                .hasMessageContaining("changed between two of its draws");
        assertThat(Stage.picture(gpu.shared(), scene, camera).toArgb()).containsOnly(0xFFFF00FF);
    }

    @AnyBackend
    void aPictureInPiecesIsTheSame(Gpu gpu) {
        Renderer small = gpu.open(new Limits(2048, 16));
        Consumer<Canvas> drawing = canvas -> scene.draw(canvas, camera, 1990, 0, Stage.WIDTH, Stage.HEIGHT);
        Function<Renderer, Image> view = renderer -> {
            Image wide = renderer.render(2200, Stage.HEIGHT, drawing);
            return Pictures.generate(Stage.WIDTH, Stage.HEIGHT, (x, y) -> wide.argb(1990 + x, y));
        };
        // Each piece rounds its vertices for itself, which can move an edge across a sample.
        Pictures.assertClose("pieces " + gpu, view.apply(small), view.apply(gpu.shared()), 2, 0.003);
        assertThat(small.stats().instances()).isEqualTo(Stage.solids().size());

        scene.add(new MeshNode3D(Mesh3D.plane(1, 1), Material3D.of(Image.blank(2049, 1))));
        assertThatThrownBy(() -> view.apply(small)).hasMessageContaining("at most 2048 pixels a side");
    }

    @EachBackend
    void aHalfFloatTargetKeepsLightAboveOne(Gpu gpu) {
        Scene3D bright = new Scene3D();
        Material3D lamp = Stage.unlit(Color.BLACK).withLinearEmissive(8, 2, 0.25);
        bright.add(new MeshNode3D(Mesh3D.box(1, 1, 1), lamp));
        try (Target target = gpu.shared().createTarget(32, 32, TargetFormat.HALF_FLOAT)) {
            gpu.shared().render(target, canvas -> bright.draw(canvas, new Camera3D()));
            Image dimmed =
                    gpu.shared().render(32, 32, canvas -> canvas.draw(target.image(), 0, 0, Paint.of(0xFF404040)));

            DoubleFunction<Integer> quarter =
                    light -> (int) Math.round(0x40 * (1.055 * Math.pow(light, 1 / 2.4) - 0.055));
            int expected = Color.rgb(quarter.apply(8), quarter.apply(2), quarter.apply(0.25));
            assertThat(Pictures.distance(dimmed.argb(16, 16), expected)).isLessThanOrEqualTo(1);
            assertThat(dimmed.argb(1, 1)).isZero();
        }
    }
}
