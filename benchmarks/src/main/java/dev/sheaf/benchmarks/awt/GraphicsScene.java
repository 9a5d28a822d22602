package dev.sheaf.benchmarks.awt;

import dev.sheaf.Canvas;
import dev.sheaf.awt.SheafGraphics;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/**
 * A scene of which only the {@code Graphics2D} differs.
 *
 * @param drawings makes what draws a frame, with state of its own each time
 */
public record GraphicsScene(Supplier<ObjIntConsumer<Graphics2D>> drawings) implements Scene {
    @Override
    public List<Supplier<Contender>> peers() {
        return List.of(
                () -> new Java2DPeer("int-rgb", BufferedImage.TYPE_INT_RGB, drawings.get()),
                () -> new Java2DPeer("int-argb-pre", BufferedImage.TYPE_INT_ARGB_PRE, drawings.get()));
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        ObjIntConsumer<Graphics2D> drawing = drawings.get();
        return (canvas, frame) -> drawing.accept(SheafGraphics.of(canvas), frame);
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_ANTI_ALIASING;
    }
}
