package dev.sheaf.assets.tiled;

import dev.sheaf.Image;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.Node;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One picture with its top left corner at the layer's origin, which may repeat without end along either axis. */
public final class TiledImageLayer extends TiledLayer {
    private final @Nullable Image image;
    private final boolean repeatsX;
    private final boolean repeatsY;

    TiledImageLayer(Element element, LayerStyle style, Node node, @Nullable Image image) throws AssetException {
        super(element, style, node);
        this.image = image;
        repeatsX = element.flag("repeatx", false);
        repeatsY = element.flag("repeaty", false);
    }

    /** Returns the picture, with its colour key cut out. A new layer has none. */
    public Optional<Image> image() {
        return Optional.ofNullable(image);
    }

    /** Returns whether it repeats to the left and right. */
    public boolean repeatsX() {
        return repeatsX;
    }

    /** Returns whether it repeats up and down. */
    public boolean repeatsY() {
        return repeatsY;
    }
}
