package dev.sheaf.assets.sheet;

import dev.sheaf.Color;
import dev.sheaf.ImageRegion;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.scene.sprite.SpriteFrame.Margins;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Reads a {@code .9.png} that was packed as it is. In its border of one pixel, marks above and to the left show what
 * stretches, and marks below and to the right where content goes.
 */
final class MarkedPatch {
    private MarkedPatch() {}

    static SpriteFrame read(SpriteFrame marked) {
        int width = (int) marked.width() - 2;
        int height = (int) marked.height() - 2;
        // Marks keep a packer from trimming the sides that have them.
        boolean hasBorder = marked.trimmed().x() == 0 && marked.trimmed().y() == 0;
        Optional<Margins> splits = hasBorder ? margins(marked, 0, 0, width, height) : Optional.empty();
        if (splits.isEmpty()) {
            return marked;
        }
        SpriteFrame patch = marked.part(1, 1, width, height)
                .withPivot(marked.pivotX(), marked.pivotY())
                .withSplits(splits.get());
        return margins(marked, height + 1, width + 1, width, height)
                .map(patch::withPadding)
                .orElse(patch);
    }

    private static Optional<Margins> margins(SpriteFrame marked, int row, int column, int width, int height) {
        int[] across = marks(Math.min(width, (int) marked.trimmed().right()), x -> marked.part(x + 1, row, 1, 1));
        int[] down = marks(Math.min(height, (int) marked.trimmed().bottom()), y -> marked.part(column, y + 1, 1, 1));
        return across.length == 0 || down.length == 0
                ? Optional.empty()
                : Optional.of(new Margins(
                        across[0], down[0], width - 1 - across[across.length - 1], height - 1 - down[down.length - 1]));
    }

    private static int[] marks(int length, IntFunction<SpriteFrame> pixels) {
        return IntStream.range(0, length)
                .filter(at -> {
                    ImageRegion pixel = pixels.apply(at).region();
                    return pixel.image().argb((int) pixel.x(), (int) pixel.y()) == Color.BLACK;
                })
                .toArray();
    }
}
