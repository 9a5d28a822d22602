package dev.sheaf.pixels;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Rect;
import dev.sheaf.Stencil;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A seeded drawing in which much is hidden, and much only nearly so. Edges lie within a hair of pixels' centres and sides,
 * and draws repeat, abut or barely miss the rectangle of the one before, under every kind of transform.
 */
final class CoveredScene {
    /** What a scene has. They are kept apart because a driver compiles a pipeline for each combination. */
    enum Content {
        /** What the lean shader draws. */
        SPRITES,
        /** Shapes and paths too, in plain colours and in clips. */
        SHAPES,
        /** Every kind of draw and paint in the usual blend, in clips that need no stencil. */
        PAINTS,
        /** Those in hard paths and meshes too, or with roles of their own in the stencil. */
        STENCILS,
        /** Those with blends, materials and layers. */
        LAYERS,
        /** All of it together. */
        EVERYTHING
    }

    private static final List<Double> HAIRS =
            List.of(0.0, 0.0, 1e-5, 1.0 / 1024, 1.0 / 512, 3.0 / 1024, 1.0 / 256, 0.006, 1.0 / 16, 1.0 / 8, 0.25);

    /** Records are made relative to the view from 8192 pixels on, so just short of that floats are at their worst. */
    private static final List<Double> ORIGINS = List.of(8000.3, -8100.0, 1e6 + 0.1, -3e9);

    private static final List<Double> LENGTHS = List.of(0.3, 30.0, 30.0, 3000.0, 1e5, 1e7);

    private static final List<Double> SCALES = List.of(1.0 / 3, 0.1, 7.0, 64.0);

    private final SplittableRandom random;
    private final Batch batch;
    private final Canvas canvas;
    private final Content content;
    private final RandomDraws draws;
    private final RandomCovers covers;
    private final List<Clip> captured = new ArrayList<>();

    /** The latest rectangle, in pixels. */
    private Rect box;

    private CoveredScene(long seed, Batch batch, Content content) {
        this.random = new SplittableRandom(seed);
        this.batch = batch;
        this.canvas = batch.canvas();
        this.content = content;
        this.draws = new RandomDraws(random, batch);
        this.covers = new RandomCovers(random, canvas, draws);
        this.box = Rect.of(0, 0, batch.width(), batch.height());
        draws.range = switch (content) {
            case SPRITES, SHAPES -> RandomDraws.Range.PLAIN;
            case PAINTS, STENCILS -> RandomDraws.Range.USUAL;
            case LAYERS, EVERYTHING -> RandomDraws.Range.ALL;
        };
    }

    static Batch record(long seed, int width, int height, Content content) {
        Batch batch = new Batch(width, height, seed % 5 > 0);
        batch.canvas().clear(seed % 2 == 0 ? 0x20102030 : 0xFF304050);
        new CoveredScene(seed, batch, content).surface(0, true);
        return batch;
    }

    private boolean has(Content part) {
        return content == part || content == Content.EVERYTHING;
    }

    /** A second layer on a surface would need the shader with many slots. */
    private void surface(int depth, boolean nests) {
        if (content != Content.SPRITES) {
            draws.pinVariant();
        }
        int groups = depth == 0 ? random.nextInt(4, 12) : random.nextInt(1, 5);
        int layerAt = has(Content.LAYERS) && nests && depth < 2 ? random.nextInt(groups + 2 * depth) : -1;
        int roles = has(Content.STENCILS) ? random.nextInt(4) : 0;
        for (int i = 0; i < groups; i++) {
            canvas.save();
            box = nextBox();
            if (roles > 1 && random.nextBoolean()) {
                mask(roles == 2);
            }
            if (random.nextInt(3) == 0) {
                clip(depth);
            }
            if (i == layerAt) {
                layer(depth);
            } else {
                pile();
            }
            canvas.restore();
        }
    }

    /** Draws a mask, and leaves the role of its content. */
    private void mask(boolean planes) {
        int plane = random.nextInt(2);
        boolean widens = !planes && random.nextInt(4) == 0;
        batch.setStencil(planes ? Stencil.markPlane(plane) : widens ? Stencil.widen(1) : Stencil.narrow(0));
        canvas.fillRoundRect(box.x(), box.y(), box.width(), box.height(), random.nextInt(20), Color.WHITE);
        batch.setStencil(planes ? Stencil.withinPlanes(1 << plane | random.nextInt(2)) : Stencil.content(plane));
        box = nextBox();
    }

