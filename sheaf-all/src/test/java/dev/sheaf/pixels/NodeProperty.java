package dev.sheaf.pixels;

import dev.sheaf.ClipMode;
import dev.sheaf.ImageRegion;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.VectorPath;
import dev.sheaf.pixels.NodePlan.Kind;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.ContentNode;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.MeshNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.TileNode;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.text.TextAlign;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** One setter of the nodes: the kinds that have it, how a plan gets a random value for it, and how a node then does. */
record NodeProperty(Set<Kind> kinds, BiConsumer<NodePlan, NodeDice> roll, BiConsumer<NodePlan, Node> apply) {
    private static final Set<Kind> ANY = EnumSet.allOf(Kind.class);
    private static final List<String> TEXTS = List.of("", "jÅ", "a few words", "two\nlines");

    static final NodeProperty POSITION = new NodeProperty(
            ANY,
            (p, dice) -> p.position = dice.point(p.crowd ? 110 : 35),
            (p, n) -> n.setPosition(p.position.x(), p.position.y()));

    static final NodeProperty FRAME =
            of(Kind.SPRITE, SpriteNode.class, NodeProperty::rollFrame, NodeProperty::applyFrame);

    private static final List<NodeProperty> ALL = List.of(
            POSITION,
            FRAME,
            new NodeProperty(ANY, (p, dice) -> p.rotation = dice.angle(), (p, n) -> n.setRotation(p.rotation)),
            new NodeProperty(
                    ANY,
                    (p, dice) -> p.scale = new Point(dice.scale(), dice.scale()),
                    (p, n) -> n.setScale(p.scale.x(), p.scale.y())),
            new NodeProperty(
                    ANY,
                    (p, dice) -> p.skew = dice.whole
                            ? NodePlan.ZERO
                            : new Point(dice.angle() / (dice.rich ? 3 : 10), dice.angle() / 10),
                    (p, n) -> n.setSkew(p.skew.x(), p.skew.y())),
            new NodeProperty(
                    ANY, (p, dice) -> p.anchor = dice.point(8), (p, n) -> n.setAnchor(p.anchor.x(), p.anchor.y())),
            new NodeProperty(
                    ANY, (p, dice) -> p.visible = !p.visible || !dice.oneIn(3), (p, n) -> n.setVisible(p.visible)),
            new NodeProperty(ANY, (p, dice) -> p.tint = dice.tint(), (p, n) -> n.setTint(p.tint)),
            new NodeProperty(ANY, (p, dice) -> p.opacity = dice.opacity(), (p, n) -> n.setOpacity(p.opacity)),
            new NodeProperty(ANY, (p, dice) -> p.z = dice.random.nextInt(-2, 3), (p, n) -> n.setZ(p.z)),
            new NodeProperty(
                    ANY,
                    (p, dice) -> p.globalZ = p.globalZ == 0 ? dice.random.nextInt(-2, 3) : 0,
                    (p, n) -> n.setGlobalZ(p.globalZ)),
            new NodeProperty(ANY, (p, dice) -> p.ySorted = !p.ySorted, (p, n) -> n.setYSorted(p.ySorted)),
            new NodeProperty(
                    EnumSet.of(Kind.SPRITE, Kind.MESH, Kind.CANVAS, Kind.GPU, Kind.TILE, Kind.TILES, Kind.PARTICLES),
                    (p, dice) -> p.paint = dice.paint(),
                    (p, n) -> ((ContentNode) n).setPaint(p.paint)),
            of(
                    Kind.SPRITE,
                    SpriteNode.class,
                    (p, dice) -> p.size = new Point(dice.side(), dice.oneIn(4) ? -dice.side() : dice.side()),
                    (p, n) -> {
                        if (p.size != null) {
                            n.setSize(p.size.x(), p.size.y());
                        }
                    }),
            of(Kind.SPRITE, SpriteNode.class, (p, dice) -> p.pivot = dice.point(1), (p, n) -> {
                if (p.pivot != null) {
                    n.setPivot(p.pivot.x(), p.pivot.y());
                }
            }),
            of(Kind.SHAPE, ShapeNode.class, (p, dice) -> p.paint = dice.shapePaint(), (p, n) -> n.setPaint(p.paint)),
            of(Kind.SHAPE, ShapeNode.class, (p, dice) -> p.shape = dice.shape(12), NodeProperty::applyShape),
            of(Kind.SHAPE, ShapeNode.class, (p, dice) -> p.filled = !dice.oneIn(3), (p, n) -> n.setFilled(p.filled)),
            of(Kind.SHAPE, ShapeNode.class, NodeProperty::rollStroke, (p, n) -> n.setStroke(p.stroke, p.strokePaint)),
            of(Kind.LABEL, LabelNode.class, (p, dice) -> p.paint = dice.shapePaint(), (p, n) -> n.setPaint(p.paint)),
            of(Kind.LABEL, LabelNode.class, (p, dice) -> p.text = dice.pick(TEXTS), (p, n) -> n.setText(p.text)),
            of(
                    Kind.LABEL,
                    LabelNode.class,
                    (p, dice) -> p.fontSize = dice.between(8, 24),
                    (p, n) -> n.setFont(n.font().withSize(p.fontSize))),
            of(
                    Kind.LABEL,
                    LabelNode.class,
                    (p, dice) -> p.wrapWidth = dice.between(5, 60),
                    (p, n) -> n.setWrapWidth(p.wrapWidth)),
            of(
                    Kind.LABEL,
                    LabelNode.class,
                    (p, dice) -> p.align = dice.pick(List.of(TextAlign.values())),
                    (p, n) -> n.setAlign(p.align)),
            of(Kind.LABEL, LabelNode.class, (p, dice) -> p.pivot = dice.point(1), (p, n) -> {
                if (p.pivot != null) {
                    n.setPivot(p.pivot.x(), p.pivot.y());
                }
            }),
            of(Kind.LABEL, LabelNode.class, NodeProperty::rollStroke, (p, n) -> n.setOutline(p.stroke, p.strokePaint)),
            of(Kind.MESH, MeshNode.class, (p, dice) -> p.mesh = dice.mesh(), (p, n) -> n.setMesh(p.mesh)),
            of(Kind.TILE, TileNode.class, (p, dice) -> p.cell = dice.cell(), (p, n) -> n.setCell(p.cell)),
            of(
                    Kind.TILE,
                    TileNode.class,
                    (p, dice) -> p.box = Rect.of(dice.between(-8, 0), -4, dice.side(), dice.side()),
                    (p, n) -> n.setBox(p.box)),
            new NodeProperty(
                    EnumSet.of(Kind.CANVAS, Kind.GPU),
                    (p, dice) -> p.extent = p.extent == null ? Rect.of(-6, -6, dice.side(), 20) : null,
                    (p, n) -> ((CanvasNode) n).setExtent(p.extent)),
            of(
                    Kind.CLIP,
                    ClipNode.class,
                    (p, dice) -> p.shape =
                            dice.rich && dice.oneIn(8) ? dice.pick(dice.images).region() : dice.shape(40),
                    NodeProperty::applyClip),
            of(
                    Kind.CLIP,
                    ClipNode.class,
                    (p, dice) -> p.mode = dice.pick(List.of(
                            ClipMode.INTERSECT,
                            ClipMode.HARD_INTERSECT,
                            ClipMode.DIFFERENCE,
                            ClipMode.HARD_DIFFERENCE)),
                    (p, n) -> n.setMode(p.mode)),
            of(Kind.LAYER, LayerNode.class, (p, dice) -> p.layer = dice.layer(), (p, n) -> n.setLayer(p.layer)),
            of(
                    Kind.PARALLAX,
                    ParallaxNode.class,
                    (p, dice) -> p.factor = new Point(dice.between(0, 2), dice.between(0, 1)),
                    (p, n) -> n.setFactor(p.factor.x(), p.factor.y())),
            of(
                    Kind.PARALLAX,
                    ParallaxNode.class,
                    (p, dice) -> p.origin = dice.point(30),
                    (p, n) -> n.setOrigin(p.origin.x(), p.origin.y())),
            of(
                    Kind.PARALLAX,
                    ParallaxNode.class,
                    (p, dice) -> p.repeat = new Point(
                            dice.oneIn(2) ? 0 : dice.between(90, 150), dice.oneIn(2) ? 0 : dice.between(90, 150)),
                    (p, n) -> n.setRepeat(p.repeat.x(), p.repeat.y())));

