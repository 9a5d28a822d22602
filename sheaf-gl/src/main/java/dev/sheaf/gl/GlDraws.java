package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER;

import dev.sheaf.gpu.device.Commands;

/** Issues a draw with the functions that the context's version has. */
final class GlDraws {
    private final Gl gl;
    private final boolean directBaseVertex;
    private final int[] command = new int[Commands.INDIRECT_BYTES / Integer.BYTES];

    /** Holds the command of a direct draw on OpenGL ES 3.1, where only an indirect one has a base vertex. */
    private final int commandBuffer;

    GlDraws(Gl gl, GlFeatures features) {
        this.gl = gl;
        directBaseVertex = !gl.es || features.version() >= 32;
        commandBuffer = gl.create(Gl.Kind.BUFFER);
    }

    void direct(int indexCount, int instanceCount, int firstIndex, int baseVertex, int firstInstance) {
        long offset = (long) firstIndex * Integer.BYTES;
        if (firstInstance != 0) {
            gl.drawing.drawElementsInstancedBaseVertexBaseInstance(
                    GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, offset, instanceCount, baseVertex, firstInstance);
        } else if (baseVertex == 0) {
            gl.drawing.drawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, offset, instanceCount);
        } else if (directBaseVertex) {
            gl.drawing.drawElementsInstancedBaseVertex(
                    GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, offset, instanceCount, baseVertex);
        } else {
            command[0] = indexCount;
            command[1] = instanceCount;
            command[2] = firstIndex;
            command[3] = baseVertex;
            gl.memory.bindBuffer(GL_DRAW_INDIRECT_BUFFER, commandBuffer);
            gl.memory.bufferData(GL_DRAW_INDIRECT_BUFFER, command);
            gl.drawing.drawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, 0);
        }
    }

    void indirect(int buffer, long offset, int count) {
        gl.memory.bindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer);
        if (gl.es) {
            for (long i = 0; i < count; i++) {
                gl.drawing.drawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, offset + i * Commands.INDIRECT_BYTES);
            }
        } else {
            gl.drawing.multiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, offset, count, Commands.INDIRECT_BYTES);
        }
    }

    void close() {
        gl.delete(Gl.Kind.BUFFER, commandBuffer);
    }
}
