package dev.sheaf.assets;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/**
 * A resource of a named module, or of an unnamed one's class loader.
 *
 * @param name from the root, with no dots to resolve, since a jar looks names up letter for letter
 */
record ResourceLocation(Module module, String name) implements Location {
    @Override
    public Location sibling(String reference) {
        String folder = reference.startsWith("/") ? "" : name.substring(0, name.lastIndexOf('/') + 1);
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (folder + reference).split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    throw new IllegalArgumentException(reference + " leads out of the class path");
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return new ResourceLocation(module, String.join("/", parts));
    }

    /** A class loader cannot list names, so this looks in the folder or the jar that holds this resource. */
    @Override
    public Location respell(Location wanted, Spellings spellings) throws IOException {
        ResourceLocation target = (ResourceLocation) wanted;
        URL own = target.find() == null ? find() : null;
        if (own == null) {
            return wanted;
        }
        if (own.openConnection() instanceof JarURLConnection jar) {
            String place = jar.getJarFileURL().toString();
            return new ResourceLocation(module, spellings.find(target.name, place, 0, () -> entries(jar)));
        }
        Path file = path(own);
        if (file == null) {
            return wanted;
        }
        Path root = file.resolve("../".repeat(name.split("/", -1).length)).normalize();
        Path found = root.relativize(FileLocation.respell(root.resolve(target.name), spellings));
        return new ResourceLocation(module, found.toString().replace(File.separatorChar, '/'));
    }

    private static List<String> entries(JarURLConnection jar) throws IOException {
        jar.setUseCaches(false);
        try (JarFile file = jar.getJarFile()) {
            return file.stream().map(JarEntry::getName).toList();
        }
    }

    /** Returns null if it is no file, or if its class loader leaves spaces unescaped. Such a URL still opens. */
    private static @Nullable Path path(URL url) {
        try {
            return url.getProtocol().equals("file") ? Path.of(url.toURI()) : null;
        } catch (URISyntaxException | IllegalArgumentException e) {
            return null;
        }
    }

    @Override
    public String fileName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    @Override
    public InputStream open() throws IOException {
        URL url = find();
        if (url == null) {
            throw new IOException(module.isNamed() ? "no such resource in " + module : "no such resource");
        }
        Path file = path(url);
        if (file != null) {
            return new FileLocation(file).open();
        }
        URLConnection connection = url.openConnection();
        // A cached connection would keep its jar open, and on Windows locked, until the JVM ends.
        connection.setUseCaches(false);
        InputStream in = connection.getInputStream();
        if (connection instanceof JarURLConnection jar && jar.getJarEntry().isDirectory()) {
            in.close();
            throw new IOException("it is a folder");
        }
        return in;
    }

    /** A module's reader also finds what its class loader hides from other modules, as this one is. */
    private @Nullable URL find() throws IOException {
        ModuleLayer layer = module.getLayer();
        if (layer == null) {
            return Objects.requireNonNullElseGet(module.getClassLoader(), ClassLoader::getSystemClassLoader)
                    .getResource(name);
        }
        try (ModuleReader reader = layer.configuration()
                .findModule(module.getName())
                .orElseThrow()
                .reference()
                .open()) {
            Optional<URI> found = reader.find(name);
            return found.isPresent() ? found.get().toURL() : null;
        }
    }

    @Override
    public String toString() {
        return "classpath:/" + name;
    }
}
