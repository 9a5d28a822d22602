package dev.sheaf.assets;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sheaf.Image;
import dev.sheaf.assets.internal.References;
import dev.sheaf.assets.internal.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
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
    private static final Pattern REMOTE = Pattern.compile("(?i)[a-z][a-z0-9+.-]++:/|data:|//");

    /** What comes before the path in a file's URL. */
    private static final Pattern FILE_URL = Pattern.compile("(?i)file:(//(localhost)?)?+(?=/)(/(?=[a-z]:))?");

    private final Location location;
    private final Spellings spellings;
    private final Consumer<Asset> listener;

    private Asset(Location location) {
        this(location, new Spellings(), opened -> {});
    }

    private Asset(Location location, Spellings spellings, Consumer<Asset> listener) {
        this.location = location;
        this.spellings = spellings;
        this.listener = listener;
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
     * backslashes. If no file has that very name, one that differs only in case, or in how its accents are encoded, is
     * taken, as on Windows and macOS.
     *
     * @throws AssetException if it is a network address, is not a possible name, or could mean several files
     */
    public Asset resolve(String reference) throws AssetException {
        Matcher url = FILE_URL.matcher(slashed(reference));
        String name = slashed(url.lookingAt() ? References.unescape(reference.substring(url.end()), UTF_8) : reference);
        if (REMOTE.matcher(name).lookingAt()) {
            throw new AssetException(toString(), Texts.quote(reference) + " is not a local file", null);
        }
        try {
            return new Asset(respelled(location.sibling(name), reference), spellings, listener);
        } catch (IllegalArgumentException e) {
            // Java encodes names as the locale says, and the C locale has only ASCII.
            String advice = US_ASCII.newEncoder().canEncode(name) ? "" : "; is Java's locale a UTF-8 one?";
            throw new AssetException(toString(), Texts.quote(reference) + " is not a valid file name here" + advice, e);
        }
    }

    /**
     * Returns this file with a listener, which is told whenever it is opened, or any file that it leads to. That is the
     * way to learn what a map, a sheet or a model is made of, so as to watch those files or to package them.
     */
    public Asset withListener(Consumer<Asset> opened) {
        return new Asset(location, spellings, opened);
    }

    /** Returns its path, unless it is a resource. */
    public Optional<Path> path() {
        return location instanceof FileLocation place ? Optional.of(place.file()) : Optional.empty();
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
            InputStream in = location.open();
            listener.accept(this);
            return in;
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
        try (InputStream in = open()) {
            // Files and jar entries know their size, which spares reading one that is too large.
            if (in.available() <= limit) {
                // Only a plain file's size can be trusted, and reading it by that takes half the memory.
                if (location instanceof FileLocation place
                        && place.file().getFileSystem().equals(FileSystems.getDefault())) {
                    return Files.readAllBytes(place.file());
                }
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
        try (InputStream in = open()) {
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

    private Location respelled(Location wanted, String reference) throws AssetException {
        try {
            return location.respell(wanted, spellings);
        } catch (Spellings.AmbiguousName e) {
            throw new AssetException(toString(), Texts.quote(reference) + " " + e.getMessage(), e);
        } catch (IOException cannotList) {
            // Opening it will tell what is wrong.
            return wanted;
        }
    }

    private AssetException failure(IOException cause) {
        return cause instanceof AssetException own
                ? own
                : new AssetException(
                        toString(), Objects.requireNonNullElse(cause.getMessage(), "cannot be read"), cause);
    }

    private static String slashed(String name) {
        return name.replace('\\', '/');
    }
}
