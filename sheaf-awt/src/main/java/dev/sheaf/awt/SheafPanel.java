package dev.sheaf.awt;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.gpu.Renderer;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * A Swing component that shows what is drawn on a Sheaf canvas.
 *
 * <pre>{@code
 * frame.add(new SheafPanel(scene::draw));
 * }</pre>
 *
 * <p>It is lightweight: each frame is rendered off screen and fetched, so menus, tool tips and its own children lie over it
 * as over any panel. The drawing runs on the event thread whenever Swing paints, so {@link #repaint()} asks for a frame.
 *
 * <p>The canvas has the screen's pixels, and starts out scaled so that its units are the component's. An opaque panel
 * starts in its background colour. A very large one that is mostly out of sight, as in a scroll pane, gets a canvas
 * of only the part that is painted, in the same coordinates.
 */
public class SheafPanel extends JPanel {
    private static final int MAX_SIDE = 8192;

    /** Up to this many pixels, a panel is rendered whole however little of it shows. */
    private static final double SMALL = 1 << 22;

    private final transient Consumer<Canvas> drawing;
    private final transient @Nullable Renderer renderer;
    private transient @Nullable Screen screen;

    /** Makes a panel on the renderer that all such panels share, which is opened when the first is painted. */
    public SheafPanel(Consumer<Canvas> drawing) {
        this.drawing = requireNonNull(drawing);
        this.renderer = null;
    }

    /** Makes a panel on a renderer, which other panels may share. It stays the caller's to close. */
    public SheafPanel(Renderer renderer, Consumer<Canvas> drawing) {
        this.drawing = requireNonNull(drawing);
        this.renderer = requireNonNull(renderer);
    }

    /** Frees the panel's memory on the GPU. It is allocated again if the panel is painted again. */
    @Override
    public void removeNotify() {
        super.removeNotify();
        if (screen != null) {
            SharedRenderer.call(renderer, own -> {
                release();
                return own;
            });
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D swing = (Graphics2D) graphics.create();
        try {
            AffineTransform transform = swing.getTransform();
            double scaleX = Transforms.length(transform.getScaleX(), transform.getShearY());
            double scaleY = Transforms.length(transform.getShearX(), transform.getScaleY());
            // At a fractional scale the panel starts within a pixel, and its canvas at that pixel's corner.
            boolean upright = transform.getScaleX() == scaleX && transform.getScaleY() == scaleY;
            double startX = upright ? transform.getTranslateX() - Math.floor(transform.getTranslateX()) : 0;
            double startY = upright ? transform.getTranslateY() - Math.floor(transform.getTranslateY()) : 0;
            AffineTransform toPixels = new AffineTransform(scaleX, 0, 0, scaleY, startX, startY);
            AffineTransform toPanel = Transforms.inverse(toPixels);
            Rectangle all =
                    toPixels.createTransformedShape(new Rectangle(getSize())).getBounds();
            Shape clip = swing.getClip();
            Rectangle dirty = clip == null
                    ? all
                    : toPixels.createTransformedShape(clip).getBounds().intersection(all);
            if (toPanel == null || dirty.isEmpty()) {
                return;
            }
            swing.transform(toPanel);
            Rectangle visible = getVisibleRect();
            double allowed = Math.max(SMALL, 2 * scaleX * scaleY * visible.width * visible.height);
            boolean fits = Math.max(all.width, all.height) <= MAX_SIDE && all.getWidth() * all.height <= allowed;
            for (int y = 0; y < dirty.height; y += MAX_SIDE) {
                for (int x = 0; x < dirty.width; x += MAX_SIDE) {
                    Rectangle part = new Rectangle(dirty.x + x, dirty.y + y, MAX_SIDE, MAX_SIDE).intersection(dirty);
                    Rectangle area = fits ? all : part;
                    BufferedImage frame = SharedRenderer.call(renderer, own -> render(own, area, part, toPixels));
                    swing.drawImage(frame, area.x, area.y, null);
                }
            }
        } finally {
            swing.dispose();
        }
    }

    /** Renders an area of the panel's pixels, of which only a part has to be right. */
    private BufferedImage render(Renderer own, Rectangle area, Rectangle part, AffineTransform toPixels) {
        Screen current = screen;
        if (current == null || !current.suits(area.width, area.height, isOpaque())) {
            release();
            current = new Screen(own, area.width, area.height, isOpaque());
            screen = current;
        }
        Rectangle shown = new Rectangle(part.x - area.x, part.y - area.y, part.width, part.height);
        return current.show(shown, canvas -> {
            if (isOpaque()) {
                canvas.clear(getBackground().getRGB());
            }
            canvas.clipRect(shown.x, shown.y, shown.width, shown.height);
            canvas.translate(-area.x, -area.y);
            canvas.concat(Awt.transform(toPixels));
            drawing.accept(canvas);
        });
    }

    private void release() {
        if (screen != null) {
            screen.close();
            screen = null;
        }
    }
}
