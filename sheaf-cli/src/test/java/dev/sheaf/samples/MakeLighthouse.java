package dev.sheaf.samples;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;

/** Generates the sample model into the current folder. It runs as a single source file. */
public final class MakeLighthouse {
    private static final int TREES = 26;
    private static final int WHITE = 0xF4F0E6;
    private static final int RED = 0xD2463C;
    private static final int IRON = 0x39424E;

    /** A circle of a turned shape, with the colour of the band that ends at it. */
    private record Ring(double radius, double y, int rgb) {}

    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();
    private final List<String> meshes = new ArrayList<>();

    private MakeLighthouse() {}

    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of("lighthouse.gltf"), new MakeLighthouse().json());
    }

    private String json() {
        turn(
                11,
                0,
                ring(0, -1.2, 0),
                ring(8.4, -1.2, 0xC9B27C),
                ring(6.6, 0.25, 0xE6D29A),
                ring(5.9, 0.3, 0xE6D29A),
                ring(5.5, 1, 0x8A7358),
                ring(0, 1, 0x78B159));
        turn(32, 1, ring(0, -1.25, 0), ring(9, -1.25, 0x1F6FA8), ring(9, 0, 0x1F6FA8), ring(0, 0, 0x2E9BD0));
        turn(
                12,
                0,
                ring(1.5, 0, 0),
                ring(1.5, 0.4, 0x9A9A98),
                ring(1.2, 0.4, 0x9A9A98),
                ring(1.1, 1.7, WHITE),
                ring(1, 3, RED),
                ring(0.9, 4.3, WHITE),
                ring(0.8, 5.6, RED),
                ring(1.2, 5.9, IRON),
                ring(1.2, 6.1, IRON),
                ring(0, 6.1, IRON));
        turn(12, 2, ring(0.6, 0, 0), ring(0.6, 0.9, 0xFFE27A));
        turn(12, 0, ring(0, 0, 0), ring(0.95, 0, IRON), ring(0, 0.9, RED));
        turn(
                7,
                0,
                ring(0.12, 0, 0),
                ring(0.12, 0.35, 0x6B4A2F),
                ring(0.6, 0.35, 0x2A5E3A),
                ring(0.22, 1.05, 0x2F7D46),
                ring(0.45, 1.05, 0x2A5E3A),
                ring(0, 1.9, 0x3C9654));
        String instances = plant();
        String data = Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), buffer.position()));
        return """
                {
                  "asset": {"version": "2.0", "generator": "MakeLighthouse"},
                  "extensionsUsed": ["EXT_mesh_gpu_instancing", "KHR_materials_unlit"],
                  "extensionsRequired": ["EXT_mesh_gpu_instancing"],
                  "scene": 0,
                  "scenes": [{"nodes": [0, 1, 2, 5, 6]}],
                  "nodes": [
                    {"name": "Island", "mesh": 0},
                    {"name": "Sea", "mesh": 1},
                    {"name": "Tower", "mesh": 2, "translation": [1.5, 1, 1], "children": [3, 4]},
                    {"name": "Lamp", "mesh": 3, "translation": [0, 6.1, 0]},
                    {"name": "Roof", "mesh": 4, "translation": [0, 7, 0]},
                    {"name": "Trees", "mesh": 5, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": %s}}},
                    {"name": "Boat", "camera": 0, "translation": [1.5, 1, 16], "rotation": [0.0995, 0, 0, 0.995]}
                  ],
                  "cameras": [{"type": "perspective", "perspective": {"yfov": 0.7, "znear": 0.1}}],
                  "materials": [
                    {"pbrMetallicRoughness": {"metallicFactor": 0}},
                    {"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorFactor": [1, 1, 1, 0.75]}, "alphaMode": "BLEND"},
                    {"extensions": {"KHR_materials_unlit": {}}}
                  ],
                  "meshes": %s,
                  "accessors": %s,
                  "bufferViews": %s,
                  "buffers": [{"byteLength": %s, "uri": "data:application/octet-stream;base64,%s"}]
                }
                """.formatted(instances, list(meshes), list(accessors), list(views), buffer.position(), data);
    }

    /** Turns an outline about the y axis. The mesh has no normals, so its faces are flat. */
    private void turn(int sides, int material, Ring... outline) {
        int vertices = (outline.length - 1) * sides * 2;
        float[] positions = new float[3 * vertices];
        float[] colors = new float[3 * vertices];
        for (int vertex = 0; vertex < vertices; vertex++) {
            int band = vertex / (2 * sides);
            Ring ring = outline[band + vertex % 2];
            double angle = 2 * Math.PI * (vertex / 2 % sides) / sides;
            positions[3 * vertex] = (float) (ring.radius * StrictMath.sin(angle));
            positions[3 * vertex + 1] = (float) ring.y;
            positions[3 * vertex + 2] = (float) (ring.radius * StrictMath.cos(angle));
            for (int channel = 0; channel < 3; channel++) {
                colors[3 * vertex + channel] =
                        (float) StrictMath.pow((outline[band + 1].rgb >> (16 - 8 * channel) & 0xFF) / 255.0, 2.2);
            }
        }
        int position = vectors(positions);
        int color = vectors(colors);
        int start = buffer.position();
        for (int low = 0; low < vertices; low += 2) {
            int next = low - low % (2 * sides) + (low + 2) % (2 * sides);
            for (int index : new int[] {low, next, next + 1, low, next + 1, low + 1}) {
                buffer.putShort((short) index);
            }
        }
        int indices = accessor(start, "\"type\": \"SCALAR\", \"componentType\": 5123, \"count\": " + 3 * vertices);
        meshes.add(
                "{\"primitives\": [{\"attributes\": {\"POSITION\": %s, \"COLOR_0\": %s}, \"indices\": %s, \"material\": %s}]}"
                        .formatted(position, color, indices, material));
    }

    /** Scatters trees behind and beside the tower, and returns their attributes. */
    private String plant() {
        Random random = new Random(4);
        float[] places = new float[3 * TREES];
        float[] sizes = new float[3 * TREES];
        for (int tree = 0, turn = 0; tree < TREES; turn++) {
            // A sunflower's spiral spaces them evenly.
            double radius = 4.8 * Math.sqrt(1 - turn / 44.0);
            double x = radius * StrictMath.sin(2.4 * turn);
            double z = radius * StrictMath.cos(2.4 * turn);
            if (Math.hypot(x - 2, z - 2) > 2.9) {
                System.arraycopy(new float[] {(float) x, 1, (float) z}, 0, places, 3 * tree, 3);
                Arrays.fill(sizes, 3 * tree, 3 * tree + 3, 0.75f + 0.7f * random.nextFloat());
                tree++;
            }
        }
        return "{\"TRANSLATION\": " + vectors(places) + ", \"SCALE\": " + vectors(sizes) + "}";
    }

    private int vectors(float[] values) {
        int start = buffer.position();
        float[] min = Arrays.copyOf(values, 3);
        float[] max = Arrays.copyOf(values, 3);
        for (int i = 0; i < values.length; i++) {
            buffer.putFloat(values[i]);
            min[i % 3] = Math.min(min[i % 3], values[i]);
            max[i % 3] = Math.max(max[i % 3], values[i]);
        }
        return accessor(
                start,
                "\"type\": \"VEC3\", \"componentType\": 5126, \"count\": %s, \"min\": %s, \"max\": %s"
                        .formatted(values.length / 3, Arrays.toString(min), Arrays.toString(max)));
    }

    private int accessor(int start, String fields) {
        views.add(
                "{\"buffer\": 0, \"byteOffset\": " + start + ", \"byteLength\": " + (buffer.position() - start) + "}");
        accessors.add("{\"bufferView\": " + accessors.size() + ", " + fields + "}");
        return accessors.size() - 1;
    }

    private static Ring ring(double radius, double y, int rgb) {
        return new Ring(radius, y, rgb);
    }

    private static String list(List<String> items) {
        return "[\n    " + String.join(",\n    ", items) + "\n  ]";
    }
}
