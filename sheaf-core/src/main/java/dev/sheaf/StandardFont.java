package dev.sheaf;

import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the default font when it is first needed, so that a program with no text loads no font. */
final class StandardFont {
    private static volatile @Nullable Font font;

    private StandardFont() {}

    static Font get() {
        Font known = font;
        if (known == null) {
            known = ServiceLoader.load(Font.Provider.class, Font.class.getClassLoader())
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(
                            "There is no default font; add dev.sheaf:sheaf-text to the libraries, or pass a font"))
                    .standard();
            font = known;
        }
        return known;
    }
}
