package dev.sheaf.assets;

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
import java.util.Objects;
import java.util.Optional;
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
        if (url.getProtocol().equals("file")) {
            try {
                return new FileLocation(Path.of(url.toURI())).open();
            } catch (URISyntaxException | IllegalArgumentException e) {
                // Some class loaders leave spaces unescaped. Such a URL still opens.
                return url.openStream();
            }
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
