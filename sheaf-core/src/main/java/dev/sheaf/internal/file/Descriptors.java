package dev.sheaf.internal.file;

import dev.sheaf.internal.file.WholeFiles.Encoder;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import org.jspecify.annotations.Nullable;

/**
 * Writes to names such as {@code /dev/stdout}, which stand for a stream that the program was given. A file behind one holds
 * what others have written to that stream, so it must be neither replaced nor emptied.
 */
final class Descriptors {
    private static final Path FOLDER = Path.of("/dev/fd");

    private Descriptors() {}

    /** Returns the entry of {@code /dev/fd} that a path is or links to, if any. */
    static @Nullable Path namedBy(Path file) throws IOException {
        // A circle of links does not exist, so this ends.
        if (!Files.exists(file) || !Files.isDirectory(FOLDER)) {
            return null;
        }
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && Files.isSameFile(FOLDER, folder)) {
            return file;
        }
        return Files.isSymbolicLink(file) ? namedBy(file.resolveSibling(Files.readSymbolicLink(file))) : null;
    }

    static void write(Path descriptor, Encoder encoder) throws IOException {
        switch (String.valueOf(descriptor.getFileName())) {
            // On Linux, a file that is opened again has a position of its own, and the stream's next writer would
            // write over these bytes. Java reaches no other descriptors by their numbers.
            case "1" -> follow(System.out, FileDescriptor.out, encoder);
            case "2" -> follow(System.err, FileDescriptor.err, encoder);
            default -> append(descriptor, encoder);
        }
    }

    private static void follow(OutputStream buffered, FileDescriptor descriptor, Encoder encoder) throws IOException {
        buffered.flush();
        // A PrintStream would hide a failure, and closing this would close the program's stream.
        encoder.write(new FileOutputStream(descriptor));
    }

    private static void append(Path descriptor, Encoder encoder) throws IOException {
        // A number that the shell did not open may be one of the JVM's own files.
        if (!Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                .contains(PosixFilePermission.OWNER_WRITE)) {
            throw new IOException("it is not open for writing");
        }
        try (OutputStream out = Files.newOutputStream(descriptor, StandardOpenOption.APPEND)) {
            encoder.write(out);
        }
    }
}
