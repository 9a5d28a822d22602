package dev.sheaf.internal.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Reads and writes files, with errors that name the file, and without ever leaving half a file behind. */
public final class WholeFiles {
    /** Makes a value of a file's bytes. */
    public interface Decoder<T> {
        T read(InputStream in) throws IOException;
    }

    /** Writes a file's bytes, and leaves the stream open. */
    public interface Encoder {
        void write(OutputStream out) throws IOException;
    }

    /** It is a class of its own so that a program which only reads does not wait for the random generator to start. */
    private static final class Temporaries {
        static final String PREFIX = ".sheaf-" + UUID.randomUUID() + "-";

        /** The numbers of those that are being written. They recur, since Java keeps every name to delete at exit. */
        static final Set<Integer> WRITING = ConcurrentHashMap.newKeySet();

        private Temporaries() {}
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
            Path descriptor = Descriptors.namedBy(file);
            if (descriptor != null) {
                Descriptors.write(descriptor, encoder);
            } else if (Files.isRegularFile(file)) {
                // Following a link replaces the file that it points to, and keeps the link.
                replace(file.toRealPath(), encoder);
            } else if (Files.exists(file)) {
                // A pipe or a device has no content to keep, and a move would put a plain file in its place.
                stream(file, encoder);
            } else if (Files.isSymbolicLink(file) && Files.notExists(file)) {
                // A circle of links is not known to be missing, so this ends.
                write(file.resolveSibling(Files.readSymbolicLink(file)), encoder);
            } else {
                replace(file, encoder);
            }
        } catch (IOException e) {
            throw failure(file, e, "its folder does not exist");
        }
    }

    private static void replace(Path file, Encoder encoder) throws IOException {
        int number = 0;
        while (!Temporaries.WRITING.add(number)) {
            number++;
        }
        Path temporary = file.resolveSibling(Temporaries.PREFIX + number);
        try {
            if (temporary.getFileSystem().equals(FileSystems.getDefault())) {
                // Ctrl-C runs no finally block.
                temporary.toFile().deleteOnExit();
            }
            stream(temporary, encoder, StandardOpenOption.CREATE_NEW);
            if (Files.isRegularFile(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
            Temporaries.WRITING.remove(number);
        }
    }

    private static void stream(Path file, Encoder encoder, OpenOption... options) throws IOException {
        try (OutputStream out = Files.newOutputStream(file, options)) {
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
