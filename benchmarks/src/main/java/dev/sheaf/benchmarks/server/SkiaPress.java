package dev.sheaf.benchmarks.server;

import io.github.humbleui.skija.Canvas;
import io.github.humbleui.skija.ColorAlphaType;
import io.github.humbleui.skija.ColorType;
import io.github.humbleui.skija.ImageInfo;
import io.github.humbleui.skija.Paint;
import io.github.humbleui.skija.PaintMode;
import io.github.humbleui.skija.PaintStrokeCap;
import io.github.humbleui.skija.PaintStrokeJoin;
import io.github.humbleui.skija.Path;
import io.github.humbleui.skija.PathBuilder;
import io.github.humbleui.skija.Surface;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** Draws maps with Skia's software rasteriser. */
final class SkiaPress extends Press {
    private final IntBuffer memory = MemoryUtil.memAllocInt(Feature.SIDE * Feature.SIDE);
    private final Surface surface = Surface.wrapPixels(
            new ImageInfo(Feature.SIDE, Feature.SIDE, ColorType.BGRA_8888, ColorAlphaType.PREMUL),
            MemoryUtil.memAddress(memory),
            (long) Integer.BYTES * Feature.SIDE);
    private final PathBuilder builder = new PathBuilder();
    private final Paint fill = new Paint().setAntiAlias(true);
    private final Paint line = new Paint()
            .setAntiAlias(true)
            .setMode(PaintMode.STROKE)
            .setStrokeCap(PaintStrokeCap.ROUND)
            .setStrokeJoin(PaintStrokeJoin.ROUND);

    @Override
    void draw(List<Feature> map) {
        Canvas canvas = surface.getCanvas();
        canvas.clear(Feature.GROUND);
        for (Feature feature : map) {
            boolean filled = feature.width() == 0;
            Paint paint = filled ? fill : line.setStrokeWidth(feature.width());
            try (Path path = builder.addPolygon(feature.points(), filled).detach()) {
                canvas.drawPath(path, paint.setColor(feature.color()));
            }
        }
        memory.get(0, pixels());
    }

    @Override
    public void close() {
        line.close();
        fill.close();
        builder.close();
        surface.close();
        MemoryUtil.memFree(memory);
    }
}
