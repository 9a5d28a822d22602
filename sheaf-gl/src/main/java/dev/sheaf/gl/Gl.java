package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_FALSE;
import static org.lwjgl.opengl.GL11C.GL_NEAREST;
import static org.lwjgl.opengl.GL11C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL15C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL20C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL20C.GL_INFO_LOG_LENGTH;
import static org.lwjgl.opengl.GL20C.GL_LINK_STATUS;
import static org.lwjgl.system.JNI.callI;
import static org.lwjgl.system.JNI.callP;
import static org.lwjgl.system.JNI.callPI;
import static org.lwjgl.system.JNI.callPJI;
import static org.lwjgl.system.JNI.callPPP;
import static org.lwjgl.system.JNI.callPPPV;
import static org.lwjgl.system.JNI.callPPV;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.JNI.callZ;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCalloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.sheaf.gpu.GpuException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.FunctionProvider;

/**
 * The OpenGL functions that the device calls, as one context has them.
 *
 * <p>LWJGL's own bindings keep one function table for the whole process, and its OpenGL and OpenGL ES bindings exclude
 * each other. Calling through addresses lets one device class serve both APIs, in one process, beside a host that has
 * set LWJGL up in its own way.
 */
final class Gl {
    /** The entry points, named as in the specification. */
    private enum Entry {
        ActiveTexture,
        AttachShader,
        BindBuffer,
        BindBufferBase,
        BindBufferRange,
        BindFramebuffer,
        BindSampler,
        BindTexture,
        BindVertexArray,
        BlendEquation,
        BlendEquationSeparate,
        BlendEquationSeparatei,
        BlendFuncSeparate,
        BlendFuncSeparatei,
        BlitFramebuffer,
        BufferData,
        BufferStorage("EXT"),
        CheckFramebufferStatus,
        Clear,
        ClearBufferfi,
        ClearColor,
        ClientWaitSync,
        ClipControl("EXT"),
        ColorMask,
        ColorMaski,
        CompileShader,
        CopyBufferSubData,
        CopyTexSubImage2D,
        CreateProgram,
        CreateShader,
        DebugMessageCallback("KHR"),
        DeleteBuffers,
        DeleteFramebuffers,
        DeleteProgram,
        DeleteQueries,
        DeleteSamplers,
        DeleteShader,
        DeleteSync,
        DeleteTextures,
        DeleteVertexArrays,
        DepthFunc,
        DepthMask,
        DepthRangef,
        Disable,
        Disablei,
        DispatchCompute,
        DrawElements,
        DrawElementsIndirect,
        Enable,
        Enablei,
        FenceSync,
        Flush,
        FramebufferTexture2D,
        GenBuffers,
        GenFramebuffers,
        GenQueries,
        GenSamplers,
        GenTextures,
        GenVertexArrays,
        GetError,
        GetFloatv,
        GetInteger64i_v,
        GetInteger64v,
        GetIntegeri_v,
        GetIntegerv,
        GetProgramInfoLog,
        GetProgramiv,
        GetQueryObjectui64v("EXT"),
        GetShaderInfoLog,
        GetShaderiv,
        GetString,
        GetStringi,
        GetUniformLocation,
        IsEnabledi,
        LinkProgram,
        MapBufferRange,
        MemoryBarrier,
        MultiDrawElementsIndirect,
        PixelStorei,
        PolygonMode,
        ProvokingVertex,
        QueryCounter("EXT"),
        ReadPixels,
        SamplerParameteri,
        Scissor,
        ShaderSource,
        StencilFunc,
        StencilFuncSeparate,
        StencilMask,
        StencilMaskSeparate,
        StencilOp,
        StencilOpSeparate,
        TexStorage2D,
        TexStorage3D,
        TexSubImage2D,
        TexSubImage3D,
        Uniform4uiv,
        UnmapBuffer,
        UseProgram,
        Viewport;

        /** What OpenGL ES adds to the name, where it has the function only as an extension. */
        private final String esSuffix;

        Entry() {
            this("");
        }

        Entry(String esSuffix) {
            this.esSuffix = esSuffix;
        }
    }

    /** The kinds of object that are made and deleted by name. */
    enum Kind {
        BUFFER(Entry.GenBuffers, Entry.DeleteBuffers),
        FRAMEBUFFER(Entry.GenFramebuffers, Entry.DeleteFramebuffers),
        QUERY(Entry.GenQueries, Entry.DeleteQueries),
        SAMPLER(Entry.GenSamplers, Entry.DeleteSamplers),
        TEXTURE(Entry.GenTextures, Entry.DeleteTextures),
        VERTEX_ARRAY(Entry.GenVertexArrays, Entry.DeleteVertexArrays);

