package dev.sheaf.benchmarks.server;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A polygon of a map, or a line with round caps and joins.
 *
 * @param width of the line, or 0 for a polygon
 */
@SuppressWarnings("ArrayRecordComponent") // features are never compared
record Feature(float[] points, float width, int color) {
    static final int SIDE = 1024;
    static final int GROUND = 0xFFF2EFE9;

    private static final int[] LANDS = {0xC0C8E0B0, 0xC0AAD3DF, 0xC0E8DCC8};

    /** Returns a town: a twentieth is land, seven tenths are houses, and the rest are roads and their casings. */
    static List<Feature> map(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Feature> features = new ArrayList<>();
        for (int i = 0; i < count / 20; i++) {
            features.add(new Feature(ring(random, 40, random.nextDouble(20, 90)), 0, LANDS[i % LANDS.length]));
        }
        for (int i = 0; i < count * 7 / 10; i++) {
            features.add(new Feature(ring(random, random.nextInt(4, 8), random.nextDouble(3, 9)), 0, 0xFFD0C4B8));
        }
        List<Feature> roads = new ArrayList<>();
        for (int i = 0; i < count / 8; i++) {
            Feature road = new Feature(walk(random), 2 + i % 3, i % 3 == 2 ? 0xFFFCD6A4 : 0xFFFFFFFF);
            features.add(new Feature(road.points, road.width + 1.5f, 0xFF908880));
            roads.add(road);
        }
        features.addAll(roads);
        return features;
    }

    private static float[] ring(SplittableRandom random, int corners, double radius) {
        float[] points = new float[2 * corners];
        double x = random.nextDouble(SIDE);
        double y = random.nextDouble(SIDE);
        for (int i = 0; i < corners; i++) {
            double reach = radius * random.nextDouble(0.8, 1.2);
            points[2 * i] = (float) (x + reach * Math.cos(x + 2 * Math.PI * i / corners));
            points[2 * i + 1] = (float) (y + reach * Math.sin(x + 2 * Math.PI * i / corners));
        }
        return points;
    }

    private static float[] walk(SplittableRandom random) {
        float[] points = new float[24];
        points[0] = random.nextInt(SIDE);
        points[1] = random.nextInt(SIDE);
        double heading = random.nextDouble(2 * Math.PI);
        for (int at = 2; at < points.length; at += 2) {
            heading += random.nextDouble(-0.4, 0.4);
            points[at] = (float) (points[at - 2] + 12 * Math.cos(heading));
            points[at + 1] = (float) (points[at - 1] + 12 * Math.sin(heading));
        }
        return points;
    }
}
