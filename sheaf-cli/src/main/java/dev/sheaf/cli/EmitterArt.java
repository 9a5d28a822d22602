package dev.sheaf.cli;

import dev.sheaf.Blend;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.scene.particle.ParticleSystem;

/** Shows an emitter, in a frame that is the same at every time. */
final class EmitterArt {
    private static final long SEED = 0;
    private static final int SAMPLES = 32;
    private static final int MARGIN = 8;

    /** A few stray particles should not make a vast picture of nothing. */
    private static final int FURTHEST = 512;

    private EmitterArt() {}

    /** Frames the emitter's own position, and its particles through three of their longest lives. */
    static Artwork of(Emitter emitter, Sampling sampling) {
        Paint paint = emitter.paint().withSampling(sampling);
        // Light that left alpha alone would not show in a picture with no background.
        Paint visible = paint.blend() == Blend.ADDITIVE ? paint.withBlend(Blend.PLUS) : paint;
        ParticleSystem system =
                new ParticleSystem(emitter.toBuilder().paint(visible).build(), SEED);
        double life = emitter.life().max();
        double span = life + Math.min(emitter.duration(), 2 * life);
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
        for (int sample = 1; sample <= SAMPLES; sample++) {
            system.update(span * sample / SAMPLES);
            Rect bounds = system.tightBounds();
            left = Math.max(left, -bounds.left());
            top = Math.max(top, -bounds.top());
            right = Math.max(right, bounds.right());
            bottom = Math.max(bottom, bounds.bottom());
        }
        double x = side(left);
        double y = side(top);
        return new Artwork(x + side(right), y + side(bottom), emitter.duration() + life, (canvas, seconds) -> {
            system.update(Math.max(0, Math.min(seconds, ParticleSystem.MAX_TIME)));
            canvas.save();
            canvas.translate(x, y);
            system.draw(canvas);
            canvas.restore();
        });
    }

    private static double side(double reach) {
        return Math.min(FURTHEST, Math.ceil(reach) + MARGIN);
    }
}
