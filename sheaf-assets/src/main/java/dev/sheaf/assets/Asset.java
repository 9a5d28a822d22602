package dev.sheaf.assets;

import dev.sheaf.Image;
import dev.sheaf.assets.internal.Element;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a loader finds a file: in a file system or on the class path. What the file refers to is looked up in the same
 * place, and never on the network. An asset is a value, and need not exist.
 *
 * <pre>{@code
 * TiledMap map = TiledMap.read(Asset.resource(Game.class, "/maps/town.tmx"));
 * Image hero = Asset.resource(Game.class, "/hero.png").readImage();
 * }</pre>
 */
public final class Asset {
    /** A URL or a network share. A single letter before a colon is a Windows drive. */
    private static final Pattern REMOTE = Pattern.compile("(?is)(?!file:///[^/])([a-z][a-z0-9+.-]+:/|data:|//).*");

    private final Location location;

    private Asset(Location location) {
        this.location = location;
    }

    /** Returns a file. It may be in any file system, such as a zip file's. */
    public static Asset of(Path file) {
        return new Asset(new FileLocation(file));
    }

    /** Returns a resource of the thread's context class loader, by its name from the root of the class path. */
    public static Asset resource(String name) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return resource(Objects.requireNonNullElseGet(loader, ClassLoader::getSystemClassLoader), name);
    }

    /** Returns a resource of a class loader, by its name from the root of the class path. */
    public static Asset resource(ClassLoader loader, String name) {
        return new Asset(new ResourceLocation(loader.getUnnamedModule(), "").sibling(slashed(name)));
    }

    /**
     * Returns a resource that is packaged with a class. As in {@link Class#getResource}, the name starts at the class's
     * package, or at the root if it begins with a slash. A named module need not open the package.
     */
    public static Asset resource(Class<?> owner, String name) {
        Location classFile =
                new ResourceLocation(owner.getModule(), owner.getName().replace('.', '/'));
        return new Asset(classFile.sibling(slashed(name)));
    }

    /**
     * Returns what a reference in this file names. It starts at this file's folder, and may use {@code ..} and
     * backslashes.
     *
     * @throws AssetException if it is a network address, or not a possible name
     */
    public Asset resolve(String reference) throws AssetException {
        String name = slashed(reference);
        if (REMOTE.matcher(name).matches()) {
            throw new AssetException(toString(), Element.quote(reference) + " is not a local file", null);
        }
        try {
            return new Asset(location.sibling(name));
        } catch (IllegalArgumentException e) {
            throw new AssetException(toString(), Element.quote(reference) + " is not a valid file name here", e);
        }
    }

    /** Returns the last part of the name, such as {@code town.tmx}. */
    public String fileName() {
        return location.fileName();
    }

    /** Returns what follows the last dot of the file's name, in lower case, or an empty string. */
    public String extension() {
        int dot = fileName().lastIndexOf('.');
        return dot < 0 ? "" : fileName().substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns whether this is a regular file that can be read. */
    public boolean exists() {
        try {
            open().close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Opens the file. The caller closes the stream.
     *
     * @throws AssetException if it is missing, is not a regular file, or may not be read
     */
    public InputStream open() throws AssetException {
        try {
            return location.open();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /**
     * Reads the whole file.
     *
     * @throws AssetException if it cannot be read, or has more bytes than the limit
     */
    public byte[] readBytes(int limit) throws AssetException {
        try (InputStream in = location.open()) {
            // Files and jar entries know their size, which spares reading one that is too large.
            if (in.available() <= limit) {
                byte[] bytes = in.readNBytes(limit);
                if (in.read() < 0) {
                    return bytes;
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        String size = limit % (1 << 20) == 0 ? (limit >> 20) + " MiB" : limit + " bytes";
        throw new AssetException(toString(), "the file is larger than the limit of " + size, null);
    }

    /** Reads the file as a picture, in any format that {@link Image#read(Path)} knows. */
    public Image readImage() throws AssetException {
        try (InputStream in = location.open()) {
            return Image.read(in);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Asset asset && location.equals(asset.location);
    }

    @Override
    public int hashCode() {
        return location.hashCode();
    }

    /** Returns the name that messages use: a file's path, or {@code classpath:/} and a resource's name. */
    @Override
    public String toString() {
        return location.toString();
    }

    private AssetException failure(IOException cause) {
        return new AssetException(toString(), Objects.requireNonNullElse(cause.getMessage(), "cannot be read"), cause);
    }

    private static String slashed(String name) {
        return name.replace('\\', '/');
    }
}
