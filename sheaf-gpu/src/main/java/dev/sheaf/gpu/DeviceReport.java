package dev.sheaf.gpu;

import org.jspecify.annotations.Nullable;

/**
 * One finding of the search for devices: a usable device, a rejected one, or a backend with none.
 *
 * @param device null if the backend has no device
 * @param problem why Sheaf cannot use it and what to do, or null if it can
 */
public record DeviceReport(
        Backend backend,
        @Nullable DeviceInfo device,
        @Nullable String problem) {
    public boolean isUsable() {
        return problem == null;
    }
}
