package dev.sheaf.assets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A path in any file system. A pipe or a device is never opened, as reading it might not end. */
record FileLocation(Path file) implements Location {
    @Override
    public Location sibling(String name) {
        return new FileLocation(file.resolveSibling(name).normalize());
    }

    @Override
    public Location respell(Location wanted, Spellings spellings) throws IOException {
        return new FileLocation(respell(((FileLocation) wanted).file, spellings));
    }

    static Path respell(Path wanted, Spellings spellings) throws IOException {
        if (Files.exists(wanted)) {
            return wanted;
        }
        Path found = Objects.requireNonNullElse(
                wanted.getRoot(), wanted.getFileSystem().getPath(""));
        for (Path part : wanted) {
            Path folder = found.toAbsolutePath();
            if (!Files.isDirectory(folder)) {
                return wanted;
            }
            String name = part.toString();
            if (!Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                long version = Files.getLastModifiedTime(folder).to(TimeUnit.NANOSECONDS);
                name = spellings.find(name, folder, version, () -> names(folder));
            }
            found = found.resolve(name);
        }
        return found;
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName())).toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e);
        }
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
