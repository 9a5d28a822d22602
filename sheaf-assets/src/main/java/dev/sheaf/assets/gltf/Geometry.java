package dev.sheaf.assets.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Accessors.Use;
import dev.sheaf.assets.gltf.Pieces.Piece;
import dev.sheaf.assets.gltf.Skins.Influence;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.MeshBuilder3D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One primitive in one pose. Making it checks and counts its accessors; only {@link #meshes} reads them. */
final class Geometry {
    /** The morph targets that have a weight, and the skin. */
    record Pose(List<Morph> morphs, Skins.@Nullable Binding skin) {
        boolean changesNothing() {
            return morphs.isEmpty() && skin == null;
        }
    }

    record Morph(int target, double weight) {}

    private record Shift(Values values, double weight) {}

    /** An attribute, and what the morph targets add to it. */
    private record Attribute(Values base, List<Shift> shifts) {
        float[] gather(int[] vertices) throws AssetException {
            int width = base.components();
            float[] result = base.gather(vertices);
            for (Shift shift : shifts) {
                for (int i = 0; i < vertices.length; i++) {
                    for (int part = 0; part < Math.min(width, shift.values.components()); part++) {
                        result[i * width + part] += (float) (shift.weight * shift.values.get(vertices[i], part));
                    }
                }
            }
            return result;
        }
    }

    private final Item<MeshPrimitive> primitive;
    private final Pose pose;
    private final Accessors accessors;
    private final Assembly assembly;
    private final @Nullable Values indices;
    private final Attribute positions;
    private final @Nullable Attribute normals;
    private final @Nullable Attribute uvs;
    private final @Nullable Attribute colors;
    private final List<Influence> influences = new ArrayList<>();
    private @Nullable List<Mesh3D> meshes;

    Geometry(Item<MeshPrimitive> primitive, int uvSet, Pose pose, Accessors accessors, Budget budget)
            throws AssetException {
        this.primitive = primitive;
        this.pose = pose;
        this.accessors = accessors;
        MeshPrimitive json = primitive.value();
        assembly = primitive
                .at("mode")
                .choice(requireNonNullElse(json.getMode(), GltfConstants.GL_TRIANGLES), Assembly.MODES);
        indices = json.getIndices() == null
                ? null
                : accessors.leading(json.getIndices(), primitive.at("indices"), Use.INDICES);
        Values leader = accessors.leading(
                json.getAttributes().get("POSITION"), primitive.at("attributes").at("POSITION"), Use.VEC3);
        positions = morphed(leader, "POSITION", Use.VEC3);
        normals = attribute("NORMAL", Use.VEC3);
        uvs = uvSet == Materials.NO_UVS ? null : attribute("TEXCOORD_" + uvSet, Use.VEC2);
        colors = attribute("COLOR_0", Use.COLOR);
        while (pose.skin != null) {
            Values joints = open("JOINTS_" + influences.size(), Use.JOINTS);
            Values weights = open("WEIGHTS_" + influences.size(), Use.VEC4);
            if (joints == null || weights == null) {
                break;
            }
            influences.add(new Influence(joints, weights));
        }
        long length = assembly.length((indices == null ? leader : indices).count());
        long vertices = Math.max(1, Math.min(length, leader.count()));
        budget.spend(
                Budget.Kind.VERTICES,
                length + vertices * (1L + pose.morphs.size() + influences.size()),
                primitive.place());
    }

    /** Returns one mesh, or several if the primitive is too large for one, or none if it has too few vertices. */
    List<Mesh3D> meshes(Pieces cutter) throws AssetException {
        if (meshes == null) {
            meshes = new ArrayList<>();
            for (Piece piece : cutter.cut(assembly, positions.base, indices, primitive.place())) {
                meshes.add(build(piece));
            }
        }
        return meshes;
    }

    private Mesh3D build(Piece piece) throws AssetException {
        float[] points = positions.gather(piece.vertices());
        float[] directions = normals == null ? null : normals.gather(piece.vertices());
        if (pose.skin != null) {
            pose.skin.apply(influences, piece.vertices(), points, directions);
        }
        MeshBuilder3D mesh = switch (assembly.corners) {
            case 1 -> Mesh3D.points(points);
            case 2 -> Mesh3D.lines(points);
            default -> Mesh3D.triangles(points);
        };
        if (directions != null) {
            mesh.normals(directions);
        }
        if (uvs != null) {
            mesh.uvs(uvs.gather(piece.vertices()));
        }
        if (colors != null) {
            mesh.linearColors(colors.gather(piece.vertices()));
        }
        try {
            return mesh.indices(piece.indices()).build();
        } catch (IllegalArgumentException overflow) {
            throw primitive.place().error("its skin or its morph targets move a vertex too far for a float", overflow);
        }
    }

    private @Nullable Values open(String name, Use use) throws AssetException {
        return accessors.matching(
                primitive.value().getAttributes().get(name),
                primitive.at("attributes").at(name),
                use,
                positions.base);
    }

    private @Nullable Attribute attribute(String name, Use use) throws AssetException {
        Values base = open(name, use);
        return base == null ? null : morphed(base, name, use);
    }

    private Attribute morphed(Values base, String name, Use use) throws AssetException {
        Table<Map<String, Integer>> targets =
                Table.of(primitive.at("targets"), primitive.value().getTargets());
        List<Shift> shifts = new ArrayList<>();
        for (Morph morph : pose.morphs) {
            if (morph.target < targets.size()) {
                Item<Map<String, Integer>> target = targets.get(morph.target);
                Values values = accessors.matching(target.value().get(name), target.at(name), use, base);
                if (values != null) {
                    shifts.add(new Shift(values, morph.weight));
                }
            }
        }
        return new Attribute(base, shifts);
    }
}
