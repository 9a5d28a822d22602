package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.Node;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Accessors.Use;
import dev.sheaf.assets.gltf.Schema.Extension;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.scene3d.MeshBatchNode3D;
import dev.sheaf.scene3d.Part3D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The instances that {@code EXT_mesh_gpu_instancing} gives a node. They stay in the file's buffer, which is their most compact form. */
record Copies(
        int count,
        @Nullable Values translations,
        @Nullable Values rotations,
        @Nullable Values scales) {
    record InstancingJson(@Nullable Map<String, Integer> attributes) {}

    private static final Map<String, Use> USES =
            Map.of("TRANSLATION", Use.VEC3, "ROTATION", Use.VEC4, "SCALE", Use.VEC3);

    /** Returns null for a node that is drawn once. */
    static @Nullable Copies of(Item<Node> node, Accessors accessors) throws AssetException {
        Extension<InstancingJson> json =
                Schema.extension(node.value(), node.place(), Document.INSTANCING, InstancingJson.class);
        if (json == null) {
            return null;
        }
        Place place = json.at("attributes");
        Map<String, Integer> attributes = place.required(json.value().attributes());
        // Attributes of an application's own say how many instances there are, if nothing else does.
        String first = attributes.keySet().stream()
                .max(Comparator.comparing(USES::containsKey))
                .orElse(null);
        if (first == null) {
            return null;
        }
        Values leader = accessors.leading(attributes.get(first), place.key(first), USES.getOrDefault(first, Use.ANY));
        return new Copies(
                leader.count(),
                accessors.matching(attributes.get("TRANSLATION"), place.at("TRANSLATION"), Use.VEC3, leader),
                accessors.matching(attributes.get("ROTATION"), place.at("ROTATION"), Use.VEC4, leader),
                accessors.matching(attributes.get("SCALE"), place.at("SCALE"), Use.VEC3, leader));
    }

    /** Finds the numbers that {@link #create} could not use. */
    void check() throws AssetException {
        for (Values values : new Values[] {translations, rotations, scales}) {
            if (values != null) {
                values.checkAll();
            }
        }
    }

    MeshBatchNode3D create(List<Part3D> parts) {
        MeshBatchNode3D batch = new MeshBatchNode3D(parts).reserve(count);
        Vector3d position = new Vector3d();
        Quaterniond rotation = new Quaterniond();
        Vector3d scale = new Vector3d(1);
        for (int i = 0; i < count; i++) {
            if (translations != null) {
                position.set(translations.unchecked(i, 0), translations.unchecked(i, 1), translations.unchecked(i, 2));
            }
            if (rotations != null) {
                Hierarchy.unit(rotation.set(
                        rotations.unchecked(i, 0),
                        rotations.unchecked(i, 1),
                        rotations.unchecked(i, 2),
                        rotations.unchecked(i, 3)));
            }
            if (scales != null) {
                scale.set(scales.unchecked(i, 0), scales.unchecked(i, 1), scales.unchecked(i, 2));
            }
            batch.add(position, rotation, scale);
        }
        return batch;
    }
}