        private final Entry generate;
        private final Entry delete;

        Kind(Entry generate, Entry delete) {
            this.generate = generate;
            this.delete = delete;
        }
    }

    private static final int SCRATCH_BYTES = 4096;

    /** Whether the context is OpenGL ES. */
    final boolean es;

    final FunctionProvider functions;

    private final long[] addresses;
    private final ByteBuffer scratchMemory = BufferUtils.createByteBuffer(SCRATCH_BYTES);
    private final IntBuffer scratchWords = scratchMemory.asIntBuffer();

    /** Loads the functions of the current context. */
    Gl(FunctionProvider functions) {
        this.functions = functions;
        long version = callP(GL_VERSION, functions.getFunctionAddress("glGetString"));
        if (version == NULL) {
            throw new IllegalStateException("No OpenGL context is current on this thread");
        }
        es = memUTF8(version).startsWith("OpenGL ES");
        addresses = Stream.of(Entry.values())
                .mapToLong(entry -> functions.getFunctionAddress("gl" + entry + (es ? entry.esSuffix : "")))
                .toArray();
    }

    int create(Kind kind) {
        callPV(1, scratch(), at(kind.generate));
        return memGetInt(scratch());
    }

    void delete(Kind kind, int name) {
        memPutInt(scratch(), name);
        callPV(1, scratch(), at(kind.delete));
    }

    int integer(int name) {
        callPV(name, scratch(), at(Entry.GetIntegerv));
        return memGetInt(scratch());
    }

    long integer64(int name) {
        callPV(name, scratch(), at(Entry.GetInteger64v));
        return memGetLong(scratch());
    }

    long integer64(int name, int index) {
        callPV(name, index, scratch(), at(Entry.GetInteger64i_v));
        return memGetLong(scratch());
    }

    void integers(int name, int[] values) {
        callPV(name, scratch(), at(Entry.GetIntegerv));
        scratchWords.get(0, values);
    }

    void integers(int name, int index, int[] values) {
        callPV(name, index, scratch(), at(Entry.GetIntegeri_v));
        scratchWords.get(0, values);
    }

    void floatBits(int name, int[] values) {
        callPV(name, scratch(), at(Entry.GetFloatv));
        scratchWords.get(0, values);
    }

    boolean isEnabled(int capability, int index) {
        return callZ(capability, index, at(Entry.IsEnabledi));
    }

    void set(int capability, boolean on) {
        callV(capability, at(on ? Entry.Enable : Entry.Disable));
    }

    void set(int capability, int index, boolean on) {
        callV(capability, index, at(on ? Entry.Enablei : Entry.Disablei));
    }

    /** Sets a draw buffer's two equations and four factors. */
    void blending(int buffer, int[] values) {
        callV(buffer, values[0], values[1], at(Entry.BlendEquationSeparatei));
        callV(buffer, values[2], values[3], values[4], values[5], at(Entry.BlendFuncSeparatei));
    }

    /** Sets a face's test, its three operations and its write mask. */
    void stencilFace(int face, int[] values) {
        callV(face, values[0], values[1], values[2], at(Entry.StencilFuncSeparate));
        callV(face, values[3], values[4], values[5], at(Entry.StencilOpSeparate));
        callV(face, values[6], at(Entry.StencilMaskSeparate));
    }

    /** Copies the colours of the read framebuffer to the draw one. A window's row 0 is at its bottom. */
    void blitUpsideDown(int width, int height) {
        callV(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST, at(Entry.BlitFramebuffer));
    }

    String string(int name) {
        return memUTF8(callP(name, at(Entry.GetString)));
    }

    String string(int name, int index) {
        return memUTF8(callP(name, index, at(Entry.GetStringi)));
    }

    long queryResult(int query) {
        callPV(query, GL_QUERY_RESULT, scratch(), at(Entry.GetQueryObjectui64v));
        return memGetLong(scratch());
    }

    /** Returns the compiler's messages if a shader failed to compile, and otherwise null. */
    @Nullable
    String compileError(int shader) {
        return failure(shader, GL_COMPILE_STATUS, Entry.GetShaderiv, Entry.GetShaderInfoLog);
    }

    /** Returns the linker's messages if a program failed to link, and otherwise null. */
    @Nullable
    String linkError(int program) {
        return failure(program, GL_LINK_STATUS, Entry.GetProgramiv, Entry.GetProgramInfoLog);
    }

