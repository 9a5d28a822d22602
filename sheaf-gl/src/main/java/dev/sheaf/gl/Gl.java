package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL13C.GL_SAMPLES;
import static org.lwjgl.opengl.GL15C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_2D_MULTISAMPLE;
import static org.lwjgl.opengl.GL42C.GL_NUM_SAMPLE_COUNTS;
import static org.lwjgl.system.JNI.callI;
import static org.lwjgl.system.JNI.callP;
import static org.lwjgl.system.JNI.callPJI;
import static org.lwjgl.system.JNI.callPPV;
import static org.lwjgl.system.JNI.callPV;
import static org.lwjgl.system.JNI.callV;
import static org.lwjgl.system.JNI.callZ;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import java.util.stream.IntStream;
import org.lwjgl.system.FunctionProvider;

/**
 * The OpenGL functions that the device calls, as one context has them. Names, queries and fences are here, and the
 * rest are in groups.
 *
 * <p>LWJGL's own bindings keep one function table for the whole process, and its OpenGL and OpenGL ES bindings exclude
 * each other. Calling through addresses lets one device class serve both APIs, in one process, beside a host that has
 * set LWJGL up in its own way.
 */
final class Gl extends GlCalls {
    /** The kinds of object that are made and deleted by name. */
    enum Kind {
        BUFFER(GlEntry.GenBuffers, GlEntry.DeleteBuffers),
        FRAMEBUFFER(GlEntry.GenFramebuffers, GlEntry.DeleteFramebuffers),
        QUERY(GlEntry.GenQueries, GlEntry.DeleteQueries),
        SAMPLER(GlEntry.GenSamplers, GlEntry.DeleteSamplers),
        TEXTURE(GlEntry.GenTextures, GlEntry.DeleteTextures),
        VERTEX_ARRAY(GlEntry.GenVertexArrays, GlEntry.DeleteVertexArrays);

        private final GlEntry generate;
        private final GlEntry delete;

        Kind(GlEntry generate, GlEntry delete) {
            this.generate = generate;
            this.delete = delete;
        }
    }

    /** Whether the context is OpenGL ES. */
    final boolean es;

    final FunctionProvider functions;
    final GlFaults faults = new GlFaults(this::getError);
    final StateCalls state;
    final ProgramCalls programs;
    final MemoryCalls memory;
    final DrawingCalls drawing;

    private Gl(FunctionProvider functions, boolean es, long[] addresses) {
        super(addresses);
        this.functions = functions;
        this.es = es;
        state = new StateCalls(addresses);
        programs = new ProgramCalls(addresses);
        memory = new MemoryCalls(addresses);
        drawing = new DrawingCalls(addresses);
    }

    /** Loads the functions of the current context. */
    static Gl load(FunctionProvider functions) {
        long version = callP(GL_VERSION, functions.getFunctionAddress("glGetString"));
        if (version == NULL) {
            throw new IllegalStateException("No OpenGL context is current on this thread");
        }
        boolean es = memUTF8(version).startsWith("OpenGL ES");
        return new Gl(functions, es, GlEntry.load(functions, es));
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
        callPV(name, scratch(), at(GlEntry.GetIntegerv));
        return memGetInt(scratch());
    }

    long integer64(int name) {
        callPV(name, scratch(), at(GlEntry.GetInteger64v));
        return memGetLong(scratch());
    }

    long integer64(int name, int index) {
        callPV(name, index, scratch(), at(GlEntry.GetInteger64i_v));
        return memGetLong(scratch());
    }

    void integers(int name, int[] values) {
        callPV(name, scratch(), at(GlEntry.GetIntegerv));
        scratchWords.get(0, values);
    }

    void integers(int name, int index, int[] values) {
        callPV(name, index, scratch(), at(GlEntry.GetIntegeri_v));
        scratchWords.get(0, values);
    }

    int floatBits(int name) {
        callPV(name, scratch(), at(GlEntry.GetFloatv));
        return memGetInt(scratch());
    }

    void floatBits(int name, int[] values) {
        callPV(name, scratch(), at(GlEntry.GetFloatv));
        scratchWords.get(0, values);
    }

    boolean isEnabled(int capability, int index) {
        return callZ(capability, index, at(GlEntry.IsEnabledi));
    }

    String string(int name) {
        return memUTF8(callP(name, at(GlEntry.GetString)));
    }

    String string(int name, int index) {
        return memUTF8(callP(name, index, at(GlEntry.GetStringi)));
    }

    long queryResult(int query) {
        callPV(query, GL_QUERY_RESULT, scratch(), at(GlEntry.GetQueryObjectui64v));
        return memGetLong(scratch());
    }

    /** Has {@link #faults} ask whether the context has been reset, if it can tell. */
    void watchResets(GlFeatures features) {
        String suffix = features.robustnessSuffix(es);
        long function = suffix == null ? NULL : functions.getFunctionAddress("glGetGraphicsResetStatus" + suffix);
        if (function != NULL) {
            faults.watchResets(() -> callI(function));
        }
    }

    int clientWaitSync(long sync, int flags, long timeout) {
        return callPJI(sync, flags, timeout, at(GlEntry.ClientWaitSync));
    }

    void debugMessageCallback(long callback, long user) {
        callPPV(callback, user, at(GlEntry.DebugMessageCallback));
    }

    void deleteSync(long sync) {
        callPV(sync, at(GlEntry.DeleteSync));
    }

    long fenceSync(int condition, int flags) {
        return callP(condition, flags, at(GlEntry.FenceSync));
    }

    void flush() {
        callV(at(GlEntry.Flush));
    }

    private int getError() {
        return callI(at(GlEntry.GetError));
    }

    void queryCounter(int query, int target) {
        callV(query, target, at(GlEntry.QueryCounter));
    }

    /** Returns the sum of the sample counts that a texture of a format can have, of those that are powers of two. */
    int sampleCounts(int format) {
        callPV(GL_TEXTURE_2D_MULTISAMPLE, format, GL_NUM_SAMPLE_COUNTS, 1, scratch(), at(GlEntry.GetInternalformativ));
        int count = scratchWords.get(0);
        callPV(GL_TEXTURE_2D_MULTISAMPLE, format, GL_SAMPLES, count, scratch(), at(GlEntry.GetInternalformativ));
        return IntStream.range(0, count)
                .map(scratchWords::get)
                .filter(samples -> Integer.bitCount(samples) == 1)
                .reduce(1, (a, b) -> a | b);
    }
}
