package dev.sheaf.awt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Batch;
import dev.sheaf.Image;
import dev.sheaf.Layer;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The clip, transform and layer of a graphics, its copies, and its answers to questions. */
class StateTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @AnyBackend
    void aSmoothClipHasTheEdgeOfASmoothFill(Gpu gpu) {
        Shape oval = new Ellipse2D.Double(3.3, 4.6, 30, 20);
        Image clipped = Beside.sheaf(gpu, 40, 30, g -> {
            g.clipSmoothly(oval);
            g.fillRect(0, 0, 40, 30);
        });
        Image filled = Beside.java2d(40, 30, g -> {
            Beside.smooth(g, true);
            Beside.pure(g, true);
            g.fill(oval);
        });

        Pictures.assertClose("smooth-clip", clipped, filled, Beside.TOLERANCE, 0);
    }

    @EachBackend
    void aWiderClipKeepsTheColourThatWasSetUnderTheNarrowOne(Gpu gpu) {
        Image picture = Beside.sheaf(gpu, 40, 40, g -> {
            g.setColor(Color.RED);
            g.clipRect(15, 15, 5, 5);
            g.setColor(Color.BLUE);
            g.setClip(10, 10, 20, 20);
            g.fillRect(0, 0, 40, 40);
        });
        Image expected = Pictures.generate(40, 40, (x, y) -> x >= 10 && x < 30 && y >= 10 && y < 30 ? BLUE : 0);
        Pictures.assertIdentical("wider-clip", picture, expected);
    }

    @Test
    void aDisposedGraphicsDrawsNothingThroughALayerOrTheCanvas() {
        Batch batch = new Batch(10, 10);
        SheafGraphics g = SheafGraphics.of(batch.canvas());
        int saves = batch.canvas().saveCount();
        g.dispose();

        g.withCanvas(canvas -> canvas.fillRect(0, 0, 5, 5, RED));
        g.createLayer(Layer.DEFAULT).fillRect(0, 0, 5, 5);

        assertThat(batch.canvas().saveCount()).isEqualTo(saves);
        assertThat(batch.size()).isZero();
    }

    @AnyBackend
    void copiesAreIndependentAndOutliveTheirParent(Gpu gpu) {
        Beside.assertSame(gpu, "copies", 60, 60, g -> {
            Graphics2D first = (Graphics2D) g.create(5, 5, 20, 20);
            Graphics2D second = (Graphics2D) first.create();
            first.setColor(Color.RED);
            second.setClip(null);
            second.translate(20, 0);
            first.fillRect(0, 0, 60, 8);
            g.fillRect(0, 10, 60, 4);
            second.fillRect(0, 0, 10, 50);
            first.dispose();
            first.fillRect(0, 0, 60, 60);
            g.dispose();
            second.setColor(Color.GREEN);
            second.fillRect(-20, 40, 50, 5);
        });
    }

    @AnyBackend
    void theCanvasKeepsItsOwnTransformAndClipBetweenCalls(Gpu gpu) {
        Image picture = gpu.shared().render(40, 20, canvas -> {
            canvas.clipRect(0, 0, 30, 20);
            canvas.translate(10, 0);
            Graphics2D g = SheafGraphics.of(canvas);
            g.setClip(-100, 0, 200, 10);
            g.setColor(Color.RED);
            g.fillRect(0, 0, 100, 100);
            canvas.fillRect(0, 10, 100, 10, BLUE);
            assertThat(canvas.saveCount()).isZero();
        });
        Pictures.assertIdentical(
                "mixed", picture, Pictures.generate(40, 20, (x, y) -> x < 10 || x >= 30 ? 0 : y < 10 ? RED : BLUE));
    }

    @Test
    void questionsGetJava2DsAnswers() {
        for (int seed = 0; seed < 30; seed++) {
            Graphics2D sheaf = SheafGraphics.of(new Batch(RandomCalls.SIDE, RandomCalls.SIDE).canvas());
            Graphics2D java2d = Java2D.scratch();
            java2d.setColor(Color.BLACK);
            assertThat(answers(sheaf, seed)).isEqualTo(answers(java2d, seed));
        }
    }

    @Test
    void wrongArgumentsAreRefusedAsInJava2D() {
        Graphics2D g = SheafGraphics.of(new Batch(30, 20).canvas());
        assertThatThrownBy(() -> g.setStroke(null)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> g.setComposite(null)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, "yes"))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> g.drawString((String) null, 0, 0)).isInstanceOf(NullPointerException.class);
        assertThat(g.getDeviceConfiguration().getBounds()).isEqualTo(new Rectangle(30, 20));
        assertThat(g.getDeviceConfiguration()
                        .createCompatibleVolatileImage(4, 3)
                        .getWidth())
                .isEqualTo(4);
    }

    @AnyBackend
    void aLayerFadesItsDrawsAsOneAndEndsWithItsGraphics(Gpu gpu) {
        Image picture = Beside.sheaf(gpu, 30, 10, g -> {
            Area holed = new Area(new Rectangle(20, 10));
            holed.subtract(new Area(new Rectangle(12, 2, 4, 4)));
            g.clip(holed);
            SheafGraphics group = g.createLayer(Layer.DEFAULT.withOpacity(0.5));
            assertThat(group.getClipBounds()).isEqualTo(new Rectangle(20, 10));
            group.setColor(Color.RED);
            group.fillRect(0, 0, 30, 10);
            group.createLayer(Layer.DEFAULT).withCanvas(canvas -> canvas.fillRect(0, 0, 30, 10, BLUE));
            SheafGraphics survivor = group.create();
            group.dispose();
            group.dispose();
            survivor.fillRect(10, 0, 20, 10);
        });
        Image expected = Pictures.generate(
                30, 10, (x, y) -> x < 10 ? 0x800000FF : x < 20 && (x / 4 != 3 || y < 2 || y >= 6) ? RED : 0);
        Pictures.assertClose("group", picture, expected, 1, 0);
    }

    private static List<Object> answers(Graphics2D g, long seed) {
        RandomCalls calls = new RandomCalls(seed);
        List<Object> answers = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            calls.change(g);
            Shape clip = g.getClip();
            answers.addAll(List.of(g.getTransform(), g.getRenderingHints(), g.getFontRenderContext(), g.getColor()));
            answers.add(clip == null ? "no clip" : clip.contains(100.1, 150.2));
            answers.add(g.getFontMetrics().stringWidth("A few words"));
            answers.add(g.hit(new Rectangle(80, 80, 120, 120), calls.shape(), i % 2 == 0));
        }
        g.setTransform(AffineTransform.getScaleInstance(2, 2));
        g.setClip(3, 4, 50, 60);
        g.translate(5, 5);
        g.clipRect(10, -20, 100, 40);
        answers.addAll(List.of(g.getClip(), g.getClipBounds(), g.hitClip(0, 0, 5, 5)));
        return answers;
    }
}
