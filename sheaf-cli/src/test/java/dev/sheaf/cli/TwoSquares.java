package dev.sheaf.cli;

import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** A model whose picture is known from any viewpoint. */
final class TwoSquares {
    static final Image SKIN = Pictures.noise(2, 2, 1);

    private TwoSquares() {}

    /** Writes two unlit squares with sides of 2, one around the origin and one 6 to its right, and a camera on the second. */
    static Path write(Path folder) throws IOException {
        ByteBuffer vertices = ByteBuffer.allocate(80).order(ByteOrder.LITTLE_ENDIAN);
        vertices.asFloatBuffer().put(new float[] {-1, -1, 0, 0, 1, 1, -1, 0, 1, 1, -1, 1, 0, 0, 0, 1, 1, 0, 1, 0});
        Files.write(folder.resolve("square.bin"), vertices.array());
        SKIN.write(folder.resolve("skin.png"));
        return Files.writeString(folder.resolve("two squares.GLTF"), """
                {"asset": {"version": "2.0"},
                 "nodes": [{"mesh": 0}, {"mesh": 0, "translation": [6, 0, 0]}, {"name": "Plan", "camera": 0, "translation": [6, 0, 9]}],
                 "cameras": [{"type": "orthographic", "orthographic": {"xmag": 1, "ymag": 1, "znear": 1, "zfar": 20}}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "doubleSided": true,
                                "extensions": {"KHR_materials_unlit": {}}}],
                 "textures": [{"source": 0}], "images": [{"uri": "skin.png"}],
                 "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": 4},
                               {"bufferView": 0, "byteOffset": 12, "type": "VEC2", "componentType": 5126, "count": 4}],
                 "bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}],
                 "buffers": [{"uri": "square.bin", "byteLength": 80}]}
                """);
    }
}
