package dev.sheaf.vulkan;

import org.lwjgl.system.libc.LibCStdlib;

/**
 * Spares a software driver the page faults of its own scratch memory. Mesa allocates and frees megabytes in small blocks for each
 * frame, and glibc gives them back to the system each time, which took a third of the time for small sprites. It stops doing so for
 * amounts up to twice the largest block that the process has ever freed, if that was under 32 MiB.
 */
final class SoftwareHeap {
    private static final long BLOCK_BYTES = 31 << 20;

    private SoftwareHeap() {}

    /** Frees such a block. Its pages are never touched, so with any other allocator this does nothing. */
    static void keepFreedMemory() {
        LibCStdlib.nfree(LibCStdlib.nmalloc(BLOCK_BYTES));
    }
}
