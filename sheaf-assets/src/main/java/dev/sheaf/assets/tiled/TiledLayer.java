package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.Point;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.Node;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layer or a group, with the values that it was saved with. To change how it shows, use its {@link #node()}. */
public abstract sealed class TiledLayer permits TiledTileLayer, TiledObjectLayer, TiledImageLayer, TiledGroup {
    final LayerStyle style;

    private final Node node;
    private final int id;
    private final String name;
    private final String className;
    private final TiledProperties properties;
    private @Nullable TiledGroup parent;

    TiledLayer(Element element, LayerStyle style, Node node) throws AssetException {
        this.style = style;
        this.node = node;
        id = element.bits("id");
        name = element.string("name");
        className = element.string("class");
        properties = TiledProperties.of(element);
    }

    /**
     * Returns the node that has its name, offset, opacity, tint, visibility and parallax. Its content is in the node's
     * children, to which a game can add its own.
     */
    public final Node node() {
        return node;
    }

    /** Returns its number, which is unique in the map, or 0 in a map from before Tiled 1.2. */
    public final int id() {
        return id;
    }

    /** Returns its name, which need not be unique. */
    public final String name() {
        return name;
    }

    /** Returns the names of its groups and its own, with slashes between them. */
    public final String path() {
        return parent == null ? name : parent.path() + "/" + name;
    }

    /** Returns its class, or an empty string. */
    public final String className() {
        return className;
    }

    /** Returns its own custom properties. A group passes none on. */
    public final TiledProperties properties() {
        return properties;
    }

    /** Returns the group that it is in. */
    public final Optional<TiledGroup> parent() {
        return Optional.ofNullable(parent);
    }

    /** Returns whether it and all its groups are visible. */
    public final boolean isVisible() {
        return style.visible();
    }

    /** Returns its opacity, multiplied by those of its groups. */
    public final double opacity() {
        return style.opacity();
    }

    /** Returns its {@linkplain Color tint}, multiplied by those of its groups. */
    public final int tint() {
        return style.tint();
    }

    /** Returns where its origin lies in the map: its offset, added to those of its groups. */
    public final Point offset() {
        return new Point(style.offsetX(), style.offsetY());
    }

    /** Returns how fast it follows the camera along each axis, multiplied by the factors of its groups. */
    public final Point parallax() {
        return new Point(style.parallaxX(), style.parallaxY());
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + "[" + Texts.quote(path()) + "]";
    }

    final void joined(TiledGroup group) {
        parent = group;
    }

    /** Returns this layer and, for a group, all that are in it, from the bottom up. */
    Stream<TiledLayer> flattened() {
        return Stream.of(this);
    }
}
