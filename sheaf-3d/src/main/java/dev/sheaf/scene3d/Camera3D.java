package dev.sheaf.scene3d;

import dev.sheaf.Point;
import dev.sheaf.Rect;
import java.util.Optional;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An eye, the point that it looks at, and a perspective or orthographic lens. The height of the view is the camera's, and
 * the width follows from the rectangle in which it is drawn. Near and far planes follow the scene, unless they are set.
 */
public final class Camera3D {
    /** The numbers that say all about a camera. */
    static final int NUMBERS = 13;

    /** How near orbiting comes to looking straight up or down, where the picture would spin. */
    private static final double POLE = 1e-3;

    /** The room around what is framed. */
    private static final double MARGIN = 1.05;

    private final Vector3d eye = new Vector3d(0, 0, 5);
    private final Vector3d target = new Vector3d();
    private final Vector3d up = new Vector3d(0, 1, 0);
    private double fieldOfView = Math.PI / 4;

    /** The height of an orthographic view, or zero for perspective. */
    private double height;

    private double near;
    private double far = Double.POSITIVE_INFINITY;

    // The axes of the view, which follow from the rest.
    final Vector3d forward = new Vector3d(0, 0, -1);
    final Vector3d right = new Vector3d(1, 0, 0);
    final Vector3d above = new Vector3d(0, 1, 0);

    /** Makes a camera at (0, 0, 5) that looks at the origin, with y up and a field of view of 45 degrees. */
    public Camera3D() {}

    /** Returns a live view of the eye's position. */
    public Vector3dc eye() {
        return eye;
    }

    /** Returns a live view of the point at the centre of the picture, about which the camera orbits. */
    public Vector3dc target() {
        return target;
    }

    /** Sets the eye and its target, which must differ. */
    public Camera3D lookAt(double eyeX, double eyeY, double eyeZ, double targetX, double targetY, double targetZ) {
        Arguments.finite("A camera's eye", eyeX, eyeY, eyeZ);
        Arguments.finite("A camera's target", targetX, targetY, targetZ);
        Arguments.direction(
                "The way from a camera's eye to its target", targetX - eyeX, targetY - eyeY, targetZ - eyeZ, forward);
        eye.set(eyeX, eyeY, eyeZ);
        target.set(targetX, targetY, targetZ);
        return turned();
    }

    public Camera3D lookAt(Vector3dc eye, Vector3dc target) {
        return lookAt(eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z());
    }

    /** Returns a live view of the unit vector that was set as up, which at first is y. */
    public Vector3dc up() {
        return up;
    }

    /** Sets the direction that is up in the picture. A camera that looks along it has negative z up instead, or y. */
    public Camera3D setUp(double x, double y, double z) {
        Arguments.direction("A camera's up", x, y, z, up);
        return turned();
    }

    public boolean isOrthographic() {
        return height > 0;
    }

    /** Returns the angle from the bottom of a perspective view to its top. */
    public double fieldOfView() {
        return fieldOfView;
    }

    /** Gives the camera perspective, with an angle in radians from the bottom of the view to its top. */
    public Camera3D setPerspective(double fieldOfView) {
        if (!(fieldOfView > 0 && fieldOfView < Math.PI)) {
            throw new IllegalArgumentException("A field of view lies between 0 and pi radians, but got " + fieldOfView);
        }
        this.fieldOfView = fieldOfView;
        height = 0;
        return this;
    }

    /** Makes the camera orthographic, with a view of this height in the scene's units. */
    public Camera3D setOrthographic(double height) {
        this.height = Arguments.positive("The height of an orthographic view", height);
        return this;
    }

    /** Returns the height of the view at the target, in the scene's units. */
    public double viewHeight() {
        return 2 * halfHeightAt(eye.distance(target));
    }

    public double near() {
        return near;
    }

    public double far() {
        return far;
    }

    /** Sets the depths between which the scene is drawn. The defaults, zero and infinity, have each follow the scene. */
    public Camera3D setDepthRange(double near, double far) {
        if (!(near >= 0 && far > near)) {
            throw new IllegalArgumentException(
                    "A camera needs 0 <= near < far, but got near %s and far %s".formatted(near, far));
        }
        this.near = near;
        this.far = far;
        return this;
    }

    /** Moves the eye and the target together. */
    public Camera3D moveBy(double dx, double dy, double dz) {
        return lookAt(eye.x + dx, eye.y + dy, eye.z + dz, target.x + dx, target.y + dy, target.z + dz);
    }

    /** Moves the eye and the target to the right and upward in the picture, by parts of the view's height at the target. */
    public Camera3D pan(double rightward, double upward) {
        double x = rightward * viewHeight();
        double y = upward * viewHeight();
        return moveBy(x * right.x + y * above.x, x * right.y + y * above.y, x * right.z + y * above.z);
    }

