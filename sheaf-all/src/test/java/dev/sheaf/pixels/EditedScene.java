package dev.sheaf.pixels;

import dev.sheaf.Color;
import dev.sheaf.Point;
import dev.sheaf.pixels.NodePlan.Kind;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.SpriteBatchNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A scene, a camera and a description of the scene, all of which take the same random edits. */
final class EditedScene {
    static final int WIDTH = 128;
    static final int HEIGHT = 96;

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final List<Kind> SMALL = List.of(Kind.SPRITE, Kind.SHAPE, Kind.TILE);
    private static final List<Kind> PACKABLE = List.of(Kind.PLAIN, Kind.SPRITE, Kind.SPRITE, Kind.SHAPE);

    final Scene scene = new Scene();
    final NodePlan root = new NodePlan(scene);
    final Camera camera = new Camera(WIDTH, HEIGHT).setPosition(0, 0);

    private final NodeDice dice;
    private final ParticleLog log = new ParticleLog();

    /** Subtrees that were removed, which go on being edited and may come back. */
    private final List<NodePlan> removed = new ArrayList<>();

    EditedScene(NodeDice dice) {
        this.dice = dice;
        for (int i = 0; i < 30; i++) {
            pickParent().add(newNode());
        }
        // Deep in a random tree, most nodes are hidden or out of sight.
        KINDS.forEach(kind -> root.add(newNode(kind)));
    }

    /** Makes the edits between two frames. A lone edit cannot hide behind another that happens to refresh the same cache. */
    void edit() {
        for (int edits = dice.oneIn(2) ? 1 : dice.random.nextInt(12); edits > 0; edits--) {
            switch (dice.random.nextInt(29)) {
                case 0, 1 -> pickParent().add(newNode());
                case 2 -> remove(pick());
                case 3, 4 -> reparent(removed.isEmpty() || dice.oneIn(2) ? pick() : dice.pick(removed), pickParent());
                case 5 -> grow(pickParent());
                case 6 -> thin(largest());
                case 7 -> editCamera();
                case 8, 14 -> {
                    observeEmitters();
                    scene.advance(dice.oneIn(8) ? -0.15 : dice.random.nextInt(8) / 20.0);
                }
                case 9 -> editShared();
                case 10 ->
                    root.all().stream().filter(plan -> plan.kind == Kind.BATCH).forEach(this::editBatch);
                case 11 ->
                    largest().children.stream()
                            .filter(plan -> dice.oneIn(8))
                            .forEach(plan -> NodeProperty.POSITION.edit(plan, dice));
                case 12 -> editProperty(largest());
                // A hit test refreshes the caches between two edits.
                case 13 -> {
                    scene.nodeAt(camera, 50, 50);
                    log.note(root, scene.time());
                }
                case 15 -> dice.pick(dice.tileLayers).edit(dice);
                case 16 -> ParticleLog.emitters(root).forEach(plan -> NodeProperty.POSITION.edit(plan, dice));
                case 17 -> orderEmitter();
                case 18, 19 -> {
                    Kind kind = dice.pick(KINDS);
                    root.all().stream()
                            .filter(plan -> plan.kind == kind && !plan.crowd)
                            .forEach(this::editProperty);
                }
                default ->
                    editProperty(
                            removed.isEmpty() || !dice.oneIn(8)
                                    ? pick()
                                    : dice.pick(dice.pick(removed).all()));
            }
        }
    }

    /** Builds the same scene afresh. The live one has to have been drawn since its last edit. */
    Scene buildFresh() {
        log.note(root, scene.time());
        return root.buildScene(log);
    }

    /** Comes before each edit that makes an emitter's place up to then a part of its past. */
    private void observeEmitters() {
        log.observe(root, scene.time());
    }

    private void orderEmitter() {
        List<NodePlan> emitters = ParticleLog.emitters(root);
        if (!emitters.isEmpty()) {
            observeEmitters();
            log.give(dice.pick(emitters), dice.pick(ParticleLog.Order.ALL));
        }
    }

    private void editProperty(NodePlan plan) {
        dice.pick(NodeProperty.of(plan.kind)).edit(plan, dice);
        if (plan == root && !(root.visible && root.opacity > 0 && root.scale.x() * root.scale.y() != 0)) {
            // The frames would be blank from here on.
            root.visible = true;
            root.opacity = 1;
            root.scale = new Point(1, 1);
            root.live.setVisible(true).setOpacity(1).setScale(1);
        }
    }

    private NodePlan newNode() {
        return newNode(dice.pick(dice.oneIn(2) ? KINDS : PACKABLE));
    }

