package dev.sheaf.assets.gltf;

import static de.javagl.jgltf.model.GltfConstants.GL_CLAMP_TO_EDGE;
import static de.javagl.jgltf.model.GltfConstants.GL_LINEAR;
import static de.javagl.jgltf.model.GltfConstants.GL_LINEAR_MIPMAP_LINEAR;
import static de.javagl.jgltf.model.GltfConstants.GL_LINEAR_MIPMAP_NEAREST;
import static de.javagl.jgltf.model.GltfConstants.GL_MIRRORED_REPEAT;
import static de.javagl.jgltf.model.GltfConstants.GL_NEAREST;
import static de.javagl.jgltf.model.GltfConstants.GL_NEAREST_MIPMAP_LINEAR;
import static de.javagl.jgltf.model.GltfConstants.GL_NEAREST_MIPMAP_NEAREST;
import static de.javagl.jgltf.model.GltfConstants.GL_REPEAT;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import dev.sheaf.Image;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Schema.Extension;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene3d.Texture3D;
import dev.sheaf.scene3d.Texture3D.Filter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads textures: their images, samplers and transforms. */
final class Textures {
    /** A texture, and the number of the {@code TEXCOORD} attribute that it reads. */
    record Mapped(Texture3D texture, int uvSet) {}

    @SuppressWarnings("ArrayRecordComponent") // It only carries them.
    record TransformJson(
            double @Nullable [] offset,
            @Nullable Double rotation,
            double @Nullable [] scale,
            @Nullable Integer texCoord) {}

    private record Minify(Filter filter, @Nullable Filter mipmaps) {}

    /** Exporters repeat an image for each material that has it, so images are told apart by their bytes. */
    private record Encoded(ByteBuffer bytes, boolean opaque) {}

    private record Use(int image, boolean opaque) {}

    private static final Map<Integer, Tiling> WRAPS =
            Map.of(GL_REPEAT, Tiling.REPEAT, GL_CLAMP_TO_EDGE, Tiling.CLAMP, GL_MIRRORED_REPEAT, Tiling.MIRROR);
    private static final Map<Integer, Filter> MAGNIFY = Map.of(GL_NEAREST, Filter.NEAREST, GL_LINEAR, Filter.LINEAR);
    private static final Map<Integer, Minify> MINIFY = Map.of(
            GL_NEAREST, new Minify(Filter.NEAREST, null),
            GL_LINEAR, new Minify(Filter.LINEAR, null),
            GL_NEAREST_MIPMAP_NEAREST, new Minify(Filter.NEAREST, Filter.NEAREST),
            GL_LINEAR_MIPMAP_NEAREST, new Minify(Filter.LINEAR, Filter.NEAREST),
            GL_NEAREST_MIPMAP_LINEAR, new Minify(Filter.NEAREST, Filter.LINEAR),
            GL_LINEAR_MIPMAP_LINEAR, new Minify(Filter.LINEAR, Filter.LINEAR));

    private final Table<Texture> textures;
    private final Table<Sampler> samplers;
    private final Table<de.javagl.jgltf.impl.v2.Image> images;
    private final Sources sources;
    private final Budget budget;
    private final Map<Use, Image> used = new HashMap<>();
    private final Map<Encoded, Image> decoded = new HashMap<>();

    Textures(Document document, Sources sources, Budget budget) {
        this.textures = document.table("textures", GlTF::getTextures);
        this.samplers = document.table("samplers", GlTF::getSamplers);
        this.images = document.table("images", GlTF::getImages);
        this.sources = sources;
        this.budget = budget;
    }

    /**
     * Returns null if there is no texture, or if only an extension gives its image.
     *
     * @param opaque whether the image's alpha is ignored, so that its clear pixels must keep their colours
     */
    @Nullable
    Mapped read(@Nullable TextureInfo info, Place place, boolean opaque) throws AssetException {
        if (info == null) {
            return null;
        }
        Item<Texture> item = textures.get(info.getIndex(), place.at("index"));
        if (item.value().getSource() == null) {
            return null;
        }
        Texture3D texture = Texture3D.of(image(images.get(item.value().getSource(), item.at("source")), opaque));
        if (item.value().getSampler() != null) {
            texture = sampled(texture, samplers.get(item.value().getSampler(), item.at("sampler")));
        }
        int uvSet = place.at("texCoord").offset(info.getTexCoord());
        Extension<TransformJson> moved = Schema.extension(info, place, Document.TEXTURE_TRANSFORM, TransformJson.class);
        if (moved == null) {
            return new Mapped(texture, uvSet);
        }
        Integer ownSet = moved.value().texCoord();
        return new Mapped(
                texture.withTransform(transform(moved)),
                ownSet == null ? uvSet : moved.at("texCoord").offset(ownSet));
    }

    private static Texture3D sampled(Texture3D texture, Item<Sampler> item) throws AssetException {
        Sampler sampler = item.value();
        Minify minify = item.at("minFilter")
                .choice(requireNonNullElse(sampler.getMinFilter(), GL_LINEAR_MIPMAP_LINEAR), MINIFY);
        Filter magnify = item.at("magFilter").choice(requireNonNullElse(sampler.getMagFilter(), GL_LINEAR), MAGNIFY);
        return texture.withFilters(magnify, minify.filter, minify.mipmaps)
                .withWrap(
                        item.at("wrapS").choice(requireNonNullElse(sampler.getWrapS(), GL_REPEAT), WRAPS),
                        item.at("wrapT").choice(requireNonNullElse(sampler.getWrapT(), GL_REPEAT), WRAPS));
    }

    /** The rotation is counter-clockwise in the image, whose v runs down. */
    private static Transform transform(Extension<TransformJson> json) throws AssetException {
        double[] offset = json.at("offset").numbers(json.value().offset(), 0, 0);
        double[] scale = json.at("scale").numbers(json.value().scale(), 1, 1);
        double angle = json.at("rotation").number(json.value().rotation(), 0);
        return Transform.scaling(scale[0], scale[1])
                .then(Transform.rotation(-angle))
                .then(Transform.translation(offset[0], offset[1]));
    }

    private Image image(Item<de.javagl.jgltf.impl.v2.Image> item, boolean opaque) throws AssetException {
        Use use = new Use(item.index(), opaque);
        Image image = used.get(use);
        if (image == null) {
            String uri = item.value().getUri();
            if (uri == null && item.value().getBufferView() == null) {
                throw item.place().error("it has neither a uri nor a bufferView");
            }
            ByteBuffer bytes = uri == null
                    ? sources.bytes(sources.view(item.value().getBufferView(), item.at("bufferView")))
                    : sources.bytes(uri, item.at("uri"));
            String name = uri == null || Sources.isEmbedded(uri) ? "" : Texts.quote(uri) + ": ";
            image = decode(new Encoded(bytes, opaque), name, item.place());
            used.put(use, image);
        }
        return image;
    }

    private Image decode(Encoded source, String name, Place place) throws AssetException {
        ByteBuffer bytes = source.bytes;
        budget.spend(Budget.Kind.IMAGE_BYTES, bytes.limit(), place);
        Image image = decoded.get(source);
        if (image == null) {
            try (InputStream in = new ByteArrayInputStream(bytes.array(), bytes.arrayOffset(), bytes.limit())) {
                image = source.opaque ? Image.readOpaque(in) : Image.read(in);
            } catch (IOException e) {
                throw place.error(name + e.getMessage(), e);
            }
            budget.spend(Budget.Kind.PIXELS, (long) image.width() * image.height(), place);
            decoded.put(source, image);
        }
        return image;
    }
}