    /** Moves the eye around the target, by angles to its right and upward. It stops short of the poles. */
    public Camera3D orbit(double yaw, double pitch) {
        Arguments.finite("An orbit", yaw, pitch, 0);
        double elevation = Math.asin(Math.max(-1, Math.min(1, -forward.dot(up))));
        double most = Math.PI / 2 - POLE;
        double rise = Math.max(-most, Math.min(most, elevation + pitch)) - elevation;
        forward.rotateAxis(-rise, right.x, right.y, right.z).rotateAxis(yaw, up.x, up.y, up.z);
        return standBack(eye.distance(target));
    }

    /** Makes what lies at the target look larger by a factor: by moving the eye closer, or narrowing an orthographic view. */
    public Camera3D zoom(double factor) {
        Arguments.positive("A zoom's factor", factor);
        if (isOrthographic()) {
            return setOrthographic(height / factor);
        }
        // Any closer, and rounding would turn the camera or merge the eye with the target.
        double least = 0x1p-32 * target.length() + Float.MIN_NORMAL;
        return standBack(Math.max(least, Math.min(Float.MAX_VALUE, eye.distance(target) / factor)));
    }

    /**
     * Looks at the centre of some bounds, from the same direction as now, and from so far that they just fit in the view.
     *
     * @param aspect the view's width over its height
     */
    public Camera3D frame(Bounds3D bounds, double aspect) {
        Arguments.positive("An aspect ratio", aspect);
        Vector3d centre = bounds.center();
        Arguments.finite("The bounds to frame", centre.x, centre.y, centre.z);
        double radius = bounds.radius() > 0 ? bounds.radius() : 1;
        Extent box = new Extent();
        box.include(0, 0, 0);
        if (!bounds.isEmpty()) {
            box.set(bounds, new Matrix4x3d().translation(-centre.x, -centre.y, -centre.z));
        }
        double half = 0;
        double distance = 0;
        for (int index = 0; index < 8; index++) {
            Vector3d corner = box.corner(index, new Vector3d());
            double needed = MARGIN * Math.max(Math.abs(corner.dot(above)), Math.abs(corner.dot(right)) / aspect);
            // A point, or a line that is seen end on, has no size to go by.
            needed = Math.max(needed, radius / 64);
            half = Math.max(half, needed);
            distance = Math.max(distance, needed / Math.tan(fieldOfView / 2) - corner.dot(forward));
        }
        target.set(centre);
        return isOrthographic() ? setOrthographic(2 * half).standBack(2 * radius) : standBack(distance);
    }

    /** Returns where a point of the scene lies on the canvas, when the view fills a rectangle, if it is in front of the eye. */
    public Optional<Point> toCanvas(Vector3dc point, Rect view) {
        Vector3d offset = point.sub(eye, new Vector3d());
        double depth = offset.dot(forward);
        double scale = Math.abs(view.height()) / (2 * halfHeightAt(depth));
        double x = view.x() + view.width() / 2 + scale * offset.dot(right);
        double y = view.y() + view.height() / 2 - scale * offset.dot(above);
        return depth > 0 ? Optional.of(new Point(x, y)) : Optional.empty();
    }

    /** Returns the point of the scene under a point of the canvas, at a depth in front of the eye. Two make a ray. */
    public Vector3d toScene(double canvasX, double canvasY, double depth, Rect view) {
        double scale = 2 * halfHeightAt(depth) / Math.abs(view.height());
        return new Vector3d(eye)
                .fma(depth, forward)
                .fma(scale * (canvasX - view.x() - view.width() / 2), right)
                .fma(scale * (view.y() + view.height() / 2 - canvasY), above);
    }

    double halfHeightAt(double depth) {
        return isOrthographic() ? height / 2 : depth * Math.tan(fieldOfView / 2);
    }

    void write(double[] numbers) {
        for (int axis = 0; axis < 3; axis++) {
            numbers[axis] = eye.get(axis);
            numbers[3 + axis] = target.get(axis);
            numbers[6 + axis] = up.get(axis);
        }
        numbers[9] = fieldOfView;
        numbers[10] = height;
        numbers[11] = near;
        numbers[12] = far;
    }

    void read(double[] numbers) {
        up.set(numbers[6], numbers[7], numbers[8]);
        fieldOfView = numbers[9];
        height = numbers[10];
        near = numbers[11];
        far = numbers[12];
        lookAt(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
    }

    private Camera3D standBack(double distance) {
        return lookAt(
                target.x - distance * forward.x,
                target.y - distance * forward.y,
                target.z - distance * forward.z,
                target.x,
                target.y,
                target.z);
    }

    private Camera3D turned() {
        if (forward.cross(up, right).lengthSquared() < 1e-20) {
            boolean alongZ = Math.abs(forward.z) > 0.9;
            forward.cross(0, alongZ ? 1 : 0, alongZ ? 0 : -1, right);
        }
        right.normalize().cross(forward, above);
        return this;
    }
}
