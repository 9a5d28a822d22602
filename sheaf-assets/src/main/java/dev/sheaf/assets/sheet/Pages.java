package dev.sheaf.assets.sheet;

import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Pictures;
import dev.sheaf.assets.internal.References;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Finds the images of one sheet, and loads each once. */
final class Pages {
    /**
     * What a file says of a page.
     *
     * @param name the image's, or empty
     * @param width 0 if it is not given, like the height
     * @param only whether the file has no other page
     */
    record Request(Element source, String name, double width, double height, boolean premultiplied, boolean only) {}

    private final Map<Asset, Image> loaded = new LinkedHashMap<>();
    private final boolean allPremultiplied;
    private final Pictures pictures = new Pictures();

    Pages(boolean allPremultiplied) {
        this.allPremultiplied = allPremultiplied;
    }

    Map<Asset, Image> all() {
        return Collections.unmodifiableMap(loaded);
    }

    /**
     * Sheets get moved and renamed together with their image, and some name it by its path on the artist's computer. So
     * if it is not where the sheet says, it is looked for beside the sheet, and then under the sheet's own name. Such a
     * stand-in has to have the size that the sheet states.
     */
    Image load(Request page) throws AssetException {
        Element named = page.source.blank("page");
        String twin = page.source.file().fileName().replaceFirst("(?i)(\\.atlas)?\\.[^.]*$", "") + ".png";
        named.set("image", page.name.isBlank() ? twin : page.name);
        Asset file;
        try {
            file = named.reference("image", "image");
        } catch (AssetException missing) {
            Asset sheet = page.source.file();
            Asset standIn = References.find(sheet, References.lastPart(page.name))
                    .or(() -> page.only ? References.find(sheet, twin) : Optional.empty())
                    .orElseThrow(() -> missing);
            Image image = decode(standIn, page);
            if (page.width > 0 && (image.width() != page.width || image.height() != page.height)) {
                throw page.source.error(
                        "%s; %s cannot stand in for it, as it is %d x %d and not %.0f x %.0f"
                                .formatted(
                                        missing.problem(),
                                        standIn.fileName(),
                                        image.width(),
                                        image.height(),
                                        page.width,
                                        page.height),
                        missing);
            }
            return image;
        }
        return decode(file, page);
    }

    private Image decode(Asset file, Request page) throws AssetException {
        Image image = loaded.get(file);
        if (image == null) {
            boolean premultiplied = page.premultiplied || allPremultiplied;
            image = pictures.read(file, premultiplied ? Image::readPremultiplied : Image::read, page.source);
            loaded.put(file, image);
        }
        return image;
    }
}
