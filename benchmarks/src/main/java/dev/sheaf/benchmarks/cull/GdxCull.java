package dev.sheaf.benchmarks.cull;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Frustum;
import com.badlogic.gdx.math.Vector3;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.race.CpuContender;

/** libGDX's frustum over packed arrays. Its results stay in main memory, so it is spared the upload that a draw would need. */
final class GdxCull extends CpuContender {
    private final Cloud cloud;
    private final PerspectiveCamera camera = new PerspectiveCamera(Cloud.FIELD_OF_VIEW_DEGREES, Cloud.ASPECT, 1);
    private final int[] visible;
    private final int[] commands;

    /** Those of the boxes' spheres, if they are tested first. That rejects most boxes sooner, and gives the same result. */
    private final float[] radii;

    GdxCull(Cloud cloud, boolean spheresFirst) {
        super("libgdx", spheresFirst ? "spheres-first" : "boxes");
        this.cloud = cloud;
        camera.near = Cloud.NEAR;
        camera.far = Cloud.RADIUS;
        visible = new int[cloud.count()];
        commands = new int[Cloud.COMMAND_WORDS * cloud.batches()];
        radii = new float[spheresFirst ? cloud.count() : 0];
        for (int box = 0; box < radii.length; box++) {
            int at = Cloud.FLOATS * box;
            radii[box] = Vector3.len(cloud.boxes[at + 3], cloud.boxes[at + 4], cloud.boxes[at + 5]);
        }
        for (int batch = 0; batch < cloud.batches(); batch++) {
            int[] command = {Cloud.indexCount(batch), 0, Cloud.firstIndex(batch), Cloud.baseVertex(batch), 0};
            System.arraycopy(command, 0, commands, Cloud.COMMAND_WORDS * batch, command.length);
        }
    }

    @Override
    protected void work(int number) {
        camera.direction.set((float) -Math.sin(Cloud.heading(number)), 0, (float) -Math.cos(Cloud.heading(number)));
        camera.update();
        for (int at = Cloud.INSTANCE_COUNT; at < commands.length; at += Cloud.COMMAND_WORDS) {
            commands[at] = 0;
        }
        for (int box = 0; box < cloud.count(); box++) {
            if (sees(camera.frustum, box)) {
                int batch = cloud.batchOf[box];
                visible[cloud.offsets[batch] + commands[Cloud.COMMAND_WORDS * batch + Cloud.INSTANCE_COUNT]++] = box;
            }
        }
    }

    @Override
    public Image picture() {
        return cloud.picture(visible, commands);
    }

    private boolean sees(Frustum frustum, int box) {
        float[] boxes = cloud.boxes;
        int at = Cloud.FLOATS * box;
        return (radii.length == 0 || frustum.sphereInFrustum(boxes[at], boxes[at + 1], boxes[at + 2], radii[box]))
                && frustum.boundsInFrustum(
                        boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
    }
}
