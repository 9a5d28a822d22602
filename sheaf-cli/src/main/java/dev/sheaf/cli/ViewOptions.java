package dev.sheaf.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that choose which part of the content is drawn, and how large. */
final class ViewOptions {
    /** A rectangle in the pixels of the unscaled picture. */
    record Region(double x, double y, double width, double height) {}

    record Size(int width, int height) {}

    @Option(
            names = "--scale",
            paramLabel = "S",
            converter = Values.Scale.class,
            description = "Enlarge by this factor. Default: 1.")
    @Nullable
    Double scale;

    @Option(
            names = "--region",
            paramLabel = "X,Y,W,H",
            converter = Values.RegionText.class,
            description = "The part to draw, in the unscaled picture's pixels. Fractions are allowed.")
    @Nullable
    Region region;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Values.SizeText.class,
            description = "Make the picture this size, with the content fitted and centred in it.")
    @Nullable
    Size size;

    void check(CommandSpec spec) {
        if (scale != null && size != null) {
            throw new ParameterException(spec.commandLine(), "--scale and --size both set the size; give only one");
        }
    }

    Framing frame(Artwork artwork) {
        Region shown = region == null ? new Region(0, 0, artwork.width(), artwork.height()) : region;
        if (size != null) {
            return new Framing(
                    size.width,
                    size.height,
                    Math.min(size.width / shown.width, size.height / shown.height),
                    shown,
                    true);
        }
        double factor = scale == null ? 1 : scale;
        return new Framing(
                pixels(shown.width * factor, artwork), pixels(shown.height * factor, artwork), factor, shown, false);
    }

    /**
     * A whole map is cut down to whole pixels exactly as Tiled cuts it, and a whole drawing is filled out as librsvg fills it.
     * A region of 100 at 1.15 is 115 wide, although the product of those doubles is a little less.
     */
    private double pixels(double length, Artwork artwork) {
        if (region != null) {
            return Math.max(1, Math.floor(length + 1e-9));
        }
        return Math.max(1, artwork.roundsUp() ? Math.ceil(length - 1e-9) : Math.floor(length));
    }
}
