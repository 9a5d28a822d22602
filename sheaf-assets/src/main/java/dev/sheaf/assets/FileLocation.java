package dev.sheaf.assets;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A path in any file system. A pipe or a device is never opened, as reading it might not end. */
record FileLocation(Path file) implements Location {
    @Override
    public Location sibling(String name) {
        boolean url = name.regionMatches(true, 0, "file:///", 0, 8);
        return new FileLocation(
                url
                        ? Path.of(URI.create(name.replace(" ", "%20")))
                        : file.resolveSibling(name).normalize());
    }

    @Override
    public String fileName() {
        return Objects.toString(file.getFileName(), "");
    }

    @Override
    public InputStream open() throws IOException {
        if (!Files.exists(file)) {
            throw new IOException("no such file");
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not a regular file");
        }
        if (!Files.isReadable(file)) {
            throw new IOException("permission denied");
        }
        return Files.newInputStream(file);
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
