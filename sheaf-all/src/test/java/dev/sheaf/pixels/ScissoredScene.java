package dev.sheaf.pixels;

import dev.sheaf.Batch;
import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Gradient;
import dev.sheaf.Image;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import dev.sheaf.Stroke;
import dev.sheaf.Tiling;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.SplittableRandom;

/** A seeded draw that only the scissor can cut, beneath a cover that hides enough of it for that to be worth while. */
final class ScissoredScene {
    /** Consecutive seeds take each kind of draw in turn. */
    static final int KINDS = 11;

    private static final int WIDTH = 384;
    private static final int HEIGHT = 288;
    private static final Image PHOTO = Pictures.noise(50, 40, 1);

    private ScissoredScene() {}

    static Batch record(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Batch batch = new Batch(WIDTH, HEIGHT);
        Canvas canvas = batch.canvas();
        RandomDraws draws = new RandomDraws(random, batch);
        canvas.clear(0x20102030);
        draws.pinVariant();
        canvas.draw(PHOTO, 90, 10, 50, 270, Paint.DEFAULT);
        canvas.save();
        canvas.translate(random.nextDouble(-2, 2), random.nextDouble(-2, 2));
        draw((int) (seed % KINDS), batch, draws);
        canvas.restore();
        // A band across the middle leaves two pieces, and one along the top a single one.
        double top = random.nextInt(3) == 0 ? -9 : random.nextDouble(15, 30);
        canvas.fillRoundRect(-9, top, WIDTH + 18, 240, 4, 0xFF206040);
        return batch;
    }

    private static void draw(int kind, Batch batch, RandomDraws draws) {
        Canvas canvas = batch.canvas();
        Paint photo = Paint.DEFAULT.withSampling(draws.pick(List.of(Sampling.NEAREST, Sampling.MIPMAP)));
        Paint ramp =
                Paint.of(Gradient.radial(99, 99, 40, 0x80FF0000, 0xC000FFFF).withTiling(Tiling.MIRROR));
        Mesh mesh = Mesh.triangles(0, 0, 400, 9, 9, 300, 400, 9, 9, 300, 390, 290)
                .texCoords(0, 0, 9, 0, 0, 9, 1, 0, 0, 1, 1, 1)
                .texture(PHOTO.region());
        switch (kind) {
            case 0 -> canvas.draw(PHOTO.region(), 0, 0, WIDTH, HEIGHT, 0.1f, Flip.NONE, Color.WHITE, photo);
            case 1 -> canvas.draw(mesh, draws.tilt(190, 140), photo);
            case 2 -> batch.push(mesh, photo, Rect.of(5, 7, 370, 275));
            case 3 -> canvas.drawLine(0, 0, WIDTH, HEIGHT, Stroke.of(60), ramp);
            case 4 -> canvas.fillCircle(190, 140, 190, ramp.withBlend(Blend.HUE));
            case 5 -> canvas.fillRoundRect(0, 0, WIDTH, HEIGHT, 30, draws.materialPaint(0.3));
            case 6 -> {
                canvas.clip(draws.curve(20, 20, 280, 240), ClipMode.HARD_DIFFERENCE);
                canvas.draw(PHOTO, 0, 0, WIDTH, HEIGHT, photo);
            }
            default -> {
                // A blur, a backdrop, a material and a blend.
                canvas.saveLayer(draws.layer(List.of(0, 3, 4, 6).get(kind - 7)));
                canvas.drawLine(0, 0, WIDTH, HEIGHT, Stroke.of(20), 0xC0FF8000);
                canvas.restore();
            }
        }
    }
}