    private NodePlan newNode(Kind kind) {
        NodePlan plan = new NodePlan(kind == Kind.MESH && !dice.rich ? Kind.SPRITE : kind, dice);
        for (NodeProperty property : NodeProperty.of(plan.kind)) {
            boolean ofAnyNode = property.kinds().contains(Kind.PLAIN);
            if (property.equals(NodeProperty.POSITION)
                    || property.equals(NodeProperty.FRAME)
                    || dice.oneIn(ofAnyNode ? 6 : 2)) {
                property.edit(plan, dice);
            }
        }
        for (int i = 0; i < 12 && plan.kind == Kind.BATCH; i++) {
            editBatch(plan);
        }
        return plan;
    }

    /** Adds a crowd that ends near the limit of a packed subtree, of a block's nodes, or of a block's weight. */
    private void grow(NodePlan parent) {
        if (root.all().size() > 2500) {
            return;
        }
        switch (dice.random.nextInt(4)) {
            case 0 -> addCrowd(parent, 1022 + dice.random.nextInt(5) - parent.children.size());
            case 1 -> {
                for (int i = 0; i < 9; i++) {
                    NodePlan part = new NodePlan(Kind.PLAIN, dice);
                    addCrowd(part, 253 + dice.random.nextInt(4));
                    parent.add(part);
                }
            }
            default ->
                addCrowd(parent, 254 + dice.random.nextInt(5) - parent.all().size());
        }
    }

    private void addCrowd(NodePlan parent, int count) {
        boolean mixed = dice.oneIn(2);
        for (int i = 0; i < count; i++) {
            boolean odd = mixed && dice.oneIn(16);
            NodePlan plan = odd ? newNode(dice.pick(SMALL)) : new NodePlan(Kind.SPRITE, dice);
            plan.crowd = true;
            NodeProperty.POSITION.edit(plan, dice);
            if (!odd) {
                NodeProperty.FRAME.edit(plan, dice);
            }
            parent.add(plan);
        }
    }

    private void thin(NodePlan parent) {
        observeEmitters();
        double share = dice.pick(List.of(0.01, 0.5, 0.9));
        parent.all().stream()
                .filter(plan -> plan.crowd && dice.random.nextDouble() < share)
                .forEach(NodePlan::remove);
    }

    private void remove(NodePlan plan) {
        if (plan != root && (plan.children.size() < 4 || dice.oneIn(3))) {
            observeEmitters();
            plan.remove();
            removed.add(plan);
        }
    }

    private void reparent(NodePlan plan, NodePlan parent) {
        if (!plan.all().contains(parent)) {
            observeEmitters();
            removed.remove(plan);
            parent.add(plan);
        }
    }

    private void editBatch(NodePlan plan) {
        SpriteBatchNode batch = (SpriteBatchNode) plan.live;
        List<NodePlan.Sprite> sprites = plan.sprites;
        NodePlan.Sprite sprite = dice.sprite();
        int index = dice.random.nextInt(2 * sprites.size() + 1);
        if (index >= sprites.size()) {
            sprites.add(sprite);
            sprite.writeTo(batch, batch.add(dice.images.get(0).region(), 0, 0));
        } else if (dice.oneIn(2)) {
            sprites.set(index, sprite);
            sprite.writeTo(batch, index);
        } else {
            sprites.set(index, sprites.get(sprites.size() - 1));
            sprites.remove(sprites.size() - 1);
            batch.remove(index);
        }
    }

    private void editCamera() {
        Point at = dice.point(60);
        camera.setPosition(at.x(), at.y()).setRotation(dice.angle()).setZoom(Math.max(0.75, Math.abs(dice.scale())));
        camera.setZoom(dice.whole ? Math.ceil(camera.zoom()) : camera.zoom()).setPixelSnapping(dice.oneIn(3));
        double inset = dice.oneIn(3) ? 2 * dice.between(1, 10) : 0;
        camera.setViewport(inset, 0, WIDTH - inset, HEIGHT - inset);
    }

    private void editShared() {
        int[] patch = new int[9];
        Arrays.fill(patch, dice.random.nextInt() | Color.BLACK);
        dice.pick(dice.images).update(dice.random.nextInt(5), dice.random.nextInt(5), 3, 3, patch);
        dice.material.setTint(dice.tint()).setOpacity(dice.opacity());
    }

    private NodePlan pick() {
        boolean any = dice.oneIn(4);
        return dice.pick(root.all().stream().filter(plan -> any || !plan.crowd).toList());
    }

    private NodePlan pickParent() {
        return dice.oneIn(4) ? root : pick();
    }

    private NodePlan largest() {
        return root.all().stream()
                .max(Comparator.comparingInt(plan -> plan.children.size()))
                .orElseThrow();
    }
}
