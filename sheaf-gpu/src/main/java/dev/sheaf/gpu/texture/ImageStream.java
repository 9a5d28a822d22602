package dev.sheaf.gpu.texture;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.TextureSpec;
import java.util.ArrayList;
import java.util.List;

/**
 * Takes the images that found no room through the budget's window. Each is uploaded just before a draw call that samples it.
 * When the window is full, the GPU finishes the frame so far, and the textures are freed.
 */
final class ImageStream {
    /** What a texture and its upload are taken to cost at least, which bounds their number. */
    private static final long LEAST_BYTES = 64 << 10;

    private final Device device;
    private final MemoryBudget budget;
    private final PixelUploader uploader;
    private final List<Resident> loaded = new ArrayList<>();
    private long loadedBytes;

    ImageStream(Device device, MemoryBudget budget) {
        this.device = device;
        this.budget = budget;
        this.uploader = new PixelUploader(device);
    }

    /** Gives textures to the images of one draw call, outside a pass, and returns the bytes that it uploaded. */
    long load(Commands commands, List<Resident> wanted) {
        long more = wanted.stream()
                .filter(resident -> resident.ownTexture == null)
                .mapToLong(this::cost)
                .sum();
        if (loadedBytes + more > budget.window() && !wanted.containsAll(loaded)) {
            keepOnly(wanted);
            device.await(device.submit());
            device.begin();
        }
        budget.noteWanted(loadedBytes + more);
        uploader.reset();
        for (Resident resident : wanted) {
            if (resident.ownTexture == null) {
                resident.ownTexture = device.createTexture(spec(resident));
                loaded.add(resident);
                loadedBytes += cost(resident);
                uploader.refresh(resident, resident.ownTexture);
            }
        }
        return uploader.flush(commands, null);
    }

    /** Frees every texture but those of some images. */
    void keepOnly(List<Resident> wanted) {
        for (int i = loaded.size() - 1; i >= 0; i--) {
            Resident resident = loaded.get(i);
            if (!wanted.contains(resident)) {
                requireNonNull(resident.ownTexture).close();
                resident.ownTexture = null;
                loadedBytes -= cost(loaded.remove(i));
            }
        }
    }

    private TextureSpec spec(Resident resident) {
        return SlotSides.color(resident.width(), resident.height(), device.limits());
    }

    private long cost(Resident resident) {
        return Math.max(LEAST_BYTES, spec(resident).bytes());
    }
}
