package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.gpu.HostImage;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.gpu.Underlay;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.ArrayList;
import java.util.List;

/** Pixels that a host supplies, as an image or on a target. Sheaf's own targets play the host's. */
class HostPixelsTest {
    private static final int SIDE = 256;

    @EachBackend
    void straightAlphaIsMultipliedInOnlyWhereItIsDeclared(Gpu gpu) {
        for (Renderer renderer : List.of(gpu.shared(), gpu.compositing())) {
            try (Target texture = renderer.createTarget(SIDE, SIDE);
                    HostImage straight = renderer.adoptImage(texture.handle(), SIDE, SIDE, true);
                    HostImage premultiplied = renderer.adoptImage(texture.handle(), SIDE, SIDE, false)) {
                renderer.render(texture, canvas -> canvas.clear(0x80FF0000));
                Image picture = renderer.render(2 * SIDE, SIDE, canvas -> {
                    canvas.clear(Color.BLACK);
                    canvas.draw(straight.image(), 0, 0);
                    canvas.draw(premultiplied.image(), SIDE, 0);
                });
                assertThat(List.of(picture.argb(9, 9), picture.argb(SIDE + 9, 9)))
                        .containsExactly(0xFF400000, 0xFF800000);
            }
        }
    }

    @EachBackend
    void drawingOverATargetKeepsItsPixelsAndTellsWhichItNeeds(Gpu gpu) {
        Image noise = Pictures.noise(SIDE, SIDE, 1);
        for (Renderer renderer : List.of(gpu.shared(), gpu.compositing())) {
            try (Target target = renderer.createTarget(SIDE, SIDE)) {
                renderer.render(target, canvas -> canvas.draw(noise, 0, 0));
                List<Rect> told = new ArrayList<>();
                Underlay underlay = (x, y, width, height) -> told.add(Rect.of(x, y, width, height));
                renderer.renderOver(target, canvas -> {}, underlay);
                renderer.renderOver(target, canvas -> canvas.draw(noise, 20, 30), underlay);
                assertIdentical(
                        gpu + "-over",
                        target.read(),
                        Pictures.generate(
                                SIDE,
                                SIDE,
                                (x, y) -> x < 20 || y < 30 ? noise.argb(x, y) : noise.argb(x - 20, y - 30)));
                assertThat(told).singleElement().satisfies(area -> {
                    assertThat(area.x()).isBetween(18.0, 20.0);
                    assertThat(area.y()).isBetween(28.0, 30.0);
                });

                renderer.renderOver(target, canvas -> canvas.clear(Color.TRANSPARENT), underlay);
                assertThat(target.read().toArgb()).containsOnly(Color.TRANSPARENT);
                assertThat(told).endsWith(Rect.of(0, 0, SIDE, SIDE));
            }
        }
    }
}
