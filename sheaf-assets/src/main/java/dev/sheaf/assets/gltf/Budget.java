package dev.sheaf.assets.gltf;

import dev.sheaf.assets.AssetException;
import java.util.Locale;

/**
 * The limits on what one file may ask for. References multiply: a thousand nodes can each name a mesh of a thousand
 * primitives. So the totals are counted, and counted before anything of their size is made.
 */
final class Budget {
    enum Kind {
        NODES(2_000_000, "nodes"),
        PRIMITIVES(1_000_000, "primitives, counting each again for each pose"),
        INSTANCES(32_000_000, "instances, counting each primitive of each copy"),
        VERTICES(200_000_000, "indices and vertices, counting each again for a skin or morph target"),
        UNBACKED(1 << 20, "elements of accessors that have no bufferView"),
        IMAGE_BYTES(8_000_000_000L, "bytes of image files"),
        PIXELS(1 << 30, "pixels of texture");

        private final long limit;
        private final String what;

        Kind(long limit, String what) {
            this.limit = limit;
            this.what = what;
        }
    }

    private final long[] spent = new long[Kind.values().length];

    @SuppressWarnings("EnumOrdinal") // The totals never leave this object.
    void spend(Kind kind, long amount, Place place) throws AssetException {
        spent[kind.ordinal()] += amount;
        if (spent[kind.ordinal()] > kind.limit) {
            throw place.error(String.format(
                    Locale.ROOT, "with this, the model is past the limit of %,d %s", kind.limit, kind.what));
        }
    }
}
