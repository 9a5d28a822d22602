package dev.sheaf.benchmarks.ui;

import dev.sheaf.Color;
import dev.sheaf.PixelFormat;
import dev.sheaf.RoundRect;
import dev.sheaf.benchmarks.peers.SkiaFont;
import dev.sheaf.benchmarks.race.Scene;
import io.github.humbleui.skija.Canvas;
import io.github.humbleui.skija.ColorAlphaType;
import io.github.humbleui.skija.ColorType;
import io.github.humbleui.skija.Image;
import io.github.humbleui.skija.ImageInfo;
import io.github.humbleui.skija.Paint;
import io.github.humbleui.skija.Picture;
import io.github.humbleui.skija.PictureRecorder;
import io.github.humbleui.skija.SamplingMode;
import io.github.humbleui.skija.Shader;
import io.github.humbleui.skija.TextBlob;
import io.github.humbleui.types.RRect;
import io.github.humbleui.types.Rect;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The interface scenes on Skia, with every paint, shape and image made once. */
final class SkiaScenes {
    private SkiaScenes() {}

    static ObjIntConsumer<Canvas> cards(Cards cards) {
        Paint[] paints = IntStream.of(cards.colors)
                .mapToObj(color -> smooth().setColor(color))
                .toArray(Paint[]::new);
        Image[] icons = cards.icons.stream()
                .map(icon -> image(icon, ColorAlphaType.PREMUL))
                .toArray(Image[]::new);
        RRect card = RRect.makeXYWH(0, 0, cards.width, cards.height, cards.radius);
        Rect source = Rect.makeWH(icons[0].getWidth(), icons[0].getHeight());
        Rect place = Rect.makeXYWH(-cards.overhang, -cards.overhang, cards.iconSize, cards.iconSize);
        TextBlob[] labels =
                Stream.of(cards.labels).map(new SkiaFont(cards.labelSize)::blob).toArray(TextBlob[]::new);
        Paint ink = smooth().setColor(Cards.INK);
        return (canvas, frame) -> {
            float scroll = Cards.scroll(frame);
            canvas.clear(Cards.BACKGROUND);
            for (int i = 0; i < paints.length; i++) {
                canvas.save();
                canvas.translate(cards.x(i), cards.y(i, scroll))
                        .drawRRect(card, paints[i])
                        .clipRRect(card, true)
                        .drawImageRect(icons[cards.icon[i]], source, place, SamplingMode.LINEAR, null, false)
                        .drawTextBlob(labels[i], cards.labelX, cards.labelY, ink)
                        .restore();
            }
        };
    }

    /** Each window is a recorded picture, which spares Skia a call from Java for each part. */
    static ObjIntConsumer<Canvas> windows(Desktop desktop) {
        Map<dev.sheaf.Image, Image> images = new HashMap<>();
        Picture wallpaper = record(List.of(desktop.wallpaper), images);
        Picture[] pictures = desktop.windows.stream()
                .map(window -> record(window.parts(), images))
                .toArray(Picture[]::new);
        return (canvas, frame) -> {
            canvas.clear(Color.BLACK).drawPicture(wallpaper);
            for (int i = 0; i < pictures.length; i++) {
                Desktop.Window window = desktop.windows.get(i);
                canvas.save();
                canvas.translate(window.x(frame), window.y(frame))
                        .drawPicture(pictures[i])
                        .restore();
            }
        };
    }

    private static Picture record(List<Part> parts, Map<dev.sheaf.Image, Image> images) {
        try (PictureRecorder recorder = new PictureRecorder()) {
            Canvas canvas = recorder.beginRecording(Rect.makeWH(Scene.WIDTH, Scene.HEIGHT));
            parts.forEach(part -> draw(canvas, part, images));
            return recorder.finishRecordingAsPicture();
        }
    }

    /** Skia is told that the photos are opaque, so that it need not blend them. */
    private static void draw(Canvas canvas, Part part, Map<dev.sheaf.Image, Image> images) {
        if (part instanceof Part.Solid solid) {
            canvas.drawRRect(shape(solid.box()), smooth().setColor(solid.color()));
        } else if (part instanceof Part.Shaded shaded) {
            RRect box = shape(shaded.box());
            int[] colors = {shaded.top(), shaded.bottom()};
            canvas.drawRRect(
                    box, smooth().setShader(Shader.makeLinearGradient(0, box.getTop(), 0, box.getBottom(), colors)));
        } else if (part instanceof Part.Photo photo) {
            Image image = images.computeIfAbsent(photo.image(), pixels -> image(pixels, ColorAlphaType.OPAQUE));
            dev.sheaf.Rect box = photo.box();
            Rect place = Rect.makeXYWH((float) box.x(), (float) box.y(), (float) box.width(), (float) box.height());
            canvas.drawImageRect(
                    image, Rect.makeWH(image.getWidth(), image.getHeight()), place, SamplingMode.LINEAR, null, false);
        }
    }

    private static RRect shape(RoundRect box) {
        return RRect.makeXYWH(
                (float) box.x(),
                (float) box.y(),
                (float) box.width(),
                (float) box.height(),
                (float) box.topLeft(),
                (float) box.topRight(),
                (float) box.bottomRight(),
                (float) box.bottomLeft());
    }

    private static Image image(dev.sheaf.Image image, ColorAlphaType alpha) {
        byte[] pixels = new byte[4 * image.width() * image.height()];
        image.copyTo(ByteBuffer.wrap(pixels), PixelFormat.RGBA_PREMULTIPLIED);
        ImageInfo info = new ImageInfo(image.width(), image.height(), ColorType.RGBA_8888, alpha);
        return Image.makeRasterFromBytes(info, pixels, 4L * image.width());
    }

    private static Paint smooth() {
        return new Paint().setAntiAlias(true);
    }
}
