package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.List;
import java.util.stream.IntStream;

/** The kind of texture in which a view is drawn, which follows from the surface that it ends up on. */
final class ViewFormat {
    static final int COUNT = 4;

    private static final int HALF_FLOAT = 1;
    private static final int SMOOTH = 2;
    private static final List<ViewFormat> ALL =
            IntStream.range(0, COUNT).mapToObj(ViewFormat::new).toList();

    final int number;
    final Format surface;

    /** Holds linear light, so that blending mixes that. Eight bits are enough for it only when they are sRGB. */
    final Format color;

    final int samples;

    private ViewFormat(int number) {
        this.number = number;
        this.surface = (number & HALF_FLOAT) == 0 ? Format.RGBA8 : Format.RGBA16F;
        this.color = (number & HALF_FLOAT) == 0 ? Format.SRGB8_ALPHA8 : Format.RGBA16F;
        this.samples = (number & SMOOTH) == 0 ? 1 : MeshShaders.SMOOTH_SAMPLES;
    }

    static ViewFormat of(DeviceFrame frame, boolean antiAliased) {
        boolean smooth = antiAliased && frame.device().limits().hasSamples(MeshShaders.SMOOTH_SAMPLES);
        return ALL.get((frame.surface().spec().format() == Format.RGBA16F ? HALF_FLOAT : 0) | (smooth ? SMOOTH : 0));
    }
}
