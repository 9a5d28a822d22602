package dev.sheaf.cli.demo.forest;

import dev.sheaf.Color;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.MeshBatchNode3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Part3D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Scatters plants and stones over the land. Each kind is one node, whose copies are culled one by one on the GPU. */
final class Growth {
    /** The first ring of the distant trees. */
    private static final int DISTANT = 44;

    /** The ring past which the mountains hide what grows. */
    private static final int LAST = 88;

    private final Land land;
    private final Node3D parent;
    private final SplittableRandom random = new SplittableRandom(6);
    private final Vector3d point = new Vector3d();
    private final Matrix4d transform = new Matrix4d();

    Growth(Land land, Node3D parent) {
        this.land = land;
        this.parent = parent;
    }

    void plant(int distantTrees) {
        MeshBatchNode3D firs = batch(Plants.fir());
        List<MeshBatchNode3D> birches =
                Plants.birches().stream().map(this::batch).toList();
        for (int i = 0; i < 5_000; i++) {
            do {
                choosePoint(0, DISTANT);
            } while (point.y < 2.5 + 2 * Noise.at(point.x / 25, point.z / 25)
                    || Noise.at(point.x / 45, point.z / 45) > 0.62);
            if (Noise.at(point.x / 50 + 7, point.z / 50) + random.nextDouble(-0.5, 0.5) > point.y / 22) {
                place(birches.get(random.nextInt(birches.size())), 1, 1, Color.WHITE);
            } else {
                place(firs, 1, 1, evergreen());
            }
        }
        lineTheShore(batch(Plants.reeds()), 2_400, -0.5, 0.5, 1);
        lineTheShore(batch(Plants.stone()), 260, -0.8, 3, 0.6);
        plantTheDistance(distantTrees);
    }

    private void lineTheShore(MeshBatchNode3D batch, int count, double lowest, double highest, double height) {
        while (batch.size() < count) {
            choosePoint(12, 30);
            if (point.y > lowest && point.y < highest && Noise.at(point.x / 14 + count, point.z / 14) > 0.1) {
                place(batch, 1, height, Color.WHITE);
            }
        }
    }

    /** Fewer trees are wider, so that they cover as much ground. */
    private void plantTheDistance(int count) {
        Mesh3D fir = Plants.distantFir();
        List<MeshBatchNode3D> bands = new ArrayList<>();
        for (int ring = DISTANT; ring < LAST; ring += Land.BAND) {
            bands.add(batch(List.of(new Part3D(fir, Land.hazy(Material3D.DEFAULT, ring)))));
        }
        double width = Math.max(1, Math.sqrt(250_000.0 / count));
        for (int i = 0; i < count; i++) {
            double ring;
            do {
                ring = choosePoint(DISTANT, LAST);
            } while (Land.aboveTreeLine(point) > random.nextDouble(-60, 20));
            place(bands.get((int) (ring - DISTANT) / Land.BAND), width, 1, evergreen());
        }
    }

    /** Chooses a point between two rings, about evenly by area, and returns its ring. */
    private double choosePoint(int inner, int outer) {
        double ring = Math.pow(Noise.mix(Math.pow(inner, 5), Math.pow(outer, 5), random.nextDouble()), 0.2);
        land.point(ring, random.nextDouble(Land.SPOKES), point);
        return ring;
    }

    /** Every second copy is mirrored. */
    private void place(MeshBatchNode3D batch, double width, double height, int tint) {
        double size = random.nextDouble(0.65, 1.3);
        double mirror = batch.size() % 2 == 0 ? 1 : -1;
        transform
                .translation(point)
                .rotateY(random.nextDouble(2 * Math.PI))
                .scale(mirror * width * size, height * size, width * size);
        batch.setTint(batch.add(transform), tint);
    }

    private int evergreen() {
        return Palette.along(
                0.5 + 0.5 * Noise.at(point.x / 90, point.z / 90) + random.nextDouble(-0.3, 0.3),
                0xFFB4D0DC,
                0xFFFFFFC0);
    }

    private MeshBatchNode3D batch(List<Part3D> parts) {
        return parent.add(new MeshBatchNode3D(parts));
    }
}