    /** Sets an array of {@code uvec4}. */
    void uniform(int location, int[] words) {
        scratchWords.put(0, words);
        callPV(location, words.length / 4, scratch(), at(Entry.Uniform4uiv));
    }

    /** Throws if the driver has run out of memory, which it otherwise reports only by drawing nothing. */
    void checkAllocation(String what, long bytes) {
        if (getError() == GL_OUT_OF_MEMORY) {
            throw new GpuException("The GPU has no memory left for a " + what + " of " + bytes + " bytes");
        }
    }

    void activeTexture(int unit) {
        callV(unit, at(Entry.ActiveTexture));
    }

    void attachShader(int program, int shader) {
        callV(program, shader, at(Entry.AttachShader));
    }

    void bindBuffer(int target, int buffer) {
        callV(target, buffer, at(Entry.BindBuffer));
    }

    void bindBufferBase(int target, int index, int buffer) {
        callV(target, index, buffer, at(Entry.BindBufferBase));
    }

    void bindBufferRange(int target, int index, int buffer, long offset, long size) {
        callPPV(target, index, buffer, offset, size, at(Entry.BindBufferRange));
    }

    void bindFramebuffer(int target, int framebuffer) {
        callV(target, framebuffer, at(Entry.BindFramebuffer));
    }

    void bindSampler(int unit, int sampler) {
        callV(unit, sampler, at(Entry.BindSampler));
    }

    void bindTexture(int target, int texture) {
        callV(target, texture, at(Entry.BindTexture));
    }

    void bindVertexArray(int array) {
        callV(array, at(Entry.BindVertexArray));
    }

    void blendEquation(int mode) {
        callV(mode, at(Entry.BlendEquation));
    }

    void blendEquationSeparate(int color, int alpha) {
        callV(color, alpha, at(Entry.BlendEquationSeparate));
    }

    void blendFuncSeparate(int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha) {
        callV(sourceColor, destinationColor, sourceAlpha, destinationAlpha, at(Entry.BlendFuncSeparate));
    }

    void bufferData(int target, long size, long data, int usage) {
        callPPV(target, size, data, usage, at(Entry.BufferData));
    }

    void bufferStorage(int target, long size, long data, int flags) {
        callPPV(target, size, data, flags, at(Entry.BufferStorage));
    }

    int checkFramebufferStatus(int target) {
        return callI(target, at(Entry.CheckFramebufferStatus));
    }

    void clear(int mask) {
        callV(mask, at(Entry.Clear));
    }

    void clearBufferfi(int buffer, int drawBuffer, float depth, int stencil) {
        callV(buffer, drawBuffer, depth, stencil, at(Entry.ClearBufferfi));
    }

    void clearColor(float red, float green, float blue, float alpha) {
        callV(red, green, blue, alpha, at(Entry.ClearColor));
    }

    int clientWaitSync(long sync, int flags, long timeout) {
        return callPJI(sync, flags, timeout, at(Entry.ClientWaitSync));
    }

    void clipControl(int origin, int depth) {
        callV(origin, depth, at(Entry.ClipControl));
    }

    void colorMask(int buffer, int[] mask) {
        callV(buffer, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0, at(Entry.ColorMaski));
    }

