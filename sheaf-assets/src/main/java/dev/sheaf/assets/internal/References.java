package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;

/** The ways in which files name one another. Editors often save the path that a file had on the artist's computer. */
public final class References {
    private static final Pattern BARE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    private References() {}

    /** Returns what a reference in a file names, if that is a local file that can be read. */
    public static Optional<Asset> find(Asset from, String reference) {
        try {
            return reference.isEmpty()
                    ? Optional.empty()
                    : Optional.of(from.resolve(reference)).filter(Asset::exists);
        } catch (AssetException notLocal) {
            return Optional.empty();
        }
    }

    /** Decodes a URI. A plus is no space in one, and a percent sign that begins no escape was left unescaped. */
    public static String unescape(String text, Charset charset) {
        return text.indexOf('%') < 0
                ? text
                : URLDecoder.decode(BARE_PERCENT.matcher(text).replaceAll("%25").replace("+", "%2B"), charset);
    }

    /** Returns a reference without its folders. */
    public static String lastPart(String reference) {
        return reference.substring(Math.max(reference.lastIndexOf('/'), reference.lastIndexOf('\\')) + 1);
    }
}
