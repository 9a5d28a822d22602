package dev.sheaf.gpu;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.Residents.Resident;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.gpu.texture.GrowingBuffer;
import dev.sheaf.internal.plan.ViewCull;
import dev.sheaf.internal.recording.DataTable;
import dev.sheaf.internal.recording.Entries;
import dev.sheaf.internal.recording.Holes;
import dev.sheaf.internal.recording.ListDraws;
import dev.sheaf.internal.recording.Payload;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the entries of lists, and the payloads that a data table has holes for, in one buffer on the GPU. It uploads what is
 * new, or has changed since it last saw it. Each is known by its serial number and version, never by a hash.
 *
 * <p>Room is handed out from the front and never given back. When it runs out, the heap starts again with the lists of
 * that frame, at a size that leaves at least as much again free, so each byte is uploaded anew only for one that is new.
 */
final class RetainedHeap {
    private static final long MIN_BYTES = 256 << 10;

    /** Fewer payloads than this in a frame are not worth a dispatch. */
    private static final long MIN_PAYLOAD_BYTES = 2 << 10;

    private final Device device;
    private final boolean retain;
    private final AssemblyJobs jobs = new AssemblyJobs(this::shader);
    private final Residents lists = new Residents();
    private final Residents payloads = new Residents();

    /** The row of the payload for each of the frame's holes, if they are kept here. */
    private final Words payloadRows = new Words("payloads", 1);

    private boolean holdsPayloads;
    private @Nullable Pipeline shader;

    /** The resident of each of the frame's draws, or null for one that cannot show. */
    private final List<@Nullable Resident> drawn = new ArrayList<>();

    private final DataTable changes = new DataTable();
    private final UploadWriter out = new UploadWriter();
    private @Nullable GpuBuffer buffer;
    private int usedRows;
    private long generation = 1;
    private long frame;
    private long lastUse;
    private boolean unsubmitted;
    private boolean fits;

    RetainedHeap(Device device, boolean retain) {
        this.device = device;
        this.retain = retain;
    }

    /**
     * Gathers what has changed in the payloads and the lists that can show. It makes no call of the device, so the thread that
     * changed them can do it, with those entries still in its cache.
     */
    void gather(Recording recording, ViewCull visible) {
        Holes holes = recording.data().holes();
        holdsPayloads = retain && holes.bytes() >= MIN_PAYLOAD_BYTES;
        frame++;
        if (unsubmitted || !retain) {
            forget();
        }
        unsubmitted = recording.lists().count() > 0
                || holdsPayloads
                || !prefetched(recording.lists()).isEmpty();
        lastUse = unsubmitted ? frame : lastUse;
        fits = collect(recording.lists(), holes, visible);
    }

    /** Starts the heap again if what was gathered does not fit. After this the lists may change. */
    void makeRoom(Recording recording, ViewCull visible) {
        if (!fits) {
            startAgain(recording.lists(), recording.data().holes(), visible);
        } else if (frame - lastUse > Residents.PATIENCE) {
            free();
        }
    }

    /** Uploads what was gathered, and returns its bytes. */
    long upload(Commands commands, GrowingBuffer staging) {
        if (changes.rows().length() == 0) {
            staging.skip();
            return 0;
        }
        long bytes = UploadWriter.bytes(changes.rows()) + UploadWriter.bytes(jobs.rows());
        GpuBuffer upload = staging.take(bytes);
        out.start(upload);
        out.write(changes.rows());
        out.write(jobs.rows());
        upload.unmap();
        jobs.bind(commands);
        commands.bindStorage(0, upload, 0, bytes);
        commands.bindStorage(1, upload, 0, bytes);
        commands.bindStorage(2, buffer(), 0, buffer().size());
        jobs.dispatch(commands, changes.rows().rows());
        return bytes;
    }

    /** Notes that the uploads reached the GPU. If they did not, the next frame trusts nothing that is here. */
    void submitted() {
        unsubmitted = false;
    }

    /** Returns the pipeline that runs {@link AssemblyJobs}, which is compiled when it is first needed. */
    Pipeline shader() {
        if (shader == null) {
            shader = device.createComputePipeline(QuadShaders.ASSEMBLE, new Bindings(3, 0));
        }
        return shader;
    }

    /** Tells whether the frame's payloads are here. */
    boolean holdsPayloads() {
        return holdsPayloads;
    }

