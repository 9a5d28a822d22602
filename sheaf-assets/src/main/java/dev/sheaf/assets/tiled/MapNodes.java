package dev.sheaf.assets.tiled;

import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import dev.sheaf.Transform;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.ContentNode;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParallaxNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.TileMapNode;
import dev.sheaf.scene.TileNode;
import dev.sheaf.scene.tile.Cell;
import dev.sheaf.scene.tile.TileLayer;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds the nodes of a map. Each layer and group is a node with its own offset, tint and parallax, which the tree then
 * composes as Tiled does, and its content is in child nodes.
 */
final class MapNodes {
    /** A repeating picture is grown to at least this size, so that a 1 px gradient does not cost a draw for each pixel. */
    private static final int LEAST_PERIOD = 128;

    private record Drift(ParallaxNode node, double factorX, double factorY) {}

    final Node root = new Node();

    private final Point parallaxOrigin;
    private final TextNodes texts = new TextNodes();
    private final List<Drift> drifts = new ArrayList<>();
    private final List<ContentNode> contents = new ArrayList<>();

    MapNodes(Element map) throws AssetException {
        parallaxOrigin = new Point(map.number("parallaxoriginx", 0), map.number("parallaxoriginy", 0));
    }

    /** Returns the node of a layer or a group, inside the group that has the given style. */
    Node layer(Element layer, LayerStyle around) throws AssetException {
        LayerStyle own = LayerStyle.of(layer);
        Node node = new Node();
        if (own.parallaxX() != 1 || own.parallaxY() != 1) {
            ParallaxNode drifting = new ParallaxNode(own.parallaxX(), own.parallaxY())
                    .setOrigin(parallaxOrigin.x() - around.offsetX(), parallaxOrigin.y() - around.offsetY());
            drifts.add(new Drift(drifting, own.parallaxX(), own.parallaxY()));
            node = drifting;
        }
        return node.setName(layer.string("name"))
                .setPosition(own.offsetX(), own.offsetY())
                .setVisible(own.visible())
                .setTint(own.tint())
                .setOpacity(own.opacity());
    }

    Node tiles(TileLayer tiles, LayerStyle style) {
        return clearOfTies(painted(new TileMapNode(tiles), style), style);
    }

    Node image(TiledImageLayer layer, Image picture, Images images, Element at) throws AssetException {
        int across = layer.repeatsX() ? 1 + (LEAST_PERIOD - 1) / picture.width() : 1;
        int down = layer.repeatsY() ? 1 + (LEAST_PERIOD - 1) / picture.height() : 1;
        Image image = images.repeated(picture, across, down, at);
        Node node = painted(new SpriteNode(image).setPivot(0, 0), layer.style);
        if (layer.repeatsX() || layer.repeatsY()) {
            Node copies = new ParallaxNode(1, 1)
                    .setRepeat(layer.repeatsX() ? image.width() : 0, layer.repeatsY() ? image.height() : 0);
            copies.add(node);
            node = copies;
        }
        return clearOfTies(node, layer.style);
    }

    /** Returns the node of a tile object, which lies at a point of its layer. */
    TileNode object(TiledObject object, Cell cell, Point at, LayerStyle style) {
        TileNode node = new TileNode(cell, object.box());
        // The anchor takes the correction, so that the position stays the one that objects are sorted by.
        double dx = Ties.correction(at.x() + object.box().x() + style.offsetX());
        double dy = Ties.correction(at.y() + object.box().y() + style.offsetY());
        Transform unturn = Transform.rotation(-object.rotation());
        painted(node, style)
                .setName(object.name())
                .setPosition(at.x(), at.y())
                .setRotation(object.rotation())
                .setAnchor(0 - unturn.mapX(dx, dy), 0 - unturn.mapY(dx, dy))
                .setVisible(object.isVisible())
                .setOpacity(object.opacity());
        return node;
    }

    /** Returns the label of a text object, within a node that lies at a point of its layer. */
    LabelNode label(TiledObject object, TiledText text, Point at, LayerStyle style) {
        Rect box = object.box();
        LabelNode label = texts.label(text, box);
        label.setPaint(label.paint().withBlend(style.blend())).setName(object.name());
        new ClipNode(box.isEmpty() ? Rect.of(0, 0, 0, 0) : box)
                .setPosition(at.x(), at.y())
                .setRotation(object.rotation())
                .setVisible(object.isVisible())
                .setOpacity(object.opacity())
                .add(label);
        return label;
    }

    void setSampling(Sampling sampling) {
        contents.forEach(node -> node.setPaint(node.paint().withSampling(sampling)));
    }

    void setParallax(boolean on) {
        drifts.forEach(drift -> drift.node.setFactor(on ? drift.factorX : 1, on ? drift.factorY : 1));
    }

    void setRetained(boolean retained) {
        for (ContentNode node : contents) {
            if (node instanceof TileMapNode tiles) {
                tiles.layer().setRetained(retained);
            }
        }
    }

    private Node painted(ContentNode node, LayerStyle style) {
        contents.add(node);
        return node.setPaint(
                Paint.DEFAULT.withSampling(Sampling.NEAREST_TIES_DOWN).withBlend(style.blend()));
    }

    private static Node clearOfTies(Node node, LayerStyle style) {
        return node.setPosition(Ties.correction(style.offsetX()), Ties.correction(style.offsetY()));
    }
}
