package dev.sheaf.pixels;

import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Edges;
import dev.sheaf.Effect;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.RoundRect;
import dev.sheaf.Sampling;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.scene.particle.EmitterBuilder;
import dev.sheaf.scene.particle.Motion;
import dev.sheaf.scene.particle.PositionMode;
import dev.sheaf.scene.particle.Spread;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.Tile;
import dev.sheaf.scene.tile.TileAnimation;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Random values for nodes. Whole dice give only those with which no arithmetic rounds, in whatever order it is done. */
final class NodeDice {
    final SplittableRandom random;
    final boolean whole;

    /** Whether to give paths, meshes, filters and effects too, whose shaders take a software driver long to compile. */
    final boolean rich;

    final List<Image> images = new ArrayList<>();
    final Material material;
    final List<TilePlan> tileLayers = new ArrayList<>();

    private final List<SpriteFrame> frames = new ArrayList<>();
    private final List<Tile> tiles = new ArrayList<>();
    private final List<Paint> rarePaints;

    NodeDice(long seed, boolean whole, boolean rich) {
        this.random = new SplittableRandom(seed);
        this.whole = whole;
        this.rich = rich;
        this.material =
                rich ? Material.of(Gradient.linear(-8, 0, 8, 0, 0xFFFF4000, 0xFF0080FF)) : Material.of(0xFF80FFFF);
        for (int i = 0; i < 5; i++) {
            int color = random.nextInt(1 << 24) | (i % 2 == 0 ? Color.BLACK : 0xA0000000);
            Image image = Pictures.generate(8, 8, (x, y) -> color ^ (x << 20 | y << 4));
            images.add(image);
            frames.add(SpriteFrame.of(image.region()));
            frames.add(SpriteFrame.of(image.region(2, 0, 4, 8), pick(List.of(Flip.values())), 2, 4, 16, 16));
        }
        frames.add(frames.get(0).withSplits(new SpriteFrame.Margins(2, 2, 2, 2)));
        frames.add(frames.get(1).withSplits(new SpriteFrame.Margins(4, 6, 4, 2)));
        frames.add(frames.get(2).withSplits(new SpriteFrame.Margins(0, 4, 4, 4)));
        if (rich) {
            frames.add(frames.get(4).withPolygon(new float[] {0, 0, 8, 2, 2, 8}, new int[] {0, 1, 2}));
        }
        rarePaints = List.of(
                        Paint.DEFAULT.withBlend(Blend.ADDITIVE),
                        Paint.DEFAULT.withSampling(Sampling.NEAREST),
                        Paint.DEFAULT.withEdges(Edges.HARD),
                        Paint.of(material),
                        Paint.DEFAULT.withSampling(Sampling.MIPMAP),
                        Paint.DEFAULT.withFilter(ColorFilter.blend(0x8000FF00, Blend.SRC_ATOP)))
                .subList(0, rich ? 6 : 4);
        for (Image image : images) {
            tiles.add(Tile.of(image.region()));
            tiles.add(Tile.of(image.region(0, 0, 4, 4)).withSize(8, 16).withOffset(1, -2));
            tiles.add(Tile.of(TileAnimation.of(List.of(
                            new TileAnimation.Frame(image.region(), pick(List.of(50, 120))),
                            new TileAnimation.Frame(pick(images).region(0, 4, 8, 4), pick(List.of(0, 100, 100))))))
                    .withFit(pick(List.of(Tile.Fit.values()))));
        }
        for (int i = 0; i < 3; i++) {
            tileLayers.add(new TilePlan(this));
        }
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    double between(int least, int most) {
        return whole ? random.nextInt(least, most + 1) : random.nextDouble(least, most);
    }

    Point point(int reach) {
        return new Point(between(-reach, reach), between(-reach, reach));
    }

    /** Returns a power of two, if whole. */
    double side() {
        return whole ? 4 << random.nextInt(3) : random.nextDouble(3, 24);
    }

    double angle() {
        return oneIn(2) ? 0 : whole ? random.nextInt(4) * Math.PI / 2 : random.nextDouble(-4, 4);
    }

    double scale() {
        double size = oneIn(25) ? 0 : whole ? (oneIn(5) ? 2 : 1) : random.nextDouble(0.6, 1.5);
        return oneIn(5) ? -size : size;
    }

    int tint() {
        return whole
                ? pick(List.of(Color.WHITE, Color.WHITE, 0xFFFFFF00, 0xFF00FFFF, 0xFFFF00FF))
                : random.nextInt() | 0xC0808080;
    }

    double opacity() {
        return oneIn(15) ? 0 : whole || oneIn(2) ? 1 : random.nextDouble(0.4, 1);
    }

    Paint paint() {
        return (oneIn(3) ? pick(rarePaints) : Paint.DEFAULT)
                .withColor(oneIn(2) ? Color.WHITE : random.nextInt() | 0xC0404040);
    }

    Paint shapePaint() {
        if (!rich || oneIn(2)) {
            return paint();
        }
        Point end = point(12);
        return paint().withBrush(
                        oneIn(2)
                                ? Gradient.linear(0, 0, end.x(), end.y(), tint(), Color.BLACK)
                                : Gradient.radial(end.x(), end.y(), side(), tint(), 0x400000FF, tint()));
    }

    Stroke stroke() {
        Stroke solid = Stroke.of(rich && oneIn(4) ? 0 : between(1, 5));
        return !rich || oneIn(2)
                ? solid
                : oneIn(3) ? solid.withDashes(1, 4, 2) : solid.withJoin(pick(List.of(Stroke.Join.values())));
    }

    Cell cell() {
        return new Cell(
                pick(tiles), oneIn(2) ? Flip.NONE : pick(List.of(Flip.values())), whole || !oneIn(5) ? 0 : angle());
    }

    Emitter emitter() {
        EmitterBuilder builder = Emitter.builder(pick(images).region())
                .positionMode(pick(List.of(PositionMode.values())))
                .rate(30)
                .life(0.6, 0.3)
                .speed(30, 10)
                .endSize(3, 1)
                .endRotation(0, 2)
                .endColor(0x40FF8000);
        return (switch (random.nextInt(5)) {
                    case 0 -> builder.burst(12);
                    case 1 -> builder.duration(1).tangentialAcceleration(40, 0);
                    case 2 -> builder.motion(new Motion.Radius(Spread.of(20), Spread.of(4), Spread.of(3)));
                    default -> builder.gravity(0, 40).maxParticles(oneIn(2) ? 9 : 99);
                })
                .build();
    }

    SpriteFrame frame() {
        return pick(frames);
    }

    FrameAnimation animation() {
        FrameAnimation animation = FrameAnimation.of(List.of(frame(), frame(), frame()), 0.1);
        return oneIn(3) ? animation.once() : animation.looped();
    }

    /** Returns a box or a path of about a size. */
    Object shape(int size) {
        Point corner = point(size / 4);
        if (rich && oneIn(4)) {
            return VectorPath.builder()
                    .polygon(corner.x() - size, corner.y(), size, between(-size, 0), between(0, size), size)
                    .build();
        }
        int radius = oneIn(2) ? 0 : 4;
        return new RoundRect(
                corner.x() - size / 2.0,
                corner.y() - size / 2.0,
                between(size / 2, 2 * size),
                between(size / 2, 2 * size),
                radius,
                radius,
                oneIn(5) ? 2 : radius,
                radius);
    }

    Mesh mesh() {
        Point tip = point(20);
        return Mesh.triangles(-12, 0, 12, 0, (float) tip.x(), (float) tip.y())
                .colors(0xFFFF0000, 0xFF00FF00, 0xFF0000FF);
    }

    Layer layer() {
        return pick(List.of(
                        Layer.DEFAULT,
                        Layer.DEFAULT.withOpacity(0.6),
                        Layer.DEFAULT.withBlend(Blend.ADDITIVE),
                        Layer.of(Effect.blur(1.5)),
                        Layer.of(Effect.dropShadow(14, 9, 1, Color.BLACK)))
                .subList(0, rich ? 5 : 3));
    }

    NodePlan.Sprite sprite() {
        // A quarter turn is not exact as a float.
        return new NodePlan.Sprite(
                pick(images).region(), point(50), side(), side(), whole ? 0 : angle(), tint(), paint());
    }
}
