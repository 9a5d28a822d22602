package dev.sheaf.assets.gltf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.gltf.Table.Item;
import dev.sheaf.assets.internal.References;
import dev.sheaf.assets.internal.Texts;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the bytes behind URIs and buffer views. Each source is read once, and only if something that is drawn needs it. */
final class Sources {
    /** The size of the largest file, which is nearly that of the largest array. */
    static final int MAX_BYTES = 2047 << 20;

    /** A single letter before a colon is a Windows drive. */
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]++:");

    private final Document document;
    private final Table<Buffer> buffers;
    private final Table<BufferView> views;
    private final Map<Integer, ByteBuffer> contents = new HashMap<>();
    private final Map<Asset, byte[]> files = new HashMap<>();

    Sources(Document document) {
        this.document = document;
        buffers = document.table("buffers", GlTF::getBuffers);
        views = document.table("bufferViews", GlTF::getBufferViews);
    }

    static boolean isEmbedded(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, 5);
    }

    Item<BufferView> view(@Nullable Integer reference, Place from) throws AssetException {
        return views.get(reference, from);
    }

    /** Returns the bytes of a view, little-endian. */
    ByteBuffer bytes(Item<BufferView> view) throws AssetException {
        Item<Buffer> buffer = buffers.get(view.value().getBuffer(), view.at("buffer"));
        int start = view.at("byteOffset").offset(view.value().getByteOffset());
        int length = view.at("byteLength").atLeast(view.value().getByteLength(), 0);
        ByteBuffer content = contents.get(buffer.index());
        if (content == null) {
            content = load(buffer);
            contents.put(buffer.index(), content);
        }
        if ((long) start + length > content.limit()) {
            throw view.place()
                    .error("it ends at byte " + ((long) start + length) + ", but " + buffer.place() + " has only "
                            + content.limit());
        }
        return content.slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the content of a data URI, or of the file that a relative one names. */
    ByteBuffer bytes(String uri, Place place) throws AssetException {
        if (isEmbedded(uri)) {
            return ByteBuffer.wrap(embedded(uri, place));
        }
        String name = References.unescape(uri, UTF_8);
        if (SCHEME.matcher(name).lookingAt()) {
            throw place.invalid(uri, "a path from the model's folder, or a data URI");
        }
        Asset file;
        try {
            file = place.file().resolve(name);
        } catch (AssetException e) {
            throw place.error(e.problem(), e);
        }
        byte[] content = files.get(file);
        if (content == null) {
            try {
                content = file.readBytes(MAX_BYTES);
            } catch (AssetException e) {
                throw place.error("cannot read " + Texts.quote(name) + ": " + e.problem(), e);
            }
            files.put(file, content);
        }
        return ByteBuffer.wrap(content);
    }

    private ByteBuffer load(Item<Buffer> buffer) throws AssetException {
        int length = buffer.at("byteLength").atLeast(buffer.value().getByteLength(), 0);
        String uri = buffer.value().getUri();
        ByteBuffer content =
                uri != null ? bytes(uri, buffer.at("uri")) : buffer.index() == 0 ? document.binary() : null;
        if (content == null) {
            throw buffer.place().error("it has no uri, and is not the binary chunk of a .glb file");
        }
        if (content.limit() < length) {
            throw buffer.place().error("its data is cut short after " + content.limit() + " of " + length + " bytes");
        }
        return content.slice(0, length);
    }

    private static byte[] embedded(String uri, Place place) throws AssetException {
        int comma = uri.indexOf(',');
        if (comma < 0) {
            throw place.error("the data URI has no comma before its data");
        }
        String data = References.unescape(uri.substring(comma + 1), ISO_8859_1);
        if (!uri.regionMatches(true, comma - 7, ";base64", 0, 7)) {
            return data.getBytes(ISO_8859_1);
        }
        try {
            return Base64.getDecoder().decode(data.replace("\n", "").replace("\r", ""));
        } catch (IllegalArgumentException e) {
            throw place.error("the data URI is not valid base64: " + e.getMessage(), e);
        }
    }
}
