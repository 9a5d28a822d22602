package dev.sheaf.assets.sheet;

import java.util.Optional;
import java.util.regex.Pattern;

/** Takes the names of frames apart. */
final class Names {
    private static final Pattern IMAGE_EXTENSION =
            Pattern.compile("(?i)(\\.9)?\\.(png|jpe?g|gif|bmp|tga|tiff?|webp|psd|svg|ase|aseprite)$");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");

    private Names() {}

    /** Packers name a frame after the file that it came from. */
    static String withoutImageExtension(String name) {
        return name.indexOf('.') < 0 ? name : IMAGE_EXTENSION.matcher(name).replaceFirst("");
    }

    /** Returns the number that follows a prefix, if there is no more to the name than that and an image's extension. */
    static Optional<Long> numberAfter(String prefix, String name) {
        String stem = withoutImageExtension(name);
        String rest = stem.startsWith(prefix) ? stem.substring(prefix.length()) : "";
        return DIGITS.matcher(rest).matches() ? Optional.of(Long.valueOf(rest)) : Optional.empty();
    }
}
