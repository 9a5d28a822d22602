package dev.sheaf.cli.svg;

import static java.util.Objects.requireNonNullElse;

import dev.sheaf.Edges;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.Tiling;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.batik.bridge.AbstractGraphicsNodeBridge;
import org.apache.batik.bridge.Bridge;
import org.apache.batik.bridge.BridgeContext;
import org.apache.batik.bridge.ViewBox;
import org.apache.batik.gvt.FillShapePainter;
import org.apache.batik.gvt.GraphicsNode;
import org.apache.batik.gvt.ShapeNode;
import org.w3c.dom.Element;

/** Loads what an {@code image} shows. Batik's own bridge would open any address. */
final class Images extends AbstractGraphicsNodeBridge {
    private static final Set<String> BLOCKY = Set.of("pixelated", "crisp-edges", "optimizeSpeed");

    private final Builder builder;
    private final Map<String, Optional<Loaded>> loaded = new HashMap<>();

    private record Loaded(double width, double height, Function<Sampling, Picture> picture) {}

    /** The box of an image, and what it shows. */
    static final class Framed extends ShapeNode {
        Picture picture = Picture.NOTHING;
    }

    Images(Builder builder) {
        this.builder = builder;
    }

    @Override
    public String getLocalName() {
        return "image";
    }

    @Override
    public Bridge getInstance() {
        return this;
    }

    @Override
    public boolean isComposite() {
        return false;
    }

    @Override
    protected GraphicsNode instantiateGraphicsNode() {
        return new Framed();
    }

    @Override
    public void buildGraphicsNode(BridgeContext context, Element element, GraphicsNode node) {
        super.buildGraphicsNode(context, element, node);
        load(element).ifPresent(image -> {
            Lengths lengths = new Lengths(context, element, element);
            double width = lengths.across("width", Float.NaN);
            double height = lengths.down("height", Float.NaN);
            double scale =
                    !Double.isNaN(width) ? width / image.width : !Double.isNaN(height) ? height / image.height : 1;
            Rectangle2D box = new Rectangle2D.Double(
                    lengths.across("x", 0),
                    lengths.down("y", 0),
                    scale * image.width,
                    Double.isNaN(height) ? scale * image.height : height);
            Framed framed = (Framed) node;
            framed.setShape(box);
            framed.setShapePainter(new FillShapePainter(box));
            framed.picture = fit(element, box);
        });
    }

    /** Returns the image that an element names, fitted into a box. */
    Picture fit(Element element, Rectangle2D box) {
        Loaded image = load(element).orElse(null);
        if (image == null || box.isEmpty()) {
            return Picture.NOTHING;
        }
        AffineTransform place = AffineTransform.getTranslateInstance(box.getX(), box.getY());
        float[] view = {0, 0, (float) image.width, (float) image.height};
        place.concatenate(ViewBox.getPreserveAspectRatioTransform(
                element, view, (float) box.getWidth(), (float) box.getHeight(), builder.context));
        boolean blocky = BLOCKY.contains(builder.styles.text(element, Property.IMAGE_RENDERING));
        Picture picture = image.picture
                .apply(requireNonNullElse(builder.source.sampling, blocky ? Sampling.NEAREST : Sampling.MIPMAP))
                .transformed(place);
        return element.getAttribute("preserveAspectRatio").endsWith("slice") ? picture.clipped(box) : picture;
    }

    private Optional<Loaded> load(Element element) {
        return Dom.href(element).isEmpty()
                ? Optional.empty()
                : loaded.computeIfAbsent(Dom.href(element), address -> {
                    try {
                        return Optional.of(decode(element, builder.source.load(address)));
                    } catch (IOException e) {
                        if (e.getCause() instanceof OutOfMemoryError) {
                            // The image is sound, so a picture without it would be wrong.
                            throw new Refusal(builder.source.place(element), String.valueOf(e.getMessage()));
                        }
                        builder.source.leaveOut(builder.source.place(element), address, e.getMessage());
                        return Optional.empty();
                    }
                });
    }

    private Loaded decode(Element element, byte[] bytes) throws IOException {
        if (DocumentReader.isXml(bytes)) {
            Builder.Page page = Builder.build(new Source(builder.source, element), bytes);
            return new Loaded(
                    page.width(),
                    page.height(),
                    sampling -> page.picture().clipped(new Rectangle2D.Double(0, 0, page.width(), page.height())));
        }
        Image image = Image.read(bytes);
        builder.source.budget.addPixels(builder.source.place(element), (long) image.width() * image.height());
        return new Loaded(image.width(), image.height(), sampling -> picture(image, sampling));
    }

    /** Mipmaps alone would leave a shrunken image visibly softer than other renderers do. */
    private static Picture picture(Image image, Sampling sampling) {
        Paint plain = Paint.DEFAULT.withSampling(sampling).withEdges(Edges.SMOOTH);
        if (sampling != Sampling.MIPMAP || Math.max(image.width(), image.height()) > ImagePattern.MAX_SIDE) {
            return painter -> painter.canvas().draw(image.region(), 0, 0, plain);
        }
        Paint shrunk = Paint.of(FilterShaders.material("shrink")
                .setImage("image", ImagePattern.of(image).withTiling(Tiling.CLAMP), sampling));
        return painter -> {
            if (Math.min(painter.scaleX(), painter.scaleY()) < 0.75) {
                painter.canvas().fillRect(0, 0, image.width(), image.height(), shrunk);
            } else {
                painter.canvas().draw(image.region(), 0, 0, plain.withSampling(Sampling.LINEAR));
            }
        };
    }
}
