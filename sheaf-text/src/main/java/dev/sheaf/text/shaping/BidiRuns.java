package dev.sheaf.text.shaping;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The directions in one paragraph, and the order from left to right of the pieces of any line of it. */
public final class BidiRuns {
    /** Characters of one embedding level, which is odd from right to left. */
    public record Run(int start, int end, int level) {
        public boolean rightToLeft() {
            return (level & 1) != 0;
        }
    }

    /** No character before Hebrew runs from right to left. */
    private static final char FIRST_RIGHT_TO_LEFT = 0x590;

    /**
     * The JDK pairs brackets in quadratic time, and throws once 32,768 are open. Those after this many in a paragraph are
     * ordered like other punctuation.
     */
    private static final int MAX_BRACKETS = 2048;

    private final String text;
    private final @Nullable Bidi bidi;

    private BidiRuns(String text, @Nullable Bidi bidi) {
        this.text = text;
        this.bidi = bidi;
    }

    /** Analyses a paragraph, whose direction is one of the {@code DIRECTION} constants of {@link Bidi}. */
    public static BidiRuns of(String text, int direction) {
        boolean plain = direction == Bidi.DIRECTION_LEFT_TO_RIGHT || direction == Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT;
        for (int i = 0; plain && i < text.length(); i++) {
            plain = text.charAt(i) < FIRST_RIGHT_TO_LEFT;
        }
        return new BidiRuns(text, plain ? null : analyse(text.toCharArray(), direction));
    }

    private static Bidi analyse(char[] text, int direction) {
        for (int i = 0, brackets = 0; i < text.length; i++) {
            int type = Character.getType(text[i]);
            if ((type == Character.START_PUNCTUATION || type == Character.END_PUNCTUATION)
                    && ++brackets > MAX_BRACKETS) {
                text[i] = '!';
            } else if (Character.getDirectionality(text[i]) == Character.DIRECTIONALITY_PARAGRAPH_SEPARATOR) {
                // The JDK would start a new paragraph here, and search them all for each level.
                text[i] = '\t';
            }
        }
        return new Bidi(text, 0, null, 0, text.length, direction);
    }

    public boolean rightToLeft() {
        return bidi != null && !bidi.baseIsLeftToRight();
    }

    public int level(int index) {
        return bidi == null ? 0 : bidi.getLevelAt(index);
    }

    /** Returns the runs of a line from left to right. Blanks at the line's end take the paragraph's direction. */
    public List<Run> visual(int start, int end) {
        if (bidi == null) {
            return start == end ? List.of() : List.of(new Run(start, end, 0));
        }
        int blanks = end;
        while (blanks > start
                && Character.getDirectionality(text.charAt(blanks - 1)) == Character.DIRECTIONALITY_WHITESPACE) {
            blanks--;
        }
        // Bidi's own list of runs takes time in proportion to their number for each one, so they are found from the
        // levels.
        List<Run> logical = new ArrayList<>();
        for (int from = start, to = start; from < end; from = to) {
            int level = from < blanks ? level(from) : bidi.getBaseLevel();
            do {
                to++;
            } while (to < end && (to < blanks ? level(to) : bidi.getBaseLevel()) == level);
            logical.add(new Run(from, to, level));
        }
        return leftToRight(logical.toArray(new Run[0]), Run::level);
    }

    /** Puts the pieces of a line, given in the order of the string, in the order in which they show. It reuses the array. */
    public static <T> List<T> leftToRight(T[] pieces, ToIntFunction<T> level) {
        if (pieces.length > 1) {
            byte[] levels = new byte[pieces.length];
            for (int i = 0; i < pieces.length; i++) {
                levels[i] = (byte) level.applyAsInt(pieces[i]);
            }
            Bidi.reorderVisually(levels, 0, pieces, 0, pieces.length);
        }
        return Arrays.asList(pieces);
    }
}