    int payloadRow(int hole) {
        return payloadRows.array()[hole];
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
    private boolean collect(ListDraws draws, Holes holes, ViewCull visible) {
        jobs.clear();
        changes.clear();
        drawn.clear();
        for (int draw = 0; draw < draws.count(); draw++) {
            Resident resident = null;
            if (visible.shows(draws.record(draw))) {
                resident = use(draws.store(draw));
                if (!update(draws.store(draw), resident)) {
                    return false;
                }
            }
            drawn.add(resident);
        }
        payloadRows.clear();
        for (int hole = 0; holdsPayloads && hole < holes.count(); hole++) {
            Resident resident = use(holes.payload(hole));
            if (!keep(holes.payload(hole), resident)) {
                return false;
            }
            int at = payloadRows.addRow();
            payloadRows.array()[at] = resident.row;
        }
        boolean ahead = true;
        for (int i = 0; i < prefetched(draws).size(); i++) {
            Entries store = prefetched(draws).get(i);
            ahead &= update(store, use(store));
        }
        // What is not drawn yet can wait, if the heap cannot grow.
        return ahead || bytes() == Words.MAX_BINDING_BYTES;
    }

    private List<Entries> prefetched(ListDraws draws) {
        return retain ? draws.prefetched() : List.of();
    }

    private Resident use(Entries store) {
        return lists.use(store.serial, (long) store.size() * store.stride() / DataTable.WORDS, frame);
    }

    private Resident use(Payload payload) {
        return payloads.use(payload.serial, payload.capacity(), frame);
    }

    /** A payload is only ever added to, so its version is the number of its rows that are here. */
    private boolean keep(Payload payload, Resident resident) {
        if (resident.generation != generation) {
            if (!place(resident, payload.capacity(), 1)) {
                return false;
            }
            resident.version = 0;
        }
        int from = (int) resident.version;
        int length = payload.length() - from * DataTable.WORDS;
        if (length > 0) {
            jobs.addCopy(changes.rows().rows(), resident.row + from, DataTable.rowsFor(length));
            changes.add(payload.words(), from * DataTable.WORDS, length);
            resident.version += DataTable.rowsFor(length);
        }
        return true;
    }

    private boolean place(Resident resident, int capacity, int rowsEach) {
        if (usedRows + (long) capacity * rowsEach > bytes() / DataTable.ROW_BYTES) {
            return false;
        }
        resident.generation = generation;
        resident.row = usedRows;
        resident.capacity = capacity;
        resident.rowsEach = rowsEach;
        usedRows += capacity * rowsEach;
        return true;
    }

    private boolean update(Entries store, Resident resident) {
        int rowsEach = store.stride() / DataTable.WORDS;
        boolean placed = resident.generation == generation;
        if (!placed || resident.capacity < store.size() || resident.rowsEach != rowsEach) {
            // One that has outgrown its place is likely to do so again.
            if (!place(resident, store.size() + (placed ? store.size() / 2 : 0), rowsEach)) {
                return false;
            }
            add(store, resident, 0, store.size());
        } else if (store.log().remembers(resident.version)
                && store.log().version() - resident.version <= store.size() / 2) {
            addChanges(store, resident);
        } else if (store.log().version() != resident.version) {
            add(store, resident, 0, store.size());
        }
        resident.version = store.log().version();
        return true;
    }

    private void addChanges(Entries store, Resident resident) {
        int from = 0;
        int to = 0;
        for (long version = resident.version; version < store.log().version(); version++) {
            int index = store.log().changeAfter(version);
            if (index < from || index > to) {
                add(store, resident, from, to);
                from = index;
                to = index;
            }
            to = Math.max(to, index + 1);
        }
        add(store, resident, from, to);
    }

    private void add(Entries store, Resident resident, int from, int to) {
        int end = Math.min(to, store.size());
        if (from < end) {
            jobs.addCopy(
                    changes.rows().rows(), resident.row + from * resident.rowsEach, (end - from) * resident.rowsEach);
            store.write(from, end, changes);
        }
    }

    private void startAgain(ListDraws draws, Holes holes, ViewCull visible) {
        for (int draw = 0; draw < draws.count(); draw++) {
            use(draws.store(draw));
        }
        for (int hole = 0; hole < holes.count(); hole++) {
            use(holes.payload(hole));
        }
        prefetched(draws).forEach(this::use);
        long live = (lists.wantedRows(frame) + payloads.wantedRows(frame)) * DataTable.ROW_BYTES;
        long wanted = Math.min(Words.MAX_BINDING_BYTES, Math.max(MIN_BYTES, 2 * live));
        if (bytes() < wanted || bytes() > 2 * wanted) {
            free();
            buffer = device.createBuffer(wanted, Memory.DEVICE, BufferUse.STORAGE);
        } else {
            forget();
        }
        if (!collect(draws, holes, visible)) {
            throw new IllegalStateException("The recording holds more lists and payloads than it may");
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
