package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Writes the block that {@code view.glsl} declares, for a view or for one of its cascades. */
final class ViewBlock {
    // The first row of each part.
    private static final int TO_CLIP = 0;
    private static final int ORIGIN = 4;
    private static final int TO_LIGHT = 6;
    private static final int VIEWPORT = 10;
    private static final int LIGHT = 11;
    private static final int SPLITS = LIGHT + 3;
    private static final int CASCADES = LIGHT + MeshShaders.LIGHT_ROWS;

    /** How far the top of the sky leans towards the sun. */
    private static final double LEAN = 0.5;

    private final int[] words = new int[4 * (CASCADES + 2 * Lighting3D.MAX_CASCADES)];
    private final Vector3d vector = new Vector3d();
    private final Vector3d top = new Vector3d();
    private final Vector4d column = new Vector4d();

    void bind(DeviceFrame frame) {
        frame.bindWords(MeshShaders.VIEW_SLOT, words, 0, words.length);
    }

    void setCascade(Viewpoint view, LightAxes light, Cascade cascade, int size) {
        double scale = 2 / cascade.width;
        for (int axis = 0; axis < 3; axis++) {
            double depth = light.z.get(axis) / cascade.reach;
            Floats.putRow(words, TO_CLIP + axis, scale * light.x.get(axis), scale * light.y.get(axis), depth, 0);
        }
        Floats.putRow(words, TO_CLIP + 3, 0, 0, 0, 1);
        // Unlike a picture, a shadow map is not turned over to have its top row first.
        Floats.putRow(words, VIEWPORT, size / 2.0, size / 2.0, 1, -1);
        Vector3d origin = cascade.origin;
        setOrigin(light.x
                .mul(origin.x, vector)
                .fma(origin.y, light.y)
                .fma(origin.z, light.z)
                .add(view.camera.eye()));
    }

    void setView(Viewpoint view, LightAxes light, Lighting3D lighting, Cascades cascades) {
        for (int index = 0; index < 4; index++) {
            view.toClip.getColumn(index, column);
            Floats.putRow(words, TO_CLIP + index, column.x, column.y, column.z, column.w);
        }
        setOrigin(view.camera.eye());
        for (int axis = 0; axis < 3; axis++) {
            double depth = view.camera.forward.get(axis);
            Floats.putRow(words, TO_LIGHT + axis, light.x.get(axis), light.y.get(axis), light.z.get(axis), depth);
        }
        Floats.putRow(words, VIEWPORT, view.width / 2.0, view.height / 2.0, view.pixelsPerUnit, view.mirrored ? -1 : 1);
        light.toLight(top.set(0, 1, 0).fma(LEAN, light.z).normalize());
        Floats.putRow(words, LIGHT, lighting.sun, top.y);
        Floats.putRow(
                words, LIGHT + 1, lighting.sky.add(lighting.ground, vector).mul(0.5), top.z);
        Floats.putRow(
                words, LIGHT + 2, lighting.sky.sub(lighting.ground, vector).mul(0.5), cascades.count());
        setShadows(cascades);
    }

    /** Writes the light among the constants of a look that has no texture. */
    void writeLight(int[] constants) {
        System.arraycopy(words, 4 * LIGHT, constants, 4 * MeshShaders.LIGHT_CONSTANTS, 4 * MeshShaders.LIGHT_ROWS);
    }

    private void setShadows(Cascades cascades) {
        for (int index = 0; index < Lighting3D.MAX_CASCADES && cascades.count() > 0; index++) {
            Cascade cascade = cascades.get(Math.min(index, cascades.count() - 1));
            Vector3d origin = cascade.origin;
            double scale = 1 / cascade.width;
            int row = CASCADES + 2 * index;
            words[4 * SPLITS + index] = Floats.bits(cascade.end);
            words[4 * (SPLITS + 1) + index] = Floats.bits(cascade.fadeStart);
            Floats.putRow(words, row, 0.5 - origin.x * scale, 0.5 - origin.y * scale, scale, cascade.texel);
            Floats.putRow(words, row + 1, 1 / cascade.reach, (cascade.error - origin.z) / cascade.reach, 0, 0);
        }
    }

    private void setOrigin(Vector3dc origin) {
        Floats.putWholes(words, ORIGIN, origin.x(), origin.y(), origin.z(), 0);
        Floats.putRow(
                words,
                ORIGIN + 1,
                Floats.remainder(origin.x()),
                Floats.remainder(origin.y()),
                Floats.remainder(origin.z()),
                0);
    }
}
