package dev.sheaf.text;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The fonts of the Debian packages that scripts/test installs. A test whose font is missing is skipped. */
public enum TestFont {
    DEJAVU("truetype/dejavu/DejaVuSans.ttf"),
    DEJAVU_BOLD("truetype/dejavu/DejaVuSans-Bold.ttf"),
    DEJAVU_MONO("truetype/dejavu/DejaVuSansMono.ttf"),
    CANTARELL("opentype/cantarell/Cantarell-Regular.otf"),
    INTER("truetype/inter-vf/Inter.var.ttf"),
    LOHIT("truetype/lohit-devanagari/Lohit-Devanagari.ttf"),
    EMOJI("truetype/noto/NotoColorEmoji.ttf"),
    MICRO_HEI("truetype/wqy/wqy-microhei.ttc");

    private static final Map<TestFont, Typeface> LOADED = new ConcurrentHashMap<>();

    private final Path path;

    TestFont(String file) {
        this.path = Path.of("/usr/share/fonts", file);
    }

    /** Skips the test if the font is missing. */
    public void assumeInstalled() {
        assumeTrue(Files.exists(path), () -> path + " is not installed");
    }

    public Path path() {
        assumeInstalled();
        return path;
    }

    public byte[] bytes() throws IOException {
        return Files.readAllBytes(path());
    }

    public Typeface typeface() {
        return LOADED.computeIfAbsent(this, font -> {
            try {
                return Typeface.read(path());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Returns a font that takes nothing from the machine's other fonts. */
    public OpenTypeFont font(double size) {
        return typeface().font(size).withSystemFallback(false);
    }
}
