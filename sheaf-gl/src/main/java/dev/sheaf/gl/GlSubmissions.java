package dev.sheaf.gl;

import static org.lwjgl.opengl.GL32C.GL_ALREADY_SIGNALED;
import static org.lwjgl.opengl.GL32C.GL_CONDITION_SATISFIED;
import static org.lwjgl.opengl.GL32C.GL_SYNC_GPU_COMMANDS_COMPLETE;
import static org.lwjgl.opengl.GL32C.GL_TIMEOUT_EXPIRED;
import static org.lwjgl.opengl.GL33C.GL_TIMESTAMP;

import dev.sheaf.gpu.DeviceLostException;
import dev.sheaf.gpu.device.Device;
import java.util.Arrays;

/** A fence and a pair of timestamps for each submission that may be unfinished. */
final class GlSubmissions {
    private static final long PATIENCE_NANOS = 1_000_000_000;

    private final Gl gl;
    private final boolean timer;
    private final boolean ownContext;
    private final long[] fences = new long[Device.MAX_SUBMISSIONS];
    private final int[] queries = new int[2 * Device.MAX_SUBMISSIONS];
    private long begun;
    private long submitted;
    private long finished;

    /** The errors of a context that is not its own are the host's to read. */
    GlSubmissions(Gl gl, boolean timer, boolean ownContext) {
        this.ownContext = ownContext;
        this.gl = gl;
        this.timer = timer;
        Arrays.setAll(queries, i -> gl.create(Gl.Kind.QUERY));
    }

    void begin() {
        begun = submitted + 1;
        await(begun - Device.MAX_SUBMISSIONS);
        if (timer) {
            gl.queryCounter(queries[2 * slot(begun)], GL_TIMESTAMP);
        }
    }

    long submit() {
        if (timer) {
            gl.queryCounter(queries[2 * slot(begun) + 1], GL_TIMESTAMP);
        }
        fences[slot(begun)] = gl.fenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        gl.flush();
        submitted = begun;
        if (ownContext) {
            gl.faults.checkCommands();
        }
        return submitted;
    }

    void await(long ticket) {
        while (!poll(ticket, PATIENCE_NANOS)) {
            // A software driver can take many seconds over one frame.
        }
    }

    /** Tells whether a submission finishes within a time. */
    boolean poll(long ticket, long nanos) {
        if (ticket > finished) {
            int status = gl.clientWaitSync(fences[slot(ticket)], 0, nanos);
            if (status != GL_TIMEOUT_EXPIRED || nanos > 0) {
                gl.faults.checkReset();
            }
            // The result on a context that is lost need not even be GL_WAIT_FAILED.
            if (status != GL_TIMEOUT_EXPIRED && status != GL_ALREADY_SIGNALED && status != GL_CONDITION_SATISFIED) {
                gl.faults.checkCommands();
                throw gl.faults.lose("Waiting for the GPU failed");
            }
            while (status != GL_TIMEOUT_EXPIRED && finished < ticket) {
                gl.deleteSync(fences[slot(++finished)]);
            }
        }
        return ticket <= finished;
    }

    long gpuNanos(long ticket) {
        if (!timer || ticket < 1 || ticket <= begun - Device.MAX_SUBMISSIONS || !poll(ticket, 0)) {
            return Device.UNKNOWN_TIME;
        }
        return gl.queryResult(queries[2 * slot(ticket) + 1]) - gl.queryResult(queries[2 * slot(ticket)]);
    }

    void close() {
        try {
            await(submitted);
        } catch (DeviceLostException e) {
            // Nothing is left to wait for, and the context has to be freed all the same.
        }
        for (int query : queries) {
            gl.delete(Gl.Kind.QUERY, query);
        }
    }

    private static int slot(long ticket) {
        return (int) (ticket % Device.MAX_SUBMISSIONS);
    }
}
