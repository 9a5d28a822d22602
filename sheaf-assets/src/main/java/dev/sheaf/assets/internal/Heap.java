package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;

/** The last of the limits. A file can be within all the others, which suit a large heap, and not fit in a small one. */
public final class Heap {
    private Heap() {}

    /** Runs a load. All that it made is garbage once it has failed, so the program can go on. */
    public static <T> T load(Asset file, Step<T> load) throws AssetException {
        try {
            return load.run();
        } catch (OutOfMemoryError e) {
            throw new AssetException(
                    file.toString(), "it needs more memory than Java's heap has; allow more with -Xmx", e);
        }
    }
}
