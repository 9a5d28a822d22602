package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.util.Optional;

/** Looks for a file that may well be missing, because editors save the path that it had on the artist's computer. */
public final class References {
    private References() {}

    /** Returns what a reference in a file names, if that is a local file that can be read. */
    public static Optional<Asset> find(Asset from, String reference) {
        try {
            return reference.isEmpty()
                    ? Optional.empty()
                    : Optional.of(from.resolve(reference)).filter(Asset::exists);
        } catch (AssetException notLocal) {
            return Optional.empty();
        }
    }

    /** Returns a reference without its folders. */
    public static String lastPart(String reference) {
        return reference.substring(Math.max(reference.lastIndexOf('/'), reference.lastIndexOf('\\')) + 1);
    }
}
