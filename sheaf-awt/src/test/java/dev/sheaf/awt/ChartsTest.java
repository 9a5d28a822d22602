package dev.sheaf.awt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryLabelPositions;
import org.jfree.chart.plot.MeterPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.SpiderWebPlot;
import org.jfree.chart.plot.dial.DialBackground;
import org.jfree.chart.plot.dial.DialPlot;
import org.jfree.chart.plot.dial.DialPointer;
import org.jfree.chart.plot.dial.StandardDialFrame;
import org.jfree.chart.plot.dial.StandardDialScale;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.renderer.xy.XYSplineRenderer;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.general.DefaultPieDataset;
import org.jfree.data.general.DefaultValueDataset;
import org.jfree.data.statistics.DefaultBoxAndWhiskerCategoryDataset;
import org.jfree.data.statistics.HistogramDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.DefaultXYZDataset;

class ChartsTest {
    private static final Rectangle AREA = new Rectangle(480, 320);

    private final Random random = new Random(8);

    @AnyBackend
    void chartsLookAsInJava2D(Gpu gpu) {
        charts().forEach((name, chart) -> assertAlike(gpu, name, chart, 1));
    }

    @AnyBackend
    void chartsWithoutAntiAliasingLookAsInJava2D(Gpu gpu) {
        charts().forEach((name, chart) -> {
            chart.setAntiAlias(false);
            assertAlike(gpu, name + "-hard", chart, 1);
        });
    }

    @AnyBackend
    void chartsOnADenserScreenLookAsInJava2D(Gpu gpu) {
        Map<String, JFreeChart> charts = charts();
        List.of("bars", "scatter", "pie").forEach(name -> assertAlike(gpu, name + "-dense", charts.get(name), 1.5));
    }

    @AnyBackend
    void aScatterPlotIsOneDrawCallWithNoHelpFromJava2D(Gpu gpu) {
        Beside.sheaf(gpu, AREA.width, AREA.height, g -> charts().get("scatter").draw(g, AREA));
        assertThat(gpu.shared().stats().drawCalls()).isEqualTo(1);
        assertThat(gpu.shared().stats().fallbacks()).isZero();
    }

    private static void assertAlike(Gpu gpu, String name, JFreeChart chart, double scale) {
        Beside.assertAlike(gpu, "chart-" + name, (int) (scale * AREA.width), (int) (scale * AREA.height), g -> {
            g.scale(scale, scale);
            chart.draw(g, AREA);
        });
    }

    private Map<String, JFreeChart> charts() {
        Map<String, JFreeChart> charts = new LinkedHashMap<>();
        charts.put("bars", ChartFactory.createBarChart("Bars", "Month", "Sales", categories()));
        charts.get("bars").getCategoryPlot().getDomainAxis().setCategoryLabelPositions(CategoryLabelPositions.UP_45);
        charts.put("stacked", ChartFactory.createStackedAreaChart("Stacked", "Month", "Sales", categories()));
        charts.put("lines", ChartFactory.createXYLineChart("Lines", "x", "y", points(3, 200)));
        charts.put("path", ChartFactory.createXYLineChart("One path", "x", "y", points(2, 30_000)));
        ((XYLineAndShapeRenderer) charts.get("path").getXYPlot().getRenderer()).setDrawSeriesLineAsPath(true);
        charts.put(
                "upright",
                ChartFactory.createXYLineChart(
                        "Along y", "x", "y", points(1, 9_000), PlotOrientation.HORIZONTAL, false, false, false));
        ((XYLineAndShapeRenderer) charts.get("upright").getXYPlot().getRenderer()).setDrawSeriesLineAsPath(true);
        charts.put("scatter", ChartFactory.createScatterPlot("Scatter", "x", "y", points(10, 60)));
        charts.put("spline", ChartFactory.createXYLineChart("Spline", "x", "y", points(3, 12)));
        charts.get("spline").getXYPlot().setRenderer(new XYSplineRenderer());
        charts.put("area", ChartFactory.createXYAreaChart("Area", "x", "y", points(2, 40)));
        charts.put("polar", ChartFactory.createPolarChart("Polar", points(2, 20), true, false, false));
        charts.put("pie", ChartFactory.createPieChart("Pie", shares()));
        charts.put("ring", ChartFactory.createRingChart("Ring", shares(), true, false, false));
        charts.put("web", new JFreeChart(new SpiderWebPlot(categories())));
        charts.put("meter", new JFreeChart(new MeterPlot(new DefaultValueDataset(62))));
        charts.put("dial", new JFreeChart(dial()));

        HistogramDataset histogram = new HistogramDataset();
        histogram.addSeries("Draws", random.doubles(300).toArray(), 25);
        charts.put("histogram", ChartFactory.createHistogram("Histogram", "x", "Count", histogram));
        DefaultXYZDataset bubbles = new DefaultXYZDataset();
        bubbles.addSeries("Towns", new double[][] {{1, 4, 7}, {2, 6, 3}, {1, 3, 2}});
        charts.put("bubbles", ChartFactory.createBubbleChart("Bubbles", "x", "y", bubbles));
        DefaultBoxAndWhiskerCategoryDataset boxes = new DefaultBoxAndWhiskerCategoryDataset();
        for (String run : List.of("A", "B", "C")) {
            boxes.add(random.doubles(30).boxed().toList(), "Trials", run);
        }
        charts.put("boxes", ChartFactory.createBoxAndWhiskerChart("Boxes", "Run", "Time", boxes, true));
        return charts;
    }

    private static DialPlot dial() {
        DialPlot dial = new DialPlot(new DefaultValueDataset(35));
        dial.setDialFrame(new StandardDialFrame());
        dial.setBackground(new DialBackground(new GradientPaint(0, 0, Color.WHITE, 0, 1, Color.CYAN)));
        dial.addScale(0, new StandardDialScale());
        dial.addPointer(new DialPointer.Pointer());
        return dial;
    }

    private DefaultCategoryDataset categories() {
        DefaultCategoryDataset data = new DefaultCategoryDataset();
        for (String series : List.of("North", "South", "West")) {
            for (String month : List.of("January", "April", "July", "October", "December")) {
                data.addValue(random.nextDouble(10, 100), series, month);
            }
        }
        return data;
    }

    private DefaultPieDataset<String> shares() {
        DefaultPieDataset<String> data = new DefaultPieDataset<>();
        List.of("Wheat", "Barley", "Rye", "Oats").forEach(crop -> data.setValue(crop, random.nextDouble(1, 5)));
        return data;
    }

    private DefaultXYDataset points(int series, int count) {
        DefaultXYDataset data = new DefaultXYDataset();
        for (int i = 0; i < series; i++) {
            double[][] points = new double[2][count];
            for (int at = 0; at < count; at++) {
                points[0][at] = 360.0 * at / count;
                points[1][at] = 4 + 3 * i + Math.sin(points[0][at] / 40) + 0.5 * random.nextGaussian();
            }
            data.addSeries("Series " + i, points);
        }
        return data;
    }
}
