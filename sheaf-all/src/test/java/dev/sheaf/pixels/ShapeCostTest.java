package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Edges;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.NineSlice;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.RoundRect;
import dev.sheaf.Sampling;
import dev.sheaf.Shadow;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.testing.Garbage;
import dev.sheaf.testing.Pictures;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShapeCostTest {
    private static final Image IMAGE = Pictures.noise(8, 8, 1);
    private static final NineSlice SLICES = NineSlice.of(IMAGE.region(), 2, 2, 2, 2);
    private static final RoundRect BOX = new RoundRect(10, 10, 80, 50, 1, 9, 20, 0);
    private static final Shadow SHADOW = Shadow.of(2, 3, 4);
    private static final Stroke DASHES = Stroke.of(2).withDashes(0, 5, 3);
    private static final Paint[] PAINTS = {
        Paint.of(0x80FF8000).withEdges(Edges.SMOOTH),
        Paint.of(Gradient.radial(0, 0, 30, 0xFFFF0000, 0xFF0000FF)),
        Paint.of(ImagePattern.of(IMAGE)).withSampling(Sampling.BICUBIC)
    };

    private final PathBuilder builder = VectorPath.builder();
    private final Figure[] figures = Stream.of(FigureFamily.values())
            .flatMap(family -> Stream.concat(family.scatter(1, 6, false).stream(), family.scatter(2, 6, true).stream()))
            .toArray(Figure[]::new);

    @Test
    void recordingASteadyFrameAllocatesNothing() {
        Batch batch = new Batch(FigureFamily.SIDE, FigureFamily.SIDE);
        long least = Garbage.least(12, frame -> {
            batch.reset(FigureFamily.SIDE, FigureFamily.SIDE);
            draw(batch.canvas(), frame);
        });
        assertThat(batch.size()).isGreaterThan(figures.length);
        assertThat(least).isZero();
    }

    private void draw(Canvas canvas, int frame) {
        canvas.translate(0.1 * frame, 0);
        for (int i = 0; i < figures.length; i++) {
            figures[i].draw(canvas, PAINTS[i % PAINTS.length]);
        }
        for (Paint paint : PAINTS) {
            builder.reset().moveTo(5, frame).cubicTo(200, 0, 0, 200, 150, 150).arc(90, 90, 30, 20, 0, 4);
            canvas.fill(builder, paint);
            canvas.stroke(builder, DASHES, paint);
            canvas.drawShadow(BOX, SHADOW, paint);
            canvas.draw(SLICES, 5, 5, 90, 40, paint);
            canvas.draw(IMAGE, 5.5, 5.5, 90, 40, paint);
        }
    }
}
