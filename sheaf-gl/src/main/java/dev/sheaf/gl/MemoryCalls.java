package dev.sheaf.gl;

import static org.lwjgl.opengl.GL15C.GL_STREAM_DRAW;
import static org.lwjgl.system.JNI.callPPP;
import static org.lwjgl.system.JNI.callPPPV;
import static org.lwjgl.system.JNI.callPPV;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.JNI.callZ;

/** The functions that allocate, fill and bind buffers, textures and samplers. */
final class MemoryCalls extends GlCalls {
    MemoryCalls(long[] addresses) {
        super(addresses);
    }

    void activeTexture(int unit) {
        callV(unit, at(GlEntry.ActiveTexture));
    }

    void bindBuffer(int target, int buffer) {
        callV(target, buffer, at(GlEntry.BindBuffer));
    }

    void bindBufferBase(int target, int index, int buffer) {
        callV(target, index, buffer, at(GlEntry.BindBufferBase));
    }

    void bindBufferRange(int target, int index, int buffer, long offset, long size) {
        callPPV(target, index, buffer, offset, size, at(GlEntry.BindBufferRange));
    }

    void bindImageTexture(int unit, int texture, int level, boolean layered, int layer, int access, int format) {
        callV(unit, texture, level, layered, layer, access, format, at(GlEntry.BindImageTexture));
    }

    void bindSampler(int unit, int sampler) {
        callV(unit, sampler, at(GlEntry.BindSampler));
    }

    void bindTexture(int target, int texture) {
        callV(target, texture, at(GlEntry.BindTexture));
    }

    void bufferData(int target, long size, long data, int usage) {
        callPPV(target, size, data, usage, at(GlEntry.BufferData));
    }

    /** Gives the buffer at a target new storage that holds some words. Draws that read the old do not delay it. */
    void bufferData(int target, int[] words) {
        scratchWords.put(0, words);
        bufferData(target, (long) words.length * Integer.BYTES, scratch(), GL_STREAM_DRAW);
    }

    void bufferStorage(int target, long size, long data, int flags) {
        callPPV(target, size, data, flags, at(GlEntry.BufferStorage));
    }

    void copyBufferSubData(int from, int to, long fromOffset, long toOffset, long size) {
        callPPPV(from, to, fromOffset, toOffset, size, at(GlEntry.CopyBufferSubData));
    }

    void copyTexSubImage2D(int target, int level, int toX, int toY, int fromX, int fromY, int width, int height) {
        callV(target, level, toX, toY, fromX, fromY, width, height, at(GlEntry.CopyTexSubImage2D));
    }

    void generateMipmap(int target) {
        callV(target, at(GlEntry.GenerateMipmap));
    }

    long mapBufferRange(int target, long offset, long length, int access) {
        return callPPP(target, offset, length, access, at(GlEntry.MapBufferRange));
    }

    void samplerParameteri(int sampler, int name, int value) {
        callV(sampler, name, value, at(GlEntry.SamplerParameteri));
    }

    void texStorage2D(int target, int levels, int format, int width, int height) {
        callV(target, levels, format, width, height, at(GlEntry.TexStorage2D));
    }

    void texStorage2DMultisample(int target, int samples, int format, int width, int height, boolean fixedPlaces) {
        callV(target, samples, format, width, height, fixedPlaces, at(GlEntry.TexStorage2DMultisample));
    }

    void texStorage3D(int target, int levels, int format, int width, int height, int depth) {
        callV(target, levels, format, width, height, depth, at(GlEntry.TexStorage3D));
    }

    void texSubImage2D(int target, int level, int x, int y, int width, int height, int format, int type, long offset) {
        callPV(target, level, x, y, width, height, format, type, offset, at(GlEntry.TexSubImage2D));
    }

    void texSubImage3D(
            int target,
            int level,
            int x,
            int y,
            int z,
            int width,
            int height,
            int depth,
            int format,
            int type,
            long offset) {
        callPV(target, level, x, y, z, width, height, depth, format, type, offset, at(GlEntry.TexSubImage3D));
    }

    boolean unmapBuffer(int target) {
        return callZ(target, at(GlEntry.UnmapBuffer));
    }
}
