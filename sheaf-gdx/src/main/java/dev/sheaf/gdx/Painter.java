package dev.sheaf.gdx;

import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL20C.GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS;
import static org.lwjgl.opengl.GL20C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL30C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL30C.glGenVertexArrays;
import static org.lwjgl.opengl.GL43C.GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.glBindVertexBuffer;
import static org.lwjgl.opengl.GL43C.glVertexAttribBinding;
import static org.lwjgl.opengl.GL43C.glVertexAttribFormat;
import static org.lwjgl.opengl.GL43C.glVertexAttribIFormat;
import static org.lwjgl.opengl.GL44C.glBindTextures;
import static org.lwjgl.opengl.GL44C.nglBindBuffersBase;
import static org.lwjgl.opengl.GL44C.nglBindBuffersRange;
import static org.lwjgl.opengl.GL44C.nglBindTextures;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;

/**
 * Issues draw calls. It asks OpenGL nothing, since a question waits for the driver's thread. So it keeps to bindings that need
 * no saving: a vertex array of its own, the context's last 16 texture units, and its last storage binding.
 */
final class Painter {
    private static final int VERTEX_BYTES = Geometry.VERTEX_FLOATS * Float.BYTES;

    // The vertex array's two bindings.
    private static final int VERTICES = 0;
    private static final int STATES = 1;

    private final int vertexArray = glGenVertexArrays();
    private final int firstUnit = glGetInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS) - Backlog.SLOTS;
    private final int storageBinding = glGetInteger(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS) - 1;
    private final MergingShaders shaders;
    private final VertexStream stream = new VertexStream();
    private final IntBuffer textures = BufferUtils.createIntBuffer(Backlog.SLOTS);
    private boolean texturesBound;

    Painter(ShaderProgram stockShader) {
        shaders = new MergingShaders(stockShader, firstUnit, storageBinding);
        glBindVertexArray(vertexArray);
        addAttribute(shaders.position, 2, GL_FLOAT, 0);
        addAttribute(shaders.color, 4, GL_UNSIGNED_BYTE, 2 * Float.BYTES);
        addAttribute(shaders.texCoords, 2, GL_FLOAT, 3 * Float.BYTES);
        glEnableVertexAttribArray(shaders.state);
        glVertexAttribIFormat(shaders.state, 1, GL_UNSIGNED_INT, 0);
        glVertexAttribBinding(shaders.state, STATES);
        glBindVertexArray(0);
    }

    /** Draws with the program and the texture that are bound. */
    void draw(Geometry geometry) {
        stream.reserve(bytes(geometry));
        drawReserved(geometry, 0);
    }

    /** Draws with a program of its own, which it leaves bound. */
    void draw(Backlog backlog) {
        Geometry geometry = backlog.geometry;
        stream.reserve(bytes(geometry) + Integer.BYTES * geometry.vertexCount + Float.BYTES * backlog.matrixFloats);
        int matrices = stream.put(backlog.matrices, backlog.matrixFloats);
        try (MemoryStack stack = stackPush()) {
            // Unlike glBindBufferRange and glBindTexture, these leave the generic binding and the active unit alone.
            nglBindBuffersRange(
                    GL_SHADER_STORAGE_BUFFER,
                    storageBinding,
                    1,
                    stack.nint(stream.buffer()),
                    stack.npointer(matrices),
                    stack.npointer((long) Float.BYTES * backlog.matrixFloats));
        }
        glBindTextures(firstUnit, textures.put(0, backlog.textures));
        texturesBound = true;
        shaders.forSlots(backlog.slotsUsed).bind();
        drawReserved(geometry, stream.put(backlog.states, geometry.vertexCount));
    }

    /** Lets go of the textures and the matrices. */
    void unbind() {
        if (texturesBound) {
            texturesBound = false;
            nglBindTextures(firstUnit, Backlog.SLOTS, NULL);
            nglBindBuffersBase(GL_SHADER_STORAGE_BUFFER, storageBinding, 1, NULL);
        }
    }

    void dispose() {
        glDeleteVertexArrays(vertexArray);
        stream.dispose();
        shaders.dispose();
    }

    private void drawReserved(Geometry geometry, int states) {
        int vertices = stream.put(geometry.vertices, Geometry.VERTEX_FLOATS * geometry.vertexCount);
        int indices = stream.put(geometry.indices, geometry.indexCount);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, stream.buffer());
        glBindVertexBuffer(VERTICES, stream.buffer(), vertices, VERTEX_BYTES);
        glBindVertexBuffer(STATES, stream.buffer(), states, Integer.BYTES);
        // Through libGDX, so that its profiler counts it.
        Gdx.gl.glDrawElements(GL_TRIANGLES, geometry.indexCount, GL_UNSIGNED_SHORT, indices);
        glBindVertexArray(0);
        // Meshes that draw from client arrays rely on a stock batch leaving these clear.
        glBindBuffer(GL_ARRAY_BUFFER, 0);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    }

    private static int bytes(Geometry geometry) {
        return VERTEX_BYTES * geometry.vertexCount + Short.BYTES * geometry.indexCount;
    }

    private static void addAttribute(int location, int size, int type, int offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribFormat(location, size, type, type == GL_UNSIGNED_BYTE, offset);
        glVertexAttribBinding(location, VERTICES);
    }
}
