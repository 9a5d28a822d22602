package dev.sheaf.text.shaping;

import dev.sheaf.text.face.Face;
import dev.sheaf.text.system.StandardFaces;
import dev.sheaf.text.system.SystemFonts;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The faces that a font tries for each cluster: its own, its fallbacks, and then perhaps the standard one and the system's.
 * A cluster always comes from one face, so that marks fit their letter and the parts of an emoji join.
 *
 * @param faces the font's own face, followed by its fallbacks
 */
public record FaceChain(List<Face> faces, boolean system) {
    /** The longest emoji has 15 chars. Looking no further keeps a flood of marks cheap. */
    private static final int MAX_CLUSTER = 32;

    private static final int KEYCAP = 0x20E3;

    public FaceChain {
        // Fonts are compared for every cached string, and this kind of list does that with no iterator.
        faces = new ArrayList<>(faces);
    }

    public Face primary() {
        return faces.get(0);
    }

    /** Returns the face for a cluster, or null if nothing of it shows, so that any face will do. */
    @Nullable
    Face faceFor(char[] text, int start, int end, Locale language) {
        int limit = Math.min(end, start + MAX_CLUSTER);
        int[] visible = new int[limit - start];
        int count = 0;
        boolean emoji = false;
        for (int i = start; i < limit; ) {
            int c = Character.codePointAt(text, i, end);
            i += Character.charCount(c);
            emoji = c != Characters.TEXT_STYLE
                    && (emoji || c == Characters.EMOJI_STYLE || c == KEYCAP || Characters.isEmoji(c));
            if (c == '\t' || !Characters.isInvisible(c)) {
                visible[count++] = standIn(c);
            }
        }
        if (count == 0) {
            return null;
        }
        int[] cluster = count == visible.length ? visible : Arrays.copyOf(visible, count);
        int[] composed = count == 1 ? cluster : compose(cluster);
        Face face = find(cluster, composed, emoji, language);
        if (face == null && count > 1) {
            int[] base = {cluster[0]};
            face = find(base, base, emoji, language);
        }
        return face == null ? primary() : face;
    }

    private @Nullable Face find(int[] cluster, int[] composed, boolean emoji, Locale language) {
        Face face = emoji ? search(cluster, composed, true, language) : null;
        if (face == null) {
            face = search(cluster, composed, false, language);
        }
        return face == null && !emoji ? search(cluster, composed, true, language) : face;
    }

    /** A face that the program chose serves for text even if it is in colour. */
    private @Nullable Face search(int[] cluster, int[] composed, boolean color, Locale language) {
        for (Face face : faces) {
            if ((!color || face.file().description().color()) && covers(face, cluster, composed)) {
                return face;
            }
        }
        if (!system) {
            return null;
        }
        int weight = primary().weight();
        boolean italic = primary().isItalic();
        if (!color) {
            Face standard = StandardFaces.nearest(weight, italic);
            if (covers(standard, cluster, composed)) {
                return standard;
            }
        }
        return SystemFonts.installed().fallback(weight, italic, language).find(composed, color);
    }

    private static boolean covers(Face face, int[] cluster, int[] composed) {
        return face.file().repertoire().hasAll(cluster)
                || face.file().repertoire().hasAll(composed);
    }

    /** Returns the character whose glyph is drawn for another. HarfBuzz makes any space out of the plain one. */
    private int standIn(int c) {
        int type = Character.getType(c);
        if (c == '\t'
                || (type == Character.SPACE_SEPARATOR
                        && c != 0x1680
                        && !primary().file().repertoire().has(c))) {
            return ' ';
        }
        return type == Character.SURROGATE ? 0xFFFD : c;
    }

    private static int[] compose(int[] cluster) {
        return Normalizer.normalize(new String(cluster, 0, cluster.length), Normalizer.Form.NFC)
                .codePoints()
                .toArray();
    }
}
