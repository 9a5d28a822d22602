package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNullElse;

import dev.sheaf.Blend;
import dev.sheaf.ColorFilter;
import dev.sheaf.Edges;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.batik.bridge.CSSUtilities;
import org.apache.batik.bridge.PaintServer;
import org.apache.batik.bridge.SVGUtilities;
import org.apache.batik.gvt.GraphicsNode;
import org.w3c.dom.Element;

/** Turns the filters of one element into layers. */
final class Filters {
    private static final int MAX_PRIMITIVES = 128;

    private final Builder builder;
    private final Element element;
    private final GraphicsNode node;
    private final Rectangle2D region;
    private final Stage source;

    /** What a primitive's lengths are measured in. */
    private final AffineTransform units;

    private final Map<String, Stage> results = new HashMap<>();
    private Stage previous;

    private Filters(
            Builder builder, Element filter, Element element, GraphicsNode node, Picture content, Rectangle2D region) {
        this.builder = builder;
        this.element = element;
        this.node = node;
        this.region = region;
        source = new Stage(content, region, false);
        previous = source;
        boolean inBox = SVGUtilities.getChainableAttributeNS(filter, null, "primitiveUnits", builder.context)
                .equals("objectBoundingBox");
        units = inBox ? SVGUtilities.toObjectBBox(new AffineTransform(), node) : new AffineTransform();
    }

    static Picture apply(Builder builder, Element element, GraphicsNode node, Picture content) {
        Picture picture = content;
        for (Quantity.Call call : Quantity.calls(builder.styles.text(element, Property.FILTER))) {
            Element filter = call.name().equals("url") ? builder.links.find(call.address(), "filter") : null;
            Picture input = picture;
            picture = filter == null
                    ? FilterFunctions.apply(builder, element, node, call, input)
                    : requireNonNullElse(
                            builder.unlessCircular(filter, () -> chain(builder, filter, element, node, input)), input);
        }
        return picture;
    }

    private static Picture chain(Builder builder, Element filter, Element element, GraphicsNode node, Picture content) {
        Rectangle2D region = SVGUtilities.convertFilterChainRegion(filter, element, node, builder.context);
        List<Element> primitives = Dom.children(builder.links.withContent(filter));
        if (region == null || region.isEmpty() || primitives.isEmpty()) {
            return Picture.NOTHING;
        }
        if (primitives.size() > MAX_PRIMITIVES) {
            throw new Refusal(
                    builder.source.place(filter), "the filter has more primitives than the limit of " + MAX_PRIMITIVES);
        }
        Filters filters = new Filters(builder, filter, element, node, content, region);
        for (Element primitive : primitives) {
            builder.source.budget.enter(builder.source, primitive);
            builder.source.budget.leave();
            filters.previous = filters.run(primitive);
            filters.results.put(primitive.getAttribute("result"), filters.previous);
        }
        return filters.previous.inLinear(false);
    }

    private Stage run(Element primitive) {
        boolean linear = CSSUtilities.convertColorInterpolationFilters(primitive);
        List<Stage> inputs = switch (primitive.getLocalName()) {
            case "feFlood", "feImage", "feTurbulence" -> List.of();
            case "feMerge" ->
                Dom.children(primitive).stream().map(each -> input(each, "in")).toList();
            case "feBlend", "feComposite", "feDisplacementMap" ->
                List.of(input(primitive, "in"), input(primitive, "in2"));
            default -> List.of(input(primitive, "in"));
        };
        Rectangle2D usual = Dom.is(primitive, "feTile")
                ? region
                : inputs.stream().map(Stage::region).reduce(Stage::union).orElse(region);
        boolean isPlaced = Stream.of("x", "y", "width", "height").anyMatch(primitive::hasAttribute);
        Rectangle2D area = isPlaced
                ? SVGUtilities.convertFilterPrimitiveRegion(primitive, element, node, usual, region, builder.context)
                : usual;
        List<Stage> in = inputs.stream().map(each -> each.inLinear(linear)).toList();
        return switch (primitive.getLocalName()) {
            case "feFlood" ->
                new Stage(
                        new Inks(1, Edges.HARD).everywhere(CSSUtilities.convertFloodColor(primitive, builder.context)),
                        area,
                        false);
            case "feImage" -> new Stage(image(primitive, area), area, false);
            case "feMerge" -> new Stage(Picture.of(List.copyOf(in)), area, linear);
            case "feOffset" -> inputs.get(0).moved(across(primitive, "dx", 0), down(primitive, "dy", 0), area);
            case "feTile" ->
                new Stage(tile(inputs.get(0), area), area, inputs.get(0).isLinear());
            case "feGaussianBlur" -> blur(primitive, around(in.get(0), area)).within(area);
            case "feMorphology" ->
                morphology(primitive, around(in.get(0), area)).within(area);
            case "feDropShadow" ->
                in.get(0)
                        .within(area)
                        .withShadow(
                                across(primitive, "dx", 2),
                                down(primitive, "dy", 2),
                                radii(primitive, "stdDeviation", 2),
                                CSSUtilities.convertFloodColor(primitive, builder.context)
                                        .getRGB());
            case "feColorMatrix" -> in.get(0).within(area).then(matrix(primitive));
            case "feBlend" -> new Stage(blend(in, Compositing.blend(primitive.getAttribute("mode"))), area, linear);
            case "feComposite" -> new Stage(composite(primitive, in), area, linear);
            case "feComponentTransfer" -> new Stage(FilterShaders.transfer(primitive, in.get(0)), area, linear);
            case "feConvolveMatrix" -> new Stage(FilterShaders.convolve(primitive, in.get(0)), area, linear);
            case "feDisplacementMap" ->
                new Stage(
                        FilterShaders.displace(primitive, across(primitive, "scale", 0), inputs.get(0), in.get(1)),
                        area,
                        inputs.get(0).isLinear());
            case "feTurbulence" -> new Stage(FilterShaders.turbulence(primitive), area, linear);
            case "feDiffuseLighting", "feSpecularLighting" ->
                new Stage(
                        FilterShaders.light(
                                primitive,
                                CSSUtilities.convertLightingColor(primitive, builder.context)
                                        .getRGB(),
                                linear,
                                units,
                                inputs.get(0)),
                        area,
                        linear);
            default -> previous;
        };
    }

