package dev.sheaf.assets.tiled;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;

/** One picture with its top left corner at the layer's origin, which may repeat without end along either axis. */
record ImageLayer(Image image, boolean repeatX, boolean repeatY) implements Layer.Content {
    /** A repeating picture is grown to at least this size, so that a 1 px gradient does not cost a draw for each pixel. */
    private static final int LEAST_PERIOD = 128;

    static ImageLayer read(Element layer, Images images, boolean tinted) throws AssetException {
        boolean repeatX = layer.flag("repeatx", false);
        boolean repeatY = layer.flag("repeaty", false);
        Image image = images.keyed(layer.child("image"), tinted);
        int across = repeatX ? 1 + (LEAST_PERIOD - 1) / image.width() : 1;
        int down = repeatY ? 1 + (LEAST_PERIOD - 1) / image.height() : 1;
        if (across * down > 1) {
            images.admit((long) across * down * image.width() * image.height(), layer);
            image = repeated(image, across, down);
        }
        return new ImageLayer(image, repeatX, repeatY);
    }

    @Override
    public void draw(Canvas canvas, double seconds, Paint paint) {
        double width =
                repeatX ? period(canvas, image.width(), canvas.visibleRight() - canvas.visibleLeft()) : image.width();
        double height =
                repeatY ? period(canvas, image.height(), canvas.visibleBottom() - canvas.visibleTop()) : image.height();
        long firstRow = repeatY ? (long) Math.floor(canvas.visibleTop() / height) : 0;
        long endRow = repeatY ? (long) Math.ceil(canvas.visibleBottom() / height) : 1;
        long firstColumn = repeatX ? (long) Math.floor(canvas.visibleLeft() / width) : 0;
        long endColumn = repeatX ? (long) Math.ceil(canvas.visibleRight() / width) : 1;
        for (long row = firstRow; row < endRow; row++) {
            for (long column = firstColumn; column < endColumn; column++) {
                canvas.draw(image, column * width, row * height, width, height, paint);
            }
        }
    }

    /** Copies smaller than a pixel cannot be told apart, so from further away they grow, and their number does not. */
    private static double period(Canvas canvas, int size, double visible) {
        return Math.max(size, visible / ((double) canvas.width() + canvas.height()));
    }

    private static Image repeated(Image image, int across, int down) {
        Image result = Image.blank(across * image.width(), down * image.height());
        int[] argb = image.toArgb();
        for (int y = 0; y < result.height(); y += image.height()) {
            for (int x = 0; x < result.width(); x += image.width()) {
                result.update(x, y, image.width(), image.height(), argb);
            }
        }
        return result;
    }
}
