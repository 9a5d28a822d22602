package dev.sheaf.scene3d;

import dev.sheaf.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A scene's light: a sun that casts shadows, and the light of the sky and the ground around it. To begin with the sun is
 * white, and stands high to the left of a viewer who looks along negative z.
 *
 * <p>A surface gets the sun's light times the cosine of its angle to the sun, unless it is in shadow. It also gets a mixture
 * of sky and ground, by how far it faces the top of the sky, which leans towards the sun so that shaded sides still differ.
 */
public final class Lighting3D {
    /** The most cascades of shadow. */
    public static final int MAX_CASCADES = 4;

    /** The sun's intensity to begin with. */
    public static final double DEFAULT_SUN = 0.75;

    /** How many numbers {@link #write} takes. */
    static final int NUMBERS = 16;

    private final Vector3d direction = new Vector3d(0.4, -0.75, -0.55).normalize();
    final Vector3d sun = new Vector3d(DEFAULT_SUN);
    final Vector3d sky = new Vector3d(0.45);
    final Vector3d ground = new Vector3d(0.14);

    private final Vector3d[] vectors = {direction, sun, sky, ground};
    private boolean shadows = true;
    private int cascades = MAX_CASCADES;
    private int shadowMapSize = 2048;
    private double shadowDistance = Double.POSITIVE_INFINITY;

    Lighting3D() {}

    /** Returns a live view of the unit vector along which sunlight travels. */
    public Vector3dc direction() {
        return direction;
    }

    /** Sets the direction in which sunlight travels, so (0, -1, 0) shines straight down. */
    public Lighting3D setDirection(double x, double y, double z) {
        Arguments.direction("The light's direction", x, y, z, direction);
        return this;
    }

    /** Sets the sun's {@linkplain Color colour}, and a factor for it. White at 1 shows a surface that faces it as it is. */
    public Lighting3D setSun(int color, double intensity) {
        Arguments.notNegative("The sun's intensity", intensity);
        Srgb.toLinear(color, sun).mul(intensity);
        return this;
    }

    /** Sets the sun's colour and intensity together, as linear light. */
    public Lighting3D setLinearSun(double red, double green, double blue) {
        String what = "The sun's light";
        sun.set(
                Arguments.notNegative(what, red),
                Arguments.notNegative(what, green),
                Arguments.notNegative(what, blue));
        return this;
    }

    /** Sets the light that comes alike from all sides. */
    public Lighting3D setAmbient(int color, double intensity) {
        return setAmbient(color, color, intensity);
    }

    /** Sets the {@linkplain Color colours} of the light from above and from below, and a factor for both. */
    public Lighting3D setAmbient(int skyColor, int groundColor, double intensity) {
        Arguments.notNegative("The ambient intensity", intensity);
        Srgb.toLinear(skyColor, sky).mul(intensity);
        Srgb.toLinear(groundColor, ground).mul(intensity);
        return this;
    }

    public boolean hasShadows() {
        return shadows;
    }

    /** Turns all shadows on, as they are to begin with, or off. */
    public Lighting3D setShadows(boolean shadows) {
        this.shadows = shadows;
        return this;
    }

    public int cascades() {
        return cascades;
    }

    /**
     * Sets how many shadow maps share the view's depth, from 1 to 4, which is the default. Each is a cull and a pass. Those
     * that have nothing to cover, or add nothing because the scene is small, are left out.
     */
    public Lighting3D setCascades(int count) {
        cascades = Arguments.within("The number of cascades", count, 1, MAX_CASCADES);
        return this;
    }

    public int shadowMapSize() {
        return shadowMapSize;
    }

    /** Sets the side of each shadow map in pixels, from 64 to 16,384 or what the device allows. The default is 2,048. */
    public Lighting3D setShadowMapSize(int size) {
        shadowMapSize = Arguments.within("A shadow map's size", size, 64, 16384);
        return this;
    }

    public double shadowDistance() {
        return shadowDistance;
    }

    /**
     * Sets how far in front of the camera shadows fade out. The default is infinity, which covers the whole scene. In a
     * large one a distance makes shadows sharper and faster, and their sharpness then never changes as the camera moves.
     */
    public Lighting3D setShadowDistance(double distance) {
        if (!(distance > 0)) {
            throw new IllegalArgumentException("The shadow distance must be positive, but got " + distance);
        }
        shadowDistance = distance;
        return this;
    }

    /** Writes all its settings, from an index on. */
    void write(double[] numbers, int first) {
        int at = first;
        for (Vector3d vector : vectors) {
            numbers[at++] = vector.x;
            numbers[at++] = vector.y;
            numbers[at++] = vector.z;
        }
        numbers[at++] = shadows ? 1 : 0;
        numbers[at++] = cascades;
        numbers[at++] = shadowMapSize;
        numbers[at] = shadowDistance;
    }

    void read(double[] numbers, int first) {
        int at = first;
        for (Vector3d vector : vectors) {
            vector.set(numbers[at], numbers[at + 1], numbers[at + 2]);
            at += 3;
        }
        shadows = numbers[at++] != 0;
        cascades = (int) numbers[at++];
        shadowMapSize = (int) numbers[at++];
        shadowDistance = numbers[at];
    }
}