    private void clip(int depth) {
        if (content == Content.SPRITES) {
            canvas.clipRect(box.x(), box.y(), box.width(), box.height(), ClipMode.HARD_INTERSECT);
        } else if (!captured.isEmpty() && depth == 0 && random.nextInt(3) == 0) {
            canvas.setClip(draws.pick(captured));
        } else {
            for (int i = random.nextInt(2); i < 2; i++) {
                canvas.save();
                Rect local = enterBox();
                draws.clip(local.x(), local.y(), local.width(), local.height(), has(Content.STENCILS));
                Clip clip = canvas.captureClip();
                canvas.restore();
                canvas.setClip(clip);
                box = nextBox();
            }
            if (depth == 0) {
                captured.add(canvas.captureClip());
            }
        }
        if (random.nextBoolean()) {
            box = Rect.of(box.x() - 9, box.y() - 9, box.width() + 18, box.height() + 18);
        }
    }

    private void layer(int depth) {
        int kind = draws.pick(List.of(0, 2, 3, 3, 3, 4, 5, 6, 7));
        canvas.saveLayer(draws.layer(kind));
        surface(depth + 1, kind != 3);
        canvas.restore();
    }

    /** Draws a few things on the same rectangle. */
    private void pile() {
        Rect local = enterBox();
        for (int i = random.nextInt(3); i < 3; i++) {
            if (content == Content.SPRITES) {
                covers.sprite(local.x(), local.y(), local.width(), local.height());
            } else if (random.nextInt(7) < 2 * i + 2) {
                covers.any(local.x(), local.y(), local.width(), local.height());
            } else {
                draws.draw(local.x(), local.y(), local.width(), local.height());
            }
        }
    }

    /** Takes a transform that leaves the box about where it is, and returns the box in its coordinates. */
    private Rect enterBox() {
        double x = Math.max(box.x() + box.width() / 2, 0);
        double y = Math.max(box.y() + box.height() / 2, 0);
        canvas.translate(x, y);
        switch (random.nextInt(14)) {
            case 0 -> canvas.rotate(random.nextDouble(-4, 4));
            case 1 -> canvas.rotate(draws.pick(List.of(Math.PI / 2, Math.PI, Math.PI / 4, 1e-3, 1e-9)));
            case 2 -> canvas.scale(-1, random.nextBoolean() ? 1 : -1);
            case 3 -> canvas.concat(1, random.nextDouble(-0.3, 0.3), random.nextDouble(-2, 2), 1, 0, 0);
            default -> {}
        }
        double origin = random.nextInt(6) == 0 ? draws.pick(ORIGINS) : 0;
        double scaleX = random.nextInt(6) == 0 ? draws.pick(SCALES) : 1;
        double scaleY = random.nextInt(4) == 0 ? draws.pick(SCALES) : scaleX;
        canvas.translate(-x - origin, -y - origin);
        canvas.scale(scaleX, scaleY);
        return Rect.of(
                (box.x() + origin) / scaleX, (box.y() + origin) / scaleY, box.width() / scaleX, box.height() / scaleY);
    }

    private Rect nextBox() {
        boolean shows = box.right() < batch.width() && box.bottom() < batch.height();
        return switch (random.nextInt(shows ? 12 : 10)) {
            case 0, 1 -> box;
            case 2, 3 -> between(box.x() + nudge(), box.y() + nudge(), box.right() + nudge(), box.bottom() + nudge());
            case 4 -> {
                double left = edge(random.nextInt(batch.width()));
                double top = edge(random.nextInt(batch.height()));
                yield between(left - draws.pick(LENGTHS), top - draws.pick(LENGTHS), left, top);
            }
            case 10 -> Rect.of(box.right(), box.y(), box.width(), box.height());
            case 11 -> Rect.of(box.x(), box.bottom(), box.width(), box.height());
            default -> {
                double left = batch.width() * random.nextDouble(-0.2, 0.6);
                double top = batch.height() * random.nextDouble(-0.2, 0.6);
                yield between(
                        edge(left),
                        edge(top),
                        edge(left + batch.width() * random.nextDouble(0.05, 1.1)),
                        edge(top + batch.height() * random.nextDouble(0.05, 1.1)));
            }
        };
    }

    /** Moves a coordinate to near a pixel's centre or side. Occlusion cuts at multiples of eight, so half go there. */
    private double edge(double near) {
        double whole = random.nextBoolean() ? 8 * Math.rint(near / 8) : Math.rint(near);
        return random.nextInt(5) == 0 ? near : whole + nudge();
    }

    private double nudge() {
        return random.nextInt(-1, 2) / 2.0 + random.nextInt(-1, 2) * draws.pick(HAIRS);
    }

    private static Rect between(double left, double top, double right, double bottom) {
        return Rect.of(left, top, Math.max(right - left, 0.7), Math.max(bottom - top, 0.7));
    }
}
