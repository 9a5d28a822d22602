package dev.sheaf.text;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Font;
import dev.sheaf.GlyphBuffer;
import dev.sheaf.ShapedText;
import dev.sheaf.text.face.Face;
import dev.sheaf.text.face.Metrics;
import dev.sheaf.text.shaping.FaceChain;
import dev.sheaf.text.shaping.RangeShaper;
import dev.sheaf.text.shaping.Settings;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Typeface} at a size, with the choices that shape its text. It is an immutable value: fonts that were made alike
 * are equal, and share their cached strings. Glyphs are not hinted, so every measure is in proportion to the size.
 *
 * <p>A character that the typeface lacks comes from the first {@linkplain #withFallbacks fallback} that has it, and
 * otherwise from the standard typeface or an installed one. Emoji come from a colour font if there is one.
 */
public final class OpenTypeFont implements Font {
    private static final double MAX_SIZE = 1e6;
    private static final double MAX_SPACING = 1000;

    private final RangeShaper shaper;
    private final Metrics metrics;
    private final int hash;

    OpenTypeFont(Face face, double size) {
        this(new FaceChain(List.of(face), true), Settings.DEFAULT, size, 0);
    }

    private OpenTypeFont(FaceChain faces, Settings settings, double size, double spacing) {
        if (!(size >= 0 && size <= MAX_SIZE)) {
            throw new IllegalArgumentException("A font's size must be from 0 to 1,000,000, but got " + size);
        }
        shaper = new RangeShaper(faces, settings, size, spacing);
        metrics = faces.primary().metrics();
        hash = shaper.hashCode();
    }

    public Typeface typeface() {
        return new Typeface(shaper.faces().primary());
    }

    @Override
    public double size() {
        return shaper.size();
    }

    @Override
    public OpenTypeFont withSize(double size) {
        return size == size() ? this : new OpenTypeFont(shaper.faces(), shaper.settings(), size, shaper.spacing());
    }

    /**
     * Returns this font with other OpenType features than the usual ones. {@code "tnum"} turns a feature on, {@code
     * "-liga"} turns one off, and {@code "salt=2"} picks an alternative. They replace those of an earlier call, and any that
     * the typeface lacks have no effect.
     */
    public OpenTypeFont withFeatures(String... features) {
        return with(
                new Settings(Stream.of(features).map(Settings.Feature::parse).toList(), language()));
    }

    /** Returns the language of the text, which is {@link Locale#ROOT} unless one was given. */
    public Locale language() {
        return shaper.settings().language();
    }

    /** Returns this font for a language, which picks local letter forms, and the installed font for Han characters. */
    public OpenTypeFont withLanguage(Locale language) {
        return with(new Settings(shaper.settings().features(), requireNonNull(language)));
    }

    /** Returns the ems that are added after each letter. */
    public double letterSpacing() {
        return shaper.spacing();
    }

    /**
     * Returns this font with a part of its size added after each letter, such as 0.05. Spaced text has no optional
     * ligatures, and scripts whose letters join, as Arabic's do, are not spaced.
     */
    public OpenTypeFont withLetterSpacing(double ems) {
        if (!(Math.abs(ems) <= MAX_SPACING)) {
            throw new IllegalArgumentException("Letter spacing must be from -1000 to 1000 ems, but got " + ems);
        }
        return new OpenTypeFont(shaper.faces(), shaper.settings(), size(), ems);
    }

    /** Returns this font with typefaces to try in turn for what its own lacks. They replace those of an earlier call. */
    public OpenTypeFont withFallbacks(Typeface... fallbacks) {
        List<Face> faces = Stream.concat(Stream.of(typeface()), Stream.of(fallbacks))
                .map(Typeface::face)
                .toList();
        return with(new FaceChain(faces, shaper.faces().system()));
    }

    /** Returns this font with or without fonts that it was not given as a last resort. Without, it looks alike everywhere. */
    public OpenTypeFont withSystemFallback(boolean enabled) {
        return with(new FaceChain(shaper.faces().faces(), enabled));
    }

    private OpenTypeFont with(Settings settings) {
        return new OpenTypeFont(shaper.faces(), settings, size(), shaper.spacing());
    }

    private OpenTypeFont with(FaceChain faces) {
        return new OpenTypeFont(faces, shaper.settings(), size(), shaper.spacing());
    }

    @Override
    public double ascent() {
        return metrics.ascent() * size();
    }

    @Override
    public double descent() {
        return metrics.descent() * size();
    }

    @Override
    public double lineGap() {
        return metrics.lineGap() * size();
    }

    @Override
    public double underlineOffset() {
        return metrics.underlineOffset() * size();
    }

    @Override
    public double underlineThickness() {
        return metrics.underlineThickness() * size();
    }

    @Override
    public double strikeThroughOffset() {
        return metrics.strikeThroughOffset() * size();
    }

    @Override
    public double strikeThroughThickness() {
        return metrics.strikeThroughThickness() * size();
    }

    @Override
    public ShapedText shape(CharSequence text) {
        return Lines.shape(this, text);
    }

    @Override
    public void shape(CharSequence text, int start, int end, boolean rightToLeft, GlyphBuffer out) {
        shaper.shape(text, start, end, rightToLeft, out);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OpenTypeFont font && hash == font.hash && shaper.equals(font.shaper);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "OpenTypeFont[%s, size=%s]".formatted(shaper.faces().primary(), size());
    }
}
