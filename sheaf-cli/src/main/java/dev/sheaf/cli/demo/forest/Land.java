package dev.sheaf.cli.demo.forest;

import dev.sheaf.Transform;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Texture3D;
import org.joml.Vector3d;

/**
 * The valley: a lake, hills, and mountains all round. It is a grid of rings and spokes, which is fine near the middle and
 * coarse far away, cut into pieces that are culled by themselves.
 */
final class Land {
    static final int RINGS = 96;
    static final int SPOKES = 192;

    /** The rings that share a material, and so the same haze. */
    static final int BAND = 4;

    private static final int SECTOR = SPOKES / 6;
    private static final double RADIUS = 2600;
    private static final double SHORE = 72;
    private static final int HAZE = 0xFFB9CFE6;

    private final double[][] heights = new double[RINGS + 1][SPOKES];

    Land(Node3D parent) {
        for (int ring = 0; ring <= RINGS; ring++) {
            for (int spoke = 0; spoke < SPOKES; spoke++) {
                heights[ring][spoke] =
                        relief(radius(ring) * Math.cos(angle(spoke)), radius(ring) * Math.sin(angle(spoke)));
            }
        }
        Material3D grass = Material3D.of(Textures.grain());
        for (int ring = 0; ring < RINGS; ring += BAND) {
            for (int spoke = 0; spoke < SPOKES; spoke += SECTOR) {
                parent.add(new MeshNode3D(piece(ring, spoke), hazy(grass, ring)));
            }
        }
        Texture3D ripples = Texture3D.of(Textures.ripples()).withTransform(new Transform(5, 0, 0, 5, 0, 0));
        Material3D water = Material3D.of(0xB06CB4DC).withTexture(ripples);
        parent.add(new MeshNode3D(Mesh3D.plane(4 * SHORE, 4 * SHORE), water)).setCastsShadow(false);
    }

    static double radius(double ring) {
        double share = ring / RINGS;
        return RADIUS * share * (0.08 + 0.92 * share * share);
    }

    /** Returns a material as it looks through the air between the lake and a band, which starts at a ring. */
    static Material3D hazy(Material3D material, int ring) {
        double haze = 1 - Math.exp(-Math.pow(radius(ring) / 2900, 1.5));
        Vector3d air = Material3D.DEFAULT.withEmissive(HAZE).linearEmissive().mul(haze);
        return material.withLinearColor(1 - haze, 1 - haze, 1 - haze, 1).withLinearEmissive(air.x, air.y, air.z);
    }

    /** Writes the point of the surface at a place in the grid, which may lie between its lines. */
    Vector3d point(double ring, double spoke, Vector3d destination) {
        int inner = Math.min(RINGS - 1, (int) ring);
        int first = (int) spoke;
        double outward = ring - inner;
        double height = Noise.mix(
                Noise.mix(heights[inner][first % SPOKES], heights[inner + 1][first % SPOKES], outward),
                Noise.mix(heights[inner][(first + 1) % SPOKES], heights[inner + 1][(first + 1) % SPOKES], outward),
                spoke - first);
        return destination.set(radius(ring) * Math.cos(angle(spoke)), height, radius(ring) * Math.sin(angle(spoke)));
    }

    /** Returns how far a point lies above the highest trees. */
    static double aboveTreeLine(Vector3d point) {
        return point.y - 210 - 70 * Noise.at(point.x / 130, point.z / 130);
    }

    private Mesh3D piece(int firstRing, int firstSpoke) {
        Modeller model = new Modeller();
        Vector3d point = new Vector3d();
        model.grid(BAND, SECTOR, (row, column) -> {
            int ring = firstRing + row;
            int spoke = firstSpoke + column;
            Vector3d outward = point(Math.min(RINGS, ring + 1), spoke, new Vector3d())
                    .sub(point(Math.max(0, ring - 1), spoke, point));
            Vector3d along = point(Math.max(1, ring), spoke + 1, new Vector3d())
                    .sub(point(Math.max(1, ring), spoke + SPOKES - 1, point));
            Vector3d normal = along.cross(outward).normalize();
            point(ring, spoke, point);
            model.vertex(point, normal, point.x / 24, point.z / 24, color(point, normal.y));
        });
        return model.build();
    }

    private static int color(Vector3d point, double level) {
        double patches = Noise.at(point.x / 28, point.z / 28);
        int bed = Palette.along(point.y / 4 + 0.95, 0xFF0C3048, 0xFFD8C898);
        int meadow = Palette.along(0.5 + patches, 0xFF5C8A34, 0xFF9CAC4C);
        int floor = Palette.along(point.y / 40, meadow, 0xFF34522C);
        int rock = Palette.along(aboveTreeLine(point) / 50 + 0.6, floor, 0xFF8C8680);
        int summit = Palette.along((aboveTreeLine(point) - 110) / 40 + 6 * (level - 0.8), rock, 0xFFFFFFFF);
        return Palette.along(point.y - 0.3, bed, summit);
    }

    private static double relief(double x, double z) {
        double distance = Math.hypot(x, z);
        double inland = distance - SHORE * (1 + 0.42 * Noise.at(x / 70 + 3, z / 70));
        double bank = 7 * Math.tanh(inland / 45);
        double hills = Noise.ease((distance - 130) / 700)
                * (62 + 60 * Noise.at(x / 330, z / 330) + 18 * Noise.at(x / 120, z / 120));
        double ridges = 0;
        for (double size = 900; size > 100; size /= 2.1) {
            ridges += 0.27 * size * (1 - 1.6 * Math.abs(Noise.at(x / size + 9, z / size - 4)));
        }
        return bank + hills + Noise.ease((distance - 1000) / 1400) * (40 + ridges);
    }

    private static double angle(double spoke) {
        return 2 * Math.PI * spoke / SPOKES;
    }
}
