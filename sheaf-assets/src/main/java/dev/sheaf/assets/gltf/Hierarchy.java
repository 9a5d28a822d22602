package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Schema.PreciseNode;
import dev.sheaf.assets.gltf.Table.Item;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A file's nodes, once they are known to be trees. Nothing here recurses, so a tree may have any depth. */
final class Hierarchy {
    static final int NONE = -1;

    /** A node's own transform, in the parts that game code may want to change one by one. */
    record Parts(Vector3d translation, Quaterniond rotation, Vector3d scale) {}

    private final Table<Node> nodes;
    private final int[] parents;
    private final Matrix4d[] worlds;

    Hierarchy(Document document, Budget budget) throws AssetException {
        Table<Node> listed = document.table("nodes", GlTF::getNodes);
        nodes = listed.size() > 0
                ? listed
                : Table.of(listed.place(), nodesFor(document.table("meshes", GlTF::getMeshes)));
        budget.spend(Budget.Kind.NODES, nodes.size(), nodes.place());
        parents = new int[nodes.size()];
        worlds = new Matrix4d[nodes.size()];
        Arrays.fill(parents, NONE);
        for (int i = 0; i < nodes.size(); i++) {
            adoptChildren(nodes.get(i));
        }
        for (Item<Node> node : walk(roots())) {
            Matrix4d world = local(node);
            int parent = parents[node.index()];
            worlds[node.index()] = parent == NONE ? world : worlds[parent].mulAffine(world, world);
            if (!Float.isFinite((float) (world.getScale(new Vector3d()).length()
                    + world.getTranslation(new Vector3d()).length()))) {
                throw node.place().error("together with its parents' transforms, its own is too large for a float");
            }
        }
        refuseCycles();
    }

    Table<Node> nodes() {
        return nodes;
    }

    int parent(int node) {
        return parents[node];
    }

    Matrix4dc world(int node) {
        return worlds[node];
    }

    /** Returns the nodes of a scene, or all of them, each before its children and in the file's order. */
    List<Item<Node>> shown(@Nullable Item<Scene> scene) throws AssetException {
        if (scene == null) {
            return walk(roots());
        }
        Table<Integer> listed = Table.of(scene.at("nodes"), scene.value().getNodes());
        Set<Integer> roots = new LinkedHashSet<>();
        for (int i = 0; i < listed.size(); i++) {
            Item<Node> root = nodes.get(listed.items().get(i), listed.place().at(i));
            if (parents[root.index()] != NONE) {
                throw listed.place()
                        .at(i)
                        .error(root.place() + " is a child of " + nodes.place().at(parents[root.index()])
                                + ", but a scene must list only roots");
            }
            roots.add(root.index());
        }
        return walk(List.copyOf(roots));
    }

    /** Returns a node's translation, rotation and scale, or null if it has a matrix instead. */
    static @Nullable Parts parts(Item<Node> item) throws AssetException {
        PreciseNode node = (PreciseNode) item.value();
        boolean hasParts = node.translation != null || node.rotation != null || node.scale != null;
        // A node should not have both, but some exporters add an identity matrix to every one.
        if (node.matrix != null && !(hasParts && matrix(item).equals(new Matrix4d()))) {
            return null;
        }
        double[] turn = item.at("rotation").numbers(node.rotation, 0, 0, 0, 1);
        return new Parts(
                new Vector3d(item.at("translation").numbers(node.translation, 0, 0, 0)),
                unit(new Quaterniond(turn[0], turn[1], turn[2], turn[3])),
                new Vector3d(item.at("scale").numbers(node.scale, 1, 1, 1)));
    }

    static Matrix4d local(Item<Node> node) throws AssetException {
        Parts parts = parts(node);
        return parts == null
                ? matrix(node)
                : new Matrix4d().translationRotateScale(parts.translation, parts.rotation, parts.scale);
    }

    /** Normalises a rotation, which a file stores rounded. Exporters write zeros for none. */
    static Quaterniond unit(Quaterniond rotation) {
        return rotation.lengthSquared() > Double.MIN_NORMAL ? rotation.normalize() : rotation.identity();
    }

    /** Returns where a transform turns a unit vector to. One that is scaled to nothing does not turn it. */
    static Vector3d direction(Matrix4dc transform, double x, double y, double z) {
        Vector3d turned = transform.transformDirection(new Vector3d(x, y, z));
        return turned.lengthSquared() > Double.MIN_NORMAL ? turned.normalize() : turned.set(x, y, z);
    }

    private static Matrix4d matrix(Item<Node> node) throws AssetException {
        double[] m = node.at("matrix").numbers(((PreciseNode) node.value()).matrix, new double[16]);
        // Inverting a matrix in floats leaves about this much in its last row.
        if (Math.abs(m[3]) + Math.abs(m[7]) + Math.abs(m[11]) + Math.abs(m[15] - 1) > 1e-4) {
            throw node.at("matrix")
                    .error("its last row is not 0, 0, 0, 1; the numbers must be listed column by column");
        }
        return new Matrix4d(m[0], m[1], m[2], 0, m[4], m[5], m[6], 0, m[8], m[9], m[10], 0, m[12], m[13], m[14], 1);
    }

    /** A file without nodes is a library of meshes, each of which is shown at the origin. */
    private static List<Node> nodesFor(Table<Mesh> meshes) {
        List<Node> nodes = new ArrayList<>();
        for (Mesh mesh : meshes.items()) {
            Node node = new PreciseNode();
            node.setMesh(nodes.size());
            node.setName(mesh.getName());
            nodes.add(node);
        }
        return nodes;
    }

    private void adoptChildren(Item<Node> parent) throws AssetException {
        List<Integer> children = children(parent);
        for (int i = 0; i < children.size(); i++) {
            Place from = parent.at("children").at(i);
            Item<Node> child = nodes.get(children.get(i), from);
            if (parents[child.index()] != NONE) {
                throw from.error(child.place() + " is already a child of "
                        + nodes.place().at(parents[child.index()]) + ", and can have only one parent");
            }
            parents[child.index()] = parent.index();
        }
    }

    /** A node that no root leads to is in a cycle or beneath one, so as many steps up as there are nodes end in it. */
    private void refuseCycles() throws AssetException {
        int node = Arrays.asList(worlds).indexOf(null);
        if (node >= 0) {
            for (int step = 0; step < parents.length; step++) {
                node = parents[node];
            }
            throw nodes.get(node).at("children").error("they lead back to this node, but nodes must form trees");
        }
    }

    private List<Integer> roots() {
        return IntStream.range(0, parents.length)
                .filter(i -> parents[i] == NONE)
                .boxed()
                .toList();
    }

    private List<Item<Node>> walk(List<Integer> roots) {
        List<Item<Node>> order = new ArrayList<>();
        Deque<Integer> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            Item<Node> node = nodes.get(pending.pop());
            order.add(node);
            List<Integer> children = children(node);
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(children.get(i));
            }
        }
        return order;
    }

    private static List<Integer> children(Item<Node> node) {
        return Objects.requireNonNullElse(node.value().getChildren(), List.of());
    }
}
