package dev.sheaf.awt;

import static java.util.Objects.requireNonNull;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The calls of {@link Graphics2D} that set and read its state, and draw nothing. */
abstract class StatefulGraphics extends Graphics2D {
    final State state;

    StatefulGraphics(State state) {
        this.state = state;
    }

    @Override
    public void translate(int x, int y) {
        translate((double) x, (double) y);
    }

    @Override
    public void translate(double x, double y) {
        state.transform.translate(x, y);
        state.transformChanged(true);
    }

    @Override
    public void rotate(double theta) {
        state.transform.rotate(theta);
        state.transformChanged(false);
    }

    @Override
    public void rotate(double theta, double x, double y) {
        state.transform.rotate(theta, x, y);
        state.transformChanged(false);
    }

    @Override
    public void scale(double x, double y) {
        state.transform.scale(x, y);
        state.transformChanged(false);
    }

    @Override
    public void shear(double x, double y) {
        state.transform.shear(x, y);
        state.transformChanged(false);
    }

    @Override
    public void transform(AffineTransform transform) {
        state.transform.concatenate(transform);
        state.transformChanged(Transforms.onlyMoves(transform));
    }

    @Override
    public void setTransform(AffineTransform transform) {
        boolean onlyMoved = Transforms.differOnlyInPlace(state.transform, transform);
        state.transform.setTransform(transform);
        state.transformChanged(onlyMoved);
    }

    @Override
    public AffineTransform getTransform() {
        return new AffineTransform(state.transform);
    }

    @Override
    public void clip(@Nullable Shape shape) {
        if (shape == null && state.clip.bounds() == null) {
            return;
        }
        state.clip = state.clip.narrowed(requireNonNull(shape, "Only setClip can remove a clip"), state, false);
    }

    @Override
    public void clipRect(int x, int y, int width, int height) {
        clip(new Rectangle(x, y, width, height));
    }

    @Override
    public void setClip(@Nullable Shape shape) {
        state.clip = state.clip.cleared();
        clip(shape);
    }

    @Override
    public void setClip(int x, int y, int width, int height) {
        setClip(new Rectangle(x, y, width, height));
    }

    @Override
    public @Nullable Shape getClip() {
        return toUser(state.clip.shape());
    }

    @Override
    public @Nullable Rectangle getClipBounds() {
        Shape bounds = toUser(Transforms.keepsAxes(state.transform) ? state.clip.bounds() : state.clip.shape());
        if (bounds == null) {
            return null;
        }
        Rectangle whole = new Rectangle();
        whole.setFrame(bounds.getBounds2D());
        return whole;
    }

    @Override
    public boolean hit(Rectangle pixels, Shape shape, boolean onStroke) {
        return ClipChain.transformed(onStroke ? state.stroke().createStrokedShape(shape) : shape, state.transform)
                .intersects(pixels);
    }

    @Override
    public Color getColor() {
        return state.color;
    }

    @Override
    public void setColor(@Nullable Color color) {
        setPaint(color);
    }

    @Override
    public java.awt.Paint getPaint() {
        return state.paint();
    }

    @Override
    public void setPaint(java.awt.@Nullable Paint paint) {
        if (paint != null) {
            state.setPaint(paint);
        }
    }

    @Override
    public @Nullable Color getBackground() {
        return state.background;
    }

    @Override
    public void setBackground(@Nullable Color color) {
        state.background = color;
    }

    @Override
    public Composite getComposite() {
        return state.composite();
    }

    @Override
    public void setComposite(@Nullable Composite composite) {
        if (composite == null) {
            throw new IllegalArgumentException("A composite cannot be null");
        }
        state.setComposite(composite);
    }

    @Override
    public void setPaintMode() {
        setComposite(AlphaComposite.SrcOver);
    }

    @Override
    public void setXORMode(Color color) {
        // Java2D's own composite for the mode is what a program expects from getComposite, and what will draw.
        Graphics2D java2d = Java2D.scratch();
        java2d.setXORMode(color);
        setComposite(java2d.getComposite());
    }

    @Override
    public java.awt.Stroke getStroke() {
        return state.stroke();
    }

    @Override
    public void setStroke(java.awt.@Nullable Stroke stroke) {
        if (stroke == null) {
            throw new IllegalArgumentException("A stroke cannot be null");
        }
        state.setStroke(stroke);
    }

    @Override
    public Font getFont() {
        return state.font();
    }

    @Override
    public void setFont(@Nullable Font font) {
        if (font != null) {
            state.setFont(font);
        }
    }

    @Override
    public FontRenderContext getFontRenderContext() {
        return state.fontContext();
    }

    @Override
    public @Nullable Object getRenderingHint(RenderingHints.Key key) {
        return state.hints().get(key);
    }

    @Override
    public void setRenderingHint(RenderingHints.Key key, @Nullable Object value) {
        state.setHints(state.hints().with(key, value));
    }

    @Override
    public RenderingHints getRenderingHints() {
        return state.hints().toMap();
    }

    @Override
    public void setRenderingHints(Map<?, ?> hints) {
        state.setHints(Hints.DEFAULT.withAll(hints));
    }

    @Override
    public void addRenderingHints(Map<?, ?> hints) {
        state.setHints(state.hints().withAll(hints));
    }

    private @Nullable Shape toUser(@Nullable Shape pixels) {
        AffineTransform toUser = pixels == null ? null : Transforms.inverse(state.transform);
        if (pixels == null || toUser == null) {
            return null;
        }
        // Programs cast the clip to the class that they set.
        Shape user = ClipChain.transformed(pixels, toUser);
        return user instanceof Rectangle2D rect && rect.equals(rect.getBounds()) ? rect.getBounds() : user;
    }
}
