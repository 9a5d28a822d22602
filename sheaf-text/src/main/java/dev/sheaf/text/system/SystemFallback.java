package dev.sheaf.text.system;

import dev.sheaf.text.face.Face;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds an installed face for a cluster, among fonts in order of preference. It reads their characters only as far down
 * the list as it has to, and once. The answer depends on the cluster alone, never on what was asked before.
 */
public final class SystemFallback {
    @SuppressWarnings("ArrayRecordComponent") // Never compared as a record.
    private record Answer(
            int[] cluster, boolean color, @Nullable Face face) {}

    private final List<InstalledFont> fonts;
    private final int weight;
    private final boolean italic;

    /** Threads may race on these, as an answer is immutable and a lost one is only worked out again. */
    private final @Nullable Answer[] recent = new Answer[4096];

    /** Every character of every font, once a search has failed and so has read them all. */
    private volatile @Nullable BitSet available;

    SystemFallback(List<InstalledFont> fonts, int weight, boolean italic) {
        this.fonts = fonts;
        this.weight = weight;
        this.italic = italic;
    }

    /** Returns the first face that has all of the characters, and is or is not in colour, or null. */
    public @Nullable Face find(int[] cluster, boolean color) {
        int slot = (2 * Arrays.hashCode(cluster) + (color ? 1 : 0)) & (recent.length - 1);
        Answer answer = recent[slot];
        if (answer == null || answer.color != color || !Arrays.equals(answer.cluster, cluster)) {
            answer = new Answer(cluster, color, search(cluster, color));
            recent[slot] = answer;
        }
        return answer.face;
    }

    private @Nullable Face search(int[] cluster, boolean color) {
        BitSet known = available;
        for (int i = 0; known != null && i < cluster.length; i++) {
            if (!known.get(cluster[i])) {
                return null;
            }
        }
        for (InstalledFont font : fonts) {
            if (font.description.color() == color && font.repertoire().hasAll(cluster)) {
                Face face = font.face(weight, italic);
                if (face != null) {
                    return face;
                }
            }
        }
        if (known == null && !color) {
            BitSet all = new BitSet();
            fonts.forEach(font -> font.repertoire().addTo(all));
            available = all;
        }
        return null;
    }
}
