package dev.sheaf.awt.example;

import dev.sheaf.Canvas;
import dev.sheaf.awt.SheafGraphics;
import dev.sheaf.awt.SheafPanel;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.RenderingHints;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;

/** Drawing code that knows only Graphics2D, and code that uses the canvas, side by side in a Swing window. */
public final class Harvest {
    private static final int[] YIELDS = {40, 65, 55, 90, 70};

    private Harvest() {}

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JPanel bars = new SheafPanel(canvas -> drawBars(SheafGraphics.of(canvas)));
            JPanel sun = new SheafPanel(Harvest::drawSun);
            JPopupMenu menu = new JPopupMenu();
            menu.add("Quit").addActionListener(event -> System.exit(0));
            bars.setComponentPopupMenu(menu);

            JFrame frame = new JFrame("Harvest");
            frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            frame.setLayout(new GridLayout(1, 2));
            frame.add(bars);
            frame.add(sun);
            frame.getContentPane().setPreferredSize(new Dimension(280, 140));
            frame.pack();
            frame.setVisible(true);
        });
    }

    /** Is plain Java2D. */
    public static void drawBars(Graphics2D g) {
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, 10_000, 10_000);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setPaint(new GradientPaint(0, 30, new Color(0xF0B030), 0, 130, new Color(0x906020)));
        for (int i = 0; i < YIELDS.length; i++) {
            g.fillRoundRect(10 + 25 * i, 130 - YIELDS[i], 20, YIELDS[i], 8, 8);
        }
        g.setColor(Color.DARK_GRAY);
        g.drawString("Tonnes a year", 10, 22);
    }

    public static void drawSun(Canvas canvas) {
        canvas.clear(0xFF3070B0);
        canvas.fillCircle(70, 70, 45, 0xFFFFD860);
    }
}
