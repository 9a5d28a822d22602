package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.TextureSpec;
import org.joml.Matrix4d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * One draw of a scene: its camera, its rectangle, and the matrix that follows from those and from the canvas. The matrix
 * leads straight to the pixels that may change, so a view is never resampled, however the canvas is scaled or turned.
 */
final class Viewpoint {
    /** A draw's numbers are its camera's, and then its rectangle. */
    static final int NUMBERS = Camera3D.NUMBERS + 4;

    final Camera3D camera = new Camera3D();

    /** The scene's bounds, measured from the eye. */
    final Extent bounds = new Extent();

    /** From the scene, measured from the eye, to the clip space of a viewport with the size below. */
    final Matrix4d toClip = new Matrix4d();

    int width;
    int height;
    double aspect;
    double pixelsPerUnit;
    boolean mirrored;

    private final Matrix4d step = new Matrix4d();
    private final Vector4d rowValues = new Vector4d();

    static void write(Camera3D camera, double left, double top, double width, double height, double[] numbers) {
        camera.write(numbers);
        numbers[Camera3D.NUMBERS] = left;
        numbers[Camera3D.NUMBERS + 1] = top;
        numbers[Camera3D.NUMBERS + 2] = width;
        numbers[Camera3D.NUMBERS + 3] = height;
    }

    /** Reads the draw that is being run. */
    void read(DeviceFrame frame, double[] numbers, InstanceTable table) {
        camera.read(numbers);
        table.readBounds(bounds);
        bounds.min.sub(camera.eye());
        bounds.max.sub(camera.eye());
        width = frame.scissorWidth();
        height = frame.scissorHeight();
        double area = frame.transform().determinant();
        pixelsPerUnit = Math.sqrt(Math.abs(area));
        mirrored = area < 0;

        int at = Camera3D.NUMBERS;
        aspect = numbers[at + 2] / numbers[at + 3];
        project(frame.device().limits().floatDepth());
        frame.place(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3], toClip);
        TextureSpec surface = frame.surface().spec();
        step.translation(
                        (surface.width() - 2.0 * frame.scissorX()) / width - 1,
                        (surface.height() - 2.0 * frame.scissorY()) / height - 1,
                        0)
                .scale((double) surface.width() / width, (double) surface.height() / height, 1)
                .mul(toClip, toClip);
    }

    /** Writes the space whose contents can show, given how far in the canvas's units they may be drawn outside their boxes. */
    void readVolume(double overhang, Volume volume) {
        double pixels = 1 + overhang * pixelsPerUnit;
        volume.set(toClip, 1 + 2 * pixels / width, 1 + 2 * pixels / height);
    }

    private void project(boolean floatDepth) {
        boolean parallel = camera.isOrthographic();
        double nearest = bounds.isEmpty() ? 1 : bounds.lowest(camera.forward);
        double furthest = bounds.isEmpty() ? 1 : bounds.highest(camera.forward);
        double near = camera.near();
        double far = camera.far();
        if (parallel) {
            double margin = (bounds.isEmpty() ? 0 : bounds.magnitude() / 1024) + camera.viewHeight() / 1024;
            near = Math.max(near, Math.min(nearest - margin, far / 2));
            far = Math.min(far, Math.max(furthest, near) + margin);
        } else if (near == 0) {
            near = Math.min(nearPlane(nearest, furthest, floatDepth), far / 1024);
        }
        // Depth is reversed: 1 at the near plane, and 0 at the far one, which may be infinitely far.
        double slope = parallel ? -1 / (far - near) : -near / (far - near);
        double depthAtEye = parallel ? far / (far - near) : near - slope * near;
        double scaleY = 1 / camera.halfHeightAt(1);
        setRow(0, camera.right, scaleY / aspect, 0);
        setRow(1, camera.above, scaleY, 0);
        setRow(2, camera.forward, slope, depthAtEye);
        setRow(3, camera.forward, parallel ? 0 : 1, parallel ? 1 : 0);
    }

    /**
     * Floats are as exact with a near plane as close as clipping can bear. With 24 bits it has to stand off as the scene
     * allows. It is a power of two, so that its following the scene does not change how any depth is rounded.
     */
    private double nearPlane(double nearest, double furthest, boolean floatDepth) {
        double focus = camera.eye().distance(camera.target());
        double reach = furthest > 0 ? furthest : focus;
        double least = floatDepth ? Math.min(reach, focus) * 0x1p-14 : Math.min(reach * 0x1p-14, focus / 16);
        return Floats.powerOfTwoAbove(Math.max(nearest / 4, least));
    }

    private void setRow(int row, Vector3dc axis, double scale, double offset) {
        toClip.setRow(row, rowValues.set(axis.x() * scale, axis.y() * scale, axis.z() * scale, offset));
    }
}
