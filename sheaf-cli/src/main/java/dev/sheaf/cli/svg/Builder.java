package dev.sheaf.cli.svg;

import dev.sheaf.Layer;
import java.awt.AlphaComposite;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.batik.anim.dom.SVGOMDocument;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.GVTBuilder;
import org.apache.batik.bridge.GraphicsNodeBridge;
import org.apache.batik.bridge.TextNode;
import org.apache.batik.css.engine.CSSEngine;
import org.apache.batik.css.engine.CSSStylableElement;
import org.apache.batik.dom.svg.SVGOMUseShadowRoot;
import org.apache.batik.gvt.CompositeGraphicsNode;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ProxyGraphicsNode;
import org.apache.batik.gvt.ShapeNode;
import org.apache.batik.parser.AWTTransformProducer;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Has Batik build the nodes of one document, and makes a picture of each as it is finished. */
final class Builder extends GVTBuilder {
    final Source source;
    final Links links;
    final Styles styles;
    final BridgeContext context;
    final Images images = new Images(this);

    private final Compositing compositing = new Compositing(this);
    private final Map<GraphicsNode, Picture> pictures = new HashMap<>();
    private final Map<List<Object>, Picture> shared = new HashMap<>();
    private final Set<Element> open = new HashSet<>();

    /** A whole drawing, with its top left corner at the origin. */
    record Page(double width, double height, Picture picture) {}

    private Builder(Source source, SVGOMDocument document) {
        this.source = source;
        links = new Links(source, document.getDocumentElement());
        context = new Context(this, document);
        styles = new Styles(document, source, links, context);
        document.setCSSEngine(styles);
    }

    static Page build(Source source, byte[] bytes) {
        SVGOMDocument document = DocumentReader.read(source, bytes);
        return new Builder(source, document).page(document.getDocumentElement());
    }

    /** A drawing that gives no size and no view box is as large as what it draws. */
    private Page page(Element root) {
        double[] view = Dom.numbers(root, "viewBox", 0, 0, 0, 0);
        boolean hasView = view[2] > 0 && view[3] > 0;
        double width = absolute(root.getAttribute("width"));
        double height = absolute(root.getAttribute("height"));
        if (hasView) {
            width = width > 0 ? width : height > 0 ? height * view[2] / view[3] : view[2];
            height = height > 0 ? height : width * view[3] / view[2];
        } else {
            root.removeAttribute("viewBox");
        }
        root.setAttributeNS(null, "width", String.valueOf(width > 0 ? width : 100));
        root.setAttributeNS(null, "height", String.valueOf(height > 0 ? height : 100));
        if (!root.hasAttribute("font-size")) {
            root.setAttributeNS(null, "font-size", String.valueOf(Fonts.DEFAULT_SIZE));
        }
        GraphicsNode node = build(context, root);
        Rectangle2D box = new Rectangle2D.Double(0, 0, width, height);
        Rectangle2D ink = box.isEmpty() && node != null ? node.getPrimitiveBounds() : null;
        if (ink != null) {
            box.setRect(
                    width > 0 ? 0 : ink.getX(),
                    height > 0 ? 0 : ink.getY(),
                    width > 0 ? width : ink.getWidth(),
                    height > 0 ? height : ink.getHeight());
        }
        if (box.isEmpty()) {
            throw new Refusal(
                    source.place(root),
                    "the drawing has no size: it has no width and height, no viewBox, and nothing to draw");
        }
        Picture picture = compositing.hasBlends() ? pictureOf(node).layered(Layer.DEFAULT) : pictureOf(node);
        return new Page(
                box.getWidth(),
                box.getHeight(),
                picture.transformed(AffineTransform.getTranslateInstance(-box.getX(), -box.getY())));
    }

    private static double absolute(String length) {
        return length.endsWith("%") ? 0 : Quantity.of(length, 0);
    }

    /** An element that Batik cannot build is reported and left out, and the rest is drawn. */
    @Override
    public @Nullable GraphicsNode build(BridgeContext ignored, Element element) {
        source.budget.enter(source, element);
        try {
            GraphicsNode node = isDrawn(element) ? buildDrawn(element) : null;
            // A use cannot hold nothing.
            return node == null && element.getParentNode() instanceof SVGOMUseShadowRoot
                    ? new CompositeGraphicsNode()
                    : node;
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException fault) {
            source.leaveOut(
                    source.place(element),
                    "<" + element.getLocalName() + ">",
                    String.valueOf(fault.getMessage())
                            .replace(Dom.BASE + ":0", "")
                            .replaceAll("\\s+", " ")
                            .strip());
            return null;
        } finally {
            source.budget.leave();
        }
    }

