package dev.sheaf.gpu;

/**
 * A device has stopped working, as when its driver is reset, and everything on it is gone. It can only be closed. A renderer
 * replaces such a device, and throws this only if that is impossible or does not help.
 */
public final class DeviceLostException extends GpuException {
    public DeviceLostException(String message) {
        super(message);
    }

    public DeviceLostException(String message, Throwable cause) {
        super(message, cause);
    }
}
