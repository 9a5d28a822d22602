package dev.sheaf.cli.demo.gallery;

import static dev.sheaf.cli.demo.page.Palette.CORAL;
import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.INDIGO;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.ImagePattern;
import dev.sheaf.NineSlice;
import dev.sheaf.Paint;
import dev.sheaf.PathBuilder;
import dev.sheaf.Sampling;
import dev.sheaf.Stroke;
import dev.sheaf.Tiling;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Card;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.cli.demo.page.Palette;
import dev.sheaf.gpu.Renderer;
import java.util.Arrays;

/** A ticket stretched from a small square, on wallpaper, with a tiny sprite enlarged in two ways. */
final class ImagesArt implements Animation {
    private static final String HEART = """
            ...........
            ..###.###..
            .#o#######.
            .#########.
            .#########.
            ..#######..
            ...#####...
            ....###....
            .....#.....
            ...........
            """;

    private final Image heart = heart();
    private final Paint wallpaper;
    private final NineSlice ticket;

    ImagesArt(Renderer renderer) {
        Image scales = renderer.render(96, 48, ImagesArt::drawScales);
        wallpaper = Paint.of(ImagePattern.of(scales).withTiling(Tiling.REPEAT).withTransform(Transform.scaling(0.5)));
        ticket = NineSlice.of(renderer.render(96, 96, ImagesArt::drawTicket).region(), 44, 44, 44, 44);
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(wallpaper);
        canvas.save();
        canvas.scale(0.5);
        canvas.draw(ticket, 32, 120, 412, 272, Paint.DEFAULT);
        canvas.restore();
        canvas.draw(heart, 37, 84, 77, 70, Paint.DEFAULT.withSampling(Sampling.NEAREST));
        canvas.draw(heart, 124, 84, 77, 70, Paint.DEFAULT.withSampling(Sampling.BICUBIC));
        Lettering.drawCentred(canvas, "nearest", 75.5, 170, Card.LABEL, INDIGO);
        Lettering.drawCentred(canvas, "bicubic", 162.5, 170, Card.LABEL, INDIGO);
    }

    private static void drawScales(Canvas canvas) {
        for (int row = 0; row < 5; row++) {
            for (int x = row % 2 * 48; x <= 96; x += 96) {
                for (int ring = 0; ring < 8; ring++) {
                    canvas.fillCircle(x, 24 * row, 48 - 6 * ring + ring % 2 * 3, ring % 2 == 0 ? TEAL : 0xFF1C6F86);
                }
            }
        }
    }

    private static void drawTicket(Canvas canvas) {
        canvas.fill(notched(0, 22), CREAM);
        canvas.stroke(notched(11, 32), Stroke.of(3), CORAL);
    }

    /** Returns the ticket's outline, some way in from its sides and from its corners. */
    private static VectorPath notched(double inset, double radius) {
        double skipped = Math.asin(inset / radius);
        PathBuilder outline = VectorPath.builder();
        for (int corner = 0; corner < 4; corner++) {
            double start = (corner + 1) * Math.PI / 2 - skipped;
            outline.arc(
                    corner % 3 == 0 ? 0 : 96, corner < 2 ? 0 : 96, radius, radius, start, 2 * skipped - Math.PI / 2);
        }
        return outline.close().build();
    }

    private static Image heart() {
        String cells = HEART.replace("\n", "");
        int[] pixels = new int[cells.length()];
        Arrays.setAll(pixels, i -> switch (cells.charAt(i)) {
            case '#' -> Palette.along(Math.floorDiv(i, 11) / 8.0, CORAL, ROSE, VIOLET);
            case 'o' -> CREAM;
            default -> Color.TRANSPARENT;
        });
        return Image.ofArgb(11, 10, pixels);
    }
}
