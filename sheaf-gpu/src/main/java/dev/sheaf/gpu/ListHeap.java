package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.texture.GrowingBuffer;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.Quad;
import dev.sheaf.internal.recording.QuadStore;
import dev.sheaf.internal.recording.Words;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the entries of lists in one buffer on the GPU, and uploads those that have changed since it last saw them. A list is
 * known by its store's identity and version, never by a hash.
 *
 * <p>Room is handed out from the front and never given back. When it runs out, the heap starts again with the lists of
 * that frame, at a size that leaves at least as much again free, so each byte is uploaded anew only for one that is new.
 */
final class ListHeap {
    private static final long MIN_BYTES = 256 << 10;

    /** A list that has been drawn within this many frames still counts towards the size. */
    private static final int PATIENCE = 120;

    /** Where a store's entries are. Each is a whole store, so that ranges of one list share it. */
    private static final class Resident {
        long generation;
        long frame;
        long version;
        int row;
        int capacity;
        int rowsEach;
    }

    private final Device device;
    private final boolean retain;
    private final ListJobs jobs;
    private final Map<QuadStore, Resident> residents = new WeakHashMap<>();

    /** The resident of each of the frame's draws, or null for one that cannot show. */
    private final List<@Nullable Resident> drawn = new ArrayList<>();

    private final Words changes = new Words("rows of 16 bytes for the entries of its lists", DataTable.WORDS);
    private final UploadWriter out = new UploadWriter();
    private final Box scratch = new Box();
    private @Nullable GpuBuffer buffer;
    private int usedRows;
    private long generation = 1;
    private long frame;
    private long lastUse;
    private boolean unsubmitted;

    ListHeap(Device device, boolean retain, ListJobs jobs) {
        this.device = device;
        this.retain = retain;
        this.jobs = jobs;
    }

    /** Brings the lists that can show up to date, and returns the bytes that took. */
    long upload(Commands commands, ListDraws draws, ViewCull visible, GrowingBuffer staging) {
        frame++;
        if (unsubmitted || !retain) {
            forget();
            unsubmitted = false;
        }
        if (draws.count() == 0) {
            idle();
            staging.skip();
            return 0;
        }
        lastUse = frame;
        unsubmitted = true;
        if (!collect(draws, visible)) {
            startAgain(draws, visible);
        }
        if (changes.length() == 0) {
            staging.skip();
            return 0;
        }
        long bytes = UploadWriter.bytes(changes) + UploadWriter.bytes(jobs.rows());
        GpuBuffer upload = staging.take(bytes);
        out.start(upload);
        out.write(changes);
        out.write(jobs.rows());
        upload.unmap();
        jobs.bind(commands);
        commands.bindStorage(0, upload, 0, bytes);
        commands.bindStorage(1, upload, 0, bytes);
        commands.bindStorage(2, buffer(), 0, buffer().size());
        jobs.dispatch(commands, changes.rows());
        return bytes;
    }

    /** Notes that the uploads reached the GPU. If they did not, the next frame trusts nothing that is here. */
    void submitted() {
        unsubmitted = false;
    }

    GpuBuffer buffer() {
        return requireNonNull(buffer);
    }

    private long bytes() {
        return buffer == null ? 0 : buffer.size();
    }

    /** Returns the row of an entry of a draw's list. */
    int row(int draw, int entry) {
        return requireNonNull(drawn.get(draw)).row + entry * rowsEach(draw);
    }

    int rowsEach(int draw) {
        return requireNonNull(drawn.get(draw)).rowsEach;
    }

    /** Gathers the changes, and tells whether there was room for every list. */
    private boolean collect(ListDraws draws, ViewCull visible) {
        jobs.clear();
        changes.clear();
        drawn.clear();
        for (int draw = 0; draw < draws.count(); draw++) {
            Resident resident = null;
            if (visible.shows(draws.record(draw))) {
                resident = residents.computeIfAbsent(draws.store(draw), store -> new Resident());
                if (!update(draws.store(draw), resident)) {
                    return false;
                }
            }
            drawn.add(resident);
        }
        return true;
    }

    private boolean update(QuadStore store, Resident resident) {
        int rowsEach = store.stride() / DataTable.WORDS;
        boolean placed = resident.generation == generation;
        if (!placed || resident.capacity < store.size() || resident.rowsEach != rowsEach) {
            // One that has outgrown its place is likely to do so again.
            int capacity = store.size() + (placed ? store.size() / 2 : 0);
            if (usedRows + (long) capacity * rowsEach > bytes() / ListJobs.ROW_BYTES) {
                return false;
            }
            resident.generation = generation;
            resident.row = usedRows;
            resident.capacity = capacity;
            resident.rowsEach = rowsEach;
            usedRows += capacity * rowsEach;
            add(store, resident, 0, store.size());
        } else if (store.remembers(resident.version) && store.version() - resident.version <= store.size() / 2) {
            addChanges(store, resident);
        } else if (store.version() != resident.version) {
            add(store, resident, 0, store.size());
        }
        resident.version = store.version();
        resident.frame = frame;
        return true;
    }

    private void addChanges(QuadStore store, Resident resident) {
        int from = 0;
        int to = 0;
        for (long version = resident.version; version < store.version(); version++) {
            int index = store.changeAfter(version);
            if (index < from || index > to) {
                add(store, resident, from, to);
                from = index;
                to = index;
            }
            to = Math.max(to, index + 1);
        }
        add(store, resident, from, to);
    }

    private void add(QuadStore store, Resident resident, int from, int to) {
        int end = Math.min(to, store.size());
        if (from < end) {
            jobs.addCopy(
                    changes.rows(),
                    resident.row + from * resident.rowsEach,
                    (end - from) * store.stride() / Quad.WORDS);
            for (int index = from; index < end; index++) {
                store.write(index, changes, scratch);
            }
        }
    }

    private void startAgain(ListDraws draws, ViewCull visible) {
        for (int draw = 0; draw < draws.count(); draw++) {
            residents.computeIfAbsent(draws.store(draw), store -> new Resident()).frame = frame;
        }
        residents.values().removeIf(resident -> frame - resident.frame > PATIENCE);
        long live = residents.keySet().stream()
                .mapToLong(store -> (long) store.size() * store.stride() * Integer.BYTES)
                .sum();
        free();
        buffer = device.createBuffer(Math.min(Words.MAX_BINDING_BYTES, Math.max(MIN_BYTES, 2 * live)), Memory.DEVICE);
        if (!collect(draws, visible)) {
            throw new IllegalStateException("The recording holds more entries of lists than it may");
        }
    }

    private void idle() {
        if (frame - lastUse > PATIENCE) {
            free();
        }
    }

    private void free() {
        if (buffer != null) {
            buffer.close();
            buffer = null;
        }
        forget();
    }

    private void forget() {
        generation++;
        usedRows = 0;
    }
}
