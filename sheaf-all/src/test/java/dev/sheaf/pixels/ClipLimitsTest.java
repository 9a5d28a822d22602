package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** Clips of every kind and mode that are empty, vast, far away, or not made of numbers. */
class ClipLimitsTest {
    private static final int CELL = 16;
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private interface Clipping {
        void clip(Canvas canvas, ClipKind kind, ClipMode mode);
    }

    @EachBackend
    void aShapeWithNoAreaKeepsNothingAndTakesNothingAway(Gpu gpu) {
        List<Clipping> cases = new ArrayList<>();
        for (double[] box : new double[][] {
            {2, 2, 0, 9},
            {2, 2, 9, 0},
            {Double.NaN, 2, 9, 9},
            {2, 2, 9, Double.NaN},
            {INFINITY, 2, 9, 9},
            {-INFINITY, 2, 9, 9},
            {2.2, 2.2, 1e-30, 1e-30},
            {2.2, 2.2, 1e-300, 9},
            {1e30, 1e30, 1e30, 1e30}
        }) {
            for (double angle : new double[] {0, 0.1}) {
                cases.add(
                        turned(angle, (canvas, kind, mode) -> kind.clip(canvas, box[0], box[1], box[2], box[3], mode)));
            }
        }
        for (double scale : new double[] {0, 1e-25, 1e-200, Double.NaN, INFINITY}) {
            cases.add((canvas, kind, mode) -> {
                canvas.translate(3.2, 3.2);
                canvas.concat(scale, scale, -scale, scale, 0, 0);
                kind.clip(canvas, -4, -4, 8, 8, mode);
            });
        }

        for (int i = 0; i < cases.size(); i++) {
            assertClose(gpu + "-empty-clip-" + i, sheet(gpu, cases.get(i)), covering((x, y) -> 0), 0, 0);
        }
    }

    @EachBackend
    void aVastShapeCoversAll(Gpu gpu) {
        for (double size : new double[] {3e4, 1e6, 1e12, 1e20, 1e25}) {
            for (double angle : new double[] {0, 0.5}) {
                Clipping vast = (canvas, kind, mode) -> kind.clip(canvas, -size, -size, 2 * size, 2 * size, mode);

                assertClose(
                        gpu + "-vast-" + size + "-" + angle,
                        sheet(gpu, turned(angle, vast)),
                        covering((x, y) -> 255),
                        0,
                        0);
            }
        }
    }

    @EachBackend
    void aSideOfAVastShapeStaysInPlace(Gpu gpu) {
        for (double size : new double[] {1e5, 1e7, 1e9}) {
            Image picture = sheet(gpu, (canvas, kind, mode) -> {
                // An image is placed by its centre, which is a float.
                double half = kind == ClipKind.IMAGE ? 1e4 : size;
                kind.clip(canvas, 5, -half, 2 * half, 2 * half, mode);
            });

            assertClose(gpu + "-vast-side-" + size, picture, covering((x, y) -> x < 5 ? 0 : 255), 2, 0);
        }
    }

    @EachBackend
    void aRectangleMayReachToInfinity(Gpu gpu) {
        for (double angle : new double[] {0, 0.3}) {
            for (double radius : new double[] {0, 6}) {
                Image near = sheet(
                        gpu,
                        turned(angle, (canvas, kind, mode) -> canvas.clipRoundRect(5.25, 2, 99, 99, radius, mode)));
                for (double far : new double[] {1e18, Double.MAX_VALUE, INFINITY}) {
                    Image picture = sheet(
                            gpu,
                            turned(
                                    angle,
                                    (canvas, kind, mode) -> canvas.clipRoundRect(5.25, 2, far, far, radius, mode)));

                    assertClose(gpu + "-endless-" + angle + "-" + radius + "-" + far, picture, near, 1, 0);
                }
            }
        }
    }

    @EachBackend
    void clipsLookTheSameAtAnyOriginAndInAnyUnits(Gpu gpu) {
        for (double angle : new double[] {0, 0.3}) {
            Image usual = sheet(gpu, turned(angle, (canvas, kind, mode) -> kind.clip(canvas, 4.25, 1, 9, 8, mode)));

            // A mesh's floats cannot say where it is so far away.
            Image far = sheet(gpu, turned(angle, (canvas, kind, mode) -> {
                double origin = kind == ClipKind.MESH ? 0x1p20 : 1e10;
                canvas.translate(-origin, origin);
                kind.clip(canvas, origin + 4.25, 1 - origin, 9, 8, mode);
            }));
            assertClose(gpu + "-far-clips-" + angle, far, usual, 2, 0);
            for (double unit : new double[] {0x1p-70, 0x1p-30, 0x1p30, 0x1p70}) {
                Image scaled = sheet(gpu, turned(angle, (canvas, kind, mode) -> {
                    canvas.scale(1 / unit);
                    kind.clip(canvas, 4.25 * unit, unit, 9 * unit, 8 * unit, mode);
                }));
                assertClose(gpu + "-clip-units-" + angle + "-" + unit, scaled, usual, 1, 0);
            }
        }
    }

    @EachBackend
    void aHardDifferenceKeepsExactlyWhatTheIntersectionDoesNot(Gpu gpu) {
        for (double angle : new double[] {0, Math.PI / 4}) {
            // The sides pass through the centres of pixels, and on through the points that settle such ties.
            for (int step = 0; step < 20; step++) {
                double side = 2.5 + step / 8192.0;
                Image picture =
                        sheet(gpu, turned(angle, (canvas, kind, mode) -> kind.clip(canvas, side, side, 9, 8, mode)));

                for (int i = 0; i < picture.width() * CELL; i++) {
                    int x = i / CELL;
                    int y = 2 * CELL + i % CELL;
                    assertThat(picture.argb(x, y) ^ picture.argb(x, y + CELL))
                            .as("%s at %s", ClipKind.ALL.get(x / CELL), side)
                            .isEqualTo(Color.WHITE);
                }
            }
        }
    }

    private static Clipping turned(double angle, Clipping clipping) {
        return (canvas, kind, mode) -> {
            canvas.rotate(angle);
            clipping.clip(canvas, kind, mode);
        };
    }

    /** Fills a cell for each kind across and each mode down, in pixels, whatever the clip did to the transform. */
    private static Image sheet(Gpu gpu, Clipping clipping) {
        Consumer<Canvas> drawing = canvas -> {
            for (int i = 0; i < 4 * ClipKind.ALL.size(); i++) {
                canvas.save();
                canvas.translate(i / 4 * CELL, i % 4 * CELL);
                canvas.clipRect(0, 0, CELL, CELL);
                canvas.save();
                clipping.clip(canvas, ClipKind.ALL.get(i / 4), ClipKind.MODES.get(i % 4));
                Clip clip = canvas.captureClip();
                canvas.restore();
                canvas.setClip(clip);
                canvas.fill(Paint.DEFAULT);
                canvas.restore();
            }
        };
        return gpu.shared().render(CELL * ClipKind.ALL.size(), 4 * CELL, drawing);
    }

    /** Returns the sheet of a shape that covers this much of each pixel of a cell. */
    private static Image covering(IntBinaryOperator alpha) {
        return Pictures.generate(CELL * ClipKind.ALL.size(), 4 * CELL, (x, y) -> {
            int covered = alpha.applyAsInt(x % CELL, y % CELL);
            return (ClipKind.MODES.get(y / CELL).isDifference() ? 255 - covered : covered) << 24 | 0xFFFFFF;
        });
    }
}
