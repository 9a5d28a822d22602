package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertClose;
import static dev.sheaf.testing.Pictures.assertIdentical;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.scene.Scene;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Edits scenes at random, frame after frame. Each frame has to be that of the same scene built afresh and drawn with every
 * optimisation off, and that of its description drawn straight on a canvas. Odd seeds keep to whole numbers.
 */
@ExtendWith(Gpu.Check.class)
class SceneEditsTest {
    /** How many times as many seeds to try. */
    private static final int TIMES = Integer.getInteger("sheaf.edits", 1);

    @EachBackend
    void anEditedSceneLooksLikeAFreshOne(Gpu gpu) {
        Renderer plain = gpu.open(Optimization.values());
        boolean atLength = gpu.backend() == Backend.OPENGL;
        for (int seed = 0; seed < (atLength ? 2 * TIMES : 1); seed++) {
            check(gpu, plain, seed, false, atLength ? 80 : 12);
        }
    }

    @Test
    void anEditedSceneWithPathsMeshesAndEffectsLooksLikeAFreshOne() {
        Gpu gpu = Gpu.of(Backend.OPENGL);
        Renderer plain = gpu.open(Optimization.values());
        for (int seed = 0; seed < 2 * TIMES; seed++) {
            check(gpu, plain, seed, true, 25);
        }
    }

    private static void check(Gpu gpu, Renderer plain, int seed, boolean rich, int frames) {
        boolean whole = seed % 2 != 0;
        EditedScene edited = new EditedScene(new NodeDice(seed, whole, rich));
        try (Target target = gpu.shared().createTarget(EditedScene.WIDTH, EditedScene.HEIGHT)) {
            for (int frame = 0; frame < frames; frame++) {
                edited.edit();
                String name = "%s-%s-edits-%d-frame-%d".formatted(gpu, rich ? "rich" : "plain", seed, frame);
                gpu.shared().render(target, onGround(canvas -> edited.scene.draw(canvas, edited.camera)));
                Image actual = Pictures.assertMarked(target.read());

                Scene fresh = edited.buildFresh();
                assertIdentical(name, actual, render(plain, canvas -> fresh.draw(canvas, edited.camera)));
                if (PlanPainter.canDraw(edited.root)) {
                    Image direct = directly(gpu.shared(), edited, fresh.time(), actual);
                    // Tints round at each product, and a pixel's centre may lie on the hard edge of a sprite.
                    assertClose(name + "-direct", actual, direct, whole ? 0 : 3, whole ? 0 : 0.002);
                }
            }
        }
    }

    /**
     * Draws the description on a canvas. A list cuts a path's curves into other chords than the canvas does, so the pixels on such an edge
     * are taken from the scene's picture; {@link QuadListFiguresTest} holds those to account.
     */
    private static Image directly(Renderer renderer, EditedScene edited, double time, Image actual) {
        Function<Canvas, PlanPainter> painter = canvas -> new PlanPainter(canvas, edited.camera, time);
        Image direct = render(renderer, canvas -> painter.apply(canvas).draw(edited.root));
        Image dark = render(
                renderer, canvas -> painter.apply(canvas).marking(Color.BLACK).draw(edited.root));
        Image light = render(
                renderer, canvas -> painter.apply(canvas).marking(Color.WHITE).draw(edited.root));
        return Pictures.generate(
                direct.width(),
                direct.height(),
                (x, y) -> (dark.argb(x, y) == light.argb(x, y) ? direct : actual).argb(x, y));
    }

    private static Image render(Renderer renderer, Consumer<Canvas> drawing) {
        return renderer.render(EditedScene.WIDTH, EditedScene.HEIGHT, onGround(drawing));
    }

    private static Consumer<Canvas> onGround(Consumer<Canvas> drawing) {
        return canvas -> {
            canvas.clear(0xFF203040);
            drawing.accept(canvas);
        };
    }
}
