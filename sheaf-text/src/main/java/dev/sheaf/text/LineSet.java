package dev.sheaf.text;

import dev.sheaf.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** A galley cut into lines and stacked. A line's glyphs are placed only when it is first drawn or asked about. */
final class LineSet {
    /**
     * From this font size up, units are taken to be pixels, and lines have whole heights, so that every baseline lies on a
     * pixel's edge and is sharp. No screen font is smaller, so below it they are a game world's units.
     */
    private static final double LEAST_PIXEL_SIZE = 6;

    final Galley galley;
    final List<TextLine> lines;
    final double tabWidth;

    /** The width of the longest line. */
    final double widest;

    /** The width that lines are aligned in. */
    final double width;

    final boolean truncated;

    private final List<Cut> cuts = new ArrayList<>();
    private final AtomicReferenceArray<PlacedLine> placed;

    LineSet(Galley galley, Format format) {
        this.galley = galley;
        LineBreaker breaker = new LineBreaker(galley, format.tabWidth());
        tabWidth = breaker.tabWidth();
        truncated = cut(breaker, format);
        double longest = cuts.stream().mapToDouble(Cut::width).max().orElse(0);
        width = Double.isFinite(format.width()) ? format.width() : longest;
        List<TextLine> stacked = new ArrayList<>(cuts.size());
        for (int i = 0; i < cuts.size(); i++) {
            stacked.add(place(i, i == 0 ? 0 : stacked.get(i - 1).bottom(), format));
        }
        lines = List.copyOf(stacked);
        widest = lines.stream().mapToDouble(TextLine::width).max().orElse(0);
        placed = new AtomicReferenceArray<>(cuts.size());
    }

    double height() {
        return lines.get(lines.size() - 1).bottom();
    }

    PlacedLine placed(int number) {
        PlacedLine line = placed.get(number);
        if (line == null) {
            line = new PlacedLine(galley, cuts.get(number), lines.get(number), tabWidth);
            placed.set(number, line);
        }
        return line;
    }

    /** Returns the line that holds an index, or the last one. */
    int lineOf(int index) {
        return Search.last(lines.size(), number -> lines.get(number).start() <= index);
    }

    /** Returns the line at a height, or the nearest one. Drawing calls this, so it makes no lambda. */
    int lineAt(double y) {
        int low = 0;
        for (int step = Integer.highestOneBit(lines.size()); step > 0; step >>= 1) {
            low += low + step < lines.size() && lines.get(low + step).top() <= y ? step : 0;
        }
        return low;
    }

    /** Cuts all the lines, and returns whether text is left over. */
    private boolean cut(LineBreaker breaker, Format format) {
        Boundaries boundaries = galley.boundaries;
        int length = galley.text.length();
        int start = 0;
        int hardEnd = -1;
        int limit = 0;
        while (true) {
            if (start > hardEnd) {
                hardEnd = Boundaries.lineEnd(galley.text, start);
                limit = boundaries.trim(start, hardEnd);
            }
            Cut cut = breaker.wrap(start, limit, format.width());
            int next = cut.end() < limit ? boundaries.skipSpaces(cut.end()) : boundaries.next(hardEnd);
            boolean full = cuts.size() + 1 == format.maxLines();
            if (full && next < length) {
                boolean plain = format.ellipsis().isEmpty();
                cuts.add(plain ? cut : breaker.truncate(start, limit, format.width(), format.ellipsis()));
                return true;
            }
            cuts.add(cut);
            if (full || (cut.end() >= limit && hardEnd == length)) {
                return false;
            }
            start = next;
        }
    }

    private TextLine place(int number, double top, Format format) {
        Cut cut = cuts.get(number);
        boolean last = number + 1 == cuts.size();
        int next = !last ? cuts.get(number + 1).start() : truncated ? cut.end() : galley.text.length();
        boolean wrapped = !last && !Boundaries.isLineBreak(galley.text.charAt(next - 1));
        boolean spread = format.align() == TextAlign.JUSTIFY
                && wrapped
                && !PlacedLine.gaps(galley, cut).isEmpty();
        double lineWidth = spread ? Math.max(width, cut.width()) : cut.width();
        boolean rightToLeft = galley.baseLevel(cut.start()) == 1;

        Font first = galley.fontAt(cut.start());
        double above = above(first, format);
        double below = height(first, format) - above;
        for (Cut.Slice slice : cut.slices()) {
            Font font = slice.range().font;
            above = Math.max(above, above(font, format));
            below = Math.max(below, height(font, format) - above(font, format));
        }
        double left = (width - lineWidth) * format.align().share(rightToLeft);
        return new TextLine(
                cut.start(), cut.end(), next, left, lineWidth, top, top + above, top + above + below, rightToLeft);
    }

    private static double height(Font font, Format format) {
        return whole(format.lineHeight() > 0 ? format.lineHeight() * font.size() : font.lineHeight(), font);
    }

    /** As in CSS, half of the leading lies above the glyphs. */
    private static double above(Font font, Format format) {
        return whole((height(font, format) + font.ascent() - font.descent()) / 2, font);
    }

    /** Rounds a length that belongs to a font, if its units are pixels. */
    static double whole(double length, Font font) {
        return font.size() >= LEAST_PIXEL_SIZE ? Math.rint(length) : length;
    }
}