    private boolean isDrawn(Element element) {
        return context.getBridge(element) instanceof GraphicsNodeBridge
                && !(Dom.is(element, "use") && Dom.href(element).isEmpty())
                && !(styles.inClip && Dom.is(element, "a", "g", "image", "svg", "switch"));
    }

    private @Nullable GraphicsNode buildDrawn(Element element) {
        String transform = styles.text(element, Property.TRANSFORM);
        if (!transform.isEmpty() && ValidAttributes.isTransform(Quantity.asAttribute(transform))) {
            element.setAttributeNS(null, "transform", Quantity.asAttribute(transform));
        }
        GraphicsNode node = super.build(context, element);
        if (node != null) {
            pictures.put(node, finish(element, node));
            // Styles are a fifth of a shape's memory, and runs most of a text's. Batik makes them again if it is asked.
            ((CSSStylableElement) element).setComputedStyleMap(null, null);
            if (node instanceof TextNode text) {
                text.setTextRuns(null);
            }
        }
        return node;
    }

    @Override
    protected void buildGraphicsNode(BridgeContext ignored, Element element, CompositeGraphicsNode parent) {
        GraphicsNode node = build(context, element);
        if (node != null) {
            parent.add(node);
        }
    }

    /** No element that is kept has such a bridge. */
    @Override
    protected void handleGenericBridges(BridgeContext ignored, Element element) {}

    Picture pictureOf(@Nullable GraphicsNode node) {
        return node instanceof ProxyGraphicsNode proxy
                ? pictureOf(proxy.getSource())
                : pictures.getOrDefault(node, Picture.NOTHING);
    }

    List<GraphicsNode> nodesIn(Element parent) {
        return Dom.children(parent).stream()
                .map(child -> build(context, child))
                .filter(Objects::nonNull)
                .toList();
    }

    private Picture children(Element parent) {
        return Picture.of(nodesIn(parent).stream().map(this::pictureOf).toList());
    }

    /** Returns the content of a mask, a pattern or a marker, which is built once for all that use it alike. */
    @Nullable
    Picture shared(Element definition) {
        List<Object> key = List.of(definition, styles.context.key());
        Picture content =
                shared.containsKey(key) ? shared.get(key) : unlessCircular(definition, () -> children(definition));
        if (content != null) {
            shared.put(key, content);
        }
        return content;
    }

    /** Returns null where a definition is used within itself, as happens by inheritance. Browsers ignore that use too. */
    <T> @Nullable T unlessCircular(Element definition, Supplier<T> make) {
        if (!open.add(definition)) {
            return null;
        }
        try {
            source.budget.enter(source, definition);
            return make.get();
        } finally {
            source.budget.leave();
            open.remove(definition);
        }
    }

    private Picture finish(Element element, GraphicsNode node) {
        double opacity = node.getComposite() instanceof AlphaComposite fade ? fade.getAlpha() : 1;
        Picture picture;
        if (node instanceof CompositeGraphicsNode group) {
            picture = Picture.of(IntStream.range(0, group.size())
                    .mapToObj(i -> pictureOf((GraphicsNode) group.get(i)))
                    .toList());
        } else if (!node.isVisible() && node instanceof ShapeNode) {
            return Picture.NOTHING;
        } else if (node instanceof Images.Framed image) {
            picture = image.picture;
        } else if (node instanceof ShapeNode shape) {
            boolean needsNoLayer = Figures.isOneCoat(shape)
                    && styles.text(element, Property.FILTER).isEmpty();
            picture = new Figures(this, element).shape(shape, needsNoLayer ? opacity : 1);
            opacity = needsNoLayer ? 1 : opacity;
        } else {
            picture = new Figures(this, element).text((TextNode) node);
        }
        if (node.getClip() != null && CSSEngine.getCSSParentNode(element) instanceof Element) {
            picture = picture.clipped(node.getClip().getClipPath().getBounds2D());
        }
        picture = compositing.apply(element, node, picture, opacity).transformed(node.getTransform());
        // Batik reads no transform on this element, which SVG 2 allows.
        return Dom.is(element, "svg")
                ? picture.transformed(AWTTransformProducer.createAffineTransform(element.getAttribute("transform")))
                : picture;
    }
}
