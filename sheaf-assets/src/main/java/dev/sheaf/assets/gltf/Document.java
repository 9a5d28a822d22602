package dev.sheaf.assets.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Texts;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A parsed file, whose version and required extensions are ones that can be read.
 *
 * @param binary the binary chunk of a GLB
 */
record Document(GlTF root, Place place, @Nullable ByteBuffer binary) {
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final String LIGHTS = "KHR_lights_punctual";
    static final String EMISSIVE_STRENGTH = "KHR_materials_emissive_strength";
    static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
    static final String UNLIT = "KHR_materials_unlit";
    static final String TEXTURE_TRANSFORM = "KHR_texture_transform";

    private static final Set<String> SUPPORTED = Set.of(
            INSTANCING,
            LIGHTS,
            EMISSIVE_STRENGTH,
            SPECULAR_GLOSSINESS,
            UNLIT,
            TEXTURE_TRANSFORM,
            "KHR_mesh_quantization");
    private static final int MOST_NAMED = 8;

    /** All that the files of every version have in common. */
    record Header(@Nullable Version asset) {}

    record Version(@Nullable String version, @Nullable String minVersion) {}

    static Document read(Asset file) throws AssetException {
        Place place = Place.root(file);
        Container container = Container.split(file.readBytes(Sources.MAX_BYTES), place);
        GlTF root;
        try {
            root = Schema.parse(container.json(), GlTF.class, place);
        } catch (AssetException misfit) {
            // A file of another version does not fit the schema, and its version is the better explanation.
            checkVersion(Schema.parse(container.json(), Header.class, place).asset(), place.at("asset"));
            throw misfit;
        }
        var asset = root.getAsset();
        checkVersion(asset == null ? null : new Version(asset.getVersion(), asset.getMinVersion()), place.at("asset"));
        checkExtensions(Table.of(place.at("extensionsRequired"), root.getExtensionsRequired()));
        return new Document(root, place, container.binary());
    }

    /** Returns one of the lists at the top of the file. */
    <T> Table<T> table(String name, Function<GlTF, @Nullable List<T>> list) {
        return Table.of(place.at(name), list.apply(root));
    }

    private static void checkVersion(@Nullable Version asset, Place place) throws AssetException {
        if (asset == null) {
            throw place.error("it is missing, so this is not a glTF file");
        }
        String version = place.at("version").required(asset.version());
        if (!version.matches("2(\\.[\\d.]+)?")) {
            throw place.at("version").invalid(version, "2.0; export the model as glTF 2.0");
        }
        if (!Objects.requireNonNullElse(asset.minVersion(), "2.0").equals("2.0")) {
            throw place.at("minVersion").invalid(asset.minVersion(), "2.0; export the model as glTF 2.0");
        }
    }

    private static void checkExtensions(Table<String> required) throws AssetException {
        String missing = required.items().stream()
                .filter(name -> !SUPPORTED.contains(name))
                .distinct()
                .limit(MOST_NAMED)
                .map(Texts::quote)
                .collect(Collectors.joining(" and "));
        if (!missing.isEmpty()) {
            throw required.place()
                    .error("the model requires " + missing + ", which Sheaf does not support; export it without that");
        }
    }
}
