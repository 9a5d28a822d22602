package dev.sheaf.awt;

import dev.sheaf.Batch;
import dev.sheaf.Image;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;

/** Calls that are recorded in a batch, and drawn later. */
class ReplayTest {
    @AnyBackend
    void aReplayUnderAZoomIsAsSharpAsDrawingThere(Gpu gpu) {
        Consumer<Graphics2D> calls = g -> {
            Beside.smooth(g, true);
            Beside.pure(g, true);
            g.clip(new Rectangle2D.Double(0.3, 0.3, 18.1, 30));
            g.setPaint(new GradientPaint(1, 1, Color.RED, 9, 3, Color.BLUE));
            g.fill(new Ellipse2D.Double(1.2, 1.4, 9, 5));
            g.setColor(Color.BLACK);
            g.fill(new Rectangle2D.Double(12.3, 1.6, 9, 2.2));
            g.fill(new Rectangle2D.Double(12.3, 4.6, 9, 2.2));
            g.setStroke(new BasicStroke(0.1f));
            g.draw(new Line2D.Double(0.7, 8.2, 30, 9.1));
            g.setFont(new Font(Font.SERIF, Font.PLAIN, 7));
            g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            g.drawString("Ag", 2.4f, 16.3f);
        };
        Batch batch = Batch.replayable(10, 10);
        calls.accept(SheafGraphics.of(batch.canvas()));
        Image replayed = gpu.shared().render(320, 320, canvas -> {
            canvas.scale(16);
            canvas.draw(batch);
        });
        Image direct = Beside.java2d(320, 320, g -> {
            g.scale(16, 16);
            calls.accept(g);
        });
        Pictures.assertClose("replay", replayed, direct, Beside.TOLERANCE, Beside.SHARE);
    }

    @AnyBackend
    void aReplayAtItsOwnSizeIsTheSamePicture(Gpu gpu) {
        int side = RandomCalls.SIDE;
        Batch batch = Batch.replayable(side, side);
        new RandomCalls(3).sequence(SheafGraphics.of(batch.canvas()), 80);
        Image replayed = gpu.shared().render(side, side, canvas -> canvas.draw(batch));
        Pictures.assertClose("same-size", replayed, gpu.shared().render(batch), 2, 0.0002);
    }
}
