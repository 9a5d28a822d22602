package dev.sheaf.text.shaping;

import dev.sheaf.Font;
import dev.sheaf.ShapedText;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Shaped strings, within a number of bytes. Looking one up takes no lock and allocates nothing; a race can only make it
 * miss. When room is needed, the oldest string goes, unless it has been used since it was last the oldest.
 */
public final class LineCache {
    public static final LineCache SHARED = new LineCache(32 << 20);

    /** Strings with one hash are easy to make, and must not slow down the others. */
    private static final int MAX_CHAIN = 16;

    /** Strings keep their fonts alive, so they are all dropped whenever this many bytes of fonts have been loaded. */
    private static final long MAX_FONT_BYTES = 64 << 20;

    private static final class Entry {
        final int hash;
        final Font font;
        final String text;
        final ShapedText shaped;
        final long bytes;

        @Nullable
        Entry next;

        boolean used;

        Entry(Font font, String text, ShapedText shaped) {
            this.hash = hash(font, text);
            this.font = font;
            this.text = text;
            this.shaped = shaped;
            // Most of a glyph's and a run's share is what drawing keeps with them.
            this.bytes = 256L
                    + 2L * text.length()
                    + 48L * shaped.glyphCount()
                    + 304L * shaped.runs().size();
        }
    }

    private final long capacity;
    private final @Nullable Entry[] buckets = new Entry[1 << 16];
    private final ArrayDeque<Entry> byAge = new ArrayDeque<>();
    private long bytes;
    private long fontBytes;

    LineCache(long capacity) {
        this.capacity = capacity;
    }

    @SuppressWarnings("ReferenceEquality") // Spares most comparisons.
    public @Nullable ShapedText get(Font font, CharSequence text) {
        int hash = hash(font, text);
        for (Entry entry = buckets[bucket(hash)]; entry != null; entry = entry.next) {
            if (entry.hash == hash
                    && (entry.font == font || entry.font.equals(font))
                    && (text instanceof String string ? entry.text.equals(string) : entry.text.contentEquals(text))) {
                if (!entry.used) {
                    entry.used = true;
                }
                return entry.shaped;
            }
        }
        return null;
    }

    public synchronized void put(Font font, String text, ShapedText shaped) {
        Entry entry = new Entry(font, text, shaped);
        int bucket = bucket(entry.hash);
        int chain = 0;
        for (Entry other = buckets[bucket]; other != null; other = other.next) {
            chain++;
        }
        if (chain >= MAX_CHAIN || entry.bytes > capacity / 2) {
            return;
        }
        bytes += entry.bytes;
        // Other threads go on marking entries as used, so the second chances are counted.
        for (int chances = byAge.size(); bytes > capacity; chances--) {
            Entry oldest = byAge.remove();
            if (oldest.used && chances > 0) {
                oldest.used = false;
                byAge.add(oldest);
            } else {
                unlink(oldest);
            }
        }
        entry.next = buckets[bucket];
        buckets[bucket] = entry;
        byAge.add(entry);
    }

    /** Counts a font that has been loaded. */
    public synchronized void loaded(long size) {
        fontBytes += size;
        if (fontBytes > MAX_FONT_BYTES) {
            Arrays.fill(buckets, null);
            byAge.clear();
            bytes = 0;
            fontBytes = 0;
        }
    }

    private void unlink(Entry entry) {
        bytes -= entry.bytes;
        int bucket = bucket(entry.hash);
        if (buckets[bucket] == entry) {
            buckets[bucket] = entry.next;
        }
        for (Entry other = buckets[bucket]; other != null; other = other.next) {
            if (other.next == entry) {
                other.next = entry.next;
            }
        }
    }

    private static int bucket(int hash) {
        return (hash * 0x9E3779B9) >>> 16;
    }

    private static int hash(Font font, CharSequence text) {
        int hash = 0;
        if (text instanceof String string) {
            hash = string.hashCode();
        } else {
            for (int i = 0; i < text.length(); i++) {
                hash = 31 * hash + text.charAt(i);
            }
        }
        return hash + 0x01000193 * font.hashCode();
    }
}
