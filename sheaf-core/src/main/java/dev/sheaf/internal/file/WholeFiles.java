package dev.sheaf.internal.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Reads and writes files, with errors that name the file, and without ever leaving half a file behind. */
public final class WholeFiles {
    /** Makes a value of a file's bytes. */
    public interface Decoder<T> {
        T read(InputStream in) throws IOException;
    }

    /** Writes a file's bytes. */
    public interface Encoder {
        void write(OutputStream out) throws IOException;
    }

    private WholeFiles() {}

    public static <T> T read(Path file, Decoder<T> decoder) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return decoder.read(in);
        } catch (IOException e) {
            throw failure(file, e, "no such file");
        }
    }

    public static void write(Path file, Encoder encoder) throws IOException {
        try {
            if (Files.isRegularFile(file)) {
                // Following a link replaces the file that it points to, and keeps the link.
                replace(file.toRealPath(), encoder);
            } else if (Files.exists(file)) {
                // A pipe or a device has no content to keep, and a move would put a plain file in its place.
                stream(file, encoder);
            } else {
                replace(file, encoder);
            }
        } catch (IOException e) {
            throw failure(file, e, "its folder does not exist");
        }
    }

    private static void replace(Path file, Encoder encoder) throws IOException {
        Path temporary = file.resolveSibling(".sheaf-" + UUID.randomUUID());
        try {
            stream(temporary, encoder);
            if (Files.isRegularFile(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void stream(Path file, Encoder encoder) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            encoder.write(out);
        }
    }

    private static IOException failure(Path file, IOException cause, String whenMissing) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = whenMissing;
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (cause instanceof FileSystemException e) {
            reason = e.getReason();
        } else {
            reason = cause.getMessage();
        }
        return new IOException(file + ": " + reason, cause);
    }
}