    static List<NodeProperty> of(Kind kind) {
        return ALL.stream().filter(property -> property.kinds.contains(kind)).toList();
    }

    /** Changes a plan, and its live node by this setter alone. */
    void edit(NodePlan plan, NodeDice dice) {
        roll.accept(plan, dice);
        apply.accept(plan, plan.live);
    }

    private static <T extends Node> NodeProperty of(
            Kind kind, Class<T> type, BiConsumer<NodePlan, NodeDice> roll, BiConsumer<NodePlan, T> apply) {
        return new NodeProperty(EnumSet.of(kind), roll, (plan, node) -> apply.accept(plan, type.cast(node)));
    }

    private static void rollFrame(NodePlan plan, NodeDice dice) {
        // A crowd starts out with what can be packed.
        boolean packable = plan.crowd && plan.parent == null;
        plan.frame = packable ? SpriteFrame.of(dice.pick(dice.images).region(0, 0, 4, 4)) : dice.frame();
        plan.animation = !packable && dice.oneIn(3) ? dice.animation() : null;
        plan.start = dice.random.nextInt(-10, 10) / 10.0;
    }

    private static void applyFrame(NodePlan plan, SpriteNode node) {
        if (plan.animation == null) {
            node.setFrame(plan.frame);
        } else {
            node.play(plan.animation, plan.start);
        }
    }

    private static void rollStroke(NodePlan plan, NodeDice dice) {
        plan.stroke = plan.stroke == null || dice.oneIn(2) ? dice.stroke() : null;
        plan.strokePaint = dice.shapePaint();
    }

    private static void applyShape(NodePlan plan, ShapeNode node) {
        if (plan.shape instanceof RoundRect box) {
            node.setShape(box);
        } else {
            node.setShape((VectorPath) plan.shape);
        }
    }

    private static void applyClip(NodePlan plan, ClipNode node) {
        if (plan.shape instanceof RoundRect box) {
            node.setShape(box);
        } else if (plan.shape instanceof VectorPath path) {
            node.setShape(path);
        } else {
            node.setShape((ImageRegion) plan.shape, NodePlan.MASK);
        }
    }
}
