package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Edges;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.QuadList;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An image, or a frame of a sheet, which may be animated. The frame's pivot, which is its centre unless a sheet says
 * otherwise, lies on the node's origin. Sprites stay on the GPU, and cost nothing while they are still.
 */
public class SpriteNode extends ContentNode {
    private SpriteFrame frame;
    private @Nullable FrameAnimation animation;

    /** When the animation began, by the {@link #time()} of the node. */
    private double start;

    /** Whether that time was given, and so stays as it is when the node goes from one clock to another. */
    private boolean scheduled;

    // Each is NaN while it is the frame's own.
    private double width = Double.NaN;
    private double height = Double.NaN;
    private double pivotX = Double.NaN;
    private double pivotY = Double.NaN;

    /** Made on demand, since a packed sprite has no use for one. */
    private @Nullable Painter painter;

    public SpriteNode(Image image) {
        this(image.region());
    }

    public SpriteNode(ImageRegion region) {
        this(SpriteFrame.of(region));
    }

    public SpriteNode(SpriteFrame frame) {
        this.frame = requireNonNull(frame);
    }

    /** Returns the frame that shows now. */
    public final SpriteFrame frame() {
        return frame;
    }

    /** Shows a frame, and ends any animation. */
    public final SpriteNode setFrame(SpriteFrame frame) {
        animation = null;
        show(requireNonNull(frame));
        return this;
    }

    /**
     * Plays an animation from its start. If the node is in a scene and is still playing that one, it goes on undisturbed.
     * It waits while the node is in no scene, and goes on from there in the next.
     */
    public final SpriteNode play(FrameAnimation next) {
        if (scene == null || !next.equals(animation) || !isPlaying()) {
            play(next, time());
            scheduled = false;
        }
        return this;
    }

    /** Plays an animation that began, or will begin, at a time of whichever scene the node is in. */
    public final SpriteNode play(FrameAnimation next, double startSeconds) {
        if (!Double.isFinite(startSeconds)) {
            throw new IllegalArgumentException("An animation's start must be finite, but got " + startSeconds);
        }
        show(next.frameAt(time() - startSeconds));
        animation = next;
        start = startSeconds;
        scheduled = true;
        wake();
        return this;
    }

    public final Optional<FrameAnimation> animation() {
        return Optional.ofNullable(animation);
    }

    /** Tells whether an animation is yet to reach its end. */
    public final boolean isPlaying() {
        return animation != null && (animation.isLooping() || time() - start < animation.duration());
    }

    public final double width() {
        return Double.isNaN(width) ? frame.width() : width;
    }

    public final double height() {
        return Double.isNaN(height) ? frame.height() : height;
    }

    /**
     * Stretches every frame to a size, a nine-patch by its slices. Unlike a scale, it leaves the children alone. A side that is NaN is
     * the frame's own again.
     */
    public final SpriteNode setSize(double width, double height) {
        this.width = width;
        this.height = height;
        changed();
        return this;
    }

    public final double pivotX() {
        return Double.isNaN(pivotX) ? frame.pivotX() : pivotX;
    }

    public final double pivotY() {
        return Double.isNaN(pivotY) ? frame.pivotY() : pivotY;
    }

    /** Says which point of every frame lies on the origin: (0, 0) is its top left corner and (1, 1) its bottom right. */
    public final SpriteNode setPivot(double x, double y) {
        checkPivot(x, y);
        pivotX = x;
        pivotY = y;
        changed();
        return this;
    }

    /** Shows the animation's frame. A subclass that overrides this calls it, and returns no later time than it does. */
    @Override
    protected double advance(double seconds) {
        if (animation == null) {
            return Double.POSITIVE_INFINITY;
        }
        show(animation.frameAt(seconds - start));
        // The sum may round up, past a time at which the difference already gives the next frame.
        double next = start + animation.nextChange(seconds - start);
        return next == Double.POSITIVE_INFINITY
                ? Double.MAX_VALUE
                : next - 2 * Math.ulp(Math.abs(next) + Math.abs(start));
    }

    @Override
    protected final void readBounds(Bounds bounds) {
        bounds.include(
                left() + Math.min(width(), 0),
                top() + Math.min(height(), 0),
                left() + Math.max(width(), 0),
                top() + Math.max(height(), 0));
    }

    /** Tells whether a point is in the frame, less any border that a packer has trimmed from it. */
    @Override
    protected boolean contains(double x, double y) {
        return frame.trimmed(left(), top(), width(), height()).contains(x, y);
    }

    @Override
    protected final void emit(RenderQueue queue) {
        if (painter == null) {
            painter = (canvas, tint) -> frame.draw(canvas, left(), top(), width(), height(), tint, paint());
        }
        queue.add(painter);
    }

    @Override
    final void sceneChanging() {
        start -= scheduled ? 0 : time();
    }

    @Override
    final void sceneChanged() {
        start += scheduled ? 0 : time();
    }

    @Override
    final boolean isPackable() {
        // Smooth edges, which a range applies to each entry, would leave seams in a nine-patch.
        return frame.quads() > 0
                && frame.quads() <= MAX_ENTRIES
                && QuadList.holds(frame.region(), paint().sampling())
                && (frame.isPlain() || paint().edges() != Edges.SMOOTH);
    }

    @Override
    final int entries() {
        return frame.quads();
    }

    @Override
    final void writeEntries(QuadList list, int first, int tint) {
        frame.write(list, first, left(), top(), width(), height(), tint, PackedPaints.ofEntry(paint()));
    }

    private void show(SpriteFrame next) {
        if (!next.equals(frame)) {
            frame = next;
            changed();
        }
    }

    private double left() {
        return -width() * pivotX();
    }

    private double top() {
        return -height() * pivotY();
    }
}
