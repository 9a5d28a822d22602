package dev.sheaf.pixels;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Edges;
import dev.sheaf.Effect;
import dev.sheaf.FillRule;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.ImageRegion;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Sampling;
import dev.sheaf.Shadow;
import dev.sheaf.Stroke;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import java.util.List;
import java.util.SplittableRandom;

/** The seeded draws, paints, clips and layers of every kind from which random scenes are made. */
final class RandomDraws {
    /** Which draws to choose from. Each further pipeline takes a software driver up to seconds to compile. */
    enum Range {
        /** Shapes and paths in plain colours. */
        PLAIN,
        /** No patterns, filters or meshes, which beside many sampler slots are slowest of all to compile. */
        CROWDED,
        /** Whatever shares one pipeline. */
        USUAL,
        /** Blends and materials too. */
        ALL
    }

    private static final int SHAPES = 7;

    /** All but the first read their backdrop. */
    private static final List<Blend> BLENDS = List.of(Blend.ADDITIVE, Blend.MULTIPLY, Blend.DIFFERENCE, Blend.HUE);

    private static final String RIPPLE = """
            uniform float phase;
            vec4 shade(vec2 p) {
                return 0.6 * backdrop(p + 2.0) + 0.4 * vec4(fract(p / 16.0 + phase), 0.0, 1.0);
            }
            """;

    Range range = Range.ALL;

    private final SplittableRandom random;
    private final Batch batch;
    private final Canvas canvas;
    private final Material material = Material.glsl("ripple", RIPPLE);

    RandomDraws(SplittableRandom random, Batch batch) {
        this.random = random;
        this.batch = batch;
        this.canvas = batch.canvas();
    }

    /** Draws, in a corner, one of each thing that asks something of the usual shader, so that all scenes share it. */
    void pinVariant() {
        canvas.save();
        canvas.clip(VectorPath.builder().polygon(0, 0, 9, 1, 2, 8));
        canvas.draw(RandomScene.IMAGES.get(1), 0, 0, Paint.DEFAULT.withSampling(Sampling.MIPMAP));
        canvas.fill(VectorPath.builder().polygon(0, 0, 4, 0, 0, 4), Paint.of(color()));
        for (Blend blend : range == Range.ALL ? List.of(Blend.SRC_OVER, Blend.HUE) : List.of(Blend.SRC_OVER)) {
            Paint paint = Paint.of(color()).withBlend(blend);
            if (range != Range.PLAIN) {
                paint = paint.withBrush(Gradient.radial(0, 0, 4, color(), color()));
            }
            canvas.fillCircle(2, 2, 2, paint);
            if (range == Range.USUAL || range == Range.ALL) {
                canvas.draw(Mesh.triangles(0, 0, 4, 0, 0, 4), paint);
            }
        }
        canvas.restore();
    }

    /** Draws something of about this size, in or near a rectangle. */
    void draw(double x, double y, double width, double height) {
        Paint paint = range == Range.PLAIN ? Paint.of(color()) : paint(x, y);
        int kind = random.nextInt(range == Range.PLAIN ? SHAPES : range == Range.CROWDED ? 9 : 13);
        draw(kind, x, y, width, height, paint);
    }

    /** Draws the same, but never an image, a mesh, or with a blend of its own. */
    void drawShape(double x, double y, double width, double height) {
        draw(random.nextInt(SHAPES), x, y, width, height, paint(x, y));
    }

    private void draw(int kind, double x, double y, double width, double height, Paint paint) {
        switch (range == Range.USUAL && (kind == 7 || kind == 10) ? 8 : kind) {
            case 0 -> canvas.fillRect(x, y, width, height, paint);
            case 1 -> canvas.strokeRoundRect(x, y, width, height, 6, stroke(), paint);
            case 2 -> canvas.fillArc(x, y, width / 2, height / 2, 1, random.nextDouble(8), paint);
            case 3 -> canvas.drawLine(x, y, x + width, y - height, stroke(), paint);
            case 4 -> canvas.drawShadow(RoundRect.of(x, y, width, height, 5), Shadow.of(2, 3, 3), paint);
            case 5 -> canvas.fill(curve(x, y, width, height), paint);
            case 6 -> canvas.stroke(curve(x, y, width, height), stroke(), paint);
            case 7 -> canvas.fillCircle(x, y, width / 2, Paint.of(color()).withBlend(Blend.DST_OUT));
            case 8 -> canvas.draw(region(), x, y, width, height, random.nextInt(2), Flip.NONE, Color.WHITE, paint);
            case 9 -> canvas.draw(region(), x, y, width, height, tilt(x, y), paint);
            case 10 -> canvas.fill(curve(x, y, width, height), materialPaint(x % 1));
            default -> push(x, y, width, height, paint);
        }
    }

    /**
     * Clips by a shape that fills much of a rectangle.
     *
     * @param stencil whether it may be a hard path or mesh, which gives its surface a stencil
     */
    void clip(double x, double y, double width, double height, boolean stencil) {
        ClipMode mode = pick(ClipKind.MODES);
        ClipMode ofCells = stencil ? mode : pick(ClipKind.MODES.subList(0, 2));
        double side = Math.min(width, height);
        switch (random.nextInt(stencil ? 10 : 8)) {
            case 0, 1 -> canvas.clipRect(x, y, width, height, mode);
            case 2 -> canvas.clipRoundRect(x, y, width, height, random.nextDouble(side / 2), mode);
            case 3 -> canvas.clipEllipse(x + width / 2, y + height / 2, width / 2, height / 2, mode);
            case 4 -> canvas.clip(new RoundRect(x, y, width, height, side / 2, 0, side / 9, side / 4), mode);
            case 5 -> canvas.clip(smallRegion(), x, y, width, height, mode);
            case 6, 8 -> canvas.clip(curve(x, y, width, height), ofCells);
            default -> canvas.clip(Mesh.triangles(positions(x + width / 2, y + height / 2, width, height)), ofCells);
        }
    }

