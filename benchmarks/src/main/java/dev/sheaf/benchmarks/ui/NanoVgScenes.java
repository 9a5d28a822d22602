package dev.sheaf.benchmarks.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.nanovg.NanoVG.NVG_IMAGE_PREMULTIPLIED;
import static org.lwjgl.nanovg.NanoVG.nvgBeginPath;
import static org.lwjgl.nanovg.NanoVG.nvgCreateFontMem;
import static org.lwjgl.nanovg.NanoVG.nvgCreateImageRGBA;
import static org.lwjgl.nanovg.NanoVG.nvgFill;
import static org.lwjgl.nanovg.NanoVG.nvgFillColor;
import static org.lwjgl.nanovg.NanoVG.nvgFillPaint;
import static org.lwjgl.nanovg.NanoVG.nvgFontFaceId;
import static org.lwjgl.nanovg.NanoVG.nvgFontSize;
import static org.lwjgl.nanovg.NanoVG.nvgImagePattern;
import static org.lwjgl.nanovg.NanoVG.nvgLinearGradient;
import static org.lwjgl.nanovg.NanoVG.nvgRect;
import static org.lwjgl.nanovg.NanoVG.nvgRestore;
import static org.lwjgl.nanovg.NanoVG.nvgRoundedRect;
import static org.lwjgl.nanovg.NanoVG.nvgRoundedRectVarying;
import static org.lwjgl.nanovg.NanoVG.nvgSave;
import static org.lwjgl.nanovg.NanoVG.nvgScissor;
import static org.lwjgl.nanovg.NanoVG.nvgShapeAntiAlias;
import static org.lwjgl.nanovg.NanoVG.nvgText;
import static org.lwjgl.nanovg.NanoVG.nvgTranslate;

import dev.sheaf.Image;
import dev.sheaf.PixelFormat;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.benchmarks.peers.NanoVgPeer;
import dev.sheaf.text.Typeface;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.BufferUtils;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;

/** The interface scenes on NanoVG, with every colour, paint and image made once. */
final class NanoVgScenes {
    private NanoVgScenes() {}

    /** The clip is the card's bounding box, so an icon shows outside the rounded corner. */
    static IntConsumer cards(long vg, Cards cards) {
        NVGColor[] colors = NanoVgPeer.colors(IntStream.of(cards.colors));
        Rect place = new Rect(-cards.overhang, -cards.overhang, cards.iconSize, cards.iconSize);
        Runnable[] icons = cards.icons.stream()
                .map(icon -> stretch(vg, upload(vg, icon), place))
                .toArray(Runnable[]::new);
        int font = nvgCreateFontMem(vg, "standard", Typeface.standard().data(), false);
        NVGColor ink = NanoVgPeer.colors(IntStream.of(Cards.INK))[0];
        ByteBuffer[] labels = Stream.of(cards.labels)
                .map(label -> BufferUtils.createByteBuffer(label.length()).put(0, label.getBytes(UTF_8)))
                .toArray(ByteBuffer[]::new);
        return frame -> {
            float scroll = Cards.scroll(frame);
            nvgFontFaceId(vg, font);
            nvgFontSize(vg, cards.labelSize);
            for (int i = 0; i < colors.length; i++) {
                nvgSave(vg);
                nvgTranslate(vg, cards.x(i), cards.y(i, scroll));
                nvgBeginPath(vg);
                nvgRoundedRect(vg, 0, 0, cards.width, cards.height, cards.radius);
                nvgFillColor(vg, colors[i]);
                nvgFill(vg);
                nvgScissor(vg, 0, 0, cards.width, cards.height);
                icons[cards.icon[i]].run();
                nvgFillColor(vg, ink);
                nvgText(vg, cards.labelX, cards.labelY, labels[i]);
                nvgRestore(vg);
            }
        };
    }

    static IntConsumer windows(long vg, Desktop desktop) {
        Map<Image, Integer> images = new HashMap<>();
        Runnable wallpaper = keep(vg, desktop.wallpaper, images);
        Runnable[][] kept = desktop.windows.stream()
                .map(window -> window.parts().stream()
                        .map(part -> keep(vg, part, images))
                        .toArray(Runnable[]::new))
                .toArray(Runnable[][]::new);
        return frame -> {
            wallpaper.run();
            for (int i = 0; i < kept.length; i++) {
                Desktop.Window window = desktop.windows.get(i);
                nvgSave(vg);
                nvgTranslate(vg, window.x(frame), window.y(frame));
                for (Runnable part : kept[i]) {
                    part.run();
                }
                nvgRestore(vg);
            }
        };
    }

    private static Runnable keep(long vg, Part part, Map<Image, Integer> images) {
        if (part instanceof Part.Solid solid) {
            NVGColor color = NanoVgPeer.colors(IntStream.of(solid.color()))[0];
            return () -> {
                nvgFillColor(vg, color);
                fill(vg, solid.box());
            };
        }
        if (part instanceof Part.Shaded shaded) {
            RoundRect box = shaded.box();
            NVGColor[] ends = NanoVgPeer.colors(IntStream.of(shaded.top(), shaded.bottom()));
            NVGPaint paint = nvgLinearGradient(
                    vg, 0, (float) box.y(), 0, (float) (box.y() + box.height()), ends[0], ends[1], NVGPaint.create());
            return () -> {
                nvgFillPaint(vg, paint);
                fill(vg, box);
            };
        }
        Part.Photo photo = (Part.Photo) part;
        return stretch(vg, images.computeIfAbsent(photo.image(), image -> upload(vg, image)), photo.box());
    }

    private static void fill(long vg, RoundRect box) {
        nvgBeginPath(vg);
        nvgRoundedRectVarying(
                vg,
                (float) box.x(),
                (float) box.y(),
                (float) box.width(),
                (float) box.height(),
                (float) box.topLeft(),
                (float) box.topRight(),
                (float) box.bottomRight(),
                (float) box.bottomLeft());
        nvgFill(vg);
    }

    /** An image has hard edges, as on the others, which spares NanoVG the draw call for a fringe. */
    private static Runnable stretch(long vg, int image, Rect box) {
        float x = (float) box.x();
        float y = (float) box.y();
        float width = (float) box.width();
        float height = (float) box.height();
        NVGPaint paint = nvgImagePattern(vg, x, y, width, height, 0, image, 1, NVGPaint.create());
        return () -> {
            nvgShapeAntiAlias(vg, false);
            nvgBeginPath(vg);
            nvgRect(vg, x, y, width, height);
            nvgFillPaint(vg, paint);
            nvgFill(vg);
            nvgShapeAntiAlias(vg, true);
        };
    }

    private static int upload(long vg, Image image) {
        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * image.width() * image.height());
        image.copyTo(pixels, PixelFormat.RGBA_PREMULTIPLIED);
        return nvgCreateImageRGBA(vg, image.width(), image.height(), NVG_IMAGE_PREMULTIPLIED, pixels.clear());
    }
}
