package dev.sheaf.gpu.texture;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The textures that layers are drawn on, used again within a frame and from one frame to the next.
 *
 * <p>A size is rounded up to one of four in each octave, so a layer that moves or grows mostly finds its texture
 * waiting. It never takes a larger one, since the size of a target reaches the rounding of vertices, and a picture must
 * not depend on what was drawn before.
 */
public final class SurfacePool {
    private static final int MIN_STEP = 32;

    /** A texture that no frame has wanted for this long is freed. */
    private static final int PATIENCE = 60;

    /** Past this, or a quarter of the budget, patience is short. */
    private static final long COMFORTABLE_BYTES = 128 << 20;

    /** It still has to outlast the frames of the other targets that a program draws between two of one. */
    private static final int SHORT_PATIENCE = 4;

    private static final class Entry {
        final GpuTexture texture;
        boolean taken;
        long lastFrame;

        Entry(GpuTexture texture) {
            this.texture = texture;
        }
    }

    private final Device device;
    private final MemoryBudget budget;
    private final UnaryOperator<TextureSpec> complete;
    private final List<Entry> entries = new ArrayList<>();
    private long frame;

    /** The function completes the spec of each texture. */
    public SurfacePool(Device device, MemoryBudget budget, UnaryOperator<TextureSpec> complete) {
        this.budget = budget;
        this.complete = complete;
        this.device = device;
    }

    /** Takes back every texture, and frees those that have gone out of use. */
    public void startFrame() {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            entry.taken = false;
            boolean comfortable = bytes() <= Math.min(COMFORTABLE_BYTES, budget.limit() / 4);
            if (frame - entry.lastFrame > (comfortable ? PATIENCE : SHORT_PATIENCE)) {
                free(entry);
            }
        }
        frame++;
    }

    /** Returns a texture of at least this size, with undefined pixels. No pass is under way. */
    public GpuTexture take(Format format, int width, int height) {
        Entry entry = find(format, roundUp(width), roundUp(height));
        entry.taken = true;
        entry.lastFrame = frame;
        return entry.texture;
    }

    public void giveBack(GpuTexture texture) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).texture == texture) {
                entries.get(i).taken = false;
            }
        }
    }

    /** Frees every texture, between frames. */
    public void freeAll() {
        List.copyOf(entries).forEach(this::free);
    }

    public long bytes() {
        return budget.surfaces();
    }

    private Entry find(Format format, int width, int height) {
        for (int i = 0; i < entries.size(); i++) {
            TextureSpec spec = entries.get(i).texture.spec();
            if (!entries.get(i).taken && spec.width() == width && spec.height() == height && spec.format() == format) {
                return entries.get(i);
            }
        }
        TextureSpec spec = complete.apply(new TextureSpec(format, width, height, TextureSpec.PLAIN));
        makeRoom(spec.bytes());
        budget.noteWanted(spec.bytes());
        Entry entry = new Entry(device.createTexture(spec));
        entries.add(entry);
        budget.addSurfaces(spec.bytes());
        return entry;
    }

    /** Frees spare textures, oldest first. Those that a frame needs at one time it gets, whatever the budget. */
    private void makeRoom(long bytes) {
        if (bytes > budget.roomForSurfaces()) {
            List<Entry> spare = entries.stream()
                    .filter(entry -> !entry.taken)
                    .sorted(Comparator.comparingLong(entry -> entry.lastFrame))
                    .toList();
            for (int i = 0; i < spare.size() && bytes > budget.roomForSurfaces(); i++) {
                free(spare.get(i));
            }
        }
    }

    private void free(Entry entry) {
        entries.remove(entry);
        entry.texture.close();
        budget.addSurfaces(-entry.texture.spec().bytes());
    }

    private int roundUp(int side) {
        int step = Math.max(MIN_STEP, Integer.highestOneBit(side) / 4);
        return SlotSides.atLeast((side + step - 1) / step * step, device.limits());
    }
}
