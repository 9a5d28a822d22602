package dev.sheaf.pixels;

import dev.sheaf.Point;
import dev.sheaf.pixels.NodePlan.Kind;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.particle.ParticleSystem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Where a scene's emitters have been, and what they were told. Particles stay behind, so that is part of the scene's
 * description: a fresh scene has to go through it too, though without being drawn.
 */
final class ParticleLog {
    /** One thing to tell an emitter, be it a node or a bare system. */
    record Order(Consumer<ParticleNode> toNode, Consumer<ParticleSystem> toSystem) {
        static final List<Order> ALL = List.of(
                new Order(ParticleNode::stop, ParticleSystem::stop),
                new Order(ParticleNode::start, ParticleSystem::start),
                new Order(ParticleNode::restart, ParticleSystem::restart),
                new Order(node -> node.restart(0.5), system -> system.restart(0.5)));
    }

    /** Each step does to the nodes of a fresh scene what was done to the live ones. */
    private final List<BiConsumer<Scene, Function<NodePlan, ParticleNode>>> steps = new ArrayList<>();

    /** The emitters that were in the scene when it was last noted, each with the scene's time and its own on joining. */
    private Map<NodePlan, Point> present = Map.of();

    private double notedTime;

    /** Has the live emitters take in where they are now, as a drawing does, and notes that. */
    void observe(NodePlan root, double time) {
        emitters(root).forEach(plan -> ((ParticleNode) plan.live).isEmitting());
        note(root, time);
    }

    /** Notes where the emitters are, when the scene is drawn or hit. */
    void note(NodePlan root, double time) {
        Map<NodePlan, Point> before = present;
        present = new LinkedHashMap<>();
        if (time != notedTime) {
            steps.add((scene, nodes) -> scene.setTime(time));
            notedTime = time;
        }
        for (NodePlan plan : emitters(root)) {
            Point joined =
                    before.getOrDefault(plan, new Point(time, plan.particles().time()));
            present.put(plan, joined);
            plan.particles().update(joined.y() + (time - joined.x()), plan.particleSpace());
            notePlace(plan);
        }
        for (NodePlan plan : before.keySet()) {
            if (!present.containsKey(plan)) {
                steps.add((scene, nodes) -> nodes.apply(plan).remove());
            }
        }
    }

    /** Gives an order to an emitter that has just been observed. */
    void give(NodePlan plan, Order order) {
        order.toNode.accept((ParticleNode) plan.live);
        order.toSystem.accept(plan.particles());
        steps.add((scene, nodes) -> order.toNode.accept(nodes.apply(plan)));
    }

    /** Takes an empty scene through it all, and returns the emitters' nodes, which are still in their last scaffolds. */
    Map<NodePlan, Node> replay(Scene scene) {
        Map<NodePlan, Node> nodes = new HashMap<>();
        steps.forEach(step -> step.accept(scene, plan -> (ParticleNode) nodes.computeIfAbsent(plan, NodePlan::create)));
        return nodes;
    }

    static List<NodePlan> emitters(NodePlan root) {
        return root.all().stream().filter(plan -> plan.kind == Kind.PARTICLES).toList();
    }

    /** Stands the node on a scaffold of plain nodes that are placed as its ancestors are now. */
    private void notePlace(NodePlan plan) {
        Deque<Consumer<Node>> ancestors = new ArrayDeque<>();
        for (NodePlan above = plan.parent; above != null; above = above.parent) {
            ancestors.push(placement(above));
        }
        Consumer<Node> own = placement(plan);
        steps.add((scene, nodes) -> {
            Node parent = scene.root();
            for (Consumer<Node> ancestor : ancestors) {
                parent = parent.add(new Node());
                ancestor.accept(parent);
            }
            own.accept(parent.add(nodes.apply(plan)));
            nodes.apply(plan).isEmitting();
        });
    }

    private static Consumer<Node> placement(NodePlan plan) {
        Point position = plan.position;
        double rotation = plan.rotation;
        Point scale = plan.scale;
        Point skew = plan.skew;
        Point anchor = plan.anchor;
        return node -> node.setPosition(position.x(), position.y())
                .setRotation(rotation)
                .setScale(scale.x(), scale.y())
                .setSkew(skew.x(), skew.y())
                .setAnchor(anchor.x(), anchor.y());
    }
}
