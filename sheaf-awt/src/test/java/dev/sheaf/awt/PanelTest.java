package dev.sheaf.awt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Image;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JPanel;

class PanelTest {
    @AnyBackend
    void panelsOnOneRendererShowWhatSwingWouldAtAnyScale(Gpu gpu) {
        for (double scale : new double[] {1, 1.25, 2}) {
            Image sheaf =
                    paint(scale, seed -> new SheafPanel(gpu.shared(), canvas -> draw(SheafGraphics.of(canvas), seed)));
            Image swing = paint(scale, seed -> new JPanel() {
                @Override
                protected void paintComponent(Graphics graphics) {
                    super.paintComponent(graphics);
                    draw((Graphics2D) graphics.create(), seed);
                }
            });
            Pictures.assertClose("panels-" + scale, sheaf, swing, Beside.TOLERANCE, Beside.SHARE);
        }
    }

    @AnyBackend
    void aVastPanelRendersOnlyThePartThatIsPainted(Gpu gpu) {
        JPanel panel = new SheafPanel(gpu.shared(), canvas -> {
            assertThat(canvas.width()).isEqualTo(40);
            canvas.fillRect(90_010, 0, 10, 100, 0xFFFF0000);
        });
        panel.setBackground(Color.BLUE);
        panel.setSize(100_000, 30);
        Image picture = Beside.java2d(40, 30, g -> {
            g.clipRect(0, 0, 40, 30);
            g.translate(-90_000, 0);
            panel.paint(g);
        });
        panel.removeNotify();
        Pictures.assertIdentical(
                "vast", picture, Pictures.generate(40, 30, (x, y) -> x / 10 == 1 ? 0xFFFF0000 : 0xFF0000FF));
    }

    @AnyBackend
    void aDrawingThatFailsLeavesThePanelUsable(Gpu gpu) {
        int[] frames = {0};
        JPanel panel = new SheafPanel(gpu.shared(), canvas -> {
            if (frames[0]++ == 0) {
                throw new IllegalStateException("first frame");
            }
            canvas.clear(0xFF00FF00);
        });
        panel.setSize(8, 8);
        assertThatThrownBy(() -> Beside.java2d(8, 8, panel::paint)).hasMessage("first frame");
        assertThat(Beside.java2d(8, 8, panel::paint).toArgb()).containsOnly(0xFF00FF00);
        panel.removeNotify();
    }

    /** Paints an opaque panel with a button on it, and a clear one over part of that. */
    private static Image paint(double scale, Function<Integer, JPanel> panels) {
        JPanel root = new JPanel(null);
        root.setSize(200, 160);
        JPanel clear = panels.apply(1);
        clear.setOpaque(false);
        clear.setBounds(77, 51, 110, 101);
        JPanel opaque = panels.apply(2);
        opaque.setBackground(Color.PINK);
        opaque.setBounds(3, 5, 121, 90);
        JButton button = new JButton("On top");
        button.setBounds(5, 5, 80, 22);
        opaque.add(button);
        root.add(clear);
        root.add(opaque);
        Image picture = Beside.java2d((int) (200 * scale), (int) (160 * scale), g -> {
            g.scale(scale, scale);
            root.paint(g);
        });
        root.removeNotify();
        return picture;
    }

    private static void draw(Graphics2D g, int seed) {
        Beside.smooth(g, true);
        g.setColor(new Color(0x80004000 + 120 * seed, true));
        g.fillOval(10, 10, 130, 70);
        g.setFont(new Font(Font.SERIF, Font.PLAIN, 14));
        g.drawString("Panel " + seed, 20, 85);
    }
}
