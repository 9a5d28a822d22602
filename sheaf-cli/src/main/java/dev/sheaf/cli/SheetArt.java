package dev.sheaf.cli;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Paint;
import dev.sheaf.assets.sheet.SpriteSheet;
import dev.sheaf.scene.sprite.FrameAnimation;
import dev.sheaf.scene.sprite.SpriteFrame;
import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Shows a sprite sheet: all of its frames, or one. */
final class SheetArt {
    private static final int GAP = 2;

    /** The width that a page aims at, as a multiple of a square's side. */
    private static final double WIDENESS = 1.25;

    private SheetArt() {}

    /** Lays the frames out in rows, in the file's order, on whole pixels. */
    static Artwork page(SpriteSheet sheet, Paint paint) {
        List<SpriteFrame> frames = List.copyOf(sheet.frames().values());
        double area = frames.stream()
                .mapToDouble(frame -> (frame.width() + GAP) * (frame.height() + GAP))
                .sum();
        double limit = Math.max(greatest(frames, SpriteFrame::width), WIDENESS * Math.sqrt(area));
        double[] lefts = new double[frames.size()];
        double[] tops = new double[frames.size()];
        double left = 0;
        double top = 0;
        double width = 0;
        double height = 0;
        for (int i = 0; i < frames.size(); i++) {
            if (left + frames.get(i).width() > limit) {
                left = 0;
                top = height + GAP;
            }
            lefts[i] = left;
            tops[i] = top;
            left += Math.ceil(frames.get(i).width()) + GAP;
            width = Math.max(width, left - GAP);
            height = Math.max(height, top + Math.ceil(frames.get(i).height()));
        }
        return new Artwork(width, height, (canvas, seconds) -> {
            for (int i = 0; i < frames.size(); i++) {
                draw(canvas, frames.get(i), lefts[i], tops[i], paint);
            }
        });
    }

    /**
     * Shows the frame that has the very name, or else an animation at the size of its largest frames, or else an alias.
     *
     * @throws java.util.NoSuchElementException if neither has the name
     */
    static Artwork one(SpriteSheet sheet, String name, Paint paint) {
        FrameAnimation animation =
                sheet.animations().containsKey(name) && !sheet.frames().containsKey(name)
                        ? sheet.animation(name)
                        : FrameAnimation.of(List.of(sheet.frame(name)), 1);
        return new Artwork(
                greatest(animation.frames(), SpriteFrame::width),
                greatest(animation.frames(), SpriteFrame::height),
                (canvas, seconds) -> draw(canvas, animation.frameAt(seconds), 0, 0, paint));
    }

    private static void draw(Canvas canvas, SpriteFrame frame, double x, double y, Paint paint) {
        frame.draw(canvas, x, y, frame.width(), frame.height(), Color.WHITE, paint);
    }

    private static double greatest(Collection<SpriteFrame> frames, ToDoubleFunction<SpriteFrame> side) {
        return Math.ceil(frames.stream().mapToDouble(side).max().orElseThrow());
    }
}
