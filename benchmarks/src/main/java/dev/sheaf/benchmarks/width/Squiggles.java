package dev.sheaf.benchmarks.width;

import dev.sheaf.VectorPath;
import io.github.humbleui.skija.Path;
import io.github.humbleui.skija.PathBuilder;
import java.awt.geom.Path2D;
import java.util.Locale;
import java.util.SplittableRandom;

/** Closed curves of two cubics within a square, the same in each vocabulary. */
final class Squiggles {
    final VectorPath[] sheaf;
    final Path[] skia;
    final Path2D[] awt;

    /** The four control points of each. */
    final float[][] controls;

    private final float side;

    Squiggles(int count, float side) {
        SplittableRandom random = new SplittableRandom(count);
        this.side = side;
        controls = new float[count][8];
        sheaf = new VectorPath[count];
        skia = new Path[count];
        awt = new Path2D[count];
        for (int i = 0; i < count; i++) {
            float[] p = controls[i];
            for (int at = 0; at < p.length; at++) {
                p[at] = random.nextFloat(side);
            }
            sheaf[i] = VectorPath.builder()
                    .moveTo(0, 0)
                    .cubicTo(p[0], p[1], p[2], p[3], side, side)
                    .cubicTo(p[4], p[5], p[6], p[7], 0, 0)
                    .close()
                    .build();
            skia[i] = new PathBuilder()
                    .moveTo(0, 0)
                    .cubicTo(p[0], p[1], p[2], p[3], side, side)
                    .cubicTo(p[4], p[5], p[6], p[7], 0, 0)
                    .closePath()
                    .detach();
            awt[i] = new Path2D.Float();
            awt[i].moveTo(0, 0);
            awt[i].curveTo(p[0], p[1], p[2], p[3], side, side);
            awt[i].curveTo(p[4], p[5], p[6], p[7], 0, 0);
            awt[i].closePath();
        }
    }

    /** Returns one as the data of an SVG path. */
    String svg(int kind) {
        float[] p = controls[kind];
        return String.format(
                Locale.ROOT,
                "M0 0C%.2f %.2f %.2f %.2f %.2f %<.2f %.2f %.2f %.2f %.2f 0 0Z",
                p[0],
                p[1],
                p[2],
                p[3],
                side,
                p[4],
                p[5],
                p[6],
                p[7]);
    }
}
