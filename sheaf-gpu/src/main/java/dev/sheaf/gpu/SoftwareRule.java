package dev.sheaf.gpu;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.internal.recording.Recording;

/**
 * Decides which frames get the shaders that suit a software driver. Those are up to three times as fast, but there are many
 * more of them, and each takes tenths of a second to compile, which a small picture would never earn back.
 */
final class SoftwareRule {
    private static final double MIN_PIXELS = 256 * 512;

    private SoftwareRule() {}

    static boolean holds(Device device, Recording recording) {
        return device.info().software() && (double) recording.width() * recording.height() >= MIN_PIXELS;
    }
}
