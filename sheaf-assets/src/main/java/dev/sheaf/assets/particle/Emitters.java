package dev.sheaf.assets.particle;

import dev.sheaf.ImageRegion;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Heap;
import dev.sheaf.scene.particle.Emitter;
import java.nio.file.Path;

/**
 * Loads particle effects. A file that ends in {@code .plist} is read as cocos2d reads it, and any other as Starling reads
 * a {@code .pex}.
 *
 * <pre>{@code
 * Emitter fire = Emitters.read(Path.of("fire.plist"));
 * Emitter faster = fire.toBuilder().speed(200, 40).build();
 * }</pre>
 *
 * <p>The effect is centred on the origin, wherever it stood on the editor's stage.
 */
public final class Emitters {
    private Emitters() {}

    /**
     * Reads an emitter and its texture, which is a file beside it or is embedded in it.
     *
     * @throws AssetException if either is missing, broken or past a limit
     */
    public static Emitter read(Path file) throws AssetException {
        return read(Asset.of(file));
    }

    /** Reads an emitter as {@link #read(Path)} does, from a file or from the class path. */
    public static Emitter read(Asset file) throws AssetException {
        return Heap.load(file, () -> {
            Settings settings = Settings.read(file);
            return new EmitterReader(settings).read(Textures.read(settings).region());
        });
    }

    /** Reads an emitter, and gives it an image, such as a frame of a sheet. Its own texture need not exist. */
    public static Emitter read(Asset file, ImageRegion image) throws AssetException {
        return Heap.load(file, () -> new EmitterReader(Settings.read(file)).read(image));
    }
}
