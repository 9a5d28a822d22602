package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.FrameStats.HardClips;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.pixels.ClipTrees.Family;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Random trees of clips against their definition, whichever way the planner takes, and with no stencil at all. */
class ClipTreeTest {
    /** The definition is the same for each backend, and takes longer than the drawing. */
    private static final Map<String, ClipTree> TREES = new HashMap<>();

    @EachBackend
    void chainsAreRightAtAnyDepth(Gpu gpu) {
        Renderer noStencil = gpu.open(Optimization.STENCIL);
        for (int levels : new int[] {1, 8, 9, 255, 256}) {
            for (Family family : Family.values()) {
                String name = "chain-" + levels;
                HardClips ways = check(gpu, noStencil, name, family, trees -> trees.chain(levels), false);

                if (family == Family.HARD_PATHS) {
                    assertThat(ways).as(name).isEqualTo(new HardClips(Math.min(levels, 255), 0, 0));
                } else if (levels >= 255) {
                    assertThat(gpu.shared().stats().surfaces()).as(name).isBetween(levels / 40, levels / 4);
                }
            }
        }
    }

    @AnyBackend
    void branchingTreesAndLargeClipsAreRight(Gpu gpu) {
        Renderer noStencil = gpu.open(Optimization.STENCIL);
        for (Family family : List.of(Family.MIXED, Family.HARD_PATHS)) {
            check(gpu, noStencil, "large", family, ClipTrees::large, false);
        }
        for (int round = 0; round < 9; round++) {
            int levels = new int[] {1, 8, 9}[round % 3];
            for (Family family : Family.values()) {
                HardClips ways = check(
                        gpu, noStencil, "tree-" + round, family, trees -> trees.branching(levels), round % 2 == 0);

                assertThat(ways.shaded() + ways.leftOut()).isZero();
            }
        }
    }

    @EachBackend
    void aThousandSiblingsAreRightInAnyOrder(Gpu gpu) {
        Renderer noStencil = gpu.open(Optimization.STENCIL);
        for (Family family : Family.values()) {
            HardClips plain = check(gpu, noStencil, "plain", family, trees -> trees.siblings(1000, false), false);
            HardClips jumping = check(gpu, noStencil, "interleaved", family, trees -> trees.siblings(1000, true), true);

            if (family == Family.HARD_PATHS) {
                assertThat(plain).isEqualTo(new HardClips(1001, 0, 0));
                assertThat(jumping).isEqualTo(new HardClips(8, 993, 0));
            } else {
                assertThat(plain.shaded()).isZero();
                assertThat(jumping.stencilled()).isEqualTo(8);
                assertThat(jumping.shaded()).isGreaterThan(100);
            }
        }
    }

    @AnyBackend
    void eachOfFiveThousandLevelsTakesItsOwnPixel(Gpu gpu) {
        Image texel = Image.ofArgb(1, 1, new int[] {Color.BLACK});

        Image picture = gpu.shared().render(100, 51, canvas -> {
            for (int level = 0; level < 5000; level++) {
                int x = level % 100;
                int y = level / 100;
                ClipMode hard = ClipMode.HARD_DIFFERENCE;
                canvas.save();
                switch (level % 5) {
                    case 0 -> canvas.clipRect(x, y, 1, 1, ClipMode.DIFFERENCE);
                    case 1 -> canvas.clipEllipse(x + 0.5, y + 0.5, 0.6, 0.3, hard);
                    case 2 -> canvas.clip(VectorPath.builder().rect(x, y, 1, 1), hard);
                    case 3 -> canvas.clip(Mesh.triangles(x, y, x + 1.4f, y, x, y + 1.4f), hard);
                    default -> {
                        if (x == 99) {
                            canvas.clip(texel.region(), x, y, 1, 1, ClipMode.DIFFERENCE);
                        } else {
                            canvas.clip(VectorPath.builder().rect(x, y, 1, 1), ClipMode.DIFFERENCE);
                        }
                    }
                }
                if (level % 1000 == 999) {
                    canvas.fill(Paint.of(Color.BLACK | y + 1));
                }
            }
        });

        Image expected = Pictures.generate(100, 51, (x, y) -> y < 10 ? 0 : Color.BLACK | y / 10 * 10);
        assertIdentical(gpu + "-5000-clips", picture, expected);
    }

    /** Checks a tree with and without a stencil, and returns what became of its hard clips with one. */
    private static HardClips check(
            Gpu gpu,
            Renderer noStencil,
            String scene,
            Family family,
            Function<ClipTrees, ClipTree> maker,
            boolean captured) {
        String key = scene + "-" + family.name();
        ClipTree tree = TREES.computeIfAbsent(key, unused -> maker.apply(new ClipTrees(family, key.hashCode())));
        Consumer<Canvas> drawing = captured ? tree::drawCaptured : tree::drawNested;
        String name = gpu + "-" + key;

        Image picture = gpu.shared().render(tree.width, tree.height, drawing);
        HardClips ways = gpu.shared().stats().hardClips();

        tree.assertAgrees(name, picture);
        if (Gpu.any().anyMatch(any -> any.backend() == gpu.backend())) {
            assertIdentical(name + "-no-stencil", noStencil.render(tree.width, tree.height, drawing), picture);
            assertThat(noStencil.stats().hardClips()).isEqualTo(new HardClips(0, ways.stencilled() + ways.shaded(), 0));
        }
        return ways;
    }
}
