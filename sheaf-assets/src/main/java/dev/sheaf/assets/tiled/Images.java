package dev.sheaf.assets.tiled;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Pictures;
import dev.sheaf.assets.internal.Step;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Loads the images of one map or world when they are first needed, each once. */
final class Images {
    /** A colour key is opaque, so this matches no key. */
    private static final int NO_KEY = Color.TRANSPARENT;

    /** The source is a file, or an element that names or embeds the image. */
    private record Variant(Object source, int key, boolean tinted) {}

    private final Map<Variant, Image> loaded = new HashMap<>();
    /** What each request came to, so that no file is looked for twice. */
    private final Map<Variant, Step<Image>> asked = new HashMap<>();

    private final Pictures pictures = new Pictures();

    /** Returns whether an {@code image} element has a picture. A new image layer has none. */
    static boolean isPresent(Element image) {
        return image.has("source") || image.hasChild("data");
    }

    /** Returns the picture of an {@code image} element with its colour key cut out. */
    Image keyed(Element image, boolean tinted) throws AssetException {
        return load(image, image.has("trans") ? image.color("trans", 0) | Color.BLACK : NO_KEY, tinted);
    }

    /** Returns the picture of a tile in a collection, where Tiled applies no colour key. */
    Image plain(Element image, boolean tinted) throws AssetException {
        return load(image, NO_KEY, tinted);
    }

    /** Returns copies of a picture, side by side in one. */
    Image repeated(Image image, int across, int down, Element at) throws AssetException {
        if (across * down == 1) {
            return image;
        }
        pictures.count((long) across * down * image.width() * image.height(), at);
        Image result = Image.blank(across * image.width(), down * image.height());
        int[] argb = image.toArgb();
        for (int y = 0; y < result.height(); y += image.height()) {
            for (int x = 0; x < result.width(); x += image.width()) {
                result.update(x, y, image.width(), image.height(), argb);
            }
        }
        return result;
    }

    private Image load(Element element, int key, boolean tinted) throws AssetException {
        return asked.computeIfAbsent(new Variant(element, key, tinted), request -> attempt(element, key, tinted))
                .run();
    }

    private Step<Image> attempt(Element element, int key, boolean tinted) {
        try {
            Image image = read(element, key, tinted);
            return () -> image;
        } catch (AssetException e) {
            return () -> {
                throw e;
            };
        }
    }

    private Image read(Element element, int key, boolean tinted) throws AssetException {
        Object source = element.has("source") ? element.reference("source", "image") : element;
        Variant variant = new Variant(source, key, tinted);
        Image image = loaded.get(variant);
        if (image == null) {
            image = source instanceof Asset file ? pictures.read(file, Image::read, element) : embedded(element);
            if (key != NO_KEY || tinted) {
                recolor(image, key, tinted);
            }
            loaded.put(variant, image);
        }
        return image;
    }

    private Image embedded(Element element) throws AssetException {
        Image image;
        try {
            image = Image.read(TileData.base64(element.child("data")));
        } catch (IOException e) {
            throw element.error("the embedded image: " + e.getMessage(), e);
        }
        pictures.count((long) image.width() * image.height(), element);
        return image;
    }

    private static void recolor(Image image, int key, boolean tinted) {
        int[] argb = image.toArgb();
        for (int i = 0; i < argb.length; i++) {
            int color = argb[i] == key ? Color.TRANSPARENT : argb[i];
            argb[i] = tinted ? lightened(color) : color;
        }
        image.update(0, 0, image.width(), image.height(), argb);
    }

    /**
     * Tiled tints a pixel as if it lay on white, and then gives it its alpha back, so soft edges take on the tint's
     * colour. With that first step baked in, the tint is a plain multiplication.
     */
    private static int lightened(int color) {
        int alpha = Color.alpha(color);
        int ink = Color.multiply(~color, alpha * 0x010101);
        return alpha << 24 | (~ink & 0xFFFFFF);
    }
}
