package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.sheaf.Blend;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Layer;
import dev.sheaf.awt.Awt;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.batik.bridge.SVGUtilities;
import org.apache.batik.gvt.CompositeGraphicsNode;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ProxyGraphicsNode;
import org.apache.batik.gvt.ShapeNode;
import org.apache.batik.parser.AWTTransformProducer;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** What happens to an element as a whole, in this order: its filter, its clip, its mask, and its opacity and blend. */
final class Compositing {
    /** On black, a colour is as dark as it is transparent. */
    private static final ColorFilter LUMINANCE =
            ColorFilter.blend(Color.BLACK, Blend.DST_OVER).then(ColorMatrices.LUMINANCE_TO_ALPHA);

    private final Builder builder;
    private final Map<Element, Outline> outlines = new HashMap<>();

    /** The nodes that have a clip of their own, so that their shape is not their outline. */
    private final Set<GraphicsNode> clipped = new HashSet<>();

    private boolean hasBlends;

    /** What a clip keeps, and its node if it has only one. */
    private record Outline(Picture picture, @Nullable GraphicsNode only) {}

    Compositing(Builder builder) {
        this.builder = builder;
    }

    /** Tells whether anything blends, and so must be kept from the background. */
    boolean hasBlends() {
        return hasBlends;
    }

    /** Returns the blend with a name of CSS, or else the usual one. */
    static Blend blend(String name) {
        String constant = name.toUpperCase(Locale.ROOT).replace('-', '_');
        return EnumSet.range(Blend.SCREEN, Blend.LUMINOSITY).stream()
                .filter(each -> each.name().equals(constant))
                .findAny()
                .orElse(Blend.SRC_OVER);
    }

    Picture apply(Element element, GraphicsNode node, Picture content, double opacity) {
        Styles styles = builder.styles;
        if (styles.inClip) {
            return clip(element, node, content);
        }
        Picture picture = mask(element, node, clip(element, node, Filters.apply(builder, element, node, content)));
        String blendName = styles.text(element, Property.MIX_BLEND_MODE);
        Blend blend = blendName.isEmpty() ? Blend.SRC_OVER : blend(blendName);
        hasBlends |= blend != Blend.SRC_OVER;
        // Children are finished first, so a group that holds a blend knows it by now.
        boolean isolated = hasBlends && styles.text(element, Property.ISOLATION).equals("isolate");
        if (opacity == 1 && blend == Blend.SRC_OVER && !isolated) {
            return picture;
        }
        return opacity == 0
                ? Picture.NOTHING
                : picture.layered(Layer.DEFAULT.withOpacity(opacity).withBlend(blend));
    }

    private @Nullable Element definition(Element element, Property property, String kind) {
        List<Quantity.Call> calls = Quantity.calls(builder.styles.text(element, property));
        return calls.isEmpty() ? null : builder.links.find(calls.get(0).address(), kind);
    }

    private Picture mask(Element element, GraphicsNode node, Picture content) {
        Element mask = definition(element, Property.MASK, "mask");
        Picture shades = mask == null ? null : builder.shared(mask);
        if (mask == null || shades == null) {
            return content;
        }
        Rectangle2D region = SVGUtilities.convertMaskRegion(mask, element, node, builder.context);
        Picture placed = shades.transformed(units(mask, "maskContentUnits", node));
        boolean byAlpha = builder.styles.text(mask, Property.MASK_TYPE).equals("alpha");
        return region == null
                ? Picture.NOTHING
                : content.masked(placed, byAlpha ? null : LUMINANCE).clipped(region);
    }

    private Picture clip(Element element, GraphicsNode node, Picture content) {
        Element clip = definition(element, Property.CLIP_PATH, "clipPath");
        if (clip == null) {
            return content;
        }
        clipped.add(node);
        return requireNonNullElse(
                builder.unlessCircular(clip, () -> {
                    Outline outline = outline(clip);
                    AffineTransform place = AWTTransformProducer.createAffineTransform(clip.getAttribute("transform"));
                    place.concatenate(units(clip, "clipPathUnits", node));
                    Picture kept = outline.only == null ? null : clipByShape(content, outline.only, place);
                    return clip(
                            clip, node, kept == null ? content.masked(outline.picture.transformed(place), null) : kept);
                }),
                content);
    }

    private Outline outline(Element clip) {
        Outline outline = outlines.get(clip);
        if (outline == null) {
            boolean outer = builder.styles.inClip;
            builder.styles.inClip = true;
            List<GraphicsNode> nodes = builder.nodesIn(clip);
            builder.styles.inClip = outer;
            outline = new Outline(
                    Picture.of(nodes.stream().map(builder::pictureOf).toList()),
                    nodes.size() == 1 ? nodes.get(0) : null);
            outlines.put(clip, outline);
        }
        return outline;
    }

    /** Returns null unless the node is a single shape, which needs no layer. An upright rectangle is the cheapest. */
    private @Nullable Picture clipByShape(Picture content, GraphicsNode node, AffineTransform outer) {
        if (node instanceof ProxyGraphicsNode proxy) {
            return clipByShape(content, proxy.getSource(), outer);
        }
        AffineTransform place = new AffineTransform(outer);
        place.concatenate(requireNonNullElseGet(node.getTransform(), AffineTransform::new));
        if (clipped.contains(node)) {
            return null;
        }
        if (node instanceof CompositeGraphicsNode use && use.size() == 1) {
            return clipByShape(content, (GraphicsNode) use.get(0), place);
        }
        if (!(node instanceof ShapeNode figure && figure.isVisible())) {
            return null;
        }
        Shape shape = figure.getShape();
        return shape instanceof Rectangle2D && place.getShearX() == 0 && place.getShearY() == 0
                ? content.clipped(place.createTransformedShape(shape).getBounds2D())
                : content.clipped(Outlines.pathOf(shape).transformed(Awt.transform(place)));
    }

    private static AffineTransform units(Element definition, String attribute, GraphicsNode node) {
        AffineTransform same = new AffineTransform();
        return definition.getAttribute(attribute).equals("objectBoundingBox")
                ? SVGUtilities.toObjectBBox(same, node)
                : same;
    }
}
