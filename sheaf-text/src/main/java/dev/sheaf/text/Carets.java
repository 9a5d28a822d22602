package dev.sheaf.text;

import dev.sheaf.Rect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * The places between the characters of a {@link Paragraph}, for editing and selecting it. An index counts {@code char}s,
 * from 0 to the length of the text. One that lies inside a grapheme stands for the start of that grapheme, and none that is
 * returned does. Points and rectangles are in the paragraph's coordinates.
 */
public final class Carets {
    private final LineSet set;
    private final Boundaries boundaries;
    private final String text;

    Carets(LineSet set) {
        this.set = set;
        boundaries = set.galley.boundaries;
        text = set.galley.text;
    }

    /** Returns the caret that is nearest to a point, as for a click. */
    public TextCaret at(double x, double y) {
        PlacedLine line = set.placed(set.lineAt(y));
        if (line.count() == 0) {
            return TextCaret.before(line.cut.start());
        }
        int place = line.placeAt(x);
        return line.edge(place, x > (line.left(place) + line.right(place)) / 2);
    }

    /** Returns the index of the grapheme under a point, if there is one, as to find a link. */
    public OptionalInt indexAt(double x, double y) {
        PlacedLine line = set.placed(set.lineAt(y));
        if (line.count() == 0 || !(y >= line.line.top() && y < line.line.bottom())) {
            return OptionalInt.empty();
        }
        int place = line.placeAt(x);
        return x >= line.left(place) && x < line.right(place) ? OptionalInt.of(line.index(place)) : OptionalInt.empty();
    }

    /** Returns the number of the line on which a caret shows. In text that is cut off, that is the last one. */
    public int lineOf(TextCaret caret) {
        int index = snap(caret.index());
        int number = set.lineOf(index);
        boolean staysAbove = caret.affinity() == TextCaret.Affinity.UPSTREAM
                && number > 0
                && index == set.lines.get(number).start()
                && !Boundaries.isLineBreak(text.charAt(index - 1));
        return staysAbove ? number - 1 : number;
    }

    /** Returns where a caret shows: a rectangle with no width and the height of its line. */
    public Rect bounds(TextCaret caret) {
        PlacedLine line = set.placed(lineOf(caret));
        double x = line.x(new TextCaret(snap(caret.index()), caret.affinity()));
        return Rect.of(x, line.line.top(), 0, line.line.height());
    }

    /**
     * Returns the rectangles that cover the text between two indices, which may come in either order. They go from the top
     * down and from left to right, and a line has several where the direction changes.
     */
    public List<Rect> selection(int from, int to) {
        int start = snap(Math.min(from, to));
        int end = snap(Math.max(from, to));
        List<Rect> boxes = new ArrayList<>();
        for (int number = set.lineOf(start); start < end && number <= set.lineOf(end - 1); number++) {
            PlacedLine line = set.placed(number);
            int first = boxes.size();
            for (int place = 0; place < line.count(); place++) {
                double width = line.right(place) - line.left(place);
                if (line.index(place) >= start && line.index(place) < end && width > 0) {
                    Rect box = Rect.of(line.left(place), line.line.top(), width, line.line.height());
                    boolean joins = boxes.size() > first && Boxes.touch(boxes.get(boxes.size() - 1), box);
                    boxes.add(joins ? Boxes.union(boxes.remove(boxes.size() - 1), box) : box);
                }
            }
        }
        return List.copyOf(boxes);
    }

    /** Returns the index after the grapheme at an index, or the end of the text. */
    public int next(int index) {
        return boundaries.next(snap(index));
    }

    /** Returns the index of the grapheme before an index, or 0. */
    public int previous(int index) {
        return boundaries.floor(Math.max(0, snap(index) - 1));
    }

    /** Returns the caret that shows one grapheme further left, as for an arrow key. From a line's edge it changes lines. */
    public TextCaret left(TextCaret caret) {
        return step(caret, false);
    }

    /** Returns the caret that shows one grapheme further right. */
    public TextCaret right(TextCaret caret) {
        return step(caret, true);
    }

    /** Returns the start of the word that holds an index, or of the spaces or the punctuation that do. */
    public int wordStart(int index) {
        return boundaries.words().previousSetBit(Math.max(0, Math.min(snap(index), text.length() - 1)));
    }

    /** Returns the end of what {@link #wordStart} starts. The two make the selection of a double click. */
    public int wordEnd(int index) {
        return boundaries.words().nextSetBit(Math.min(snap(index) + 1, text.length()));
    }

    /** Returns the first end of a word after an index, or the end of the text. */
    public int nextWord(int index) {
        int end = snap(index);
        int start;
        do {
            start = end;
            end = wordEnd(start);
        } while (end < text.length() && !isWord(start, end));
        return end;
    }

    /** Returns the last start of a word before an index, or 0. */
    public int previousWord(int index) {
        BitSet words = boundaries.words();
        int start = snap(index);
        int end;
        do {
            end = start;
            start = words.previousSetBit(Math.max(0, end - 1));
        } while (start > 0 && !isWord(start, end));
        return start;
    }

    private boolean isWord(int start, int end) {
        return text.substring(start, end).codePoints().anyMatch(Character::isLetterOrDigit);
    }

    private int snap(int index) {
        return boundaries.floor(Objects.checkIndex(index, text.length() + 1));
    }

    private TextCaret step(TextCaret caret, boolean right) {
        int number = lineOf(caret);
        PlacedLine line = set.placed(number);
        double x = bounds(caret).x();
        // Graphemes with no width are passed over, so that each step shows.
        int place = right
                ? Search.count(line.count(), each -> line.right(each) <= x)
                : Search.count(line.count(), each -> line.left(each) < x) - 1;
        if (place >= 0 && place < line.count()) {
            return line.edge(place, right);
        }
        boolean forward = right != line.line.rightToLeft();
        int other = number + (forward ? 1 : -1);
        if (other < 0 || other == set.lines.size()) {
            return caret;
        }
        TextLine beyond = set.lines.get(other);
        return at(forward == beyond.rightToLeft() ? Double.MAX_VALUE : -Double.MAX_VALUE, beyond.top());
    }
}