    void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        callV(red, green, blue, alpha, at(Entry.ColorMask));
    }

    void compileShader(int shader) {
        callV(shader, at(Entry.CompileShader));
    }

    void copyBufferSubData(int from, int to, long fromOffset, long toOffset, long size) {
        callPPPV(from, to, fromOffset, toOffset, size, at(Entry.CopyBufferSubData));
    }

    void copyTexSubImage2D(int target, int level, int toX, int toY, int fromX, int fromY, int width, int height) {
        callV(target, level, toX, toY, fromX, fromY, width, height, at(Entry.CopyTexSubImage2D));
    }

    int createProgram() {
        return callI(at(Entry.CreateProgram));
    }

    int createShader(int type) {
        return callI(type, at(Entry.CreateShader));
    }

    void debugMessageCallback(long callback, long user) {
        callPPV(callback, user, at(Entry.DebugMessageCallback));
    }

    void deleteProgram(int program) {
        callV(program, at(Entry.DeleteProgram));
    }

    void deleteShader(int shader) {
        callV(shader, at(Entry.DeleteShader));
    }

    void deleteSync(long sync) {
        callPV(sync, at(Entry.DeleteSync));
    }

    void depthFunc(int function) {
        callV(function, at(Entry.DepthFunc));
    }

    void depthMask(boolean write) {
        callV(write, at(Entry.DepthMask));
    }

    void depthRange(float near, float far) {
        callV(near, far, at(Entry.DepthRangef));
    }

    void disable(int capability) {
        callV(capability, at(Entry.Disable));
    }

    void dispatchCompute(int x, int y, int z) {
        callV(x, y, z, at(Entry.DispatchCompute));
    }

    void drawElements(int mode, int count, int type, long offset) {
        callPV(mode, count, type, offset, at(Entry.DrawElements));
    }

    void drawElementsIndirect(int mode, int type, long offset) {
        callPV(mode, type, offset, at(Entry.DrawElementsIndirect));
    }

    void enable(int capability) {
        callV(capability, at(Entry.Enable));
    }

    long fenceSync(int condition, int flags) {
        return callP(condition, flags, at(Entry.FenceSync));
    }

    void flush() {
        callV(at(Entry.Flush));
    }

    void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        callV(target, attachment, textureTarget, texture, level, at(Entry.FramebufferTexture2D));
    }

    int getError() {
        return callI(at(Entry.GetError));
    }

    int getUniformLocation(int program, long name) {
        return callPI(program, name, at(Entry.GetUniformLocation));
    }

    void linkProgram(int program) {
        callV(program, at(Entry.LinkProgram));
    }

    long mapBufferRange(int target, long offset, long length, int access) {
        return callPPP(target, offset, length, access, at(Entry.MapBufferRange));
    }

    void memoryBarrier(int barriers) {
        callV(barriers, at(Entry.MemoryBarrier));
    }

    void multiDrawElementsIndirect(int mode, int type, long offset, int count, int stride) {
        callPV(mode, type, offset, count, stride, at(Entry.MultiDrawElementsIndirect));
    }

    void pixelStorei(int name, int value) {
        callV(name, value, at(Entry.PixelStorei));
    }

    void polygonMode(int face, int mode) {
        callV(face, mode, at(Entry.PolygonMode));
    }

    void provokingVertex(int convention) {
        callV(convention, at(Entry.ProvokingVertex));
    }

    void queryCounter(int query, int target) {
        callV(query, target, at(Entry.QueryCounter));
    }

    void readPixels(int x, int y, int width, int height, int format, int type, long offset) {
        callPV(x, y, width, height, format, type, offset, at(Entry.ReadPixels));
    }

    void samplerParameteri(int sampler, int name, int value) {
        callV(sampler, name, value, at(Entry.SamplerParameteri));
    }

    void scissor(int x, int y, int width, int height) {
        callV(x, y, width, height, at(Entry.Scissor));
    }

    void shaderSource(int shader, int count, long strings, long lengths) {
        callPPV(shader, count, strings, lengths, at(Entry.ShaderSource));
    }

    void stencilFunc(int function, int reference, int mask) {
        callV(function, reference, mask, at(Entry.StencilFunc));
    }

    void stencilMask(int mask) {
        callV(mask, at(Entry.StencilMask));
    }

    void stencilOp(int stencilFail, int depthFail, int pass) {
        callV(stencilFail, depthFail, pass, at(Entry.StencilOp));
    }

    void texStorage2D(int target, int levels, int format, int width, int height) {
        callV(target, levels, format, width, height, at(Entry.TexStorage2D));
    }

    void texStorage3D(int target, int levels, int format, int width, int height, int depth) {
        callV(target, levels, format, width, height, depth, at(Entry.TexStorage3D));
    }

    void texSubImage2D(int target, int level, int x, int y, int width, int height, int format, int type, long offset) {
        callPV(target, level, x, y, width, height, format, type, offset, at(Entry.TexSubImage2D));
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
        callPV(target, level, x, y, z, width, height, depth, format, type, offset, at(Entry.TexSubImage3D));
    }

    boolean unmapBuffer(int target) {
        return callZ(target, at(Entry.UnmapBuffer));
    }

    void useProgram(int program) {
        callV(program, at(Entry.UseProgram));
    }

    void viewport(int x, int y, int width, int height) {
        callV(x, y, width, height, at(Entry.Viewport));
    }

    private @Nullable String failure(int object, int status, Entry getStatus, Entry getLog) {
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
            memFree(log);
        }
    }

    private long scratch() {
        return memAddress(scratchMemory);
    }

    @SuppressWarnings("EnumOrdinal") // the table is built from values()
    private long at(Entry entry) {
        return addresses[entry.ordinal()];
    }
}
