package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.Node;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Part3D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** All that it takes to make a scene's nodes, any number of times and with no way to fail. */
final class Blueprint {
    /** @param parent an index of an earlier step, or {@link Hierarchy#NONE} */
    private record Step(
            String name,
            int parent,
            Consumer<Node3D> placing,
            List<Part3D> parts,
            @Nullable Copies copies) {}

    private record Content(
            Meshes.@Nullable Plan plan, @Nullable Copies copies) {
        static final Content NONE = new Content(null, null);

        long count() {
            return copies == null ? 1 : copies.count();
        }
    }

    private final List<Step> steps = new ArrayList<>();

    /** Reads nodes that come after their parents. Every one is counted against the limits before any mesh is made. */
    Blueprint(List<Item<Node>> nodes, Hierarchy hierarchy, Meshes meshes, Accessors accessors, Budget budget)
            throws AssetException {
        List<Content> contents = new ArrayList<>();
        for (Item<Node> node : nodes) {
            contents.add(node.value().getMesh() == null ? Content.NONE : plan(node, meshes, accessors, budget));
        }
        int[] stepOf = new int[hierarchy.nodes().size()];
        for (Item<Node> node : nodes) {
            Content content = contents.get(steps.size());
            int parent = hierarchy.parent(node.index());
            stepOf[node.index()] = steps.size();
            steps.add(new Step(
                    Objects.requireNonNullElse(node.value().getName(), ""),
                    parent == Hierarchy.NONE ? parent : stepOf[parent],
                    placing(node),
                    parts(content, node.place(), budget),
                    content.copies));
        }
    }

    /** Makes the nodes, under a new one. */
    Node3D create() {
        Node3D root = new Node3D();
        List<Node3D> made = new ArrayList<>(steps.size());
        for (Step step : steps) {
            Node3D node = step.parts.isEmpty()
                    ? new Node3D()
                    : step.copies == null ? new MeshNode3D(step.parts) : step.copies.create(step.parts);
            step.placing.accept(node.setName(step.name));
            made.add((step.parent == Hierarchy.NONE ? root : made.get(step.parent)).add(node));
        }
        return root;
    }

    private static Content plan(Item<Node> node, Meshes meshes, Accessors accessors, Budget budget)
            throws AssetException {
        Meshes.Plan plan = meshes.plan(node);
        Content content = new Content(plan, plan.size() == 0 ? null : Copies.of(node, accessors));
        budget.spend(Budget.Kind.INSTANCES, plan.size() * content.count(), node.place());
        return content;
    }

    private static List<Part3D> parts(Content content, Place place, Budget budget) throws AssetException {
        if (content.plan == null) {
            return List.of();
        }
        if (content.copies != null) {
            content.copies.check();
        }
        List<Part3D> parts = content.plan.parts();
        // A primitive that was cut into pieces counts for each.
        budget.spend(Budget.Kind.INSTANCES, (parts.size() - content.plan.size()) * content.count(), place);
        return parts;
    }

    private static Consumer<Node3D> placing(Item<Node> node) throws AssetException {
        Hierarchy.Parts parts = Hierarchy.parts(node);
        if (parts == null) {
            Matrix4dc matrix = Hierarchy.local(node);
            return made -> made.setTransform(matrix);
        }
        return made -> made.setPosition(parts.translation().x, parts.translation().y, parts.translation().z)
                .setRotation(parts.rotation())
                .setScale(parts.scale().x, parts.scale().y, parts.scale().z);
    }
}
