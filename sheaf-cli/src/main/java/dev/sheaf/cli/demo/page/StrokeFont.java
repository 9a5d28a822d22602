package dev.sheaf.cli.demo.page;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A geometric lower-case alphabet of stroked paths, which looks the same on every machine. */
public final class StrokeFont {
    /**
     * Small letters lie between 0 and the baseline at 10. Semicolons part the strokes. A stroke is points (x,y) and arcs
     * (centre, radii, and start and sweep in degrees), joined by lines.
     */
    private static final String SHAPES = """
            a 5,5,5,5,0,360; 10,0 10,10
            b 5,5,5,5,0,360; 0,-5 0,10
            c 5,5,5,5,-45,-270
            d 5,5,5,5,0,360; 10,-5 10,10
            e 0,5 5,5,5,5,0,-320
            f 2,10 5.5,-1.5,3.5,3.5,180,100; 0,0 6,0
            g 5,5,5,5,0,360; 10,0 5,10,5,5,0,145
            h 0,-5 0,10; 4.3,4.3,4.3,4.3,180,180 8.6,10
            i 0,0 0,10; 0,-4.2 0,-4
            j 2,0 -0.5,12.5,2.5,2.5,0,90; 2,-4.2 2,-4
            k 0,-5 0,10; 7,0 0,6.5; 2.7,4 7.5,10
            l 0,-5 0,10
            m 0,0 0,10; 3.6,3.6,3.6,3.6,180,180 7.2,10; 10.8,3.6,3.6,3.6,180,180 14.4,10
            n 0,0 0,10; 4.3,4.3,4.3,4.3,180,180 8.6,10
            o 5,5,5,5,0,360
            p 5,5,5,5,0,360; 0,0 0,15
            q 5,5,5,5,0,360; 10,0 10,15
            r 0,0 0,10; 4.5,4.5,4.5,4.5,180,95
            s 3.6,2.45,3.3,2.45,-28,-222 3.5,7.5,3.6,2.5,-70,225
            t 2,-3.5 5,7,3,3,180,-105; 0,0 5.8,0
            u 0,0 4.3,5.7,4.3,4.3,180,-180; 8.6,0 8.6,10
            v 0,0 4.3,10 8.6,0
            w 0,0 3.4,10 6.8,0.5 10.2,10 13.6,0
            x 0,0 8,10; 8,0 0,10
            y 0,0 4.4,10; 8.8,0 2.3,15
            z 0.3,0 7.6,0 0,10 7.8,10
            0 4.6,2.7,4.6,7.3,0,360
            1 0,-1.6 3.6,-4.6 3.6,10
            2 4.3,-0.5,4.1,4.1,190,210 0,10 8.8,10
            3 4.2,-1.1,3.6,3.5,200,250 4.2,6.2,4.2,3.8,-90,250
            4 7,10 7,-4.6 0,5.6 9.6,5.6
            5 8,-4.6 1.6,-4.6 4.1,5.4,4.6,4.6,-132,275
            6 4.6,5.4,4.6,4.6,0,360; 0.7,2.9 5.8,-4.6
            7 0,-4.6 8.6,-4.6 2.6,10
            8 4.2,-1.2,3.4,3.4,0,360; 4.2,6.1,4.2,3.9,0,360
            9 4.6,0,4.6,4.6,0,360; 8.5,2.5 3.4,10
            , 0.9,9.6 0,12.4
            - 0,5 4.5,5
            + 0,5 10,5; 5,0 5,10
            = 0,2.5 10,2.5; 0,7.5 10,7.5
            """;

    private static final double X_HEIGHT = 10;
    private static final double GAP = 3.6;
    private static final double SPACE = 6;

    private static final Map<Character, VectorPath> GLYPHS =
            SHAPES.lines().collect(Collectors.toMap(line -> line.charAt(0), line -> parse(line.substring(2))));

    private StrokeFont() {}

    /** Draws text from a point on its baseline. The size is the height of an x. */
    public static void draw(Canvas canvas, String text, double x, double y, double size, int color) {
        Stroke pen =
                Stroke.of(Math.max(1, 0.19 * size)).withCap(Stroke.Cap.ROUND).withJoin(Stroke.Join.ROUND);
        canvas.stroke(path(text, x, y, size), pen, color);
    }

    public static void drawCentred(Canvas canvas, String text, double x, double y, double size, int color) {
        draw(canvas, text, x - path(text, 0, 0, size).bounds().width() / 2, y, size, color);
    }

    /** Returns the centre lines of the text. */
    public static VectorPath path(String text, double x, double y, double size) {
        double scale = size / X_HEIGHT;
        PathBuilder line = VectorPath.builder();
        double advance = 0;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == ' ') {
                advance += SPACE;
            } else {
                VectorPath glyph = requireNonNull(GLYPHS.get(text.charAt(i)), text);
                line.append(glyph.transformed(new Transform(scale, 0, 0, scale, x + scale * advance, y - size)));
                advance += glyph.bounds().right() + GAP;
            }
        }
        return line.build();
    }

    private static VectorPath parse(String shape) {
        PathBuilder glyph = VectorPath.builder();
        for (String stroke : shape.split("; ", -1)) {
            PathBuilder contour = VectorPath.builder();
            String[] steps = stroke.split(" ", -1);
            for (int i = 0; i < steps.length; i++) {
                double[] n = Stream.of(steps[i].split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                if (n.length > 2) {
                    contour.arc(n[0], n[1], n[2], n[3], Math.toRadians(n[4]), Math.toRadians(n[5]));
                } else if (i == 0) {
                    contour.moveTo(n[0], n[1]);
                } else {
                    contour.lineTo(n[0], n[1]);
                }
            }
            glyph.append(contour.build());
        }
        return glyph.build();
    }
}
