package dev.sheaf.internal.damage;

import java.io.EOFException;
import java.io.IOException;
import java.util.regex.Pattern;
import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadWarningListener;
import org.jspecify.annotations.Nullable;

/** Keeps those of a reader's warnings that mean wrong pixels. Readers have only words for them, which are never translated. */
final class Warnings implements IIOReadWarningListener {
    /** From libjpeg, and from the readers of GIF's LZW and of TIFF's fax codes. Webcams and scanners leave extraneous bytes, even thousands, after sound data. */
    private static final Pattern DAMAGE = Pattern.compile(
            "Corrupt JPEG data: (?!\\d+ extraneous)|Inconsistent progression|Premature end|Out-of-sequence code"
                    + "|Error 0|Premature EOL|Input exhausted|Unknown coding mode|Sync loss|Decoded row|Unsupported entrance");

    private @Nullable String damage;
    private boolean truncated;
    private boolean flawed;
    private boolean over;

    private Warnings() {}

    static Warnings of(ImageReader reader) {
        Warnings warnings = new Warnings();
        reader.addIIOReadWarningListener(warnings);
        return warnings;
    }

    @Override
    public void warningOccurred(ImageReader source, String warning) {
        if (warning.startsWith("Truncated File")) {
            truncated = true;
        } else if (!warning.startsWith("Embedded color profile")) {
            flawed = true;
            if (damage == null && !over && DAMAGE.matcher(warning).lookingAt()) {
                damage = warning.replace("Corrupt JPEG data: ", "").replaceFirst("[.!]$", "");
            }
        }
    }

    /** Notes that all pixels are there, so that later warnings are about none. */
    void ignoreTheRest() {
        over = true;
    }

    /** Passes over a JPEG's missing end marker if libjpeg has missed no data. It reports only its first flaw, so any counts. */
    void excuseMissingEnd() {
        truncated &= flawed;
    }

    void check() throws IOException {
        if (truncated) {
            throw new EOFException();
        }
        if (damage != null) {
            throw CheckedReading.damaged(damage);
        }
    }
}
