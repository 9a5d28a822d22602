package dev.sheaf.assets.sheet;

import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.List;

/** Reads cocos2d's four formats. In all of them an offset leads from a picture's centre to its trimmed part's, y up. */
final class CocosReader {
    private CocosReader() {}

    static boolean isSheet(Element root) {
        return root.hasChild("frames");
    }

    static void read(Element root, Contents contents) throws AssetException {
        if (!isSheet(root)) {
            throw root.error("expected a sprite sheet, but the property list has no frames");
        }
        Element metadata = root.child("metadata");
        int format = metadata.integer("format", 0);
        if (format < 0 || format > 3) {
            throw metadata.error("the format is " + format + ", but cocos2d's sheets have formats 0 to 3");
        }
        Image page = contents.pages.load(page(metadata));
        for (Element entry : root.child("frames").children()) {
            String name = entry.name();
            entry.describe(name, "frame");
            Placement placement = format == 0 ? format0(entry) : format < 3 ? format1or2(entry) : format3(entry);
            double[] anchor = Numbers.or(entry, "anchor", 0.5, 0.5);
            placement.pivot(anchor[0], 1 - anchor[1]);
            SpriteFrame cut = placement.cut(page);
            SpriteFrame frame = name.endsWith(".9.png") ? Placement.checked(entry, () -> MarkedPatch.read(cut)) : cut;
            contents.addFrame(name, frame);
            entry.strings("aliases").forEach(alias -> contents.addAlias(alias, frame));
        }
    }

    /** TexturePacker and Zwoptex have different keys for the same things. */
    private static Pages.Request page(Element metadata) throws AssetException {
        Element target = metadata.child("target");
        String name = metadata.string("textureFileName");
        if (name.isBlank() && target.has("textureFileName")) {
            String extension = target.has("textureFileExtension") ? target.string("textureFileExtension") : "png";
            name = target.string("textureFileName") + (extension.startsWith(".") ? "" : ".") + extension;
        }
        boolean premultiplied = metadata.flag("premultiplyAlpha", false);
        for (Element owner : List.of(metadata, target)) {
            premultiplied |= owner.flag("premultipliedAlpha", false);
        }
        double[] size = Numbers.or(metadata, "size", 0, 0);
        return new Pages.Request(metadata, name, size[0], size[1], premultiplied, true);
    }

    private static Placement format0(Element entry) throws AssetException {
        Rect packed = Rect.of(
                Numbers.one(entry, "x"),
                Numbers.one(entry, "y"),
                Numbers.one(entry, "width"),
                Numbers.one(entry, "height"));
        double[] offset = {entry.number("offsetX", 0), entry.number("offsetY", 0)};
        // The first Zwoptex wrote negative heights.
        double[] size = {Math.abs(entry.number("originalWidth", 0)), Math.abs(entry.number("originalHeight", 0))};
        return place(entry, packed, false, offset, size);
    }

    private static Placement format1or2(Element entry) throws AssetException {
        double[] box = Numbers.exactly(4, entry, "frame");
        return place(
                entry,
                Rect.of(box[0], box[1], box[2], box[3]),
                entry.flag("rotated", false),
                Numbers.or(entry, "offset", 0, 0),
                Numbers.or(entry, "sourceSize", 0, 0));
    }

    private static Placement format3(Element entry) throws AssetException {
        // Packers disagree on whether a turned frame's textureRect is turned too, so only its corner counts.
        double[] box = Numbers.exactly(4, entry, "textureRect");
        double[] size = Numbers.or(entry, "spriteSize", box[2], box[3]);
        return place(
                entry,
                Rect.of(box[0], box[1], size[0], size[1]),
                entry.flag("textureRotated", false),
                Numbers.or(entry, "spriteOffset", 0, 0),
                Numbers.or(entry, "spriteSourceSize", 0, 0));
    }

    private static Placement place(Element entry, Rect packed, boolean turned, double[] offset, double[] size)
            throws AssetException {
        double width = size[0] == 0 ? packed.width() : size[0];
        double height = size[1] == 0 ? packed.height() : size[1];
        double x = (width - packed.width()) / 2 + offset[0];
        double y = (height - packed.height()) / 2 - offset[1];
        // Some packers round the offset, which leaves the picture between pixels. The colour rectangle is exact.
        double[] exact =
                Numbers.or(entry, entry.has("spriteColorRect") ? "spriteColorRect" : "sourceColorRect", x, y, 0, 0);
        Placement placement = new Placement(entry, packed, turned ? Placement.FROM_CLOCKWISE : Flip.NONE);
        placement.trim(
                Math.abs(exact[0] - x) < 1 ? exact[0] : x, Math.abs(exact[1] - y) < 1 ? exact[1] : y, width, height);
        return placement;
    }
}
