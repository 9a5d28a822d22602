package dev.sheaf.gl;

import static org.lwjgl.system.MemoryUtil.memAddress;

import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;

/** A group of one context's functions, with memory for the arguments that they take by address. */
abstract class GlCalls {
    private static final int SCRATCH_WORDS = 256;

    final IntBuffer scratchWords = BufferUtils.createIntBuffer(SCRATCH_WORDS);

    private final long[] addresses;

    GlCalls(long[] addresses) {
        this.addresses = addresses;
    }

    final long scratch() {
        return memAddress(scratchWords);
    }

    @SuppressWarnings("EnumOrdinal") // the table is built from values()
    final long at(GlEntry entry) {
        return addresses[entry.ordinal()];
    }
}
