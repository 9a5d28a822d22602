package dev.sheaf.assets.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;

/** Writes glTF files for tests. JSON is given with bare keys and single quotes, at JSON pointers. */
final class ModelFile {
    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;
    static final String PRIMITIVE = "/meshes/0/primitives/0";

    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    final ObjectNode root;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    /** Starts a file whose one node shows the positions in accessor 0. */
    ModelFile() {
        root = (ObjectNode) parse("""
                {asset: {version: '2.0'}, scene: 0, scenes: [{nodes: [0]}], nodes: [{mesh: 0}],
                 meshes: [{primitives: [{attributes: {POSITION: 0}}]}], buffers: [{byteLength: 0}]}""");
    }

    static ModelFile of(double... positions) {
        ModelFile file = new ModelFile();
        file.accessor("VEC3", FLOAT, positions);
        return file;
    }

    static ModelFile triangle() {
        return of(0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    /** Sets a value, making the objects and lists on the way to it. With no text, it removes the value. */
    ModelFile set(String pointer, Object json) {
        JsonPointer path = JsonPointer.compile(pointer);
        int index = path.last().getMatchingIndex();
        if (index >= 0) {
            ArrayNode list = root.withArray(path.head());
            if (index == list.size()) {
                list.addNull();
            }
            list.set(index, parse(json.toString()));
        } else if (json.equals("")) {
            root.withObject(path.head()).remove(path.last().getMatchingProperty());
        } else {
            root.withObject(path.head()).set(path.last().getMatchingProperty(), parse(json.toString()));
        }
        return this;
    }

    /** Appends to a list at the top of the file, and returns the index. */
    int add(String list, String json) {
        return root.withArrayProperty(list).add(parse(json)).size() - 1;
    }

    int view(int componentType, double... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (double value : values) {
            switch (componentType) {
                case BYTE, UNSIGNED_BYTE -> bytes.put((byte) (int) value);
                case SHORT, UNSIGNED_SHORT -> bytes.putShort((short) (int) value);
                case UNSIGNED_INT -> bytes.putInt((int) (long) value);
                default -> bytes.putFloat((float) value);
            }
        }
        return view(bytes.array(), bytes.position());
    }

    int view(byte[] bytes, int length) {
        int index = add("bufferViews", "{buffer: 0, byteOffset: " + buffer.size() + ", byteLength: " + length + "}");
        buffer.write(bytes, 0, length);
        buffer.writeBytes(new byte[-length & 3]);
        set("/buffers/0/byteLength", buffer.size());
        return index;
    }

    int accessor(String type, int componentType, double... values) {
        return add(
                "accessors",
                "{bufferView: %s, type: '%s', componentType: %s, count: %s}"
                        .formatted(view(componentType, values), type, componentType, values.length / WIDTHS.get(type)));
    }

    int normalized(String type, int componentType, double... values) {
        int index = accessor(type, componentType, values);
        set("/accessors/" + index + "/normalized", true);
        return index;
    }

    ModelFile attribute(String name, int accessor) {
        return set(PRIMITIVE + "/attributes/" + name, accessor);
    }

    /** Adds an image in a buffer view and a texture of it, and returns the texture's index. */
    int texture(Image image) throws IOException {
        byte[] png = Pictures.encode(image, "png");
        return add("textures", "{source: " + add("images", "{bufferView: " + view(png, png.length) + "}") + "}");
    }

    byte[] buffer() {
        return buffer.toByteArray();
    }

    byte[] json() {
        return root.toString().getBytes(StandardCharsets.UTF_8);
    }

    byte[] glb() {
        byte[] json = json();
        int padding = -json.length & 3;
        ByteBuffer glb =
                ByteBuffer.allocate(28 + json.length + padding + buffer.size()).order(ByteOrder.LITTLE_ENDIAN);
        glb.put(ascii("glTF")).putInt(2).putInt(glb.capacity());
        glb.putInt(json.length + padding).put(ascii("JSON")).put(json).put(ascii(" ".repeat(padding)));
        return glb.putInt(buffer.size()).put(ascii("BIN\0")).put(buffer()).array();
    }

    Path write(Path folder) throws IOException {
        return Files.write(folder.resolve("model.glb"), glb());
    }

    GltfScene read(Path folder) throws IOException {
        return GltfScene.read(write(folder));
    }

    static String dataUri(byte[] bytes) {
        return "'data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes) + "'";
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
