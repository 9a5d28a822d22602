package dev.sheaf.benchmarks.nodes;

import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.sprites.Discs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A map from above, with its centre at the origin: regions of districts of blocks of clusters of sprites. Every group has
 * about as many children as any other, and shares its plot out among them. Where things are follows from the frame's number
 * alone, so pictures can be compared.
 */
final class World {
    static final int BACKGROUND = 0xFF16241A;

    /** The parent of the regions. */
    static final int ROOT = -1;

    /** How far a node that moves strays from its place, along each axis. */
    static final double RANGE = 12;

    private static final double WIDTH = 1.5 * Scene.WIDTH;
    private static final double HEIGHT = 1.5 * Scene.HEIGHT;

    /** For each level of groups, the share that is turned. */
    private static final double[] TURNED = {0, 0, 0.1, 0.25};

    private static final int DEPTH = TURNED.length + 1;
    private static final int NODES_PER_MOVER = 100;
    private static final int IMAGES = 8;

    /** The share of nodes that do not take after their parent, in their image. */
    private static final double STRAYS = 0.2;

    /** A group, whose size is zero, or a square sprite. It is placed by its centre, from its parent's. */
    record Item(int parent, double x, double y, double radians, int image, int size) {
        boolean isSprite() {
            return size > 0;
        }
    }

    /** An item, of any level, that swings to and fro about its place. */
    record Mover(int item, double x, double y, double reachX, double reachY) {
        double xAt(double swing) {
            return x + reachX * swing;
        }

        double yAt(double swing) {
            return y + reachY * swing;
        }
    }

    final Image[] images = new Image[IMAGES];

    /** In the order of drawing, so each comes after its parent. */
    final List<Item> items = new ArrayList<>();

    final Mover[] movers;

    private final SplittableRandom random;

    World(int count, long seed) {
        random = new SplittableRandom(seed);
        Arrays.setAll(images, i -> Discs.of(random.nextInt()));
        populate(ROOT, 0, count, WIDTH, HEIGHT);
        movers = random.ints(0, Math.max(1, count))
                .distinct()
                .limit(count / NODES_PER_MOVER)
                .sorted()
                .mapToObj(this::mover)
                .toArray(Mover[]::new);
    }

    /** Returns how far along their way the movers are, from -1 to 1. */
    static double swing(int frame) {
        return Math.sin(frame / 30.0);
    }

    /** The camera circles, as widely as keeps its view within the world. */
    static double cameraX(int frame) {
        return (WIDTH - Scene.WIDTH) / 2 * Math.cos(frame / 120.0);
    }

    static double cameraY(int frame) {
        return (HEIGHT - Scene.HEIGHT) / 2 * Math.sin(frame / 120.0);
    }

    /** Gives a node so many descendants, of which the children lie on a level. */
    private void populate(int parent, int level, int descendants, double width, double height) {
        if (descendants > 0) {
            int children = (int) Math.round(Math.pow(descendants, 1.0 / (DEPTH - level)));
            divide(parent, level, children, descendants, Rect.of(-width / 2, -height / 2, width, height));
        }
    }

    /** Cuts a plot across its longer side, until each child has a part of its own. */
    private void divide(int parent, int level, int children, int nodes, Rect plot) {
        if (children == 1) {
            items.add(item(parent, level, plot));
            populate(items.size() - 1, level + 1, nodes - 1, plot.width(), plot.height());
            return;
        }
        int first = children / 2;
        int theirs = (int) ((long) nodes * first / children);
        boolean wide = plot.width() > plot.height();
        double cut = (wide ? plot.width() : plot.height()) * first / children;
        Rect before = Rect.of(plot.x(), plot.y(), wide ? cut : plot.width(), wide ? plot.height() : cut);
        Rect after = wide
                ? Rect.of(plot.x() + cut, plot.y(), plot.width() - cut, plot.height())
                : Rect.of(plot.x(), plot.y() + cut, plot.width(), plot.height() - cut);
        divide(parent, level, first, theirs, before);
        divide(parent, level, children - first, nodes - theirs, after);
    }

    private Item item(int parent, int level, Rect plot) {
        int image = parent == ROOT || random.nextDouble() < STRAYS
                ? random.nextInt(IMAGES)
                : items.get(parent).image();
        double x = plot.x() + plot.width() * random.nextDouble(0.4, 0.6);
        double y = plot.y() + plot.height() * random.nextDouble(0.4, 0.6);
        if (level == TURNED.length) {
            return new Item(parent, x, y, 0, image, random.nextInt(4, 9));
        }
        double radians = random.nextDouble() < TURNED[level] ? random.nextDouble(-Math.PI, Math.PI) : 0;
        return new Item(parent, x, y, radians, image, 0);
    }

    private Mover mover(int index) {
        Item item = items.get(index);
        return new Mover(index, item.x(), item.y(), random.nextDouble(-RANGE, RANGE), random.nextDouble(-RANGE, RANGE));
    }
}
