package dev.sheaf.scene.particle;

import static dev.sheaf.Canvas.SPRITE_FLOATS;

import dev.sheaf.Color;
import dev.sheaf.scene.internal.Extent;

/** Some live particles on their way to a canvas. They are few enough to stay in the processor's nearest cache. */
final class Sprites {
    static final int MOST = 256;

    /** As {@code Canvas.drawAll} takes them. */
    final float[] places;

    final int[] tints;
    final int[] slots;

    /** How much of each life has passed, from 0 to 1. */
    final float[] progress;

    int count;

    Sprites(int capacity) {
        places = new float[capacity * SPRITE_FLOATS];
        tints = new int[capacity];
        slots = new int[capacity];
        progress = new float[capacity];
    }

    /** Puts a sprite, whose size is already set, around a point. */
    static void centre(float[] places, int sprite, float x, float y) {
        int at = sprite * SPRITE_FLOATS;
        places[at] = x - 0.5f * places[at + 2];
        places[at + 1] = y - 0.5f * places[at + 3];
    }

    void multiply(int tint) {
        for (int i = 0; i < count; i++) {
            tints[i] = Color.multiply(tints[i], tint);
        }
    }

    /** Adds each sprite's box, as a pose places it. */
    void addTo(Extent bounds, Pose pose) {
        for (int at = 0; at < count * SPRITE_FLOATS; at += SPRITE_FLOATS) {
            double halfWidth = places[at + 2] / 2;
            double halfHeight = places[at + 3] / 2;
            double x = places[at] + halfWidth;
            double y = places[at + 1] + halfHeight;
            double cos = Sines.cos(places[at + 4]);
            double sin = Sines.sin(places[at + 4]);
            bounds.addAround(
                    pose.x + pose.alongX(x, y),
                    pose.y + pose.alongY(x, y),
                    Math.abs(halfWidth * pose.alongX(cos, sin)) + Math.abs(halfHeight * pose.alongX(-sin, cos)),
                    Math.abs(halfWidth * pose.alongY(cos, sin)) + Math.abs(halfHeight * pose.alongY(-sin, cos)));
        }
    }
}
