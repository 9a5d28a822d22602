package dev.sheaf.pixels;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.GpuCode;
import dev.sheaf.ImageRegion;
import dev.sheaf.Layer;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.GpuNode;
import dev.sheaf.scene.GroupNode;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.MeshNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene.SpriteBatchNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.TileMapNode;
import dev.sheaf.scene.TileNode;
import dev.sheaf.scene.particle.ParticleSystem;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.Tile;
import dev.sheaf.text.TextAlign;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A plain description of a node, with no cache and no history, and the node that is being kept in step with it. */
final class NodePlan {
    enum Kind {
        PLAIN,
        SPRITE,
        SHAPE,
        LABEL,
        MESH,
        CANVAS,
        GPU,
        BATCH,
        TILE,
        TILES,
        PARTICLES,
        CLIP,
        GROUP,
        LAYER,
        PARALLAX
    }

    /** One of a sprite batch. */
    record Sprite(ImageRegion region, Point at, double width, double height, double angle, int tint, Paint paint) {
        void writeTo(SpriteBatchNode batch, int index) {
            batch.setRegion(index, region);
            batch.setPosition(index, at.x(), at.y());
            batch.setSize(index, width, height);
            batch.setRotation(index, angle);
            batch.setTint(index, tint);
            batch.setPaint(index, paint);
        }
    }

    static final Point ZERO = new Point(0, 0);
    static final RoundRect BOX = RoundRect.of(-20, -15, 40, 30, 0);
    static final Rect MASK = Rect.of(-32, -32, 64, 64);
    static final GpuCode CODE = new RudeFill(Rect.of(-8, -3, 11, 7));

    final Kind kind;
    final Node live;
    final List<NodePlan> children = new ArrayList<>();

    @Nullable
    NodePlan parent;

    /** Whether it is one of very many, which edits should not pick as often as the rest. */
    boolean crowd;

    Point position = ZERO;
    double rotation;
    Point scale = new Point(1, 1);
    Point skew = ZERO;
    Point anchor = ZERO;
    boolean visible = true;
    int tint = Color.WHITE;
    double opacity = 1;
    int z;
    int globalZ;
    boolean ySorted;

    Paint paint = Paint.DEFAULT;
    SpriteFrame frame = SpriteFrame.blank(1, 1);

    @Nullable
    FrameAnimation animation;

    double start;

    @Nullable
    Point size;

    @Nullable
    Point pivot;

    /** A box or a path, or for a clip the region of an image over {@link #MASK}. */
    Object shape = BOX;

    boolean filled = true;

    @Nullable
    Stroke stroke;

    Paint strokePaint = Paint.DEFAULT;
    String text = "";
    double fontSize = 16;
    double wrapWidth = Double.POSITIVE_INFINITY;
    TextAlign align = TextAlign.START;
    Mesh mesh = Mesh.triangles(0, 0, 9, 0, 0, 9);

    @Nullable
    Rect extent;

    final List<Sprite> sprites = new ArrayList<>();
    Cell cell = Cell.of(Tile.of(frame.region()));
    Rect box = Rect.of(0, 0, 8, 8);

    ClipMode mode = ClipMode.INTERSECT;
    Layer layer = Layer.DEFAULT;
    Point factor = new Point(1, 1);
    Point origin = ZERO;
    Point repeat = ZERO;

    private @Nullable TilePlan tiles;

    /** What a particle node should show, which a {@link ParticleLog} keeps up to date. */
    private @Nullable ParticleSystem particles;

    private long seed;

    NodePlan(Kind kind, NodeDice dice) {
        this.kind = kind;
        if (kind == Kind.TILES) {
            tiles = dice.pick(dice.tileLayers);
        } else if (kind == Kind.PARTICLES) {
            seed = dice.random.nextLong();
            particles = new ParticleSystem(dice.emitter(), seed);
        }
        this.live = kind == Kind.TILES ? new TileMapNode(tiles().live) : create();
    }

    NodePlan(Scene scene) {
        this.kind = Kind.PLAIN;
        this.live = scene.root();
    }

    /** What a canvas node draws. */
    static void doodle(Canvas canvas) {
        canvas.fillRect(-9, -4, 18, 8, 0xFFE0A020);
        canvas.translate(3, 3);
        canvas.fillCircle(0, 0, 6, 0x8020A0E0);
    }

    TilePlan tiles() {
        return requireNonNull(tiles);
    }

    ParticleSystem particles() {
        return requireNonNull(particles);
    }

    /** Returns the transform to the coordinates that its particles stay in. */
    Transform particleSpace() {
        return switch (particles().emitter().positionMode()) {
            case FREE -> live.sceneTransform();
            case RELATIVE -> live.transform();
            case GROUPED -> Transform.IDENTITY;
        };
    }

    void add(NodePlan child) {
        child.unlink();
        child.parent = this;
        children.add(child);
        live.add(child.live);
    }

    void remove() {
        unlink();
        live.remove();
    }

    /** Returns it and its descendants. */
    List<NodePlan> all() {
        List<NodePlan> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all;
    }

    /** Builds a scene that has never been drawn, with this as its root. */
    Scene buildScene(ParticleLog log) {
        Scene scene = new Scene();
        Map<NodePlan, Node> emitters = log.replay(scene);
        List<Node> scaffolds = scene.root().children();
        build(scene.root(), emitters);
        scaffolds.forEach(Node::remove);
        return scene;
    }

    private void build(Node node, Map<NodePlan, Node> emitters) {
        for (NodeProperty property : NodeProperty.of(kind)) {
            property.apply().accept(this, node);
        }
        for (Sprite sprite : sprites) {
            SpriteBatchNode batch = (SpriteBatchNode) node;
            sprite.writeTo(batch, batch.add(sprite.region(), 0, 0));
        }
        children.forEach(
                child -> child.build(node.add(requireNonNullElseGet(emitters.get(child), child::create)), emitters));
    }

    Node create() {
        return switch (kind) {
            case PLAIN -> new Node();
            case SPRITE -> new SpriteNode(frame);
            case SHAPE -> new ShapeNode(BOX, paint);
            case LABEL -> new LabelNode(text);
            case MESH -> new MeshNode(mesh);
            case CANVAS -> new CanvasNode(NodePlan::doodle);
            case GPU -> new GpuNode(CODE);
            case BATCH -> new SpriteBatchNode();
            case TILE -> new TileNode(cell, box);
            case TILES -> new TileMapNode(tiles().build());
            case PARTICLES -> new ParticleNode(particles().emitter(), seed);
            case CLIP -> new ClipNode(BOX);
            case GROUP -> new GroupNode();
            case LAYER -> new LayerNode();
            case PARALLAX -> new ParallaxNode(1, 1);
        };
    }

    private void unlink() {
        if (parent != null) {
            parent.children.remove(this);
            parent = null;
        }
    }
}
