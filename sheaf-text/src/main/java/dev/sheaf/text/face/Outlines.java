package dev.sheaf.text.face;

import static java.lang.ref.Reference.reachabilityFence;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.freetype.FreeType.FT_COLOR_NO_ROOT_TRANSFORM;
import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Error_String;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Color_Glyph_Paint;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_BITMAP;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_HINTING;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_OPEN_MEMORY;
import static org.lwjgl.util.freetype.FreeType.FT_OPEN_PARAMS;
import static org.lwjgl.util.freetype.FreeType.FT_Open_Face;
import static org.lwjgl.util.freetype.FreeType.FT_Outline_Get_CBox;
import static org.lwjgl.util.freetype.FreeType.FT_Outline_Transform;
import static org.lwjgl.util.freetype.FreeType.FT_Outline_Translate;
import static org.lwjgl.util.freetype.FreeType.FT_PARAM_TAG_IGNORE_SBIX;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_NORMAL;
import static org.lwjgl.util.freetype.FreeType.FT_Render_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Pixel_Sizes;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Var_Design_Coordinates;

import dev.sheaf.GlyphBitmap;
import dev.sheaf.Rect;
import dev.sheaf.VectorPath;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_BBox;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Matrix;
import org.lwjgl.util.freetype.FT_OpaquePaint;
import org.lwjgl.util.freetype.FT_Open_Args;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FT_Parameter;

/**
 * A file's glyphs as FreeType sees them. Its face holds one glyph and one variation at a time, so calls take turns, and
 * the lock also keeps this object from being cleaned up during one. Each file has a library of its own, which no other
 * thread touches.
 */
final class Outlines {
    /** Glyphs are loaded at this size, at which FreeType's 64ths of a pixel are 16.16 fractions of an em. */
    private static final int PIXELS = 1024;

    static final double UNITS = 64 * PIXELS;

    /** A larger glyph gets no bitmap, and is drawn from its outline. */
    private static final int MAX_SIDE = 4096;

    private final FT_Face face;
    private final FT_GlyphSlot slot;
    private List<Float> variation = List.of();

    Outlines(ByteBuffer data, int index) throws IOException {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer result = stack.mallocPointer(1);
            check(FT_Init_FreeType(result), "FreeType cannot start");
            long library = result.get(0);
            FontFile.release(this, data, () -> FT_Done_FreeType(library));

            // Without this, FreeType hides the outlines of a font that also has Apple's pictures.
            FT_Parameter.Buffer parameters = FT_Parameter.calloc(1, stack).tag(FT_PARAM_TAG_IGNORE_SBIX);
            FT_Open_Args source = FT_Open_Args.calloc(stack)
                    .flags(FT_OPEN_MEMORY | FT_OPEN_PARAMS)
                    .memory_base(data)
                    .params(parameters);
            check(FT_Open_Face(library, source, index, result), "the font is damaged: FreeType cannot open it");
            face = FT_Face.create(result.get(0));
            slot = requireNonNull(face.glyph());
            check(FT_Set_Pixel_Sizes(face, PIXELS, PIXELS), "the font is damaged: its outlines cannot be scaled");
        } finally {
            reachabilityFence(this);
        }
    }

    synchronized Rect bounds(List<Float> coordinates, int glyph) throws IOException {
        return bounds(load(coordinates, glyph));
    }

    synchronized VectorPath path(List<Float> coordinates, int glyph) throws IOException {
        return Contours.toPath(load(coordinates, glyph));
    }

    synchronized @Nullable GlyphBitmap rasterize(
            List<Float> coordinates, int glyph, double size, double offsetX, double offsetY) throws IOException {
        FT_Outline outline = load(coordinates, glyph);
        Rect bounds = bounds(outline);
        if (!(size > 0 && size * Math.max(1, Math.max(bounds.width(), bounds.height())) <= MAX_SIDE)) {
            return null;
        }
        try (MemoryStack stack = stackPush()) {
            long scale = Math.round(size / PIXELS * 0x10000);
            FT_Outline_Transform(outline, FT_Matrix.calloc(stack).xx(scale).yy(scale));
        }
        FT_Outline_Translate(outline, Math.round(64 * offsetX), -Math.round(64 * offsetY));
        if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) {
            return null;
        }
        FT_Bitmap bitmap = slot.bitmap();
        int width = bitmap.width();
        int height = bitmap.rows();
        byte[] coverage = new byte[width * height];
        ByteBuffer rows = bitmap.buffer(bitmap.pitch() * height);
        for (int y = 0; rows != null && y < height; y++) {
            rows.get(y * bitmap.pitch(), coverage, y * width, width);
        }
        return GlyphBitmap.ofCoverage(slot.bitmap_left(), -slot.bitmap_top(), width, height, coverage);
    }

    /** Returns whether version 1 of the COLR table paints a glyph. LWJGL does not bind HarfBuzz's way to ask. */
    synchronized boolean isPaintGraph(int glyph) {
        try (MemoryStack stack = stackPush()) {
            return FT_Get_Color_Glyph_Paint(face, glyph, FT_COLOR_NO_ROOT_TRANSFORM, FT_OpaquePaint.calloc(stack));
        }
    }

    private FT_Outline load(List<Float> coordinates, int glyph) throws IOException {
        if (!coordinates.equals(variation)) {
            try (MemoryStack stack = stackPush()) {
                CLongBuffer values = stack.mallocCLong(coordinates.size());
                coordinates.forEach(value -> values.put(Math.round(value * 65536.0)));
                variation = List.of();
                check(FT_Set_Var_Design_Coordinates(face, values.flip()), "cannot be varied");
                variation = coordinates;
            }
        }
        check(FT_Load_Glyph(face, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP), "cannot be read");
        return slot.outline();
    }

    private static Rect bounds(FT_Outline outline) {
        try (MemoryStack stack = stackPush()) {
            FT_BBox box = FT_BBox.malloc(stack);
            FT_Outline_Get_CBox(outline, box);
            double left = box.xMin() / UNITS;
            double top = -box.yMax() / UNITS;
            return Rect.of(left, top, box.xMax() / UNITS - left, -box.yMin() / UNITS - top);
        }
    }

    static void check(int error, String failure) throws IOException {
        if (error != 0) {
            String reason = FT_Error_String(error);
            throw new IOException("%s (%s)".formatted(failure, reason == null ? "FreeType error " + error : reason));
        }
    }
}
