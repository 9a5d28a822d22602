package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_FALSE;
import static org.lwjgl.opengl.GL20C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL20C.GL_INFO_LOG_LENGTH;
import static org.lwjgl.opengl.GL20C.GL_LINK_STATUS;
import static org.lwjgl.system.JNI.callI;
import static org.lwjgl.system.JNI.callPI;
import static org.lwjgl.system.JNI.callPPV;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCalloc;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.system.MemoryUtil.nmemFree;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The functions of shaders and programs. */
final class ProgramCalls extends GlCalls {
    ProgramCalls(long[] addresses) {
        super(addresses);
    }

    void attachShader(int program, int shader) {
        callV(program, shader, at(GlEntry.AttachShader));
    }

    /** Returns the compiler's messages if a shader failed to compile, and otherwise null. */
    @Nullable
    String compileError(int shader) {
        return failure(shader, GL_COMPILE_STATUS, GlEntry.GetShaderiv, GlEntry.GetShaderInfoLog);
    }

    void compileShader(int shader) {
        callV(shader, at(GlEntry.CompileShader));
    }

    int createProgram() {
        return callI(at(GlEntry.CreateProgram));
    }

    int createShader(int type) {
        return callI(type, at(GlEntry.CreateShader));
    }

    void deleteProgram(int program) {
        callV(program, at(GlEntry.DeleteProgram));
    }

    void deleteShader(int shader) {
        callV(shader, at(GlEntry.DeleteShader));
    }

    int getUniformLocation(int program, long name) {
        return callPI(program, name, at(GlEntry.GetUniformLocation));
    }

    /** Returns the linker's messages if a program failed to link, and otherwise null. */
    @Nullable
    String linkError(int program) {
        return failure(program, GL_LINK_STATUS, GlEntry.GetProgramiv, GlEntry.GetProgramInfoLog);
    }

    void linkProgram(int program) {
        callV(program, at(GlEntry.LinkProgram));
    }

    void shaderSource(int shader, int count, long strings, long lengths) {
        callPPV(shader, count, strings, lengths, at(GlEntry.ShaderSource));
    }

    /** Sets an array of {@code uvec4}. */
    void uniform(int location, int[] words) {
        scratchWords.put(0, words);
        callPV(location, words.length / 4, scratch(), at(GlEntry.Uniform4uiv));
    }

    void useProgram(int program) {
        callV(program, at(GlEntry.UseProgram));
    }

    private @Nullable String failure(int object, int status, GlEntry getStatus, GlEntry getLog) {
        // A context that is lost writes no answer.
        memPutInt(scratch(), GL_FALSE);
        callPV(object, status, scratch(), at(getStatus));
        if (memGetInt(scratch()) != GL_FALSE) {
            return null;
        }
        callPV(object, GL_INFO_LOG_LENGTH, scratch(), at(getStatus));
        // The length is 0 when there is no log, and then nothing writes the terminator.
        ByteBuffer log = memCalloc(memGetInt(scratch()) + 1);
        try {
            callPPV(object, log.capacity(), NULL, memAddress(log), at(getLog));
            return memUTF8(memAddress(log));
        } finally {
            nmemFree(memAddress(log));
        }
    }
}
