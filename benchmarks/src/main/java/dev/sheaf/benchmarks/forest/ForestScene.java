package dev.sheaf.benchmarks.forest;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.benchmarks.forest.Forest.Stand;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.MeshBatchNode3D;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Scene3D;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** A forest with four samples a pixel and one shadow map, of which only the camera changes. */
public final class ForestScene implements Scene {
    private final PeerContext context;
    private final Forest forest;
    private final boolean quick;

    public ForestScene(PeerContext context, Workload work) {
        this.context = context;
        this.forest = new Forest(work);
        this.quick = work.quick();
    }

    /** libGDX has instances only with GL30. */
    @Override
    public List<Supplier<Contender>> peers() {
        Supplier<Contender> best = () -> new GdxForest(context, forest, true);
        return quick ? List.of(best) : List.of(best, () -> new GdxForest(context, forest, false));
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        Scene3D scene = new Scene3D().setBackground(Forest.SKY);
        scene.lighting()
                .setDirection(Forest.SUNLIGHT.x(), Forest.SUNLIGHT.y(), Forest.SUNLIGHT.z())
                .setSun(Color.WHITE, Forest.SUN)
                .setAmbient(Color.WHITE, Forest.AMBIENT)
                .setCascades(1)
                .setShadowMapSize(forest.shadowMapSize)
                .setShadowDistance(forest.shadowDistance);
        forest.stands.forEach(stand -> scene.add(plant(stand)));
        // Last, as libGDX draws it, so that the depth test spares what the plants cover.
        scene.add(new MeshNode3D(forest.ground.toMesh(), Material3D.DEFAULT)).setCastsShadow(false);

        Camera3D camera = new Camera3D().setPerspective(Forest.FIELD_OF_VIEW).setDepthRange(forest.near, forest.far);
        Vector3f gaze = new Vector3f();
        return (canvas, frame) -> {
            Forest.gaze(frame, gaze);
            camera.lookAt(0, forest.eyeHeight, 0, gaze.x, (double) forest.eyeHeight + gaze.y, gaze.z);
            scene.draw(canvas, camera, 0, 0, forest.width, forest.height);
        };
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_ANTI_ALIASING;
    }

    @Override
    public String note() {
        return (quick ? "A tenth of the pixels. " : "")
                + "libGDX has the plants sorted by place, and Sheaf has them in random order.";
    }

    private static MeshBatchNode3D plant(Stand stand) {
        float[] plants = stand.plants();
        MeshBatchNode3D batch =
                new MeshBatchNode3D(stand.shape().toMesh(), Material3D.DEFAULT).reserve(plants.length / Stand.FLOATS);
        for (int at = 0; at < plants.length; at += Stand.FLOATS) {
            batch.add(plants[at], 0, plants[at + 1], plants[at + 2], plants[at + 3]);
        }
        return batch;
    }
}
