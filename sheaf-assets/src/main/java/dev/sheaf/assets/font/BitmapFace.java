package dev.sheaf.assets.font;

import dev.sheaf.GlyphBuffer;
import dev.sheaf.GlyphSource;
import dev.sheaf.ImageRegion;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.FontEntries;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The glyphs, metrics and kerning of a BMFont, in the pixels of its pages. */
final class BitmapFace extends GlyphSource {
    private static final Rect NOTHING = Rect.of(0, 0, 0, 0);

    /** The number of the glyph that draws nothing and has no width. */
    private static final int INVISIBLE = 0;

    /** Characters that are each other's mirror images, in pairs. */
    private static final String MIRRORED = "()[]{}<>\u00AB\u00BB";

    private record Glyph(Rect bounds, @Nullable ImageRegion image, double advance) {}

    private record Pair(int left, int right) implements Comparable<Pair> {
        // Being comparable keeps a map fast whatever the pairs hash to.
        @Override
        public int compareTo(Pair other) {
            return left != other.left ? Integer.compare(left, other.left) : Integer.compare(right, other.right);
        }
    }

    final String name;
    final double size;
    final double base;
    final double lineHeight;

    private final List<Glyph> glyphs = new ArrayList<>();
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final Map<Pair, Double> kerning = new HashMap<>();
    private final int space;
    private final int missing;

    BitmapFace(FontEntries entries, List<SpriteFrame> givenPages) throws AssetException {
        Element font = entries.font();
        if (!font.hasChild("common") || entries.characters().isEmpty()) {
            throw font.error("this is not a BMFont, which has a 'common' line and at least one 'char'");
        }
        Element info = font.child("info");
        Element common = font.child("common");
        name = info.string("face");
        lineHeight = common.number("lineHeight", 0);
        if (lineHeight < 1) {
            throw common.error("lineHeight must be at least 1, but is " + Texts.quote(common.string("lineHeight")));
        }
        base = common.number("base", lineHeight);
        // A negative size is Windows's way of measuring the em and not the cell.
        double stated = Math.abs(info.number("size", 0));
        size = stated >= 1 ? stated : lineHeight;

        IntUnaryOperator unicode = CodePages.of(info);
        FontPages pages = new FontPages(font, givenPages);
        add(new Glyph(NOTHING, null, 0));
        for (Element glyph : entries.characters()) {
            if (!glyph.has("id")) {
                throw glyph.error("a character has no id");
            }
            numbers.put(unicode.applyAsInt(glyph.bits("id")), add(read(glyph, pages)));
        }
        for (Element pair : entries.pairs()) {
            Integer left = numbers.get(unicode.applyAsInt(pair.bits("first")));
            Integer right = numbers.get(unicode.applyAsInt(pair.bits("second")));
            if (left != null && right != null) {
                kerning.put(new Pair(left, right), pair.number("amount", 0));
            }
        }
        space = numbers.computeIfAbsent((int) ' ', unused -> add(new Glyph(NOTHING, null, Math.ceil(size / 4))));
        // AngelCode gives the glyph for missing characters the id -1, and Hiero 0.
        missing = Stream.of(-1, 0, 0xFFFD, (int) '?')
                .map(id -> numbers.getOrDefault(id, INVISIBLE))
                .filter(number -> glyphs.get(number).image != null)
                .findFirst()
                .orElse(space);
    }

    @Override
    public Kind kind(int glyph) {
        return Kind.IMAGE;
    }

    @Override
    public Rect bounds(int glyph) {
        return glyphs.get(glyph).bounds;
    }

    @Override
    public @Nullable ImageRegion image(int glyph) {
        return glyphs.get(glyph).image;
    }

    boolean has(int codePoint) {
        return numbers.containsKey(codePoint);
    }

    /** Appends the glyphs of a range from left to right, each code point a cluster. */
    void shape(CharSequence text, int start, int end, boolean rightToLeft, double drawnSize, GlyphBuffer out) {
        int first = out.count();
        double scale = drawnSize / size;
        int before = INVISIBLE;
        for (int i = start, next; i < end; i = next) {
            int c = Character.codePointAt(text, i);
            next = i + Character.charCount(c);
            int glyph = number(c, rightToLeft);
            int after = next < end ? number(Character.codePointAt(text, next), rightToLeft) : INVISIBLE;
            // Kerning widens the glyph on the left, and binds the later character to the earlier.
            double behind = rightToLeft ? kern(glyph, before) : kern(before, glyph);
            double advance =
                    glyphs.get(glyph).advance * (c == '\t' ? 4 : 1) + (rightToLeft ? behind : kern(glyph, after));
            for (int copy = isDots(c) ? 3 : 1; copy > 0; copy--) {
                out.add(this, (float) drawnSize, glyph, i, (float) (advance * scale), 0, 0, behind != 0);
            }
            before = glyph;
        }
        if (rightToLeft) {
            out.reverse(first);
        }
    }

    private double kern(int left, int right) {
        return kerning.isEmpty() ? 0 : kerning.getOrDefault(new Pair(left, right), 0.0);
    }

    /** Few bitmap fonts have an ellipsis, which paragraphs need. */
    private boolean isDots(int c) {
        return c == '\u2026' && !has(c) && has('.');
    }

    private int number(int character, boolean rightToLeft) {
        int mirror = rightToLeft ? MIRRORED.indexOf(character) : -1;
        int c = mirror >= 0 ? MIRRORED.charAt(mirror ^ 1) : isDots(character) ? '.' : character;
        return switch (Character.getType(c)) {
            case Character.CONTROL -> c == '\t' ? space : INVISIBLE;
            case Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> INVISIBLE;
            case Character.NON_SPACING_MARK -> numbers.getOrDefault(c, INVISIBLE);
            case Character.SPACE_SEPARATOR -> numbers.getOrDefault(c, space);
            default -> numbers.getOrDefault(c, missing);
        };
    }

    private int add(Glyph glyph) {
        glyphs.add(glyph);
        return glyphs.size() - 1;
    }

    private Glyph read(Element glyph, FontPages pages) throws AssetException {
        double width = glyph.number("width", 0);
        double height = glyph.number("height", 0);
        double advance = glyph.number("xadvance", 0);
        if (width <= 0 || height <= 0) {
            return new Glyph(NOTHING, null, advance);
        }
        SpriteFrame picture = pages.picture(glyph);
        Rect kept = picture.trimmed();
        double left = glyph.number("xoffset", 0) + kept.x();
        double top = glyph.number("yoffset", 0) + kept.y() - base;
        Rect bounds = Rect.of(left / size, top / size, kept.width() / size, kept.height() / size);
        return new Glyph(bounds, picture.region(), advance);
    }
}
