package dev.sheaf.cli.demo.clips;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.INK;
import static dev.sheaf.cli.demo.page.Palette.MIST;
import static dev.sheaf.cli.demo.page.Palette.PAGE;

import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.page.Lettering;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** One picture under each kind of clip, kept inside it and then outside it. */
final class KindsArt implements Animation {
    /** A clip about the origin. */
    private record Kind(String name, BiConsumer<Canvas, ClipMode> clip) {}

    private static final int WIDTH = 136;
    private static final int HEIGHT = 96;
    private static final int GAP = 12;
    private static final int DAB = 64;

    private final Image picture;
    private final List<Kind> kinds;

    KindsArt(Image picture) {
        this.picture = picture;
        VectorPath heart = Figures.heart(86);
        Mesh pinwheel = pinwheel();
        ImageRegion dab = dab().region();
        kinds = List.of(
                new Kind("rectangle", (canvas, mode) -> canvas.clipRect(-46, -30, 92, 60, mode)),
                new Kind("rounded", (canvas, mode) -> canvas.clip(new RoundRect(-48, -32, 96, 64, 34, 8, 34, 8), mode)),
                new Kind("ellipse", (canvas, mode) -> canvas.clipEllipse(0, 0, 54, 35, mode)),
                new Kind("path", (canvas, mode) -> canvas.clip(heart, mode)),
                new Kind("mesh", (canvas, mode) -> canvas.clip(pinwheel, mode)),
                new Kind("image alpha", (canvas, mode) -> canvas.clip(dab, -64, -46, 128, 92, mode)));
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.fill(Paint.of(INK));
        Lettering.draw(canvas, "intersect", 22, 70, 14, CREAM);
        Lettering.draw(canvas, "difference", 22, 178, 14, CREAM);
        double turn = 0.2 * Math.sin(seconds);
        for (int i = 0; i < kinds.size(); i++) {
            Kind kind = kinds.get(i);
            double x = 186 + (WIDTH + GAP) * i;
            drawSwatch(canvas, x, 66, turn, kind, ClipMode.INTERSECT);
            drawSwatch(canvas, x, 66 + HEIGHT + GAP, turn, kind, ClipMode.DIFFERENCE);
            Lettering.drawCentred(canvas, kind.name(), x, 242, 13, MIST);
        }
    }

    private void drawSwatch(Canvas canvas, double x, double y, double turn, Kind kind, ClipMode mode) {
        canvas.save();
        canvas.translate(x, y);
        canvas.clipRoundRect(-WIDTH / 2.0, -HEIGHT / 2.0, WIDTH, HEIGHT, 8);
        canvas.fill(Paint.of(PAGE));
        // A clip stays where it was made, so the picture is upright under a turned one.
        canvas.rotate(turn);
        kind.clip().accept(canvas, mode);
        canvas.rotate(-turn);
        canvas.draw(picture, -85, -50, 170, 102, Paint.DEFAULT);
        canvas.restore();
    }

    /** Returns triangles that overlap about the origin. */
    private static Mesh pinwheel() {
        int blades = 7;
        float[] xy = new float[6 * blades];
        double[] blade = {-6, 4, 12, -42, 30, -18};
        for (int at = 0; at < xy.length; at += 2) {
            int index = at / 6;
            Transform turn = Transform.rotation(2 * Math.PI * index / blades);
            xy[at] = (float) turn.mapX(blade[at % 6], blade[at % 6 + 1]);
            xy[at + 1] = (float) turn.mapY(blade[at % 6], blade[at % 6 + 1]);
        }
        return Mesh.triangles(xy);
    }

    /** Returns a spot that fades out towards a wavy rim. */
    private static Image dab() {
        int[] pixels = new int[DAB * DAB];
        Arrays.setAll(pixels, at -> {
            double x = (at % DAB + 0.5) * 2 / DAB - 1;
            double y = (Math.floorDiv(at, DAB) + 0.5) * 2 / DAB - 1;
            double rim = 0.88 + 0.1 * Math.cos(9 * Math.atan2(y, x));
            return Color.withOpacity(Color.WHITE, Math.max(0, Math.min(1, 2 * (rim - Math.hypot(x, y)))));
        });
        return Image.ofArgb(DAB, DAB, pixels);
    }
}
