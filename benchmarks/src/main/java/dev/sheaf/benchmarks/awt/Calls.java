package dev.sheaf.benchmarks.awt;

import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.SplittableRandom;

/** One kind of call, made many times over in seeded places and colours that drift from frame to frame. */
public enum Calls {
    /** Lines of up to 100 pixels, with the default hints. */
    LINES {
        @Override
        void make(Graphics2D g, int x, int y, SplittableRandom random, BufferedImage[] icons) {
            g.drawLine(x, y, x + random.nextInt(-70, 70), y + random.nextInt(-70, 70));
        }
    },

    /** Anti-aliased curves, filled and stroked. */
    CURVES {
        @Override
        void make(Graphics2D g, int x, int y, SplittableRandom random, BufferedImage[] icons) {
            Path2D path = new Path2D.Float();
            path.moveTo(x, y);
            path.quadTo(x + random.nextInt(60), y - 20, x + 50, y + random.nextInt(30));
            path.quadTo(x + random.nextInt(40), y + 60, x, y);
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.fill(path);
            g.setColor(Color.BLACK);
            g.setStroke(OUTLINE);
            g.draw(path);
        }
    },

    /** Anti-aliased labels, of ten thousand different ones. */
    TEXT {
        @Override
        void make(Graphics2D g, int x, int y, SplittableRandom random, BufferedImage[] icons) {
            g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            g.drawString("Order no. " + random.nextInt(10_000), x, y);
        }
    },

    /** Translucent icons of 32 pixels. */
    IMAGES {
        @Override
        void make(Graphics2D g, int x, int y, SplittableRandom random, BufferedImage[] icons) {
            g.drawImage(icons[random.nextInt(icons.length)], x, y, null);
        }
    },

    /** Anti-aliased buttons, each with a gradient of its own. */
    GRADIENTS {
        @Override
        void make(Graphics2D g, int x, int y, SplittableRandom random, BufferedImage[] icons) {
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setPaint(new GradientPaint(x, y, g.getColor(), x, y + 24, Color.WHITE));
            g.fillRoundRect(x, y, 80, 24, 10, 10);
        }
    },

    /** Cells as Swing paints them: a graphics and a clip of their own, a ground, a border and a word. */
    CELLS {
        @Override
        void make(Graphics2D g, int x, int y, SplittableRandom random, BufferedImage[] icons) {
            Graphics2D cell = (Graphics2D) g.create(x, y, 70, 18);
            cell.fillRect(0, 0, 70, 18);
            cell.setColor(Color.BLACK);
            cell.drawRect(0, 0, 69, 17);
            cell.drawString("Cell " + random.nextInt(100), 4, 13);
            cell.dispose();
        }
    };

    private static final BasicStroke OUTLINE = new BasicStroke(2);

    abstract void make(Graphics2D g, int x, int y, SplittableRandom random, BufferedImage[] icons);

    public Scene scene(Workload work) {
        return new GraphicsScene(() -> {
            BufferedImage[] icons = icons();
            return (g, frame) -> {
                SplittableRandom random = new SplittableRandom(work.seed());
                g.setColor(Color.WHITE);
                g.fillRect(0, 0, Scene.WIDTH, Scene.HEIGHT);
                for (int i = 0; i < work.count(); i++) {
                    g.setColor(new Color(random.nextInt()));
                    make(
                            g,
                            (random.nextInt(Scene.WIDTH) + frame) % Scene.WIDTH,
                            random.nextInt(Scene.HEIGHT),
                            random,
                            icons);
                }
            };
        });
    }

    private static BufferedImage[] icons() {
        BufferedImage[] icons = new BufferedImage[16];
        for (int i = 0; i < icons.length; i++) {
            icons[i] = new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB);
            Graphics2D g = icons[i].createGraphics();
            g.setPaint(new GradientPaint(0, 0, Color.getHSBColor(i / 16f, 1, 1), 32, 32, new Color(0x40000000, true)));
            g.fillOval(0, 0, 32, 32);
        }
        return icons;
    }
}
