package dev.sheaf.cli.demo.plugin;

import static java.lang.Float.floatToRawIntBits;

import dev.sheaf.gpu.DeviceCode;
import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.cull.CullFrustum;
import dev.sheaf.gpu.cull.CullSubmission;
import dev.sheaf.gpu.cull.Culler;
import dev.sheaf.gpu.device.Commands;
import org.joml.Matrix4d;

/**
 * The plug-in. It culls the field for someone who stands in its middle, and draws what is left in a rectangle of the canvas: as they
 * see it, or from above. Its one argument is their heading.
 */
final class Crystals implements DeviceCode {
    private static final float EYE_HEIGHT = 14;
    private static final float MAP_HEIGHT = 400;
    private static final double ASPECT = (double) Plugin.WIDTH / Plugin.HEIGHT;

    private final double left;
    private final double top;
    private final double width;
    private final double height;
    private final boolean fromAbove;

    // Reused, so that a frame allocates nothing.
    private final double[] heading = new double[1];
    private final Matrix4d toClip = new Matrix4d();
    private final CullFrustum frustum = new CullFrustum();
    private final CullSubmission submission = new CullSubmission().frustum(frustum);
    private final int[] constants = new int[24];

    Crystals(double left, double top, double width, double height, boolean fromAbove) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.fromAbove = fromAbove;
    }

    @Override
    public void encode(DeviceFrame frame) {
        // Both views share the field and its buffers, which are made on a renderer's first frame.
        Field field = frame.keep(Field.class, Field.class, (first, key) -> new Field(first));
        frame.readArguments(heading);
        toClip.setPerspective(0.8, ASPECT, 1, Field.RADIUS, true)
                .rotateX(0.12)
                .rotateY(heading[0])
                .translate(0, -EYE_HEIGHT, 0);
        cull(frame, field);
        if (fromAbove) {
            double side = 2.2 * Field.RADIUS;
            toClip.setOrthoSymmetric(side, side, 0, MAP_HEIGHT + 1, true)
                    .rotateX(Math.PI / 2)
                    .translate(0, -MAP_HEIGHT, 0);
        }
        frame.place(left, top, width, height, toClip);
        draw(frame, field);
    }

    private void cull(DeviceFrame frame, Field field) {
        if (fromAbove || frame.uses(Optimization.CULL)) {
            frustum.set(toClip, true);
        } else {
            frustum.setEverything();
        }
        submission
                .boxes(field.boxes, Field.CRYSTALS)
                .batches(field.batches)
                .counters(field.counters)
                .visible(field.visible)
                .commands(field.commands);
        Culler.of(frame).cull(submission);
        if (!fromAbove) {
            frame.countInstances(Field.CRYSTALS, 0);
            frame.countVisible(field.counters, field.batches.size());
        }
    }

    private void draw(DeviceFrame frame, Field field) {
        for (int i = 0; i < 16; i++) {
            constants[i] = floatToRawIntBits((float) toClip.get(i / 4, i % 4));
        }
        constants[17] = floatToRawIntBits(fromAbove ? MAP_HEIGHT : EYE_HEIGHT);

        Commands commands = frame.commands();
        commands.beginPass(frame.surface(), null, field.depthFor(frame), 1);
        frame.setScissor();
        commands.bindPipeline(field.pipelineFor(frame));
        commands.bindIndices(field.indices);
        commands.bindStorage(0, field.vertices, 0, field.vertices.size());
        commands.bindStorage(1, field.boxes, 0, field.boxes.size());
        commands.bindStorage(2, field.visible, 0, field.visible.size());
        for (int batch = 0; batch < field.batches.size(); batch++) {
            // OpenGL ES has no first instance, so the shader is told where the batch's list starts.
            constants[20] = field.batches.visibleOffset(batch);
            commands.setConstants(constants);
            commands.drawIndexedIndirect(field.commands, (long) batch * Commands.INDIRECT_BYTES, 1);
        }
        commands.endPass();
        frame.countDraws(field.batches.size(), 1);
    }
}
