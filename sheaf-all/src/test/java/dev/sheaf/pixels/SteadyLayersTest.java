package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.ColorFilter;
import dev.sheaf.Effect;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.Material;
import dev.sheaf.Paint;
import dev.sheaf.Perspective;
import dev.sheaf.Rect;
import dev.sheaf.gpu.FrameStats;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;

/** Frame after frame of layers, effects, blends and materials takes no more memory of any kind. */
class SteadyLayersTest {
    @EachBackend
    void steadyFramesAllocateNothing(Gpu gpu) {
        Renderer renderer = gpu.shared();
        try (Target target = renderer.createTarget(16, 16)) {
            Consumer<Canvas> drawing = drawing(target.image());

            FrameStats[] stats = SteadyFrames.assertNoAllocation(renderer, () -> renderer.render(target, drawing));

            assertThat(stats[7].surfaces()).isEqualTo(stats[2].surfaces()).isGreaterThan(8);
            assertThat(stats[7].surfacePixels()).isEqualTo(stats[2].surfacePixels());
            assertThat(stats[7].surfaceBytes()).isEqualTo(stats[2].surfaceBytes());
        }
    }

    private static Consumer<Canvas> drawing(Image frameBefore) {
        Image noise = Pictures.noise(4, 4, 1);
        Material material = Material.glsl("probe", MaterialTest.PROBE).set("show", 3);
        Paint shaded = Paint.of(material);
        Paint hue = Paint.of(0xFF3080C0).withBlend(Blend.HUE).withFilter(ColorFilter.SRGB_TO_LINEAR);
        Layer[] layers = {
            Layer.of(Effect.dilate(1, 0), Effect.dropShadow(1, 1, 0, Color.BLACK), Effect.material(material, 1)),
            Layer.DEFAULT.withBackdrop(Effect.blur(7, 0)).withBlend(Blend.OVERLAY),
            Layer.DEFAULT.withPerspective(Perspective.camera(8, 8, 40).rotateY(0.4), Rect.of(0, 0, 16, 16))
        };
        return canvas -> {
            material.setColor("color", Color.WHITE).setImage("first", noise).setOpacity(0.9);
            canvas.draw(frameBefore, 1, 0);
            canvas.draw(noise, 3, 3, shaded);
            for (Layer layer : layers) {
                canvas.saveLayer(layer);
                canvas.fillRect(0, 0, 9, 9, 0x40FFFFFF);
                canvas.fillCircle(8, 8, 5, hue);
                canvas.restore();
            }
        };
    }
}
