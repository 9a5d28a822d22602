package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.scene3d.Prop.Form;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector4d;

/** What is nearer lies on top, whether blending or the depth test decides. */
class DepthOrderTest {
    @EachBackend
    void aThousandTranslucentInstancesKeepTheirOrder(Gpu gpu) {
        record Pane(int column, int depth, int color) {}
        SplittableRandom random = new SplittableRandom(2);
        List<Pane> panes = Stream.generate(() -> new Pane(
                        random.nextInt(-15, 16), random.nextInt(-20, 20), random.nextInt() << 8 >>> 8 | 0xA0000000))
                .limit(1000)
                .toList();
        Scene3D scene = new Scene3D();
        List<Mesh3D> meshes = List.of(Mesh3D.plane(8, 96), Mesh3D.plane(8, 96));
        for (Pane pane : panes) {
            scene.add(new MeshNode3D(meshes.get(random.nextInt(2)), Stage.unlit(Color.WHITE)))
                    .setTransform(Prop.upright(4 * pane.column, 0, pane.depth))
                    .setTint(pane.color);
        }
        List<Pane> backToFront =
                panes.stream().sorted(Comparator.comparingInt(Pane::depth)).toList();
        int[] columns = IntStream.range(0, Stage.WIDTH)
                .map(x -> RayTracer.toColor(backToFront.stream()
                        .filter(pane -> Math.abs(x + 0.5 - 64 - 4 * pane.column) < 4)
                        .map(pane -> RayTracer.toLight(pane.color | Color.BLACK))
                        .reduce(new Vector4d(0), (below, above) -> below.lerp(above, 0xA0 / 255.0))))
                .toArray();

        Image first = Stage.picture(gpu.shared(), scene, Stage.flatCamera());

        Image expected = Pictures.generate(Stage.WIDTH, Stage.HEIGHT, (x, y) -> columns[x]);
        Pictures.assertClose("panes " + gpu, first, expected, 2, 0);
        Pictures.assertIdentical("panes again " + gpu, Stage.picture(gpu.shared(), scene, Stage.flatCamera()), first);
    }

    @EachBackend
    void closeSurfacesKeepTheirOrderFarAway(Gpu gpu) {
        Scene3D scene = new Scene3D();
        scene.add(Prop.of(Form.SHEET, Prop.upright(0, 0, -9999.9).scale(9000), Stage.unlit(0xFF00FF00))
                .toNode());
        scene.add(Prop.of(Form.SHEET, Prop.upright(0, 0, -10000).scale(9000), Stage.unlit(0xFFFF0000))
                .toNode());
        scene.add(Prop.of(Form.SHEET, Prop.upright(0, 0, 4.99).scale(0.001), Stage.unlit(0xFF0000FF))
                .toNode());
        Camera3D camera = new Camera3D();

        assertThat(Stage.picture(gpu.shared(), scene, camera).toArgb())
                .contains(0xFF0000FF, 0xFF00FF00)
                .doesNotContain(0xFFFF0000);
        assertThat(Stage.picture(gpu.shared(), scene, camera.setDepthRange(1, 20000))
                        .toArgb())
                .containsOnly(0xFF00FF00);
        assertThat(Stage.picture(gpu.shared(), scene, camera.setDepthRange(1, 9000))
                        .toArgb())
                .containsOnly(0);
    }
}
