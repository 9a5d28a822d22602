package dev.sheaf.benchmarks.server;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.PixelFormat;
import dev.sheaf.Stroke;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Draws maps with a renderer of its own. */
final class SheafPress extends Press {
    private static final Stroke ROUND = Stroke.of(1).withCap(Stroke.Cap.ROUND).withJoin(Stroke.Join.ROUND);

    private final Renderer renderer;
    private final Target target;
    private final PathBuilder path = new PathBuilder();
    private final ByteBuffer bytes =
            ByteBuffer.allocate(Integer.BYTES * Feature.SIDE * Feature.SIDE).order(ByteOrder.LITTLE_ENDIAN);

    SheafPress(Backend backend) {
        renderer = Renderer.offscreen(RendererOptions.DEFAULT.withBackend(backend));
        target = renderer.createTarget(Feature.SIDE, Feature.SIDE);
    }

    @Override
    void draw(List<Feature> map) {
        renderer.render(target, canvas -> {
            canvas.clear(Feature.GROUND);
            map.forEach(feature -> draw(canvas, feature));
        });
        target.read(bytes, PixelFormat.BGRA_PREMULTIPLIED);
        bytes.asIntBuffer().get(pixels());
    }

    @Override
    String device() {
        return renderer.device().name();
    }

    @Override
    int drawCalls() {
        return renderer.stats().drawCalls();
    }

    @Override
    public void close() {
        renderer.close();
    }

    private void draw(Canvas canvas, Feature feature) {
        float[] points = feature.points();
        path.reset();
        for (int at = 0; at < points.length; at += 2) {
            path.lineTo(points[at], points[at + 1]);
        }
        if (feature.width() == 0) {
            canvas.fill(path, Paint.of(feature.color()));
        } else {
            canvas.stroke(path, ROUND.withWidth(feature.width()), Paint.of(feature.color()));
        }
    }
}
