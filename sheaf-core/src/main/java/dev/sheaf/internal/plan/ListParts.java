package dev.sheaf.internal.plan;

import dev.sheaf.Stencil;
import dev.sheaf.internal.recording.ClipTable;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;

/**
 * Cuts each draw of a list into parts whose images fit the sampler slots. Nearly always that is one part, and no entry is
 * looked at. It is done while the caller waits, since the list may change before the rest is planned.
 */
public final class ListParts {
    /** The number that stands for the first part, among the records of a plan. */
    public static final int FIRST = 4 * Recording.MAX_PRIMITIVES;

    private static final int MAX_TEXTURES = Run.SLOTS - ClipTable.MAX_IMAGES;

    // A part is its first entry, the one past its last, its draw, the number of its textures, and those.
    private static final int END = 1;
    private static final int DRAW = 2;
    private static final int COUNT = 3;
    private static final int TEXTURES = 4;
    private static final int WORDS = TEXTURES + MAX_TEXTURES;

    private final Words parts = new Words("parts of lists", WORDS);
    private final Words firstParts = new Words("draws of lists", 1);
    private int placed;

    public int count() {
        return parts.rows();
    }

    /** Returns how many of them the plan draws. */
    public int placed() {
        return placed;
    }

    public int from(int part) {
        return parts.array()[part * WORDS];
    }

    public int to(int part) {
        return parts.array()[part * WORDS + END];
    }

    /** Returns the number among {@link ListDraws} of a part's draw. */
    public int draw(int part) {
        return parts.array()[part * WORDS + DRAW];
    }

    void find(ListDraws draws, ViewCull visible, TextureUse textures) {
        parts.clear();
        firstParts.clear();
        placed = 0;
        for (int draw = 0; draw < draws.count(); draw++) {
            int at = firstParts.addRow();
            firstParts.array()[at] = parts.rows();
            if (visible.shows(draws.record(draw)) && !fitsOnePart(draws, draw, textures)) {
                split(draws, draw, textures);
            }
        }
    }

    /** Returns a draw's first part, which is also the one after the last of the draw before. */
    int first(int draw) {
        return draw < firstParts.rows() ? firstParts.array()[draw] : parts.rows();
    }

    /** Makes an item a part, which is about to be placed. */
    void describe(int part, Stencil stencil, Item item) {
        item.start(FIRST + part, FIRST + part + 1, stencil);
        item.size = to(part) - from(part);
        placed++;
        for (int i = 0; i < parts.array()[part * WORDS + COUNT]; i++) {
            item.addTexture(parts.array()[part * WORDS + TEXTURES + i]);
        }
    }

    private boolean fitsOnePart(ListDraws draws, int draw, TextureUse textures) {
        start(draws.from(draw), draws.to(draw), draw);
        for (int at = draws.firstRegion(draw); at < draws.endRegion(draw) && textures.images() > 0; at++) {
            if (!addRegion(draws.slots().array()[at], textures)) {
                return false;
            }
        }
        return true;
    }

    private void split(ListDraws draws, int draw, TextureUse textures) {
        parts.array()[last() + COUNT] = 0;
        for (int index = draws.from(draw); index < draws.to(draw); index++) {
            int region = draws.slots()
                    .array()[draws.firstRegion(draw) + draws.store(draw).regionSlot(index)];
            if (!addRegion(region, textures)) {
                parts.array()[last() + END] = index;
                start(index, draws.to(draw), draw);
                addRegion(region, textures);
            }
        }
    }

    private void start(int from, int to, int draw) {
        int at = parts.addRow();
        parts.array()[at] = from;
        parts.array()[at + END] = to;
        parts.array()[at + DRAW] = draw;
        parts.array()[at + COUNT] = 0;
    }

    private boolean addRegion(int region, TextureUse textures) {
        return addTexture(textures.base(region)) && addTexture(textures.mipmaps(region));
    }

    /** Tells whether the latest part has a texture now. */
    private boolean addTexture(int texture) {
        int[] words = parts.array();
        int count = words[last() + COUNT];
        for (int i = 0; i < count; i++) {
            if (words[last() + TEXTURES + i] == texture) {
                return true;
            }
        }
        if (texture != TextureUse.PAGES && count < MAX_TEXTURES) {
            words[last() + TEXTURES + words[last() + COUNT]++] = texture;
        }
        return texture == TextureUse.PAGES || count < MAX_TEXTURES;
    }

    private int last() {
        return parts.length() - WORDS;
    }
}
