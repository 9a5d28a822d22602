package dev.sheaf.benchmarks.width;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.scene.Node;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.SplittableRandom;
import java.util.function.ObjIntConsumer;

/** The items of a feature, strewn over the picture and drifting together, as each way in draws them. */
final class Crowd {
    static final int GROUND = 0xFF607080;

    final Feature feature;
    final int count;

    private final float[] places;

    Crowd(Feature feature, int count) {
        this.feature = feature;
        this.count = count;
        SplittableRandom random = new SplittableRandom(count);
        places = new float[2 * count];
        for (int at = 0; at < places.length; at++) {
            places[at] = random.nextFloat((at % 2 == 0 ? Scene.WIDTH : Scene.HEIGHT) - side(count));
        }
    }

    /** Returns the side of an item, such that they cover the picture a few times over and can still be made out. */
    static float side(int count) {
        return (float) Math.max(6, Math.min(120, Math.sqrt(4.0 * Scene.WIDTH * Scene.HEIGHT / count)));
    }

    float x(int item) {
        return places[2 * item];
    }

    float y(int item) {
        return places[2 * item + 1];
    }

    ObjIntConsumer<Canvas> canvas() {
        return (canvas, frame) -> {
            start(canvas, frame);
            drawEach(canvas);
        };
    }

    /** Records the items once, and replays them. */
    ObjIntConsumer<Canvas> batch() {
        Batch batch = Batch.replayable(Scene.WIDTH, Scene.HEIGHT);
        drawEach(batch.canvas());
        return (canvas, frame) -> {
            start(canvas, frame);
            canvas.draw(batch);
        };
    }

    /** Has one node in a hundred move in each frame, or with {@code churn} be replaced by a new one. */
    ObjIntConsumer<Canvas> scene(boolean churn) {
        var scene = new dev.sheaf.scene.Scene();
        Node[] nodes = new Node[count];
        for (int item = 0; item < count; item++) {
            nodes[item] = scene.add(feature.node(item)).setPosition(x(item), y(item));
        }
        return (canvas, frame) -> {
            for (int item = frame % 100; item < count; item += 100) {
                if (churn) {
                    nodes[item].remove();
                    nodes[item] = scene.add(feature.node(item));
                }
                nodes[item].setPosition(x(item) + frame % 3, y(item));
            }
            start(canvas, frame);
            scene.draw(canvas);
        };
    }

    ObjIntConsumer<io.github.humbleui.skija.Canvas> skia() {
        return (canvas, frame) -> {
            feature.change(frame, canvas.getClass());
            canvas.clear(GROUND);
            for (int item = 0; item < count; item++) {
                canvas.save();
                feature.draw(canvas.translate(x(item) + drift(frame), y(item)), item);
                canvas.restore();
            }
        };
    }

    ObjIntConsumer<Graphics2D> awt() {
        return (graphics, frame) -> {
            feature.change(frame, Graphics2D.class);
            graphics.setColor(new java.awt.Color(GROUND));
            graphics.fillRect(0, 0, Scene.WIDTH, Scene.HEIGHT);
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            for (int item = 0; item < count; item++) {
                double x = x(item) + drift(frame);
                graphics.translate(x, y(item));
                feature.draw(graphics, item);
                graphics.translate(-x, -y(item));
            }
        };
    }

    private void start(Canvas canvas, int frame) {
        feature.change(frame, Canvas.class);
        canvas.clear(GROUND);
        canvas.translate(drift(frame), 0);
    }

    private void drawEach(Canvas canvas) {
        for (int item = 0; item < count; item++) {
            canvas.save();
            canvas.translate(x(item), y(item));
            feature.draw(canvas, item);
            canvas.restore();
        }
    }

    static float drift(int frame) {
        return frame % 16 * 0.37f;
    }
}
