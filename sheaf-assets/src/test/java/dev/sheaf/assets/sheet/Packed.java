package dev.sheaf.assets.sheet;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Sampling;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.testing.Pictures;
import java.util.Random;

/**
 * A known picture as a packer would store it: trimmed, turned, and among other pixels on a page.
 *
 * @param x where it lies on the page
 * @param width of the trimmed part when upright
 * @param left where that part lies in the picture
 */
record Packed(Image picture, Image page, int x, int y, int width, int height, int left, int top) {
    static final Paint NEAREST = Paint.DEFAULT.withSampling(Sampling.NEAREST);

    /** Makes up a picture with a transparent border, and packs it after some quarter turns clockwise. */
    static Packed random(Random random, int quarterTurns) {
        int width = 3 + random.nextInt(9);
        int height = 3 + random.nextInt(9);
        int left = random.nextInt(6);
        int top = random.nextInt(6);
        Image part = Pictures.noise(width, height, random.nextLong());
        Image picture = Image.blank(left + width + random.nextInt(6), top + height + random.nextInt(6));
        picture.update(left, top, width, height, part.toArgb());
        for (int turn = 0; turn < quarterTurns; turn++) {
            part = clockwise(part);
        }
        Image page = Pictures.noise(24, 20, random.nextLong());
        int x = random.nextInt(24 - part.width() + 1);
        int y = random.nextInt(20 - part.height() + 1);
        page.update(x, y, part.width(), part.height(), part.toArgb());
        return new Packed(picture, page, x, y, width, height, left, top);
    }

    /** Draws a frame at its own size. */
    static Image draw(Renderer renderer, SpriteFrame frame) {
        return renderer.render(
                (int) frame.width(),
                (int) frame.height(),
                canvas -> frame.draw(canvas, 0, 0, frame.width(), frame.height(), Color.WHITE, NEAREST));
    }

    /** Fills in a description, in which each {@code $name} is one of this picture's numbers. */
    String describe(String template) {
        int right = picture.width() - left - width;
        int bottom = picture.height() - top - height;
        return template.replace("$x", "" + x)
                .replace("$y", "" + y)
                .replace("$w", "" + width)
                .replace("$h", "" + height)
                .replace("$W", "" + picture.width())
                .replace("$H", "" + picture.height())
                .replace("$left", "" + left)
                .replace("$top", "" + top)
                .replace("$bottom", "" + bottom)
                .replace("$dx", "" + (left - right) / 2.0)
                .replace("$dy", "" + (bottom - top) / 2.0)
                .replace("$roundDx", "" + (left - right) / 2)
                .replace("$roundDy", "" + (bottom - top) / 2);
    }

    private static Image clockwise(Image image) {
        return Pictures.generate(image.height(), image.width(), (x, y) -> image.argb(y, image.height() - 1 - x));
    }
}
