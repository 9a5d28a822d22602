package dev.sheaf.benchmarks.forest;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Frustum;
import dev.sheaf.benchmarks.forest.Forest.Stand;
import java.nio.FloatBuffer;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** The plants of one shape on libGDX: culled by their spheres, and drawn as instances of one mesh. */
final class GdxStand {
    /** A plant's x and z, and the cosine and sine of its turn times its scale. */
    private static final int INSTANCE_FLOATS = 4;

    /** One for each pass, so that no upload waits for a draw of the same frame. */
    private final Mesh[] meshes;

    private final float[] instances;
    private final float[] kept;

    /** The centre and the radius of each plant's sphere. Four floats each, so that both arrays have one index. */
    private final float[] spheres;

    GdxStand(Stand stand) {
        float[] plants = stand.plants();
        float[] positions = stand.shape().positions;
        float middle = 0;
        for (int at = 0; at < positions.length; at += 3) {
            middle = Math.max(middle, positions[at + 1] / 2);
        }
        float radius = 0;
        for (int at = 0; at < positions.length; at += 3) {
            radius = Math.max(radius, Vector3f.length(positions[at], positions[at + 1] - middle, positions[at + 2]));
        }

        instances = new float[plants.length];
        kept = new float[plants.length];
        spheres = new float[plants.length];
        for (int at = 0; at < plants.length; at += Stand.FLOATS) {
            float scale = plants[at + 3];
            instances[at] = plants[at];
            instances[at + 1] = plants[at + 1];
            instances[at + 2] = scale * (float) Math.cos(plants[at + 2]);
            instances[at + 3] = scale * (float) Math.sin(plants[at + 2]);
            spheres[at] = plants[at];
            spheres[at + 1] = scale * middle;
            spheres[at + 2] = plants[at + 1];
            spheres[at + 3] = scale * radius;
        }
        meshes = new Mesh[] {upload(stand.shape()), upload(stand.shape())};
        for (Mesh mesh : meshes) {
            VertexAttribute plant = new VertexAttribute(Usage.Generic, INSTANCE_FLOATS, "i_plant");
            mesh.enableInstancedRendering(false, Math.max(1, plants.length / Stand.FLOATS), plant);
        }
    }

    /** Draws in pass 0 or 1, and returns how many draw calls that took. */
    int draw(int pass, Frustum frustum, ShaderProgram shader) {
        int end = 0;
        for (int at = 0; at < spheres.length; at += INSTANCE_FLOATS) {
            if (frustum.sphereInFrustum(spheres[at], spheres[at + 1], spheres[at + 2], spheres[at + 3])) {
                System.arraycopy(instances, at, kept, end, INSTANCE_FLOATS);
                end += INSTANCE_FLOATS;
            }
        }
        if (end == 0) {
            return 0;
        }
        meshes[pass].setInstanceData(kept, 0, end).render(shader, GL20.GL_TRIANGLES);
        return 1;
    }

    void dispose() {
        Stream.of(meshes).forEach(Mesh::dispose);
    }

    private static Mesh upload(Shape shape) {
        FloatBuffer vertices = FloatBuffer.allocate(3 * shape.positions.length);
        for (int at = 0; at < shape.positions.length; at += 3) {
            vertices.put(shape.positions, at, 3).put(shape.normals, at, 3).put(shape.colors, at, 3);
        }
        short[] indices = new short[shape.indices.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) shape.indices[i];
        }
        VertexAttribute color = new VertexAttribute(Usage.Generic, 3, "a_color");
        return new Mesh(
                        true,
                        shape.positions.length / 3,
                        indices.length,
                        VertexAttribute.Position(),
                        VertexAttribute.Normal(),
                        color)
                .setVertices(vertices.array())
                .setIndices(indices);
    }
}
