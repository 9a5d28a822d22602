package dev.sheaf.assets.tiled;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.Node;
import java.util.List;
import java.util.stream.Stream;

/** Layers that are moved, faded, tinted and hidden together. */
public final class TiledGroup extends TiledLayer {
    private final List<TiledLayer> layers;

    TiledGroup(Element element, LayerStyle style, Node node, List<TiledLayer> layers) throws AssetException {
        super(element, style, node);
        this.layers = List.copyOf(layers);
        layers.forEach(layer -> layer.joined(this));
    }

    /** Returns the layers and groups that are directly in it, from the bottom up. */
    public List<TiledLayer> layers() {
        return layers;
    }

    @Override
    Stream<TiledLayer> flattened() {
        return Stream.concat(Stream.of(this), layers.stream().flatMap(TiledLayer::flattened));
    }
}
