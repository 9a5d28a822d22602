package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNullElseGet;

import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.SVGUseElementBridge;
import org.apache.batik.css.engine.CSSEngine;
import org.apache.batik.gvt.CompositeGraphicsNode;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ProxyGraphicsNode;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.svg.SVGTransformable;

/**
 * Builds what a {@code use} shows once for each way that it can look. Batik would copy and build it every time, and a plot or
 * a page of glyphs has tens of thousands.
 */
final class Uses extends SVGUseElementBridge {
    private final Builder builder;
    private final Map<List<@Nullable Object>, GraphicsNode> built = new HashMap<>();

    /** Elements with the same number here pass the same styles on to their children. */
    private final Map<Element, Integer> lineages = new HashMap<>();

    private final Map<List<Object>, Integer> numbers = new HashMap<>();

    Uses(Builder builder) {
        this.builder = builder;
    }

    @Override
    public CompositeGraphicsNode buildCompositeGraphicsNode(
            BridgeContext context, Element use, @Nullable CompositeGraphicsNode ignored) {
        List<@Nullable Object> look = Arrays.asList(
                Dom.href(use),
                use.getAttribute("width"),
                use.getAttribute("height"),
                lineage(use),
                context.getViewport(use),
                builder.styles.inClip,
                builder.styles.context.key());
        GraphicsNode shown = built.get(look);
        if (shown == null) {
            CompositeGraphicsNode node = super.buildCompositeGraphicsNode(context, use, null);
            built.put(look, (GraphicsNode) node.get(0));
            return node;
        }
        ProxyGraphicsNode again = new ProxyGraphicsNode();
        again.setSource(shown);
        again.setTransform(requireNonNullElseGet(shown.getTransform(), AffineTransform::new));
        CompositeGraphicsNode node = new CompositeGraphicsNode();
        node.add(again);
        node.setTransform(computeTransform((SVGTransformable) use, context));
        return node;
    }

    private int lineage(Element element) {
        Element parent = CSSEngine.getParentCSSStylableElement(element);
        int inherited = 0;
        if (parent != null) {
            inherited = lineages.containsKey(parent) ? lineages.get(parent) : lineage(parent);
            lineages.put(parent, inherited);
        }
        String own = builder.styles.passedOn(element);
        return own.isEmpty() ? inherited : numbers.computeIfAbsent(List.of(inherited, own), key -> numbers.size() + 1);
    }
}
