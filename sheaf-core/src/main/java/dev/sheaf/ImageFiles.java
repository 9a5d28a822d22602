package dev.sheaf;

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

/** Reads and writes image files, with errors that name the file, and without ever leaving half a file behind. */
final class ImageFiles {
    private ImageFiles() {}

    static Image read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Image.read(in);
        } catch (IOException e) {
            throw failure(file, e, "no such file");
        }
    }

    static void write(Image image, Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        String format = name.substring(name.lastIndexOf('.') + 1);
        try {
            // Following a link replaces the file that it points to, and keeps the link.
            replace(Files.exists(file) ? file.toRealPath() : file, image, format);
        } catch (IOException e) {
            throw failure(file, e, "its folder does not exist");
        }
    }

    private static void replace(Path file, Image image, String format) throws IOException {
        Path temporary = file.resolveSibling(".sheaf-" + UUID.randomUUID());
        try {
            try (OutputStream out = Files.newOutputStream(temporary)) {
                image.write(out, format);
            }
            if (Files.isRegularFile(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(file));
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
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
