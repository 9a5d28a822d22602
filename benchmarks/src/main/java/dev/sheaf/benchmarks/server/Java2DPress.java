package dev.sheaf.benchmarks.server;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.util.List;

/** Draws maps with Java2D. */
final class Java2DPress extends Press {
    private final Path2D path = new Path2D.Float();

    @Override
    void draw(List<Feature> map) {
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(new Color(Feature.GROUND));
        graphics.fillRect(0, 0, Feature.SIDE, Feature.SIDE);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        for (Feature feature : map) {
            float[] points = feature.points();
            path.reset();
            path.moveTo(points[0], points[1]);
            for (int at = 2; at < points.length; at += 2) {
                path.lineTo(points[at], points[at + 1]);
            }
            graphics.setColor(new Color(feature.color(), true));
            if (feature.width() == 0) {
                graphics.fill(path);
            } else {
                graphics.setStroke(new BasicStroke(feature.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
                graphics.draw(path);
            }
        }
        graphics.dispose();
    }
}
