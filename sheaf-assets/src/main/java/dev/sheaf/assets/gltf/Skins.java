package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Accessors.Use;
import dev.sheaf.assets.gltf.Table.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Bends vertices into the pose that a skin's joints have in the file. */
final class Skins {
    /**
     * A skin on one node.
     *
     * @param joints take a vertex to the scene's space, since the specification ignores a skinned node's own transform
     * @param toNode takes it back from there, so that the mesh can stay under its node and move with it
     */
    record Binding(List<Matrix4dc> joints, Matrix4dc toNode) {
        /** Moves the positions and normals of the vertices that were gathered. */
        void apply(List<Influence> influences, int[] vertices, float[] positions, float @Nullable [] normals)
                throws AssetException {
            Matrix4d blend = new Matrix4d();
            Matrix3d cofactors = new Matrix3d();
            Vector3d vector = new Vector3d();
            for (int i = 0; i < vertices.length; i++) {
                if (blend(influences, vertices[i], blend)) {
                    store(blend.transformPosition(load(positions, i, vector)), positions, i);
                    if (normals != null) {
                        // Unlike the inverse, the cofactors exist even where a joint is scaled to nothing.
                        blend.cofactor3x3(cofactors).transform(load(normals, i, vector));
                        double length = Math.copySign(vector.length(), blend.determinant3x3());
                        store(length == 0 ? vector : vector.div(length), normals, i);
                    }
                }
            }
        }

        /** Returns false for a vertex that no joint holds, which stays where it is. */
        private boolean blend(List<Influence> influences, int vertex, Matrix4d blend) throws AssetException {
            blend.zero();
            double total = 0;
            for (Influence influence : influences) {
                for (int slot = 0; slot < 4; slot++) {
                    double weight = influence.weights.get(vertex, slot);
                    if (weight > 0) {
                        long joint = (long) influence.joints.get(vertex, slot);
                        if (joint >= joints.size()) {
                            throw influence
                                    .joints
                                    .place()
                                    .error("element " + vertex + " names joint " + joint + ", but the skin has only "
                                            + joints.size());
                        }
                        blend.fma4x3(joints.get((int) joint), weight);
                        total += weight;
                    }
                }
            }
            if (total > 0) {
                toNode.mulAffine(blend.scaleLocal(1 / total).m33(1), blend);
            }
            return total > 0;
        }
    }

    /** Four joints and their weights for each vertex. */
    record Influence(Values joints, Values weights) {}

    private final Table<Skin> skins;
    private final Hierarchy hierarchy;
    private final Accessors accessors;
    private final Map<Integer, List<Matrix4dc>> matrices = new HashMap<>();

    Skins(Document document, Hierarchy hierarchy, Accessors accessors) {
        this.skins = document.table("skins", GlTF::getSkins);
        this.hierarchy = hierarchy;
        this.accessors = accessors;
    }

    /** Returns null for a node that has no skin, or that is scaled to nothing. */
    @Nullable
    Binding bind(Item<Node> node) throws AssetException {
        if (node.value().getSkin() == null) {
            return null;
        }
        Matrix4d toNode = hierarchy.world(node.index()).invertAffine(new Matrix4d());
        if (!toNode.isFinite()) {
            return null;
        }
        Item<Skin> skin = skins.get(node.value().getSkin(), node.at("skin"));
        List<Matrix4dc> joints = matrices.get(skin.index());
        if (joints == null) {
            joints = joints(skin);
            matrices.put(skin.index(), joints);
        }
        return new Binding(joints, toNode);
    }

    private List<Matrix4dc> joints(Item<Skin> skin) throws AssetException {
        List<Integer> nodes = skin.at("joints").required(skin.value().getJoints());
        Place place = skin.at("inverseBindMatrices");
        Integer reference = skin.value().getInverseBindMatrices();
        Values inverses = reference == null ? null : accessors.leading(reference, place, Use.MATRIX);
        if (inverses != null && inverses.count() < nodes.size()) {
            throw place.error(inverses.place() + " has " + inverses.count() + " matrices, but the skin has "
                    + nodes.size() + " joints");
        }
        List<Matrix4dc> joints = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            int node =
                    hierarchy.nodes().get(nodes.get(i), skin.at("joints").at(i)).index();
            Matrix4d joint = new Matrix4d(hierarchy.world(node));
            joints.add(inverses == null ? joint : joint.mulAffine(new Matrix4d().set(inverses.gather(i))));
        }
        return joints;
    }

    private static Vector3d load(float[] array, int vertex, Vector3d into) {
        return into.set(array[3 * vertex], array[3 * vertex + 1], array[3 * vertex + 2]);
    }

    private static void store(Vector3d vector, float[] array, int vertex) {
        array[3 * vertex] = (float) vector.x;
        array[3 * vertex + 1] = (float) vector.y;
        array[3 * vertex + 2] = (float) vector.z;
    }
}
