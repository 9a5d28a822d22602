package dev.sheaf.gpu.inspect;

import dev.sheaf.Rect;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.texture.TextureCache;
import dev.sheaf.gpu.texture.TextureSurvey;
import dev.sheaf.gpu.texture.TextureSurvey.Home;
import dev.sheaf.gpu.texture.TextureSurvey.Placed;
import dev.sheaf.internal.pixels.Area;
import dev.sheaf.internal.plan.TextureUse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers the pages, and the other textures that a frame samples. Their pictures are put together from the images in them. */
final class TextureViews {
    /** What all the pictures may have between them, which is three whole pages. */
    private static final long PIXELS = 3L * TextureUse.PAGE_SIZE * TextureUse.PAGE_SIZE;

    private static final int MAX_PICTURES = 256;

    /** Its images go by their corner, since each piece of a large picture lists them again. */
    private record View(int index, String role, int width, int height, Map<List<Integer>, Placed> images) {}

    /** By what stays the same from one piece to the next: a page's number, an image's pixels, or a target's texture. */
    private final Map<Object, View> views = new LinkedHashMap<>();

    /** Those of the latest submission's images that take a sampler slot, by their number in it. */
    private final Map<Integer, View> inSlots = new HashMap<>();

    /** Takes what a cache holds after a submission, the pages first. */
    void add(TextureCache cache) {
        inSlots.clear();
        List<Placed> images = new ArrayList<>(TextureSurvey.of(cache));
        images.sort(Comparator.comparing(Placed::home).thenComparing(Placed::number));
        for (Placed image : images) {
            if (image.home() == Home.PAGE) {
                put(image, view(image.number(), "Page " + image.number(), TextureUse.PAGE_SIZE, TextureUse.PAGE_SIZE));
            } else if (image.sampled()) {
                String role = image.home() == Home.STREAMED ? "Streamed, for want of memory" : "Texture";
                Area source = image.source();
                View own = view(List.of(image.bitmap(), source), role, source.width(), source.height());
                inSlots.put(image.number(), own);
                put(image, own);
            }
        }
    }

    /** Returns the index of the texture that has a number in the latest submission. */
    int indexOf(TextureCache cache, int number) {
        View image = inSlots.get(number);
        if (image != null) {
            return image.index;
        }
        GpuTexture target = cache.texture(number);
        return view(
                        target,
                        "Target or host's texture",
                        target.spec().width(),
                        target.spec().height())
                .index;
    }

    List<Report.Texture> list() {
        long allPixels = views.values().stream()
                .limit(MAX_PICTURES)
                .mapToLong(view -> extent(view).pixels())
                .sum();
        double share = (double) PIXELS / Math.max(PIXELS, allPixels);
        return views.values().stream().map(view -> describe(view, share)).toList();
    }

    private View view(Object key, String role, int width, int height) {
        return views.computeIfAbsent(key, unknown -> new View(views.size(), role, width, height, new HashMap<>()));
    }

    private static void put(Placed image, View view) {
        view.images.merge(List.of(image.x(), image.y()), image, (old, next) -> next.sampled() ? next : old);
    }

    private static Report.Texture describe(View view, double share) {
        boolean pictured = !view.images.isEmpty() && view.index < MAX_PICTURES;
        return new Report.Texture(
                view.role,
                view.width,
                view.height,
                pictured ? Optional.of(picture(view, share)) : Optional.empty(),
                view.images.values().stream()
                        .map(image -> new Report.Resident(
                                image.kind(),
                                Rect.of(
                                        image.x(),
                                        image.y(),
                                        image.source().width(),
                                        image.source().height()),
                                image.sampled()))
                        .toList());
    }

    private static Report.Picture picture(View view, double share) {
        Area extent = extent(view);
        Report.Picture picture =
                Thumbnails.blank(extent.right, extent.bottom, (long) Math.ceil(share * extent.pixels()));
        view.images
                .values()
                .forEach(image -> Thumbnails.paste(image.bitmap(), image.source(), picture, image.x(), image.y()));
        return picture;
    }

    /** Returns the pixels from a texture's corner to the end of its last images. */
    private static Area extent(View view) {
        Area extent = new Area();
        for (Placed image : view.images.values()) {
            extent.right = Math.max(extent.right, image.x() + image.source().width());
            extent.bottom = Math.max(extent.bottom, image.y() + image.source().height());
        }
        return extent;
    }
}
