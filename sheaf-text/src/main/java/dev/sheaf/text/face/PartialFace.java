package dev.sheaf.text.face;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_MEMORY_MODE_DUPLICATE;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_builder_add_table;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_builder_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.nhb_blob_create;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.LongFunction;

/** Lets HarfBuzz answer a question from a few tables of a font, so that the rest of the file need not be read. */
final class PartialFace {
    private PartialFace() {}

    static <T> T ask(Sfnt font, LongFunction<T> question, String... tags) throws IOException {
        long face = hb_face_builder_create();
        try {
            for (String tag : tags) {
                if (font.has(tag)) {
                    add(face, tag, font.table(tag));
                }
            }
            return question.apply(face);
        } finally {
            hb_face_destroy(face);
        }
    }

    private static void add(long face, String tag, ByteBuffer table) {
        ByteBuffer copy = memAlloc(table.limit()).put(table).flip();
        long blob = nhb_blob_create(memAddress(copy), copy.limit(), HB_MEMORY_MODE_DUPLICATE, NULL, NULL);
        hb_face_builder_add_table(face, Sfnt.tag(tag), blob);
        hb_blob_destroy(blob);
        memFree(copy);
    }
}
