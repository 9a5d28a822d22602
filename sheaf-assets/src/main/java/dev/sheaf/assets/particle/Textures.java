package dev.sheaf.assets.particle;

import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Pictures;
import dev.sheaf.assets.internal.References;
import dev.sheaf.assets.particle.Settings.Field;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Finds an emitter's texture. As in cocos2d, the file that it names comes first, and then the copy that it embeds. */
final class Textures {
    private static final int MAX_EMBEDDED_BYTES = 64 << 20;

    private Textures() {}

    static Image read(Settings settings) throws AssetException {
        Field name = settings.field("textureFileName");
        Field data = settings.field("textureImageData");
        for (String candidate : List.of(name.text(), References.lastPart(name.text()))) {
            Optional<Asset> file = References.find(name.element().file(), candidate);
            if (file.isPresent()) {
                return new Pictures().read(file.get(), Image::read, name.element());
            }
        }
        if (data.isPresent()) {
            return embedded(data);
        }
        if (!name.isPresent()) {
            throw name.element().error("the emitter neither names a texture nor embeds one");
        }
        // This fails, and says why.
        return name.element().reference(name.attribute(), "image").readImage();
    }

    private static Image embedded(Field data) throws AssetException {
        try (InputStream in = unpack(Base64.getMimeDecoder().decode(data.text()))) {
            byte[] encoded = in.readNBytes(MAX_EMBEDDED_BYTES);
            if (in.read() >= 0) {
                throw new IOException("it unpacks to more than the limit of " + (MAX_EMBEDDED_BYTES >> 20) + " MiB");
            }
            return Image.read(encoded);
        } catch (IllegalArgumentException e) {
            throw data.element().error("the embedded texture is not valid base64: " + e.getMessage(), e);
        } catch (IOException e) {
            String problem = Objects.requireNonNullElse(e.getMessage(), "it ends too early");
            throw data.element().error("cannot read the embedded texture: " + problem, e);
        }
    }

    /** Goes by the first two bytes, as RFC 1952 and RFC 1950 define them. Anything else is taken for the image itself. */
    private static InputStream unpack(byte[] bytes) throws IOException {
        InputStream packed = new ByteArrayInputStream(bytes);
        int header = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (header == 0x1F8B) {
            return new GZIPInputStream(packed);
        }
        return (header & 0x8F00) == 0x0800 && header % 31 == 0 ? new InflaterInputStream(packed) : packed;
    }
}
