package dev.sheaf.benchmarks.forest;

import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.scene3d.Scene3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Plants at random places on a level square, in metres, and the camera that turns above its middle. The square grows with
 * the count, and the camera sees so far that about a tenth of it is in view.
 */
final class Forest {
    static final int SKY = 0xFF9CC4E8;
    static final float FIELD_OF_VIEW = (float) Math.toRadians(45);
    static final float ASPECT = (float) Scene.WIDTH / Scene.HEIGHT;

    /** The direction in which the light travels. */
    static final Vector3fc SUNLIGHT = new Vector3f(0.6f, -0.7f, -0.4f).normalize();

    static final float SUN = 0.9f;
    static final float AMBIENT = 0.3f;

    private static final double SPACING = 3;
    private static final double IN_VIEW = 0.1;
    private static final double RADIANS_A_FRAME = 0.01;
    private static final float DOWNWARD = 0.3f;

    /** All the plants of one shape, each with its x, z, turn and scale. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Stand(Shape shape, float[] plants) {
        static final int FLOATS = 4;

        private static final float PLOT = 30;

        /** Returns the same plants plot by plot, so that neighbours in the list are neighbours on the ground. */
        Stand sorted() {
            long[] order = new long[plants.length / FLOATS];
            Arrays.setAll(order, i -> (plot(plants[FLOATS * i]) << 48) + (plot(plants[FLOATS * i + 1]) << 32) + i);
            Arrays.sort(order);
            float[] sorted = new float[plants.length];
            for (int i = 0; i < order.length; i++) {
                System.arraycopy(plants, FLOATS * (int) order[i], sorted, FLOATS * i, FLOATS);
            }
            return new Stand(shape, sorted);
        }

        private static long plot(float coordinate) {
            return Math.round(coordinate / PLOT);
        }
    }

    final List<Stand> stands = new ArrayList<>();
    final Shape ground;
    final float near;
    final float far;
    final float eyeHeight;
    final float shadowDistance;

    // The view, which lies in the picture's corner, and the shadow map. A quick run has a tenth of the pixels of each.
    final int width;
    final int height;
    final int shadowMapSize;

    Forest(Workload work) {
        width = work.quick() ? 608 : Scene.WIDTH;
        height = work.quick() ? 342 : Scene.HEIGHT;
        shadowMapSize = work.quick() ? 648 : new Scene3D().lighting().shadowMapSize();

        int count = work.count();
        float side = (float) (SPACING * Math.sqrt(Math.max(1, count)));
        ground = Shape.ground(side);
        far = side * (float) Math.sqrt(IN_VIEW / (ASPECT * Math.tan(FIELD_OF_VIEW / 2)));
        eyeHeight = Math.min(40, far / 3);
        near = eyeHeight / 4;
        shadowDistance = Math.min(250, far);

        Random random = new Random(work.seed());
        List<Shape> shapes = List.of(Shape.fir(), Shape.poplar(), Shape.bush());
        for (int kind = 0; kind < shapes.size(); kind++) {
            float[] plants = new float[Stand.FLOATS * ((count + kind) / shapes.size())];
            for (int at = 0; at < plants.length; at += Stand.FLOATS) {
                plants[at] = side * (random.nextFloat() - 0.5f);
                plants[at + 1] = side * (random.nextFloat() - 0.5f);
                plants[at + 2] = random.nextFloat((float) (2 * Math.PI));
                plants[at + 3] = random.nextFloat(0.6f, 1.3f);
            }
            stands.add(new Stand(shapes.get(kind), plants));
        }
    }

    /** Writes the direction in which the camera looks, of length 1. */
    static Vector3f gaze(int frame, Vector3f destination) {
        double angle = RADIANS_A_FRAME * frame;
        return destination
                .set((float) Math.sin(angle), -DOWNWARD, (float) -Math.cos(angle))
                .normalize();
    }
}
