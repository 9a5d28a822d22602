package dev.sheaf.window;

import dev.sheaf.gpu.GpuException;

/** A window cannot be opened on this machine or thread, as when there is no display. */
public final class WindowException extends GpuException {
    WindowException(String reason) {
        super("Cannot open a window: " + reason);
    }

    WindowException(String reason, Throwable cause) {
        this(reason);
        initCause(cause);
    }
}
