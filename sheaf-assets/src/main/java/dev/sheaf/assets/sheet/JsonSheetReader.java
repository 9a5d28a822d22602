package dev.sheaf.assets.sheet;

import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Documents;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.scene.sprite.SpriteFrame.Margins;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Reads TexturePacker's JSON, which Aseprite writes too. Several pages come as a list of {@code textures}, for Phaser,
 * or as files that name one another, for PixiJS.
 */
final class JsonSheetReader {
    private static final int MAX_FILES = 1000;

    private final Contents contents;
    private final Timeline timeline = new Timeline();

    private JsonSheetReader(Contents contents) {
        this.contents = contents;
    }

    /** An empty list of frames is an attribute. */
    static boolean isSheet(Element root) {
        return root.hasChild("frames")
                || root.hasChild("textures")
                || root.attributes().contains("frames");
    }

    static void read(Element first, Contents contents) throws AssetException {
        List<Element> roots = withRelatives(first);
        JsonSheetReader reader = new JsonSheetReader(contents);
        for (Element root : roots) {
            reader.readPages(root);
        }
        // An animation may use frames from any of the files.
        for (Element root : roots) {
            reader.readAnimations(root.child("animations"));
        }
        AsepriteMeta.read(first.child("meta"), reader.timeline, contents);
    }

    private static List<Element> withRelatives(Element first) throws AssetException {
        List<Element> roots = new ArrayList<>(List.of(first));
        Set<Asset> seen = new HashSet<>(Set.of(first.file().resolve(first.file().fileName())));
        for (int i = 0; i < roots.size(); i++) {
            Element link = roots.get(i).child("meta").blank("link");
            for (String name : roots.get(i).child("meta").strings("related_multi_packs")) {
                link.set("file", name);
                Asset relative = link.reference("file", "related sheet");
                if (seen.add(relative)) {
                    roots.add(Documents.json(relative));
                }
                if (roots.size() > MAX_FILES) {
                    throw link.error("the sheet has more related files than the limit of " + MAX_FILES);
                }
            }
        }
        return roots;
    }

    private void readPages(Element root) throws AssetException {
        if (!isSheet(root)) {
            throw root.error("expected a sprite sheet, but there are no frames or textures");
        }
        List<Element> textures = root.children("textures");
        if (textures.isEmpty() && root.hasChild("frames")) {
            readPage(root.child("meta"), root, true);
        }
        for (Element texture : textures) {
            readPage(texture, texture, textures.size() == 1);
        }
    }

    private void readPage(Element meta, Element owner, boolean only) throws AssetException {
        Element size = meta.child("size");
        boolean premultiplied = meta.flag("premultiplyAlpha", false) || meta.flag("premultipliedAlpha", false);
        Image page = contents.pages.load(new Pages.Request(
                meta, meta.string("image"), size.number("w", 0), size.number("h", 0), premultiplied, only));
        List<Element> listed = owner.children("frames");
        boolean hash = listed.size() == 1
                && !listed.get(0).has("filename")
                && !listed.get(0).child("frame").has("x");
        for (Element entry : hash ? inOrder(listed.get(0).children()) : listed) {
            String given = hash ? entry.name() : entry.string("filename");
            String name = given.isEmpty() ? String.valueOf(timeline.size()) : given;
            entry.describe(name, "frame");
            SpriteFrame frame = withBorders(entry, place(entry).cut(page));
            contents.addFrame(name, frame);
            timeline.add(frame, entry);
        }
    }

    /**
     * Aseprite's tags count on the order of its keys, which tools that rewrite JSON need not keep. Where the names differ
     * only in their last number, as they do by default, that restores it.
     */
    private static List<Element> inOrder(List<Element> entries) {
        String first = entries.isEmpty()
                ? ""
                : Names.withoutImageExtension(entries.get(0).name());
        String prefix = first.replaceFirst("\\d{1,18}$", "");
        Function<Element, Long> number =
                entry -> Names.numberAfter(prefix, entry.name()).orElse(-1L);
        boolean numbered = entries.stream().allMatch(entry -> entry.has("duration") && number.apply(entry) >= 0);
        return numbered ? entries.stream().sorted(Comparator.comparing(number)).toList() : entries;
    }

    private static Placement place(Element entry) throws AssetException {
        Rect packed = withoutInnerPadding(entry, Numbers.box(entry, "frame"));
        Placement placement =
                new Placement(entry, packed, entry.flag("rotated", false) ? Placement.FROM_CLOCKWISE : Flip.NONE);
        // A frame that was cropped, and not trimmed, still says where it came from.
        if (entry.flag("trimmed", true)) {
            Element part = entry.child("spriteSourceSize");
            Element whole = entry.child("sourceSize");
            placement.trim(
                    part.number("x", 0),
                    part.number("y", 0),
                    whole.number("w", packed.width()),
                    whole.number("h", packed.height()));
        }
        Element pivot = entry.child(entry.hasChild("pivot") ? "pivot" : "anchor");
        placement.pivot(pivot.number("x", 0.5), pivot.number("y", 0.5));
        return placement;
    }

    /** Aseprite, known by its durations, counts its inner padding in the frame but not in the trimmed part. */
    private static Rect withoutInnerPadding(Element entry, Rect packed) throws AssetException {
        Element part = entry.child("spriteSourceSize");
        double padding = (packed.width() - part.number("w", packed.width())) / 2;
        boolean even = padding > 0 && packed.height() - part.number("h", 0) == 2 * padding;
        return even && entry.has("duration") ? packed.inflated(-padding, -padding) : packed;
    }

    /** PixiJS takes a nine-patch's margins, and Phaser its centre. */
    private static SpriteFrame withBorders(Element entry, SpriteFrame frame) throws AssetException {
        if (entry.hasChild("borders")) {
            Element borders = entry.child("borders");
            Margins splits = new Margins(
                    borders.count("left"), borders.count("top"), borders.count("right"), borders.count("bottom"));
            return Placement.checked(entry, () -> frame.withSplits(splits));
        }
        if (entry.hasChild("scale9Borders") && entry.flag("scale9Enabled", true)) {
            Rect centre = Numbers.box(entry, "scale9Borders");
            return Placement.checked(entry, () -> SliceKeys.withCentre(frame, centre));
        }
        return frame;
    }

    private void readAnimations(Element animations) throws AssetException {
        for (String name : animations.attributes()) {
            List<SpriteFrame> frames = new ArrayList<>();
            for (String frameName : animations.strings(name)) {
                SpriteFrame frame = contents.frames.get(frameName);
                if (frame == null) {
                    throw animations.error("the animation %s uses the frame %s, which the sheet does not have"
                            .formatted(Texts.quote(name), Texts.quote(frameName)));
                }
                frames.add(frame);
            }
            if (!frames.isEmpty()) {
                contents.addAnimation(name, timeline.animate(frames), animations);
            }
        }
    }
}
