package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.Node;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Schema.Extension;
import dev.sheaf.assets.gltf.Table.Item;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds, among the lights of {@code KHR_lights_punctual}, the one that a scene's sun can stand for. */
final class Lights {
    @SuppressWarnings("ArrayRecordComponent") // It only carries them.
    record LightJson(
            @Nullable String type,
            double @Nullable [] color,
            @Nullable Double intensity) {}

    record ListJson(@Nullable List<LightJson> lights) {}

    record ReferenceJson(@Nullable Integer light) {}

    private Lights() {}

    /** Returns the brightest directional light of some nodes, or null if they have none that shines. */
    static GltfScene.@Nullable Sun sun(Document document, List<Item<Node>> nodes, Hierarchy hierarchy)
            throws AssetException {
        Extension<ListJson> list = Schema.extension(document.root(), document.place(), Document.LIGHTS, ListJson.class);
        if (list == null) {
            return null;
        }
        Table<LightJson> lights = Table.of(list.at("lights"), list.value().lights());
        GltfScene.Sun brightest = null;
        for (Item<Node> node : nodes) {
            Extension<ReferenceJson> reference =
                    Schema.extension(node.value(), node.place(), Document.LIGHTS, ReferenceJson.class);
            Item<LightJson> light =
                    reference == null ? null : lights.get(reference.value().light(), reference.at("light"));
            if (light != null && "directional".equals(light.value().type())) {
                double lux = light.at("intensity").number(light.value().intensity(), 1);
                if (lux > (brightest == null ? 0 : brightest.lux())) {
                    brightest = new GltfScene.Sun(
                            Hierarchy.direction(hierarchy.world(node.index()), 0, 0, -1),
                            new Vector3d(Place.clamped(
                                    light.at("color").numbers(light.value().color(), 1, 1, 1), 1)),
                            lux);
                }
            }
        }
        return brightest;
    }
}
