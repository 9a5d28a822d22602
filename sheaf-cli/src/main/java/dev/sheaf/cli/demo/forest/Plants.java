package dev.sheaf.cli.demo.forest;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.scene3d.AlphaMode;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.Part3D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** What stands on the land, each with its foot at the origin. */
final class Plants {
    private static final int NEEDLES = 0xFF28583A;
    private static final int NEEDLE_TIPS = 0xFF4C8846;
    private static final int[] AUTUMN = {0xFFFFD23C, 0xFFFAA830, 0xFFE8702C, 0xFFC4D048};
    private static final Vector3d UP = new Vector3d(0, 1, 0);

    private Plants() {}

    /** Tiers of star-shaped cones, coloured by their vertices. They are open below, so both sides are drawn. */
    static List<Part3D> fir() {
        Modeller model = new Modeller().cone(5, 0.35, 1, -1, 8, 0xFF5A4030, 0xFF5A4030);
        for (int tier = 0; tier < 5; tier++) {
            model.cone(12, 2.9 - 0.47 * tier, 0.68, 1.6 + 1.75 * tier, 5.4 + 1.55 * tier, NEEDLE_TIPS, NEEDLES);
        }
        return List.of(new Part3D(model.build(), Material3D.DEFAULT.withDoubleSided(true)));
    }

    /** A fir of five triangles, for where it is a few pixels high. */
    static Mesh3D distantFir() {
        return new Modeller().cone(5, 2.7, 1, -1, 11.5, NEEDLES, NEEDLE_TIPS).build();
    }

    /**
     * A birch in each colour of autumn: a textured trunk, and a crown of masked cards. The crown hangs to one side, so
     * that a mirrored birch is another tree.
     */
    static List<List<Part3D>> birches() {
        Random random = new Random(3);
        Modeller crown = new Modeller();
        for (int i = 0; i < 26; i++) {
            Vector3d outward =
                    new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
            Vector3d right = new Vector3d(outward).cross(UP).normalize(1.6);
            Vector3d up = new Vector3d(outward).cross(right).normalize(3.2).rotateY(random.nextGaussian() / 2);
            Vector3d foot =
                    new Vector3d(outward).mul(1.7, 2.7, 1.7).add(0.6, 7, 0).fma(-0.5, up);
            crown.card(foot, right, up, outward, Palette.along(0.6 + outward.y, 0xFFB8B8B8, Color.WHITE));
        }
        Part3D trunk =
                new Part3D(Mesh3D.cylinder(0.26, 0.1, 9, 5).translated(0, 4, 0), Material3D.of(Textures.birchBark()));
        Mesh3D cards = crown.build();
        Image leaves = Textures.leaves();
        return IntStream.of(AUTUMN)
                .mapToObj(color -> List.of(trunk, new Part3D(cards, foliage(leaves, color))))
                .toList();
    }

    /** Three crossed cards. */
    static List<Part3D> reeds() {
        Modeller model = new Modeller();
        for (int i = 0; i < 3; i++) {
            Vector3d right = new Vector3d(0.9, 0, 0).rotateY(i * Math.PI / 3);
            model.card(
                    new Vector3d(),
                    right,
                    new Vector3d(0, 2.2, 0),
                    new Vector3d(right).cross(UP).add(UP),
                    Color.WHITE);
        }
        return List.of(new Part3D(model.build(), foliage(Textures.reeds(), 0xFFB4C860)));
    }

    static List<Part3D> stone() {
        return List.of(new Part3D(Mesh3D.sphere(1.3, 6), Material3D.of(0xFFA8A49C)));
    }

    /** It glows a little, as a leaf does in the sun. */
    private static Material3D foliage(Image image, int color) {
        return Material3D.of(image)
                .withColor(color)
                .withEmissive(Palette.along(0.36, Color.BLACK, color))
                .withAlphaMode(AlphaMode.MASK)
                .withAlphaCutoff(0.25)
                .withDoubleSided(true);
    }
}
