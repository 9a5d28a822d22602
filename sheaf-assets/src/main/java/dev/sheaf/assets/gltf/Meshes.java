package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Geometry.Morph;
import dev.sheaf.assets.gltf.Geometry.Pose;
import dev.sheaf.assets.gltf.Materials.Surface;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.Part3D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds what each node draws. Whatever would come out the same is made once, so that the scene instances it. */
final class Meshes {
    /** A mesh in one pose, which has been checked and counted. */
    final class Plan {
        private final List<Primitive> primitives = new ArrayList<>();
        private @Nullable List<Part3D> parts;

        int size() {
            return primitives.size();
        }

        List<Part3D> parts() throws AssetException {
            if (parts == null) {
                List<Part3D> made = new ArrayList<>();
                for (Primitive primitive : primitives) {
                    primitive.geometry.meshes(cutter).forEach(mesh -> made.add(new Part3D(mesh, primitive.material)));
                }
                parts = List.copyOf(made);
            }
            return parts;
        }
    }

    private record Primitive(Geometry geometry, Material3D material) {}

    /** A skin's pose depends on the node that has it, so no two skinned nodes share a plan. */
    private record Posed(int mesh, @Nullable List<Float> ownWeights, int skinnedNode) {}

    /**
     * Exporters repeat a mesh to give it another material, with the same accessors.
     *
     * @param attributes as text, since maps of consecutive indices have few different hash codes
     */
    private record Shape(
            String attributes,
            @Nullable Integer indices,
            @Nullable Integer mode,
            int uvSet) {}

    private final Table<Mesh> meshes;
    private final Accessors accessors;
    private final Materials materials;
    private final Skins skins;
    private final Budget budget;
    private final Pieces cutter = new Pieces(Mesh3D.MAX_VERTICES);
    private final Map<Posed, Plan> plans = new HashMap<>();
    private final Map<Shape, Geometry> shapes = new HashMap<>();

    Meshes(Document document, Accessors accessors, Materials materials, Skins skins, Budget budget) {
        this.meshes = document.table("meshes", GlTF::getMeshes);
        this.accessors = accessors;
        this.materials = materials;
        this.skins = skins;
        this.budget = budget;
    }

    /** Plans the mesh of a node that has one. */
    Plan plan(Item<Node> node) throws AssetException {
        Item<Mesh> mesh = meshes.get(node.value().getMesh(), node.at("mesh"));
        List<Float> ownWeights = node.value().getWeights();
        Posed key = new Posed(mesh.index(), ownWeights, node.value().getSkin() == null ? Hierarchy.NONE : node.index());
        Plan plan = plans.get(key);
        if (plan == null) {
            Table<Float> weights = ownWeights == null
                    ? Table.of(mesh.at("weights"), mesh.value().getWeights())
                    : Table.of(node.at("weights"), ownWeights);
            plan = plan(mesh, new Pose(morphs(weights), skins.bind(node)));
            plans.put(key, plan);
        }
        return plan;
    }

    private Plan plan(Item<Mesh> mesh, Pose pose) throws AssetException {
        Table<MeshPrimitive> primitives =
                Table.of(mesh.at("primitives"), mesh.value().getPrimitives());
        budget.spend(Budget.Kind.PRIMITIVES, primitives.size(), mesh.place());
        Plan plan = new Plan();
        for (int i = 0; i < primitives.size(); i++) {
            Item<MeshPrimitive> primitive = primitives.get(i);
            // The specification has a primitive without positions skipped.
            if (primitive
                    .at("attributes")
                    .required(primitive.value().getAttributes())
                    .containsKey("POSITION")) {
                Surface surface = materials.get(primitive.value().getMaterial(), primitive.at("material"));
                plan.primitives.add(new Primitive(geometry(primitive, surface.uvSet(), pose), surface.material()));
            }
        }
        return plan;
    }

    private Geometry geometry(Item<MeshPrimitive> primitive, int uvSet, Pose pose) throws AssetException {
        if (!pose.changesNothing()) {
            return new Geometry(primitive, uvSet, pose, accessors, budget);
        }
        MeshPrimitive json = primitive.value();
        Shape shape =
                new Shape(new TreeMap<>(json.getAttributes()).toString(), json.getIndices(), json.getMode(), uvSet);
        Geometry geometry = shapes.get(shape);
        if (geometry == null) {
            geometry = new Geometry(primitive, uvSet, pose, accessors, budget);
            shapes.put(shape, geometry);
        }
        return geometry;
    }

    private List<Morph> morphs(Table<Float> weights) throws AssetException {
        budget.spend(Budget.Kind.VERTICES, weights.size(), weights.place());
        List<Morph> morphs = new ArrayList<>();
        for (int target = 0; target < weights.size(); target++) {
            double weight = weights.place().at(target).number(weights.items().get(target), 0);
            if (weight != 0) {
                morphs.add(new Morph(target, weight));
            }
        }
        return morphs;
    }
}
