package dev.sheaf.assets.sheet;

import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.scene.sprite.SpriteFrame.Margins;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads libGDX's atlases, which Spine writes too. Regions are turned anticlockwise, and offsets start at the bottom. */
final class AtlasReader {
    private record Indexed(int index, SpriteFrame frame) {}

    private static final Map<String, Flip> TURNS = Map.of(
            "false", Flip.NONE,
            "0", Flip.NONE,
            "true", Flip.DIAGONAL_HORIZONTAL,
            "90", Flip.DIAGONAL_HORIZONTAL,
            "180", Flip.HORIZONTAL_VERTICAL,
            "270", Placement.FROM_CLOCKWISE);

    private AtlasReader() {}

    static void read(Element atlas, Contents contents) throws AssetException {
        Map<String, List<Indexed>> series = new LinkedHashMap<>();
        List<Element> pages = atlas.children();
        for (Element page : pages) {
            double[] size = Numbers.or(page, "size", 0, 0);
            Image image = contents.pages.load(
                    new Pages.Request(page, page.text(), size[0], size[1], page.flag("pma", false), pages.size() == 1));
            for (Element region : page.children()) {
                String name = region.text();
                region.describe(name, "frame");
                SpriteFrame frame = withSplits(region, place(region).cut(image));
                // The packer took the index off the end of a file's name.
                int index = region.integer("index", -1);
                contents.addFrame(index < 0 ? name : name + "_" + index, frame);
                if (index >= 0) {
                    series.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Indexed(index, frame));
                }
            }
        }
        for (Map.Entry<String, List<Indexed>> entry : series.entrySet()) {
            List<SpriteFrame> frames = entry.getValue().stream()
                    .sorted(Comparator.comparingInt(Indexed::index))
                    .map(Indexed::frame)
                    .toList();
            contents.addAnimation(entry.getKey(), FrameAnimation.of(frames, Contents.SECONDS_EACH), atlas);
            contents.addAlias(entry.getKey(), frames.get(0));
        }
    }

    /** The newer layout joins {@code xy} and {@code size} as bounds, and {@code offset} and {@code orig} as offsets. */
    private static Placement place(Element region) throws AssetException {
        double[] bounds = region.has("xy") && !region.has("bounds")
                ? join(Numbers.exactly(2, region, "xy"), Numbers.exactly(2, region, "size"))
                : Numbers.exactly(4, region, "bounds");
        double[] offsets = Numbers.or(
                region, "offsets", join(Numbers.or(region, "offset", 0, 0), Numbers.or(region, "orig", 0, 0)));
        Rect packed = Rect.of(bounds[0], bounds[1], bounds[2], bounds[3]);
        boolean sized = offsets[2] != 0 || offsets[3] != 0;
        double width = sized ? offsets[2] : packed.width();
        double height = sized ? offsets[3] : packed.height();
        Placement placement = new Placement(region, packed, region.choice("rotate", TURNS, Flip.NONE));
        placement.trim(offsets[0], height - offsets[1] - packed.height(), width, height);
        return placement;
    }

    /** Both go left, right, top, bottom. A padding of -1 stands for the split on that side. */
    private static SpriteFrame withSplits(Element region, SpriteFrame frame) throws AssetException {
        double[] split = Numbers.or(region, "split", 0, 0, 0, 0);
        // A picture with no marks along one side is written as all right or all bottom, and stretches whole that way.
        split[1] = split[0] == 0 && split[1] == frame.width() ? 0 : split[1];
        split[3] = split[2] == 0 && split[3] == frame.height() ? 0 : split[3];
        double[] pad = Numbers.or(region, "pad", split.clone());
        for (int side = 0; side < pad.length; side++) {
            pad[side] = pad[side] < 0 ? split[side] : pad[side];
        }
        return Placement.checked(region, () -> {
            SpriteFrame patch = region.has("split") ? frame.withSplits(margins(split)) : frame;
            return region.has("pad") ? patch.withPadding(margins(pad)) : patch;
        });
    }

    private static Margins margins(double[] sides) {
        return new Margins(sides[0], sides[2], sides[1], sides[3]);
    }

    private static double[] join(double[] first, double[] second) {
        return new double[] {first[0], first[1], second[0], second[1]};
    }
}
