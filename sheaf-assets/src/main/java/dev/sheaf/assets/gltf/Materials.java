package dev.sheaf.assets.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Schema.Extension;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.assets.gltf.Textures.Mapped;
import dev.sheaf.scene3d.AlphaMode;
import dev.sheaf.scene3d.Material3D;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the parts of materials that simple lighting shows: the base colour, alpha, emission and sides. */
final class Materials {
    static final int NO_UVS = -1;

    /** A material, and the number of the {@code TEXCOORD} attribute that its textures read, or {@link #NO_UVS}. */
    record Surface(Material3D material, int uvSet) {}

    @SuppressWarnings("ArrayRecordComponent") // It only carries them.
    record DiffuseJson(
            double @Nullable [] diffuseFactor, @Nullable TextureInfo diffuseTexture) {}

    record StrengthJson(@Nullable Double emissiveStrength) {}

    private static final Surface DEFAULT = new Surface(Material3D.DEFAULT, NO_UVS);
    private static final Map<String, AlphaMode> ALPHA_MODES =
            Map.of("OPAQUE", AlphaMode.OPAQUE, "MASK", AlphaMode.MASK, "BLEND", AlphaMode.BLEND);

    private final Table<Material> materials;
    private final Textures textures;
    private final Map<Integer, Surface> surfaces = new HashMap<>();

    Materials(Document document, Textures textures) {
        this.materials = document.table("materials", GlTF::getMaterials);
        this.textures = textures;
    }

    Surface get(@Nullable Integer reference, Place from) throws AssetException {
        Surface surface = reference == null ? DEFAULT : surfaces.get(reference);
        if (surface == null) {
            Item<Material> item = materials.get(reference, from);
            surface = read(item);
            surfaces.put(item.index(), surface);
        }
        return surface;
    }

    private Surface read(Item<Material> item) throws AssetException {
        Material json = item.value();
        Material3D material = withAlpha(item).withDoubleSided(Boolean.TRUE.equals(json.isDoubleSided()));
        if (json.getExtensions() != null && json.getExtensions().containsKey(Document.UNLIT)) {
            return withBase(material.withLighting(false), item);
        }
        return withEmission(withBase(material, item), item);
    }

    private static Material3D withAlpha(Item<Material> item) throws AssetException {
        AlphaMode mode =
                item.at("alphaMode").choice(requireNonNullElse(item.value().getAlphaMode(), "OPAQUE"), ALPHA_MODES);
        if (mode != AlphaMode.MASK) {
            return Material3D.DEFAULT.withAlphaMode(mode);
        }
        double cutoff = item.at("alphaCutoff").number(item.value().getAlphaCutoff(), 0.5);
        // A mask that keeps everything shows the colours of clear pixels too.
        return cutoff > 0 ? Material3D.DEFAULT.withAlphaMode(mode).withAlphaCutoff(cutoff) : Material3D.DEFAULT;
    }

    private Surface withBase(Material3D material, Item<Material> item) throws AssetException {
        boolean opaque = material.alphaMode() == AlphaMode.OPAQUE;
        Extension<DiffuseJson> diffuse =
                Schema.extension(item.value(), item.place(), Document.SPECULAR_GLOSSINESS, DiffuseJson.class);
        if (diffuse != null) {
            return coated(
                    material,
                    diffuse.at("diffuseFactor").numbers(diffuse.value().diffuseFactor(), 1, 1, 1, 1),
                    textures.read(diffuse.value().diffuseTexture(), diffuse.at("diffuseTexture"), opaque));
        }
        Place place = item.at("pbrMetallicRoughness");
        var metallic = requireNonNullElse(item.value().getPbrMetallicRoughness(), new MaterialPbrMetallicRoughness());
        return coated(
                material,
                place.at("baseColorFactor").numbers(metallic.getBaseColorFactor(), 1, 1, 1, 1),
                textures.read(metallic.getBaseColorTexture(), place.at("baseColorTexture"), opaque));
    }

    private static Surface coated(Material3D material, double[] factor, @Nullable Mapped map) {
        double[] color = Place.clamped(factor, 1);
        Material3D colored = material.withLinearColor(color[0], color[1], color[2], color[3]);
        return map == null
                ? new Surface(colored, NO_UVS)
                : new Surface(colored.withTexture(map.texture()), map.uvSet());
    }

    private Surface withEmission(Surface base, Item<Material> item) throws AssetException {
        double[] factor = Place.clamped(
                item.at("emissiveFactor").numbers(item.value().getEmissiveFactor(), 0, 0, 0), Float.MAX_VALUE);
        Extension<StrengthJson> more =
                Schema.extension(item.value(), item.place(), Document.EMISSIVE_STRENGTH, StrengthJson.class);
        double strength = more == null
                ? 1
                : more.at("emissiveStrength").number(more.value().emissiveStrength(), 1);
        if (strength * (factor[0] + factor[1] + factor[2]) <= 0) {
            return base;
        }
        Material3D glowing =
                base.material.withLinearEmissive(strength * factor[0], strength * factor[1], strength * factor[2]);
        Mapped map = textures.read(item.value().getEmissiveTexture(), item.at("emissiveTexture"), true);
        if (map == null) {
            return new Surface(glowing, base.uvSet);
        }
        // A mesh has one set of texture positions. No glow is nearer to the truth than one in the wrong places.
        return base.uvSet == NO_UVS || base.uvSet == map.uvSet()
                ? new Surface(glowing.withEmissiveTexture(map.texture()), map.uvSet())
                : base;
    }
}
