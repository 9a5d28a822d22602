package dev.sheaf.benchmarks.awt;

import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Random;
import java.util.function.ObjIntConsumer;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultXYDataset;

/** A JFreeChart of four series in its default looks, whose x axis pans. */
public final class Charts {
    private static final int SERIES = 4;

    private Charts() {}

    /** Returns the scene in which so many of the series are lines, and the others are markers. */
    public static Scene of(Workload work, int lines) {
        return new GraphicsScene(() -> chart(work, lines));
    }

    private static ObjIntConsumer<Graphics2D> chart(Workload work, int lines) {
        Random random = new Random(work.seed());
        DefaultXYDataset data = new DefaultXYDataset();
        for (int series = 0; series < SERIES; series++) {
            data.addSeries("Sensor " + (series + 1), readings(work.count() / SERIES, series, random));
        }
        JFreeChart chart = ChartFactory.createScatterPlot("Readings", "Time", "Level", data);
        XYPlot plot = chart.getXYPlot();
        XYLineAndShapeRenderer renderer = (XYLineAndShapeRenderer) plot.getRenderer();
        for (int series = SERIES - lines; series < SERIES; series++) {
            renderer.setSeriesLinesVisible(series, true);
            renderer.setSeriesShapesVisible(series, false);
        }
        plot.getRangeAxis().setRange(0, 10 * SERIES + 10);
        Rectangle area = new Rectangle(Scene.WIDTH, Scene.HEIGHT);
        return (graphics, frame) -> {
            double pan = Math.sin(frame / 20.0);
            plot.getDomainAxis().setRange(pan - 1, pan + 101);
            chart.draw(graphics, area);
        };
    }

    /** Returns a wave with noise on it. */
    private static double[][] readings(int count, int series, Random random) {
        double[][] points = new double[2][count];
        for (int i = 0; i < count; i++) {
            points[0][i] = 100.0 * i / count;
            points[1][i] = 10 * series + 10 + 3 * Math.sin(points[0][i] / (3 + series)) + 0.6 * random.nextGaussian();
        }
        return points;
    }
}