    /** Returns one of eight kinds of layer. The first three take several slots, and the fourth one for its backdrop. */
    Layer layer(int kind) {
        Layer layer = Layer.DEFAULT.withOpacity(random.nextDouble(0.6, 1));
        return switch (kind) {
            case 0 -> layer.withEffects(Effect.blur(random.nextDouble(9)));
            case 1 -> layer.withEffects(Effect.dropShadow(5, 7, 2, color()));
            case 2 -> layer.withEffects(Effect.dilate(3, 1), Effect.erode(1, 2));
            case 3 -> layer.withBackdrop(Effect.blur(random.nextDouble(4)));
            case 4 -> layer.withEffects(Effect.material(material, 2));
            case 5 ->
                layer.withPerspective(
                        tilt(batch.width() / 2.0, batch.height() / 2.0), Rect.of(0, 0, batch.width(), batch.height()));
            case 6 -> layer.withBlend(Blend.DIFFERENCE);
            default -> layer.withFilter(filter());
        };
    }

    Paint materialPaint(double phase) {
        return Paint.of(material.set("phase", phase));
    }

    VectorPath curve(double x, double y, double width, double height) {
        return VectorPath.builder()
                .fillRule(pick(List.of(FillRule.values())))
                .moveTo(x, y)
                .cubicTo(x + 2 * width, y + height, x - width, y + height, x + width, y)
                .quadTo(x + random.nextDouble(2 * width), y + random.nextDouble(2 * height), x, y + height)
                .build();
    }

    Perspective tilt(double x, double y) {
        return Perspective.camera(x, y, 300)
                .translate(x, y, 0)
                .rotateY(random.nextDouble(-1, 1))
                .translate(-x, -y, 0);
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void push(double x, double y, double width, double height, Paint paint) {
        float[] positions = positions(x, y, width, height);
        float[] texCoords = new float[positions.length];
        for (int i = 0; i < texCoords.length; i++) {
            texCoords[i] = random.nextFloat();
        }
        Mesh mesh = pick(List.of(Mesh.triangles(positions), Mesh.lines(positions), Mesh.points(positions)))
                .thickness(random.nextInt(1, 9))
                .texCoords(texCoords)
                .texture(random.nextBoolean() ? region() : null)
                .colorBlend(pick(List.of(Blend.MODULATE, Blend.SCREEN, Blend.DST)));
        if (random.nextBoolean()) {
            mesh.colors(random.ints(6).map(Color::premultiply).toArray());
        }
        Perspective perspective = random.nextBoolean() ? Perspective.IDENTITY : tilt(x, y);
        if (random.nextBoolean()) {
            canvas.draw(mesh, perspective, paint);
        } else {
            batch.push(mesh, perspective, paint, Rect.of(x - width, y - height / 2, 1.5 * width, height));
        }
    }

    /** Returns six points that lie within a reach of a centre. */
    private float[] positions(double x, double y, double reachX, double reachY) {
        float[] positions = new float[12];
        for (int i = 0; i < positions.length; i += 2) {
            positions[i] = (float) (x + random.nextDouble(-reachX, reachX));
            positions[i + 1] = (float) (y + random.nextDouble(-reachY, reachY));
        }
        return positions;
    }

    private Paint paint(double x, double y) {
        Paint paint = switch (random.nextInt(range == Range.CROWDED ? 6 : 8)) {
            case 0 ->
                Paint.of(Gradient.linear(x, y, x + 20, y + 9, color(), color(), color())
                        .withTiling(Tiling.MIRROR));
            case 1 -> Paint.of(Gradient.conical(x, y, 2, x + 5, y, 30, color(), color()));
            case 2 -> Paint.of(Gradient.sweep(x, y, 0, 6, color(), color()));
            case 6 -> Paint.of(ImagePattern.of(region()).withTransform(Transform.rotation(x)));
            case 7 -> Paint.of(color()).withFilter(filter());
            default -> Paint.of(color());
        };
        if (range == Range.CROWDED) {
            return paint;
        }
        paint = paint.withSampling(pick(List.of(Sampling.values()))).withEdges(pick(List.of(Edges.values())));
        return random.nextInt(5) == 0 ? paint.withBlend(range == Range.ALL ? pick(BLENDS) : Blend.ADDITIVE) : paint;
    }

    private Stroke stroke() {
        Stroke stroke = Stroke.of(random.nextInt(6)).withCap(pick(List.of(Stroke.Cap.values())));
        return random.nextInt(4) == 0 ? stroke.withDashes(0, 7, 5) : stroke;
    }

    private ColorFilter filter() {
        return random.nextBoolean() ? ColorFilter.LINEAR_TO_SRGB : ColorFilter.blend(color(), Blend.SRC_ATOP);
    }

    private ImageRegion region() {
        // The first is too wide for the pages.
        Image wide = RandomScene.IMAGES.get(0);
        return range == Range.CROWDED && random.nextBoolean() ? wide.region(0, 0, 60, wide.height()) : smallRegion();
    }

    private ImageRegion smallRegion() {
        return RandomScene.IMAGES.get(1 + 2 * random.nextInt(12)).region();
    }

    private int color() {
        return random.nextInt() | 0x80000000;
    }
}
