package dev.sheaf.assets;

import dev.sheaf.assets.internal.Texts;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A file is missing, broken, or past one of the stated limits. The message is one line, written for the person who made
 * the file: it names the file, the place in it, and the cause.
 */
public final class AssetException extends IOException {
    private final String problem;

    /** Creates the exception for a problem at a place, such as {@code town.tmx:12}. */
    public AssetException(String place, String problem, @Nullable Throwable cause) {
        super(Texts.oneLine(place + ": " + problem), cause);
        this.problem = Texts.oneLine(problem);
    }

    /** Returns the message without its place. */
    public String problem() {
        return problem;
    }
}
