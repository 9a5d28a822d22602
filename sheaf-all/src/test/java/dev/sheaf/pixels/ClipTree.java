package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Opaque rectangles under nested clips, in any order, and the picture that they make by definition. */
final class ClipTree {
    /** A clip within its ancestors. It is worked out only in the pixels that its content may have. */
    static final class Node {
        private final @Nullable Node parent;
        private final @Nullable PlacedClip clip;
        private final Rectangle pixels;
        private final Rectangle2D box;
        private final float[] product;
        private final float[] slack;

        private Node(@Nullable Node parent, @Nullable PlacedClip clip, Rectangle pixels) {
            this.parent = parent;
            this.clip = clip;
            this.pixels = pixels;
            boolean isBox = clip != null && clip.isBox();
            box = parent == null ? pixels : isBox ? parent.box.createIntersection(clip.bounds()) : parent.box;
            product = new float[pixels.width * pixels.height];
            slack = new float[product.length];
            for (int i = 0; i < product.length; i++) {
                int x = pixels.x + i % pixels.width;
                int y = pixels.y + i / pixels.width;
                product[i] = parent == null ? 1 : parent.product[parent.indexOf(x, y)];
                slack[i] = parent == null ? 0 : parent.slack[parent.indexOf(x, y)];
                if (clip != null && !isBox && product[i] + slack[i] != 0) {
                    double kept = clip.kept(x, y);
                    double own = clip.slack(x, y);
                    slack[i] = kept + own == 0 ? 0 : slack[i] + (float) own;
                    product[i] = (float) times(product[i], kept);
                }
            }
        }

        Node add(PlacedClip inner) {
            return add(inner, pixels);
        }

        Node add(PlacedClip inner, Rectangle content) {
            return new Node(this, inner, content.intersection(pixels));
        }

        /** Returns the share of a pixel that shows, or NaN if a hard edge is too close to call. */
        double kept(int x, int y) {
            Rectangle2D part = box.createIntersection(new Rectangle(x, y, 1, 1));
            return times(product[indexOf(x, y)], part.isEmpty() ? 0 : part.getWidth() * part.getHeight());
        }

        private void apply(Canvas canvas) {
            if (clip != null) {
                clip.apply(canvas);
            }
        }

        private List<Node> lineage() {
            List<Node> nodes = parent == null ? new ArrayList<>() : parent.lineage();
            nodes.add(this);
            return nodes;
        }

        private int indexOf(int x, int y) {
            return (y - pixels.y) * pixels.width + x - pixels.x;
        }

        private static double times(double first, double second) {
            return first == 0 || second == 0 ? 0 : first * second;
        }
    }

    private record Fill(Node node, Rectangle pixels, int color) {}

    final Node root;
    final int width;
    final int height;

    private final List<Fill> fills = new ArrayList<>();
    private final Rgba[] expected;
    private final double[] slacks;

    ClipTree(int width, int height) {
        this.width = width;
        this.height = height;
        root = new Node(null, null, new Rectangle(width, height));
        expected = new Rgba[width * height];
        slacks = new double[expected.length];
        Arrays.fill(expected, Rgba.CLEAR);
    }

    void fill(Node node, int rgb) {
        fill(node, node.pixels, rgb);
    }

    void fill(Node node, Rectangle area, int rgb) {
        Fill fill = new Fill(node, area.intersection(node.pixels), rgb | Color.BLACK);
        if (fill.pixels.isEmpty()) {
            return;
        }
        fills.add(fill);
        Rgba color = Rgba.of(fill.color);
        for (int y = fill.pixels.y; y < fill.pixels.getMaxY(); y++) {
            for (int x = fill.pixels.x; x < fill.pixels.getMaxX(); x++) {
                double kept = node.kept(x, y);
                double slack = node.slack[node.indexOf(x, y)];
                int at = y * width + x;
                expected[at] = kept == 1 ? color : expected[at].mix(color, kept);
                slacks[at] = (kept == 1 ? 0 : (1 - kept) * slacks[at]) + slack + (kept % 1 == 0 ? 0 : 1.0 / 255);
            }
        }
    }

    /** Draws as a traversal does, which saves and clips on its way down and restores on its way up. */
    void drawNested(Canvas canvas) {
        List<Node> open = new ArrayList<>();
        for (Fill fill : fills) {
            List<Node> wanted = fill.node.lineage();
            while (open.size() > wanted.size() || !open.equals(wanted.subList(0, open.size()))) {
                open.remove(open.size() - 1);
                canvas.restore();
            }
            for (Node node : wanted.subList(open.size(), wanted.size())) {
                open.add(node);
                canvas.save();
                node.apply(canvas);
            }
            draw(canvas, fill);
        }
        open.forEach(node -> canvas.restore());
    }

    /** Draws with each clip made once and captured. */
    void drawCaptured(Canvas canvas) {
        Map<Node, Clip> clips = new HashMap<>(Map.of(root, canvas.captureClip()));
        for (Fill fill : fills) {
            for (Node node : fill.node.lineage()) {
                if (!clips.containsKey(node)) {
                    canvas.setClip(clips.get(node.parent));
                    node.apply(canvas);
                    clips.put(node, canvas.captureClip());
                }
            }
            canvas.setClip(clips.get(fill.node));
            draw(canvas, fill);
        }
    }

    /**
     * Asserts that each pixel is within the slack of the smooth edges that cross it, and so exact if none does, and that
     * the whole is as close as a filled shape has to be. The few that are too close to call may be anything.
     */
    void assertAgrees(String name, Image actual) {
        long open = Arrays.stream(expected).filter(ClipTree::isUndecided).count();
        long shown = Arrays.stream(expected).filter(color -> color.a() > 0).count();
        assertThat(open).as("pixels that are too close to call").isLessThanOrEqualTo(shown / 20);
        Field drawn = Field.of(actual);
        Field wanted = (x, y) -> isUndecided(expected[y * width + x]) ? drawn.at(x, y) : expected[y * width + x];
        Field nearest = (x, y) -> {
            double slack = isUndecided(expected[y * width + x]) ? 0 : slacks[y * width + x];
            return wanted.at(x, y)
                    .with(drawn.at(x, y), (want, got) -> Math.max(want - slack, Math.min(want + slack, got)));
        };
        Pictures.assertIdentical(name, actual, nearest.toImage(width, height));
        PictureError.assertAgrees(name, actual, wanted.toImage(width, height));
    }

    private static boolean isUndecided(Rgba color) {
        return Double.isNaN(color.a());
    }

    private static void draw(Canvas canvas, Fill fill) {
        canvas.fillRect(fill.pixels.x, fill.pixels.y, fill.pixels.width, fill.pixels.height, fill.color);
    }
}
