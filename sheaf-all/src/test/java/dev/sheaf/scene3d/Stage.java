package dev.sheaf.scene3d;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene3d.Prop.Form;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Scenes, cameras and pictures that several tests use. */
final class Stage {
    static final int WIDTH = 128;
    static final int HEIGHT = 96;
    static final Vector3dc TO_SUN = new Vector3d(-0.5, 0.8, 0.35);

    private Stage() {}

    static Image picture(Renderer renderer, Scene3D scene, Camera3D camera) {
        return renderer.render(WIDTH, HEIGHT, canvas -> scene.draw(canvas, camera));
    }

    /** Returns a camera that shows a unit of the xy plane as one pixel, with the origin at the centre. */
    static Camera3D flatCamera() {
        return new Camera3D().lookAt(0, 0, 100, 0, 0, 0).setOrthographic(HEIGHT);
    }

    static Camera3D overlook() {
        return new Camera3D().lookAt(3, 6, 9, 0, 0.5, 0);
    }

    static Material3D unlit(int color) {
        return Material3D.of(color).withLighting(false);
    }

    static Texture3D blocky(Image image) {
        return Texture3D.of(image).withFilters(Texture3D.Filter.NEAREST, Texture3D.Filter.NEAREST, null);
    }

    /** Returns solids on the ground that are stretched, sheared, mirrored, tinted and seen from either side. */
    static List<Prop> solids() {
        Material3D twoSided = Material3D.of(0xFFE0C040).withDoubleSided(true);
        return List.of(
                Prop.ground(5),
                Prop.of(Form.BALL, Prop.at(-2.4, 1, 0).rotateZ(0.5).scale(1.5, 0.7, 1), 0xFFE06050),
                Prop.of(Form.BALL, Prop.at(2.8, 0.9, 1.8).scale(-0.9, 0.9, 0.6), Color.WHITE)
                        .tinted(0xFF40B070),
                Prop.of(
                        Form.BOX,
                        Prop.at(0.4, 0.8, 0).rotateY(-0.4).scale(0.8).mul(new Matrix4d().m10(0.4)),
                        0xFF5070E0),
                Prop.of(
                        Form.BOX,
                        Prop.at(3, 0.7, -2).rotateY(0.9).scale(0.7, -0.7, 1),
                        Material3D.of(0xFF808080).withEmissive(0xFF602000)),
                Prop.of(Form.BOX, Prop.at(-1, 0.5, 3).scale(0.5), unlit(0xFF123456)),
                Prop.of(Form.SHEET, Prop.at(-1.5, 2, -3).rotateX(-2), twoSided),
                Prop.of(Form.BARE_SHEET, Prop.at(1, 2.2, -3).rotateX(-2.2).scale(-1, 1, 1), twoSided),
                Prop.of(Form.SHEET, Prop.at(1, 0.8, 3).rotateX(Math.PI).scale(0.7), 0xFFFF00FF));
    }

    /** Returns a scene of small things that are scattered far and wide, and of which none cuts another. */
    static Scene3D field(Scene3D scene, int side) {
        SplittableRandom random = new SplittableRandom(side);
        List<MeshBatchNode3D> batches = Stream.of(
                        Mesh3D.box(1, 2, 1), Mesh3D.cylinder(0.7, 0, 2, 5), Mesh3D.sphere(0.7, 5))
                .map(mesh -> scene.add(new MeshBatchNode3D(mesh, Material3D.DEFAULT)))
                .toList();
        for (int i = 0; i < side * side; i++) {
            MeshBatchNode3D batch = batches.get(random.nextInt(batches.size()));
            double scale = random.nextDouble(0.5, 1.5) * (random.nextInt(5) == 0 ? -1 : 1);
            int index = batch.add(
                    4.0 * (i % side) - 2 * side,
                    1.6,
                    4 * Math.floor(1.0 * i / side) - 2 * side,
                    random.nextDouble(7),
                    scale);
            batch.setTint(index, random.nextInt() | (random.nextInt(8) == 0 ? 0x40000000 : Color.BLACK));
        }
        scene.add(Prop.ground(2 * side + 4).toNode());
        scene.lighting().setShadowMapSize(256);
        return scene;
    }
}
