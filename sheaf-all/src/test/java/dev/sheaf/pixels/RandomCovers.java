package dev.sheaf.pixels;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Edges;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.Sampling;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded draws that fill a rectangle. Most are opaque, and the rest only just fail to be. */
final class RandomCovers {
    private static final int TILE = 13;

    /** Tiles that lie across the blocks in which opacity is kept. Every third has one pixel that lets light through. */
    private static final Image SHEET = Pictures.generate(6 * (TILE + 1), 3 * (TILE + 1), RandomCovers::sheetPixel);

    private static final List<Sampling> SPRITE_SAMPLINGS =
            List.of(Sampling.NEAREST, Sampling.NEAREST_TIES_DOWN, Sampling.LINEAR, Sampling.MIPMAP);

    private static final List<Double> TURNS = List.of(Math.PI / 2, Math.PI, Math.PI / 4, 1e-4, 0.3, -2.0, 1000.0);

    /** As shares of the shorter side. */
    private static final List<Double> RADII = List.of(0.0, 1e-6, 0.004, 0.02, 0.1, 0.3, 0.5);

    private final SplittableRandom random;
    private final Canvas canvas;
    private final RandomDraws draws;

    RandomCovers(SplittableRandom random, Canvas canvas, RandomDraws draws) {
        this.random = random;
        this.canvas = canvas;
        this.draws = draws;
    }

    /** Draws what the lean shader can: a hard rectangle, a sprite, or tiles that abut. */
    void sprite(double x, double y, double width, double height) {
        Paint paint = Paint.of(color())
                .withSampling(draws.pick(SPRITE_SAMPLINGS))
                .withBlend(random.nextInt(12) == 0 ? Blend.ADDITIVE : Blend.SRC_OVER);
        switch (random.nextInt(5)) {
            case 0, 1 -> canvas.fillRect(x, y, width, height, paint.withEdges(Edges.HARD));
            case 2, 3 -> image(x, y, width, height, paint);
            default -> {
                for (double left : new double[] {x, x + width / 2}) {
                    canvas.draw(tile(), left, y, width / 2, height / 2, paint);
                    canvas.draw(tile(), left, y + height / 2, width / 2, height / 2, paint);
                }
            }
        }
    }

    /** Draws any shape or image, in any paint. */
    void any(double x, double y, double width, double height) {
        double side = Math.min(width, height);
        boolean plain = draws.range == RandomDraws.Range.PLAIN;
        Paint paint = plain ? Paint.of(color()).withEdges(edges()) : paint(x, y, width, height);
        switch (random.nextInt(plain ? 9 : 11)) {
            case 0, 1 -> canvas.fillRect(x, y, width, height, paint);
            case 2, 3 -> canvas.fillRoundRect(x, y, width, height, radius(side), paint);
            case 4 -> canvas.fill(uneven(x, y, width, height), paint);
            case 5 -> canvas.fillEllipse(x + width / 2, y + height / 2, width / 2, height / 2, paint);
            case 6 -> canvas.fill(VectorPath.builder().roundRect(x, y, width, height, radius(side)), paint);
            case 7 -> canvas.drawBorder(uneven(x, y, width, height), side * random.nextDouble(0.3, 0.6), paint);
            case 8 -> sprite(x, y, width, height);
            case 9 -> image(x, y, width, height, paint);
            default -> canvas.draw(tile(), x, y, width, height, draws.tilt(x, y), paint);
        }
    }

    private void image(double x, double y, double width, double height, Paint paint) {
        double turn = random.nextInt(3) == 0 ? draws.pick(TURNS) : 0;
        Flip flip = draws.pick(List.of(Flip.values()));
        if (random.nextInt(4) == 0) {
            canvas.draw(tile(), x + width, y, -width, height, turn, flip, Color.WHITE, paint);
        } else {
            canvas.draw(tile(), x, y, width, height, turn, flip, Color.WHITE, paint);
        }
    }

    private Paint paint(double x, double y, double width, double height) {
        Tiling tiling = draws.pick(List.of(Tiling.values()));
        Paint paint = switch (random.nextInt(12)) {
            case 0 ->
                Paint.of(Gradient.linear(x, y, x + width / 2, y + height / 3, color(), color())
                        .withTiling(tiling));
            case 1 -> Paint.of(Gradient.radial(x, y, width, color(), color()).withTiling(tiling));
            case 2 -> Paint.of(Gradient.sweep(x + width / 2, y + height / 2, 0, 4, color(), color()));
            case 3 -> Paint.of(Gradient.conical(x, y, 1, x + width, y + height, width / 4, color(), color()));
            case 4, 5, 6 ->
                Paint.of(ImagePattern.of(wholeTile())
                        .withTiling(tiling, draws.pick(List.of(Tiling.values())))
                        .withTransform(new Transform(random.nextDouble(0.1, 3), 0.2, 0, 0.4, x, y)));
            case 7 -> Paint.of(color()).withFilter(ColorFilter.blend(0x80FFFFFF, Blend.DST_IN));
            default -> Paint.of(color());
        };
        paint = paint.withSampling(draws.pick(List.of(Sampling.values()))).withEdges(edges());
        boolean replaces = draws.range == RandomDraws.Range.ALL && random.nextInt(8) == 0;
        return replaces ? paint.withBlend(Blend.SRC).withOpacity(0.7) : paint;
    }

    private Edges edges() {
        return draws.pick(List.of(Edges.values()));
    }

    private RoundRect uneven(double x, double y, double width, double height) {
        double side = Math.min(width, height);
        return new RoundRect(x, y, width, height, radius(side), radius(side), 2 * radius(side), radius(side));
    }

    private double radius(double side) {
        return side * draws.pick(RADII);
    }

    /** Some reach a little way into the transparent gutter, and some are one texel. */
    private ImageRegion tile() {
        ImageRegion whole = wholeTile();
        return switch (random.nextInt(8)) {
            case 0 -> SHEET.region(whole.x() + 0.5, whole.y() + 0.25, TILE - 0.5, TILE - 1);
            case 1 -> SHEET.region(whole.x(), whole.y(), TILE + draws.pick(List.of(0.003, 0.3)), TILE);
            case 2 -> SHEET.region(whole.x() + 3, whole.y() + 3, 1, 1);
            default -> whole;
        };
    }

    private ImageRegion wholeTile() {
        return SHEET.region(random.nextInt(6) * (TILE + 1), random.nextInt(3) * (TILE + 1), TILE, TILE);
    }

    private int color() {
        return random.nextInt(1 << 24) | (random.nextInt(12) == 0 ? 0xF0000000 : Color.BLACK);
    }

    private static int sheetPixel(int x, int y) {
        int tile = x / (TILE + 1) + 6 * (y / (TILE + 1));
        int column = x % (TILE + 1);
        int row = y % (TILE + 1);
        boolean hole = tile % 3 == 0 && column == 4 * tile % TILE && row == 12 - tile % TILE;
        return column == TILE || row == TILE || hole ? Color.TRANSPARENT : Color.BLACK | (x * 7919 + y) * 104_729;
    }
}
