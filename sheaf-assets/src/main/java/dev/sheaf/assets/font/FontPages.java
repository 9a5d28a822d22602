package dev.sheaf.assets.font;

import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Pictures;
import dev.sheaf.assets.internal.References;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The pictures that a font's glyphs are cut from. A page whose glyphs are packed into single channels, or are grey on
 * opaque black, becomes white with their coverage as its alpha. Any other is drawn as it is, because many tools fill in the
 * fields that describe the channels with constants.
 */
final class FontPages {
    private static final int ALL = 15;
    private static final int ALPHA = 8;

    /** A channel that holds the outline in the lower half of its range, and the glyph in the upper. */
    private static final int GLYPH_AND_OUTLINE = 2;

    private record Key(Asset file, int channel) {}

    private final Map<Integer, Element> pages = new HashMap<>();
    private final Map<Integer, SpriteFrame> byIdAndChannel = new HashMap<>();
    private final Map<Key, SpriteFrame> loaded = new HashMap<>();
    private final List<SpriteFrame> given;
    private final boolean packed;
    private final boolean outlined;
    private final Pictures pictures = new Pictures();

    /** Takes the pages from the list, or if that is empty from the files that the font names. */
    FontPages(Element font, List<SpriteFrame> given) throws AssetException {
        this.given = given;
        packed = font.child("common").flag("packed", false);
        outlined = font.child("common").integer("alphaChnl", 0) == GLYPH_AND_OUTLINE;
        for (Element page : font.children("page")) {
            pages.put(page.integer("id", pages.size()), page);
        }
    }

    /** Returns the picture of a glyph that is not empty. Trimming its page may have cut clear pixels from it. */
    SpriteFrame picture(Element glyph) throws AssetException {
        SpriteFrame page = page(glyph);
        double x = glyph.number("x", 0);
        double y = glyph.number("y", 0);
        double width = glyph.number("width", 0);
        double height = glyph.number("height", 0);
        if (x < 0 || y < 0 || x + width > page.width() || y + height > page.height()) {
            throw glyph.error("character %s, of %.0f x %.0f at (%.0f, %.0f), lies outside its page of %.0f x %.0f"
                    .formatted(glyph.string("id"), width, height, x, y, page.width(), page.height()));
        }
        return page.part(x, y, width, height);
    }

    private SpriteFrame page(Element glyph) throws AssetException {
        int id = glyph.count("page");
        int mask = glyph.count("chnl");
        int channel = packed && mask <= ALPHA && Integer.bitCount(mask) == 1 ? mask : ALL;
        if (!given.isEmpty()) {
            if (id >= given.size()) {
                throw glyph.error("page " + id + " is used, but only " + given.size() + " were given");
            }
            if (channel != ALL) {
                throw glyph.error("a font with packed channels cannot be in an atlas; read it with its own pages");
            }
            if (given.get(id).flip() != Flip.NONE || !given.get(id).isPlain()) {
                throw glyph.error("page " + id + " is rotated or cut up in its atlas; pack it as an upright rectangle");
            }
            return given.get(id);
        }
        int number = id * (ALL + 1) + channel;
        SpriteFrame frame = byIdAndChannel.get(number);
        if (frame == null) {
            frame = ownPage(glyph, id, channel);
            byIdAndChannel.put(number, frame);
        }
        return frame;
    }

    private SpriteFrame ownPage(Element glyph, int id, int channel) throws AssetException {
        Element page = pages.get(id);
        if (page == null) {
            throw glyph.error("character " + glyph.string("id") + " is on page " + id + ", which the font lacks");
        }
        Key key = new Key(find(page), channel);
        SpriteFrame frame = loaded.get(key);
        if (frame == null) {
            frame = SpriteFrame.of(load(key, page).region());
            loaded.put(key, frame);
        }
        return frame;
    }

    /** Some tools name a page by its path on the artist's computer, so it is also looked for beside the font. */
    private static Asset find(Element page) throws AssetException {
        try {
            return page.reference("file", "image");
        } catch (AssetException missing) {
            return References.find(page.file(), References.lastPart(page.string("file")))
                    .orElseThrow(() -> missing);
        }
    }

    private Image load(Key key, Element page) throws AssetException {
        // Premultiplying would lose the colour channels wherever the glyphs in alpha are clear.
        Image image = pictures.read(key.file, key.channel < ALPHA ? Image::readOpaque : Image::read, page);
        int[] argb = image.toArgb();
        if (key.channel == ALL && !Arrays.stream(argb).allMatch(FontPages::isOpaqueGrey)) {
            return image;
        }
        // The bits of a mask are in the order of the bytes of a pixel: blue, green, red and alpha.
        int shift = 8 * Integer.numberOfTrailingZeros(key.channel);
        Arrays.setAll(argb, i -> ink((argb[i] >>> shift) & 0xFF));
        return Image.ofArgb(image.width(), image.height(), argb);
    }

    private int ink(int value) {
        int light = outlined ? Math.max(0, 2 * value - 255) : 255;
        return Color.argb(outlined ? Math.min(255, 2 * value) : value, light, light, light);
    }

    private static boolean isOpaqueGrey(int color) {
        return color == Color.rgb(Color.blue(color), Color.blue(color), Color.blue(color));
    }
}
