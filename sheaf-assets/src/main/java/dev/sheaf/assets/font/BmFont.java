package dev.sheaf.assets.font;

import dev.sheaf.Font;
import dev.sheaf.GlyphBuffer;
import dev.sheaf.ShapedText;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Documents;
import dev.sheaf.assets.internal.Heap;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.text.Lines;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A bitmap font from a {@code .fnt} file in text, XML or binary, as AngelCode's BMFont, Hiero and libGDX write them. A paint
 * tints its glyphs and samples them as it would any image, so pixel art wants {@link dev.sheaf.Sampling#NEAREST}. They have no
 * outlines to stroke or to clip by.
 *
 * <pre>{@code
 * canvas.text("Game over", 20, 40, BmFont.read(Path.of("arcade.fnt")), Color.WHITE);
 * }</pre>
 */
public final class BmFont implements Font {
    private final BitmapFace face;
    private final double size;

    private BmFont(BitmapFace face, double size) {
        this.face = face;
        this.size = size;
    }

    /**
     * Reads a font and its pages. It has the size at which a pixel of a page is one unit.
     *
     * @throws AssetException if one of those files is missing, broken or past a limit
     */
    public static BmFont read(Path file) throws AssetException {
        return read(Asset.of(file));
    }

    /** Reads a font as {@link #read(Path)} does, from a file or from the class path. */
    public static BmFont read(Asset file) throws AssetException {
        return read(file, List.of());
    }

    /** Reads a font whose pages, in order, are frames of a sprite sheet, as in libGDX's skins. They may be trimmed. */
    public static BmFont read(Asset file, List<SpriteFrame> pages) throws AssetException {
        BitmapFace face = Heap.load(file, () -> new BitmapFace(Documents.bmFont(file), List.copyOf(pages)));
        return new BmFont(face, face.size);
    }

    /** Returns the name of the typeface that it was made from. */
    public String name() {
        return face.name;
    }

    /** Tells whether it has a character. One that it lacks is drawn as its stand-in glyph, or else as a question mark. */
    public boolean has(int codePoint) {
        return face.has(codePoint);
    }

    @Override
    public double size() {
        return size;
    }

    @Override
    public BmFont withSize(double size) {
        if (!(size >= 0 && Float.isFinite((float) size))) {
            throw new IllegalArgumentException("A font's size must be finite and 0 or more, but got " + size);
        }
        return new BmFont(face, size);
    }

    @Override
    public double ascent() {
        return scaled(face.base);
    }

    @Override
    public double descent() {
        return scaled(face.lineHeight - face.base);
    }

    @Override
    public double lineGap() {
        return 0;
    }

    /** The format has no rules, so theirs are common proportions, in whole pixels of the pages. */
    @Override
    public double underlineOffset() {
        return underlineThickness();
    }

    @Override
    public double underlineThickness() {
        return scaled(Math.max(1, Math.rint(face.size / 16)));
    }

    @Override
    public double strikeThroughOffset() {
        return -scaled(Math.rint(face.base / 3));
    }

    @Override
    public double strikeThroughThickness() {
        return underlineThickness();
    }

    @Override
    public ShapedText shape(CharSequence text) {
        return Lines.shape(this, text);
    }

    @Override
    public void shape(CharSequence text, int start, int end, boolean rightToLeft, GlyphBuffer out) {
        Objects.checkFromToIndex(start, end, text.length());
        face.shape(text, start, end, rightToLeft, size, out);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BmFont font && face.equals(font.face) && Double.compare(size, font.size) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * face.hashCode() + Double.hashCode(size);
    }

    @Override
    public String toString() {
        return "BmFont[" + face.name + ", " + size + "]";
    }

    private double scaled(double pixels) {
        return pixels * size / face.size;
    }
}
