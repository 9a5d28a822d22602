package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.Memory;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts instances, of which only the GPU knows how many are visible. It copies its counters to memory that the CPU can read, where
 * they lie unread unless someone asks. One more frame is kept than can be in flight, so there is always a finished one to tell of.
 */
final class InstanceCounts {
    private static final int MIN_BYTES = 4 << 10;

    private static final class Tally {
        long instances;
        long visible;
        long ticket;

        /** Holds the counters that are still to be added to {@link #visible}. */
        @Nullable
        GpuBuffer copies;

        long copiedBytes;
    }

    private final Device device;
    private final Tally[] tallies = new Tally[FrameRing.IN_FLIGHT + 1];
    private int latest;
    private long instancesOfPiece;

    InstanceCounts(Device device) {
        this.device = device;
        Arrays.setAll(tallies, i -> new Tally());
    }

    void startFrame() {
        latest = (latest + 1) % tallies.length;
        Tally tally = tallies[latest];
        tally.instances = 0;
        tally.visible = 0;
        tally.ticket = 0;
        tally.copiedBytes = 0;
        instancesOfPiece = 0;
    }

    /** Every piece of a picture has the same instances, and sees its own share of them. */
    void add(long instances, long visible) {
        Tally tally = tallies[latest];
        instancesOfPiece += instances;
        tally.instances = Math.max(tally.instances, instancesOfPiece);
        tally.visible += visible;
    }

    void add(Commands commands, GpuBuffer counters, int count) {
        long bytes = (long) count * Integer.BYTES;
        if (count < 0 || bytes > counters.size()) {
            throw new IllegalArgumentException(
                    "A buffer of %d bytes does not hold %d counters".formatted(counters.size(), count));
        }
        if (count > 0) {
            Tally tally = tallies[latest];
            commands.copy(counters, 0, roomFor(commands, tally, bytes), tally.copiedBytes, bytes);
            tally.copiedBytes += bytes;
        }
    }

    void submitted(long ticket) {
        tallies[latest].ticket = ticket;
        instancesOfPiece = 0;
    }

    long instances() {
        return tallies[latest].instances;
    }

    /** Returns the visible instances of the latest frame for which they are known. */
    long visible() {
        for (int age = 0; age < tallies.length; age++) {
            Tally tally = tallies[Math.floorMod(latest - age, tallies.length)];
            if (tally.copiedBytes == 0 || device.isFinished(tally.ticket)) {
                addCopies(tally);
                return tally.visible;
            }
        }
        return 0;
    }

    private GpuBuffer roomFor(Commands commands, Tally tally, long bytes) {
        GpuBuffer old = tally.copies;
        if (old != null && tally.copiedBytes + bytes <= old.size()) {
            return old;
        }
        GpuBuffer larger = device.createBuffer(Math.max(MIN_BYTES, 2 * (tally.copiedBytes + bytes)), Memory.READBACK);
        if (old != null) {
            if (tally.copiedBytes > 0) {
                commands.copy(old, 0, larger, 0, tally.copiedBytes);
            }
            old.close();
        }
        tally.copies = larger;
        return larger;
    }

    private static void addCopies(Tally tally) {
        if (tally.copies != null && tally.copiedBytes > 0) {
            IntBuffer counters = tally.copies.map();
            for (int i = 0; i < tally.copiedBytes / Integer.BYTES; i++) {
                tally.visible += Integer.toUnsignedLong(counters.get(i));
            }
            tally.copies.unmap();
            tally.copiedBytes = 0;
        }
    }
}
