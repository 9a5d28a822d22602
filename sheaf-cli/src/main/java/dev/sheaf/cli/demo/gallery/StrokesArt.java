package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;

/** Three peaks, each with its own join and cap, between a dashed sun and a lake of finer and finer lines. */
final class StrokesArt implements Animation {
    private static final Stroke ROUND = Stroke.of(4).withCap(Stroke.Cap.ROUND).withJoin(Stroke.Join.ROUND);

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INDIGO));
        canvas.strokeCircle(182, 54, 13, ROUND, Paint.of(GOLD));
        double ray = 2 * Math.PI * 27 / 16;
        canvas.strokeCircle(182, 54, 27, Stroke.of(9).withDashes(4 * seconds, 2.5, ray - 2.5), Paint.of(GOLD));
        VectorPath flight = VectorPath.builder()
                .moveTo(22, 78)
                .cubicTo(100, 74, 84, 14, 58, 30)
                .cubicTo(36, 48, 96, 66, 134, 30)
                .build();
        canvas.stroke(flight, ROUND.withWidth(3).withDashes(0, 0, 7), CREAM);

        canvas.stroke(peak(100, 90, 58), Stroke.of(12).withJoin(Stroke.Join.MITER), ROSE);
        canvas.stroke(
                peak(170, 116, 40), Stroke.of(12).withJoin(Stroke.Join.BEVEL).withCap(Stroke.Cap.SQUARE), VIOLET);
        canvas.stroke(peak(56, 126, 32), ROUND.withWidth(12), CORAL);

        Stroke[] ripples = {
            ROUND.withWidth(5),
            ROUND.withWidth(3).withDashes(0, 22, 8),
            ROUND.withWidth(2).withDashes(0, 9, 5, 0, 5),
            Stroke.HAIRLINE
        };
        for (int row = 0; row < ripples.length; row++) {
            PathBuilder wave = VectorPath.builder().moveTo(23, 192 + 14 * row);
            for (int i = 0; i < 8; i++) {
                wave.quadTo(35 + 24 * i, 192 + 14 * row + (i % 2 == 0 ? -8 : 8), 47 + 24 * i, 192 + 14 * row);
            }
            canvas.stroke(wave, ripples[row], Paint.of(TEAL));
        }
    }

    private static VectorPath peak(double x, double top, double halfWidth) {
        return VectorPath.builder()
                .polyline(x - halfWidth, 168, x, top, x + halfWidth, 168)
                .build();
    }
}
