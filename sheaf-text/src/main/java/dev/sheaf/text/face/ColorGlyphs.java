package dev.sheaf.text.face;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_get_data;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_get_length;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_glyph_extents;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_image_create_or_fail;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_image_deserialize_from_png_or_fail;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_image_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_image_get_buffer;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_image_get_extents;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_create_or_fail;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_glyph;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_render;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_set_extents;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_set_transform;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_color_glyph_get_layers;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_color_glyph_reference_png;

import dev.sheaf.GlyphBitmap;
import dev.sheaf.Rect;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.hb_glyph_extents_t;
import org.lwjgl.util.harfbuzz.hb_raster_extents_t;

/**
 * Glyphs in colour: the pictures of CBDT and sbix tables, and the layers and gradients of COLR. HarfBuzz draws them, as
 * FreeType only describes version 1 of COLR.
 */
final class ColorGlyphs {
    private static final int MAX_SIDE = 2048;
    private static final int OPAQUE_BLACK = 0xFF;

    private ColorGlyphs() {}

    static boolean isPicture(long font, int glyph) {
        long png = hb_ot_color_glyph_reference_png(font, glyph);
        boolean present = hb_blob_get_length(png) > 0;
        hb_blob_destroy(png);
        return present;
    }

    static boolean isLayered(long face, int glyph) {
        return hb_ot_color_glyph_get_layers(face, glyph, 0, null, null) > 0;
    }

    static Rect bounds(long font, int glyph, double unitsPerEm) {
        try (MemoryStack stack = stackPush()) {
            hb_glyph_extents_t box = hb_glyph_extents_t.calloc(stack);
            hb_font_get_glyph_extents(font, glyph, box);
            return Rect.of(
                    box.x_bearing() / unitsPerEm,
                    -box.y_bearing() / unitsPerEm,
                    Math.max(0, box.width() / unitsPerEm),
                    Math.max(0, -box.height() / unitsPerEm));
        }
    }

    static @Nullable GlyphBitmap rasterize(long font, int glyph, Rect bounds, double size, int unitsPerEm)
            throws IOException {
        if (bounds.isEmpty() || !(size > 0)) {
            return null;
        }
        long png = hb_ot_color_glyph_reference_png(font, glyph);
        try {
            return hb_blob_get_length(png) > 0 ? decode(png, bounds) : paint(font, glyph, bounds, size, unitsPerEm);
        } finally {
            hb_blob_destroy(png);
        }
    }

    /** Returns the font's largest picture of a glyph, at its own size. */
    private static GlyphBitmap decode(long png, Rect bounds) throws IOException {
        ByteBuffer header = requireNonNull(hb_blob_get_data(png)).order(ByteOrder.BIG_ENDIAN);
        if (header.limit() < 24 || Math.max(Sfnt.unsigned(header, 16), Sfnt.unsigned(header, 20)) > MAX_SIDE) {
            throw new IOException("is not a PNG picture of at most %d pixels a side".formatted(MAX_SIDE));
        }
        long image = hb_raster_image_create_or_fail();
        try {
            if (!hb_raster_image_deserialize_from_png_or_fail(image, png)) {
                throw new IOException("has a broken PNG picture");
            }
            double size = header.getInt(16) / bounds.width();
            return copy(image, (int) Math.round(bounds.left() * size), (int) Math.round(bounds.top() * size), size);
        } finally {
            hb_raster_image_destroy(image);
        }
    }

    private static GlyphBitmap paint(long font, int glyph, Rect bounds, double wanted, int unitsPerEm)
            throws IOException {
        double size = Math.min(wanted, MAX_SIDE / Math.max(bounds.width(), bounds.height()));
        int left = (int) Math.floor(bounds.left() * size);
        int top = (int) Math.floor(bounds.top() * size);
        int right = (int) Math.ceil(bounds.right() * size);
        int bottom = (int) Math.ceil(bounds.bottom() * size);
        long painter = hb_raster_paint_create_or_fail();
        long image = NULL;
        try (MemoryStack stack = stackPush()) {
            float scale = (float) (size / unitsPerEm);
            hb_raster_paint_set_transform(painter, scale, 0, 0, scale, 0, 0);
            hb_raster_paint_set_extents(
                    painter, hb_raster_extents_t.calloc(stack).set(left, -bottom, right - left, bottom - top, 0));
            // The binding has more arguments than the library takes, and a result that means nothing.
            hb_raster_paint_glyph(painter, font, glyph, 0, 0, 0, OPAQUE_BLACK);
            image = hb_raster_paint_render(painter);
            if (image == NULL) {
                throw new IOException("has colour layers that cannot be painted");
            }
            return copy(image, left, top, size);
        } finally {
            if (image != NULL) {
                hb_raster_image_destroy(image);
            }
            hb_raster_paint_destroy(painter);
        }
    }

    /** HarfBuzz's images are premultiplied BGRA, with the bottom row first. */
    private static GlyphBitmap copy(long image, int left, int top, double size) {
        try (MemoryStack stack = stackPush()) {
            hb_raster_extents_t extents = hb_raster_extents_t.calloc(stack);
            hb_raster_image_get_extents(image, extents);
            int width = extents.width();
            int height = extents.height();
            ByteBuffer bgra = hb_raster_image_get_buffer(image, (long) extents.stride() * height);
            ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
            for (int y = height - 1; bgra != null && y >= 0; y--) {
                for (int x = 0; x < width; x++) {
                    rgba.putInt(Integer.rotateLeft(bgra.getInt(y * extents.stride() + 4 * x), 8));
                }
            }
            return GlyphBitmap.ofColor(left, top, width, height, size, rgba.array());
        }
    }
}
