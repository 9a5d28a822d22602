package dev.sheaf.cli.demo.forest;

import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Part3D;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** All that moves: balloons, boats and birds. Only their instances are uploaded in a frame. */
final class Traffic {
    private static final int BIRDS = 40;
    private static final int[][] STRIPES = {{0xFFE8483C, 0xFFFFF4DC}, {0xFF3878D8, 0xFFFFD840}, {0xFF8C50C8, 0xFFFFB0C8}
    };
    private static final Material3D CLOTH = Material3D.DEFAULT.withDoubleSided(true);

    private final List<Node3D> balloons = new ArrayList<>();
    private final List<Node3D> boats = new ArrayList<>();
    private final List<Node3D> birds = new ArrayList<>();

    Traffic(Node3D parent) {
        Part3D basket = new Part3D(Mesh3D.box(1.4, 1.2, 1.4).translated(0, -10.6, 0), Material3D.of(0xFF8A6238));
        Part3D flame = new Part3D(
                Mesh3D.cylinder(0.35, 0, 1.6, 6).translated(0, -9, 0),
                Material3D.of(0xFFFFC040).withLighting(false));
        for (int[] stripes : STRIPES) {
            balloons.add(parent.add(new MeshNode3D(List.of(new Part3D(envelope(stripes), CLOTH), basket, flame))));
        }
        List<Part3D> boat = boat();
        for (int i = 0; i < 3; i++) {
            boats.add(parent.add(new MeshNode3D(boat)));
        }
        Mesh3D wings = Mesh3D.triangles(
                        0.5f, 0, 0, -0.4f, 0, 0, -0.2f, 0.6f, 1.3f, 0.5f, 0, 0, -0.2f, 0.6f, -1.3f, -0.4f, 0, 0)
                .build();
        for (int i = 0; i < BIRDS; i++) {
            birds.add(parent.add(
                    new MeshNode3D(wings, Material3D.DEFAULT.withLighting(false).withDoubleSided(true))));
        }
    }

    Node3D balloon() {
        return balloons.get(0);
    }

    void moveTo(double seconds) {
        for (int i = 0; i < balloons.size(); i++) {
            circle(
                    balloons.get(i),
                    4.1 - 1.35 * i + 0.02 * seconds,
                    42 + 48 * i,
                    36 + 17 * i + 2 * Math.sin(0.4 * seconds + i),
                    0);
        }
        for (int i = 0; i < boats.size(); i++) {
            circle(boats.get(i), 0.6 + 2.3 * i + 0.06 * seconds, 18 + 10 * i, 0, 0.12 + 0.05 * Math.sin(seconds + i));
        }
        for (int i = 0; i < birds.size(); i++) {
            double angle = 1.2 + 0.2 * seconds + 0.3 * Noise.at(i, 0);
            circle(birds.get(i), angle, 52 + 12 * Noise.at(i, 1), 24 + 5 * Noise.at(i, 2 + 0.2 * seconds), -0.3);
            // On the downstroke the scale is negative, and the bird is its own mirror image.
            birds.get(i).setScale(1, Math.sin(7 * seconds + i), 1);
        }
    }

    /** Puts a node on a circle around the lake, with its x pointing ahead, and leans it about that. */
    private static void circle(Node3D node, double angle, double radius, double height, double lean) {
        node.setPosition(radius * Math.sin(angle), height, radius * Math.cos(angle))
                .setRotation(angle, lean, 0);
    }

    /** A drop of twelve gores, each with vertices of its own so that the stripes are sharp. */
    private static Mesh3D envelope(int[] stripes) {
        Modeller model = new Modeller();
        for (int i = 0; i < 12; i++) {
            int gore = i;
            model.grid(12, 2, (row, column) -> {
                double rise = 0.22 + (Math.PI - 0.22) * row / 12;
                double taper = 0.62 + 0.38 * Noise.ease(row / 7.0);
                double angle = Math.PI * (2 * gore + column) / 12;
                Vector3d normal = new Vector3d(Math.sin(rise), -Math.cos(rise), 0).rotateY(angle);
                model.vertex(new Vector3d(normal).mul(7 * taper, 8, 7 * taper), normal, 0, 0, stripes[gore % 2]);
            });
        }
        return model.build();
    }

    /** The sails have no normals, so each is lit as the flat triangle that it is. */
    private static List<Part3D> boat() {
        Mesh3D hull = Mesh3D.triangles(3.4f, 0.8f, 0, -2.4f, 0.7f, -1.1f, -2.4f, 0.7f, 1.1f, -1.6f, -1.2f, 0)
                .indices(0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2)
                .build();
        Mesh3D sails = Mesh3D.triangles(
                        0.4f, 1.2f, 0, 0.4f, 8.5f, 0, -2.8f, 1.3f, 1, 3.2f, 1, 0, 0.5f, 7, 0, 0.7f, 1.2f, 0.7f)
                .build();
        return List.of(new Part3D(hull, Material3D.of(0xFFB8502C)), new Part3D(sails, CLOTH.withEmissive(0xFF686460)));
    }
}
