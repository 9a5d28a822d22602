package dev.sheaf.pixels;

import static dev.sheaf.pixels.Drawings.inLayer;
import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.VectorPath;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.pixels.ClipFigure.Kind;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** The scenes with clips that other renderers have got wrong. */
class ClipCasesTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @EachBackend
    void theNumberOfDrawsDoesNotDependOnTheNumberOfClips(Gpu gpu) {
        Image sprite = Pictures.noise(12, 12, 1);
        for (int count : new int[] {7, 600}) {
            Image picture = gpu.shared().render(300, 200, canvas -> {
                for (int i = 0; i < count; i++) {
                    canvas.save();
                    canvas.translate(i % 30 * 10, i / 30 * 10);
                    ClipKind.ALL.get(i % ClipKind.ALL.size()).clip(canvas, 1.5, 1.25, 7, 7, ClipMode.INTERSECT);
                    canvas.draw(sprite, 0, 0);
                    canvas.restore();
                }
            });

            assertThat(gpu.shared().stats().drawCalls()).isEqualTo(1);
            for (int i = 0; i < count; i++) {
                assertThat(picture.argb(i % 30 * 10 + 4, i / 30 * 10 + 4)).isEqualTo(sprite.argb(4, 4));
                assertThat(picture.argb(i % 30 * 10 + 9, i / 30 * 10 + 4)).isZero();
            }
        }
    }

    @EachBackend
    void twoThousandRoundedCardsAreOneDraw(Gpu gpu) {
        Image icon = Pictures.noise(8, 8, 1);
        VectorPath label =
                VectorPath.builder().polygon(9, 3, 30, 3, 30, 7, 11, 7).build();

        Image picture = gpu.shared().render(50 * 20, 40 * 14, canvas -> {
            for (int i = 0; i < 2000; i++) {
                canvas.save();
                canvas.translate(i % 50 * 20, i / 50 * 14);
                canvas.fillRoundRect(0, 0, 18, 12, 5, BLUE);
                canvas.clipRoundRect(0, 0, 18, 12, 5);
                canvas.draw(icon, -1, -1);
                canvas.fill(label, RED);
                canvas.restore();
            }
        });

        assertThat(gpu.shared().stats().drawCalls()).isEqualTo(1);
        assertThat(gpu.shared().stats().surfaces()).isZero();
        assertThat(new int[] {
                    picture.argb(0, 0), picture.argb(4, 4), picture.argb(15, 5), picture.argb(18, 5), picture.argb(9, 9)
                })
                .containsExactly(0, icon.argb(5, 5), RED, 0, BLUE);
        Image repeated = Pictures.generate(50 * 20, 40 * 14, (x, y) -> picture.argb(x % 20, y % 14));
        assertClose(gpu + "-cards", picture, repeated, 1, 0);
    }

    @EachBackend
    void aScrollViewsClipTurnsWithIt(Gpu gpu) {
        for (int degrees : new int[] {30, 90}) {
            for (ClipMode mode : List.of(ClipMode.INTERSECT, ClipMode.HARD_INTERSECT)) {
                Image picture = gpu.shared().render(48, 48, canvas -> {
                    canvas.translate(24, 24);
                    canvas.rotate(Math.toRadians(degrees));
                    canvas.clipRect(-18.3, -7.2, 36, 15, mode);
                    canvas.translate(0, -500);
                    canvas.fillRect(-100, 0, 200, 1000, RED);
                });

                AffineTransform turn = AffineTransform.getTranslateInstance(24, 24);
                turn.rotate(Math.toRadians(degrees));
                ClipFigure view =
                        new ClipFigure(Kind.RECT, (canvas, any) -> {}, new Rectangle2D.Double(-18.3, -7.2, 36, 15));
                ClipTree tree = new ClipTree(48, 48);
                tree.fill(tree.root.add(new PlacedClip(view, mode, turn)), RED);
                tree.assertAgrees(gpu + "-scroll-view-" + degrees, picture);
            }
        }
    }

    @EachBackend
    void aCircleThatStraddlesARectangleLeavesItsSiblingTheOuterClip(Gpu gpu) {
        SplittableRandom random = new SplittableRandom(1);
        for (Kind circle : List.of(Kind.ELLIPSE, Kind.MESH)) {
            for (ClipMode mode : List.of(ClipMode.INTERSECT, ClipMode.HARD_INTERSECT)) {
                ClipTree tree = new ClipTree(48, 48);
                ClipTree.Node outer = tree.root.add(placed(Kind.RECT, 20, 15, mode, random));
                tree.fill(outer.add(placed(circle, 34, 10, mode, random)), RED);
                tree.fill(outer, new Rectangle(0, 20, 48, 8), BLUE);

                tree.assertAgrees(gpu + "-straddling-" + circle, gpu.shared().render(48, 48, tree::drawNested));
            }
        }
    }

    @EachBackend
    void abuttingHardClipsShareOutThePixelsAndSmoothOnesTheCoverage(Gpu gpu) {
        Paint added = Paint.of(0xFF808080).withBlend(Blend.ADDITIVE);
        for (ClipKind kind : List.of(ClipKind.RECT, ClipKind.PATH, ClipKind.MESH, ClipKind.IMAGE)) {
            for (ClipMode mode : List.of(ClipMode.INTERSECT, ClipMode.HARD_INTERSECT)) {
                for (double angle : new double[] {0, Math.PI / 4, 0.3}) {
                    Image picture = gpu.shared().render(175, 140, canvas -> {
                        canvas.clear(Color.BLACK);
                        canvas.scale(1.25);
                        canvas.rotate(angle);
                        for (int i = 0; i < 28 * 36; i++) {
                            canvas.save();
                            kind.clip(canvas, 7 * (i % 28 - 1), 7 * (i / 28 - 17), 7, 7, mode);
                            canvas.fill(added);
                            canvas.restore();
                        }
                    });

                    // Each of the four shares of a pixel is rounded.
                    Image once = Pictures.generate(175, 140, (x, y) -> 0xFF808080);
                    assertClose(
                            gpu + "-abutting-" + kind + "-" + mode.isHard() + "-" + angle,
                            picture,
                            once,
                            mode.isHard() ? 0 : 2,
                            0);
                }
            }
        }
    }

    @EachBackend
    void aClipInASmallTargetHasTheTargetsCoordinates(Gpu gpu) {
        Renderer renderer = gpu.shared();
        Consumer<Canvas> clipped = canvas -> {
            canvas.clipRect(8, 4, 40, 50);
            ClipKind.PATH.clip(canvas, 0, 0, 30, 20, ClipMode.HARD_INTERSECT);
            canvas.fill(Paint.of(RED));
        };
        try (Target window = renderer.createTarget(600, 600);
                Target small = renderer.createTarget(64, 64)) {
            renderer.render(window, clipped);
            renderer.render(small, clipped);
            renderer.render(window, canvas -> canvas.draw(small.image(), 300, 500));

            assertIdentical(
                    gpu + "-small-target",
                    window.read(),
                    Field.rect(308, 504, 22, 16, RED).toImage(600, 600));
        }
    }

    @EachBackend
    void aClippedChildOfAFilteredLayerIsRightUnderClipsOfAnyShape(Gpu gpu) {
        Layer swapped = Layer.DEFAULT.withFilter(
                ColorFilter.matrix(0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0));
        List<Kind> kinds = List.of(Kind.MESH, Kind.ELLIPSE, Kind.EVEN_ODD, Kind.IMAGE);
        for (ClipMode mode : List.of(ClipMode.INTERSECT, ClipMode.HARD_INTERSECT)) {
            SplittableRandom random = new SplittableRandom(2);
            PlacedClip own = placed(Kind.NON_ZERO, 30, 14, mode, random);
            List<PlacedClip> outer = new ArrayList<>();
            for (Kind kind : kinds) {
                outer.add(placed(kind, 24, 17 - 3 * outer.size(), mode, random));

                Image picture = gpu.shared().render(48, 48, canvas -> {
                    outer.forEach(clip -> clip.apply(canvas));
                    inLayer(canvas, swapped, inside -> {
                        own.apply(inside);
                        inside.fill(Paint.of(RED));
                    });
                });

                ClipTree tree = new ClipTree(48, 48);
                ClipTree.Node node = tree.root;
                for (PlacedClip clip : outer) {
                    node = node.add(clip);
                }
                tree.fill(node.add(own), BLUE);
                tree.assertAgrees(gpu + "-filtered-under-" + outer.size(), picture);
            }
        }
    }

    @EachBackend
    void aClippedChildThatIsDrawnLaterIsStillClipped(Gpu gpu) {
        for (ClipMode mode : ClipKind.MODES) {
            PlacedClip parent = placed(Kind.MESH, 20, 12, mode, new SplittableRandom(3));

            Image picture = gpu.shared().render(48, 48, canvas -> {
                canvas.save();
                parent.apply(canvas);
                canvas.fill(Paint.of(Color.WHITE));
                Clip ofChild = canvas.captureClip();
                canvas.restore();
                canvas.fillRect(0, 16, 48, 16, BLUE);
                canvas.translate(0, 20);
                canvas.setClip(ofChild);
                canvas.fillRect(0, 0, 48, 8, RED);
            });

            ClipTree tree = new ClipTree(48, 48);
            ClipTree.Node node = tree.root.add(parent);
            tree.fill(node, Color.WHITE);
            tree.fill(tree.root, new Rectangle(0, 16, 48, 16), BLUE);
            tree.fill(node, new Rectangle(0, 20, 48, 8), RED);
            tree.assertAgrees(gpu + "-drawn-later", picture);
        }
    }

    @EachBackend
    void aClipCanBeReplacedByAWiderOne(Gpu gpu) {
        for (ClipKind kind : ClipKind.values()) {
            Image picture = gpu.shared().render(16, 16, canvas -> {
                Clip none = canvas.captureClip();
                canvas.clipRect(1, 2, 12, 11);
                Clip wider = canvas.captureClip();
                kind.clip(canvas, 4, 4, 5, 5, ClipMode.HARD_INTERSECT);
                canvas.fill(Paint.of(RED));
                canvas.clipRect(0, 0, 0, 0);
                canvas.setClip(wider);
                canvas.fill(Paint.of(BLUE));
                canvas.setClip(none);
                canvas.fillRect(15, 15, 1, 1, RED);
            });

            Field expected = Field.rect(1, 2, 12, 11, BLUE).over(Field.rect(15, 15, 1, 1, RED));
            assertIdentical(gpu + "-wider-clip-" + kind, picture, expected.toImage(16, 16));
        }
    }

    private static PlacedClip placed(Kind kind, double centre, double radius, ClipMode mode, SplittableRandom random) {
        return new PlacedClip(
                ClipFigure.of(kind, radius, random), mode, AffineTransform.getTranslateInstance(centre, centre));
    }
}
