package dev.sheaf.awt;

import dev.sheaf.Paint;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import org.jspecify.annotations.Nullable;

/** What one graphics draws with. Its fields are immutable values, but for the transform, so a copy is cheap. */
final class State implements Cloneable {
    private static final BasicStroke DEFAULT_STROKE = new BasicStroke();
    private static final Font DEFAULT_FONT = new Font(Font.DIALOG, Font.PLAIN, 12);

    /** From user space to the canvas's pixels. A change has to be followed by {@link #transformChanged}. */
    AffineTransform transform;

    ClipChain clip;
    Color color = Color.BLACK;

    @Nullable
    Color background = Color.WHITE;

    private java.awt.Paint paint = Color.BLACK;
    private Composite composite = AlphaComposite.SrcOver;
    private java.awt.Stroke stroke = DEFAULT_STROKE;
    private Font font = DEFAULT_FONT;
    private Hints hints = Hints.DEFAULT;
    private final boolean replayable;

    // Worked out when first needed, and dropped when what they come from changes.
    @Nullable
    Paint ink;

    private @Nullable Nib nib;
    private @Nullable FontRenderContext fontContext;

    /** Is shared with copies, since Swing makes one for each component and cell, and most then use the same stroke. */
    private final @Nullable Nib[] latestNib = {null};

    State(AffineTransform transform, ClipChain clip, boolean replayable) {
        this.transform = transform;
        this.clip = clip;
        this.replayable = replayable;
    }

    State copy() {
        try {
            State copy = (State) super.clone();
            copy.transform = new AffineTransform(transform);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Follows any change of the transform. One that only moved the origin keeps more. */
    void transformChanged(boolean onlyMoved) {
        if (!(paint instanceof Color)) {
            ink = null;
        }
        if (!onlyMoved) {
            nib = null;
            fontContext = null;
        }
    }

    java.awt.Paint paint() {
        return paint;
    }

    void setPaint(java.awt.Paint paint) {
        // A system colour changes its value, and so may any subclass.
        if (paint.getClass() != Color.class || this.paint.getClass() != Color.class || !paint.equals(this.paint)) {
            ink = null;
        }
        this.paint = paint;
        if (paint instanceof Color plain) {
            color = plain;
        }
    }

    Composite composite() {
        return composite;
    }

    void setComposite(Composite composite) {
        if (!composite.equals(this.composite)) {
            ink = null;
        }
        this.composite = composite;
    }

    java.awt.Stroke stroke() {
        return stroke;
    }

    void setStroke(java.awt.Stroke stroke) {
        if (!this.stroke.equals(stroke)) {
            nib = null;
        }
        this.stroke = stroke;
    }

    Font font() {
        return font;
    }

    void setFont(Font font) {

        this.font = font;
    }

    Hints hints() {
        return hints;
    }

    void setHints(Hints hints) {
        if (hints.smooth != this.hints.smooth || hints.pure != this.hints.pure) {
            ink = null;
            nib = null;
        }
        if (hints != this.hints) {
            fontContext = null;
        }
        this.hints = hints;
    }

    /** Returns the stroke, which has to be a basic one, as it lies on the pixels. */
    Nib nib() {
        if (nib == null) {
            Nib known = latestNib[0];
            nib = known != null && known.serves(this) ? known : new Nib((BasicStroke) stroke, this);
            latestNib[0] = nib;
        }
        return nib;
    }

    FontRenderContext fontContext() {
        if (fontContext == null) {
            fontContext = new FontRenderContext(
                    Transforms.linearPart(transform), hints.textSmoothing(), hints.fractionalMetrics());
        }
        return fontContext;
    }

    boolean isReplayable() {
        return replayable;
    }

    /** Tells whether the drawing will be seen at other scales, and asks for nothing that depends on where pixels lie. */
    boolean isScalable() {
        return replayable && hints.smooth && hints.pure;
    }

    /** Tells whether Java2D would move the points of a hard-edged fill or a clip. */
    boolean adjustsFills() {
        return !hints.pure && stroke instanceof BasicStroke;
    }

    /**
     * Tells whether Java2D would store one value in the pixels of a shape, with no blending. It has other rasterisers for
     * that, which pick other pixels.
     */
    boolean storesColor() {
        return !hints.smooth
                && paint instanceof Color plain
                && composite instanceof AlphaComposite rule
                && (rule.getRule() == AlphaComposite.SRC
                        || rule.getRule() == AlphaComposite.CLEAR
                        || (rule.getRule() == AlphaComposite.SRC_OVER
                                && rule.getAlpha() == 1
                                && plain.getAlpha() == 255))
                && clip.isBox();
    }

    /** Tells whether the GPU can blend with the composite. */
    boolean blendsOnGpu() {
        return composite instanceof AlphaComposite;
    }

    /** Tells whether it can also evaluate the paint. */
    boolean paintsOnGpu() {
        return blendsOnGpu() && (ink != null || Inks.knows(paint));
    }
}
