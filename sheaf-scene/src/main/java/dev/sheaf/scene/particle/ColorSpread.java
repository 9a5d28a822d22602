package dev.sheaf.scene.particle;

/**
 * A {@linkplain dev.sheaf.Color colour} that each particle draws for itself, channel by channel, as from a
 * {@link Spread}. A channel that falls outside 0 to 255 is clamped.
 *
 * @param variance the four variances, packed as a colour is
 */
public record ColorSpread(int mean, int variance) {
    @Override
    public String toString() {
        return "ColorSpread[mean=#%08X, variance=#%08X]".formatted(mean, variance);
    }
}
