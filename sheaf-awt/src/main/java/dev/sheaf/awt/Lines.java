package dev.sheaf.awt;

import dev.sheaf.ShapedText;
import java.awt.font.GlyphVector;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Places glyphs in pixels, and keeps recent strings. Each thread has its own. */
final class Lines {
    private static final ThreadLocal<Lines> OWN = ThreadLocal.withInitial(Lines::new);

    /** Strings are forgotten when they weigh this much. A character weighs one, and takes about 60 bytes. */
    private static final int MAX_WEIGHT = 1 << 18;

    private static final int STRING_WEIGHT = 8;

    /** Glyphs in their places, and whether all of those are whole pixels. */
    record Line(ShapedText text, boolean whole) {}

    private record Key(Face face, String string) {}

    private final Map<Key, Line> kept = new HashMap<>();
    private int weight;

    private final ShapedText.Builder builder = ShapedText.builder();
    private boolean whole;

    private Lines() {}

    static Lines own() {
        return OWN.get();
    }

    /** Places a string's glyphs one after another, or returns null if it needs more than that. */
    @Nullable
    Line of(Face face, String string) {
        Key key = new Key(face, string);
        Line line = kept.get(key);
        if (line == null && string.chars().allMatch(c -> face.letter((char) c).simple())) {
            line = place(face, string);
            weight += string.length() + STRING_WEIGHT;
            if (weight > MAX_WEIGHT) {
                kept.clear();
                weight = 0;
            } else {
                kept.put(key, line);
            }
        }
        return line;
    }

    Line of(Face face, GlyphVector vector) {
        float[] places = face.places(vector);
        int[] numbers = face.numbers(vector);
        start(face);
        for (int i = 0; i < numbers.length; i++) {
            add(face, numbers[i], places[2 * i], places[2 * i + 1]);
        }
        return new Line(builder.build(0), whole);
    }

    /** Returns text whose glyphs lie on the pixels nearest to where an origin puts them. */
    ShapedText rounded(Face face, ShapedText text, double x, double y) {
        start(face);
        for (int i = 0; i < text.glyphCount(); i++) {
            builder.add(text.glyph(i), Math.floor(x + text.x(i) + 0.5), Math.floor(y + text.y(i) + 0.5));
        }
        return builder.build(0);
    }

    private Line place(Face face, String string) {
        start(face);
        double x = face.origin.getX();
        double y = face.origin.getY();
        for (int i = 0; i < string.length(); i++) {
            Face.Letter letter = face.letter(string.charAt(i));
            add(face, letter.number(), x, y);
            x += letter.advanceX();
            y += letter.advanceY();
        }
        return new Line(builder.build(0), whole);
    }

    private void start(Face face) {
        builder.run(face, face.em);
        whole = true;
    }

    private void add(Face face, int number, double x, double y) {
        double left = face.tidy(x);
        double top = face.tidy(y);
        if (Float.isFinite((float) left + (float) top)) {
            whole &= left == Math.rint(left) && top == Math.rint(top);
            builder.add(number, left, top);
        }
    }
}
