package dev.sheaf.text;

import dev.sheaf.text.face.Description;
import dev.sheaf.text.face.Face;
import dev.sheaf.text.face.FontBytes;
import dev.sheaf.text.face.FontFile;
import dev.sheaf.text.face.Sfnt;
import dev.sheaf.text.shaping.LineCache;
import dev.sheaf.text.system.StandardFaces;
import dev.sheaf.text.system.SystemFonts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One face of a TrueType, OpenType or WOFF file, from which {@link #font} makes fonts of any size. It is immutable, safe
 * to share between threads, and needs no closing. The file is copied into memory, and may then change or go.
 *
 * <p>A damaged file is refused with an {@link IOException} that names it and the cause. Damage inside one glyph shows
 * only when that glyph is first measured or drawn, as an {@link java.io.UncheckedIOException}.
 */
public final class Typeface {
    public static final int NORMAL = 400;
    public static final int BOLD = 700;

    private interface Loader<T> {
        T load() throws IOException;
    }

    private final Face face;

    Typeface(Face face) {
        this.face = face;
    }

    /** Returns Roboto, which comes with Sheaf and so looks the same everywhere. It has Latin, Greek and Cyrillic. */
    public static Typeface standard() {
        return standard(NORMAL, false);
    }

    /** Returns the nearest style of the standard typeface, whose weights are 300, 400, 500 and 700. */
    public static Typeface standard(int weight, boolean italic) {
        return new Typeface(StandardFaces.nearest(checkWeight(weight), italic));
    }

    /** Returns the normal, upright face of an installed family, as {@link #system(String, int, boolean)} finds it. */
    public static Typeface system(String family) {
        return system(family, NORMAL, false);
    }

    /**
     * Returns the face of an installed family that is nearest to a style. Case and spaces in its name do not count.
     *
     * @param family a name, or several between commas, of which the first that is installed is taken. The generic names
     *     {@code sans-serif}, {@code serif}, {@code monospace}, {@code system-ui}, {@code cursive}, {@code fantasy} and
     *     {@code emoji} always give a typeface, which is the standard one if nothing better is installed.
     * @param weight from 1 to 1000, with 400 for normal and 700 for bold
     * @throws IllegalArgumentException if none of the families is installed
     */
    public static Typeface system(String family, int weight, boolean italic) {
        Face face = SystemFonts.installed().find(family, checkWeight(weight), italic);
        if (face == null) {
            throw new IllegalArgumentException(
                    "No font family \"%s\" is installed; see Typeface.systemFamilies(), or ask for \"%1$s, sans-serif\""
                            .formatted(family));
        }
        return new Typeface(face);
    }

    /** Returns the names of the installed families, in alphabetical order. */
    public static List<String> systemFamilies() {
        return SystemFonts.installed().families();
    }

    /** Reads a font file, or the first face of a collection. */
    public static Typeface read(Path file) throws IOException {
        return read(file, 0);
    }

    /** Reads one face of a collection, counted from 0. */
    public static Typeface read(Path file, int index) throws IOException {
        return naming(file, () -> open(file, FontBytes.open(file, Typeface::copy), index));
    }

    /** Reads all the faces of a file, which share its bytes. */
    public static List<Typeface> readAll(Path file) throws IOException {
        return naming(file, () -> {
            ByteBuffer data = FontBytes.open(file, Typeface::copy);
            List<Typeface> faces = new ArrayList<>();
            for (int i = 0, count = Sfnt.faceCount(FontBytes.of(data)); i < count; i++) {
                faces.add(open(file, data, i));
            }
            return List.copyOf(faces);
        });
    }

    /** Reads a font from the rest of a stream, which it leaves open. */
    public static Typeface read(InputStream in) throws IOException {
        String name = "A font from a stream";
        return naming(name, () -> open(name, copy(FontBytes.read(in)), 0));
    }

    /** Reads a font from the class path, under a name as {@link Class#getResourceAsStream} takes it. */
    public static Typeface resource(Class<?> owner, String name) throws IOException {
        return naming(name, () -> {
            try (InputStream in = owner.getResourceAsStream(name)) {
                if (in == null) {
                    throw new IOException("no such resource for " + owner.getName());
                }
                return open(name, copy(FontBytes.read(in)), 0);
            }
        });
    }

    /** Makes a typeface from a copy of a file's bytes. */
    public static Typeface of(byte[] bytes) throws IOException {
        return of(bytes, 0);
    }

    /** Makes a typeface from one face of a collection's bytes. */
    public static Typeface of(byte[] bytes, int index) throws IOException {
        String name = "A font of " + bytes.length + " bytes";
        return naming(name, () -> open(name, copy(FontBytes.of(ByteBuffer.wrap(bytes))), index));
    }

    private static ByteBuffer copy(FontBytes bytes) throws IOException {
        return bytes.load(size -> {
            LineCache.SHARED.loaded(size);
            return ByteBuffer.allocateDirect(size);
        });
    }

    private static Typeface open(Object name, ByteBuffer data, int index) throws IOException {
        return new Typeface(new FontFile(name.toString(), data, index).face());
    }

    private static <T> T naming(Object name, Loader<T> loader) throws IOException {
        try {
            return loader.load();
        } catch (IOException e) {
            throw new IOException(name + ": " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw new IOException(name + ": it needs more memory than Java's heap has; allow more with -Xmx", e);
        }
    }

    private static int checkWeight(int weight) {
        if (weight < 1 || weight > 1000) {
            throw new IllegalArgumentException("A font's weight must be from 1 to 1000, but got " + weight);
        }
        return weight;
    }

    /** Returns a font whose em is this many units of the canvas high. */
    public OpenTypeFont font(double size) {
        return new OpenTypeFont(face, size);
    }

    public String family() {
        return description().family();
    }

    /** Returns the weight, with 400 for normal and 700 for bold. */
    public int weight() {
        return face.weight();
    }

    /** Returns whether the letters are italic or slanted. */
    public boolean isItalic() {
        return face.isItalic();
    }

    /** Returns whether the typeface itself has a glyph for a character. */
    public boolean covers(int codePoint) {
        return face.file().repertoire().has(codePoint);
    }

    /** Returns the bytes of the whole file, unpacked and read-only, for handing to another library. */
    public ByteBuffer data() {
        return face.file().data();
    }

    /** Returns the ways in which the typeface varies, which are none unless it is a variable one. */
    public List<FontAxis> axes() {
        return description().axes();
    }

    /** Returns the value of one of the {@link #axes}. */
    public double variation(String axis) {
        return face.variation(checkAxis(axis), 0);
    }

    /** Returns this typeface with another value for one of the {@link #axes}, or the nearest that the axis reaches. */
    public Typeface withVariation(String axis, double value) {
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("The axis \"" + axis + "\" needs a number, but got NaN");
        }
        return new Typeface(face.withVariation(checkAxis(axis), value));
    }

    /** Returns the names that a variable typeface gives to some of its variations, such as "Semi Bold". */
    public List<String> instances() {
        return List.copyOf(description().instances().keySet());
    }

    /** Returns this typeface with the values of one of its {@link #instances}. */
    public Typeface withInstance(String name) {
        for (Map.Entry<String, List<Float>> instance : description().instances().entrySet()) {
            if (instance.getKey().equalsIgnoreCase(name)) {
                return new Typeface(face.file().face(instance.getValue()));
            }
        }
        throw new IllegalArgumentException(
                "%s has no instance \"%s\"; it has %s".formatted(family(), name, instances()));
    }

    private String checkAxis(String axis) {
        if (description().axis(axis) < 0) {
            throw new IllegalArgumentException("%s has no axis \"%s\"; it has %s"
                    .formatted(
                            family(), axis, axes().stream().map(FontAxis::tag).toList()));
        }
        return axis;
    }

    private Description description() {
        return face.file().description();
    }

    Face face() {
        return face;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Typeface typeface && face == typeface.face;
    }

    @Override
    public int hashCode() {
        return face.hashCode();
    }

    @Override
    public String toString() {
        return "Typeface[%s, weight=%d%s]".formatted(face, weight(), isItalic() ? ", italic" : "");
    }
}
