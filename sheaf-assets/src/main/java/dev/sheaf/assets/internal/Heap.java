package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;

/** The last of the limits. A file can be within all the others, which suit a large heap, and not fit in a small one. */
public final class Heap {
    private static final long MAX_BYTES = Runtime.getRuntime().maxMemory();
    private static final String TOO_SMALL = "it needs more memory than Java's heap has; allow more with -Xmx";

    private Heap() {}

    /** Runs a load. All that it made is garbage once it has failed, so the program can go on. */
    public static <T> T load(Asset file, Step<T> load) throws AssetException {
        try {
            return load.run();
        } catch (OutOfMemoryError e) {
            throw new AssetException(file.toString(), TOO_SMALL, e);
        }
    }

    /** Refuses what would not fit in the whole heap. Filling it first would take the collector many seconds. */
    public static void require(long bytes, Element at) throws AssetException {
        if (bytes > MAX_BYTES) {
            throw at.error(TOO_SMALL);
        }
    }
}