    /** As in librsvg and browsers, there is no background to read. */
    private Stage input(Element primitive, String attribute) {
        String name = primitive.getAttribute(attribute);
        return switch (name) {
            case "" -> previous;
            case "SourceGraphic" -> source;
            case "SourceAlpha" -> source.then(ColorMatrices.linear(0, 0, 1));
            case "BackgroundImage", "BackgroundAlpha" -> new Stage(Picture.NOTHING, region, false);
            case "FillPaint" ->
                new Stage(
                        new Inks(1, Edges.HARD)
                                .everywhere(PaintServer.convertFillPaint(element, node, builder.context)),
                        region,
                        false);
            case "StrokePaint" ->
                new Stage(
                        new Inks(1, Edges.HARD)
                                .everywhere(PaintServer.convertStrokePaint(element, node, builder.context)),
                        region,
                        false);
            default -> results.getOrDefault(name, previous);
        };
    }

    private double across(Element primitive, String name, double otherwise) {
        return Dom.number(primitive, name, otherwise) * units.getScaleX();
    }

    private double down(Element primitive, String name, double otherwise) {
        return Dom.number(primitive, name, otherwise) * units.getScaleY();
    }

    /** An effect that spreads colour takes it from outside its own area too. */
    private static Stage around(Stage input, Rectangle2D area) {
        return input.within(Stage.union(input.region(), area));
    }

    private double[] radii(Element primitive, String name, double otherwise) {
        double[] radii = Dom.pair(primitive, name, otherwise);
        return radii[0] < 0 || radii[1] < 0
                ? new double[2]
                : new double[] {radii[0] * units.getScaleX(), radii[1] * units.getScaleY()};
    }

    private Stage blur(Element primitive, Stage input) {
        double[] sigma = radii(primitive, "stdDeviation", 0);
        return input.blurred(sigma[0], sigma[1]);
    }

    /** A radius that spans the region already does all that a longer one would. */
    private Stage morphology(Element primitive, Stage input) {
        double[] radius = radii(primitive, "radius", 0);
        double x = Math.min(radius[0], input.region().getWidth());
        double y = Math.min(radius[1], input.region().getHeight());
        return input.then(
                primitive.getAttribute("operator").equals("dilate") ? Effect.dilate(x, y) : Effect.erode(x, y));
    }

    private static ColorFilter matrix(Element primitive) {
        double[] values = Dom.numbers(primitive, "values");
        return switch (primitive.getAttribute("type")) {
            case "saturate" -> ColorMatrices.saturate(Dom.number(primitive, "values", 1));
            case "hueRotate" -> ColorMatrices.hueRotate(Dom.number(primitive, "values", 0));
            case "luminanceToAlpha" -> ColorMatrices.LUMINANCE_TO_ALPHA;
            default -> values.length == 20 ? ColorFilter.matrix(values) : ColorMatrices.saturate(1);
        };
    }

    private static Picture composite(Element primitive, List<Stage> in) {
        return switch (primitive.getAttribute("operator")) {
            case "in" -> blend(in, Blend.SRC_IN);
            case "out" -> blend(in, Blend.SRC_OUT);
            case "atop" -> blend(in, Blend.SRC_ATOP);
            case "xor" -> blend(in, Blend.XOR);
            case "lighter" -> blend(in, Blend.PLUS);
            case "arithmetic" -> FilterShaders.arithmetic(primitive, in.get(0), in.get(1));
            default -> blend(in, Blend.SRC_OVER);
        };
    }

    private static Picture blend(List<Stage> in, Blend blend) {
        return blend == Blend.SRC_OVER
                ? Picture.of(List.of(in.get(1), in.get(0)))
                : Picture.of(List.of(in.get(1), in.get(0).layered(Layer.DEFAULT.withBlend(blend))))
                        .layered(Layer.DEFAULT);
    }

    private static Picture tile(Stage input, Rectangle2D area) {
        Rectangle2D cell = input.region();
        Picture content = input.transformed(AffineTransform.getTranslateInstance(-cell.getX(), -cell.getY()));
        return cell.isEmpty() ? Picture.NOTHING : new Tiles(content, cell, new AffineTransform(), 1).covering(area, 1);
    }

    private Picture image(Element primitive, Rectangle2D area) {
        Element shown = builder.links.find(Dom.href(primitive));
        return shown == null
                ? builder.images.fit(primitive, area)
                : builder.pictureOf(builder.build(builder.context, shown));
    }
}
