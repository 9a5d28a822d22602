package dev.sheaf.benchmarks.particles;

import static com.badlogic.gdx.math.MathUtils.radiansToDegrees;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter.ScaledNumericValue;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Array;
import dev.sheaf.Color;
import dev.sheaf.benchmarks.particles.Fountains.Fountain;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;

/**
 * The fountains on libGDX's {@code ParticleEmitter}, at its best: particles made ahead of time, one pass that updates and
 * draws, and premultiplied colours, with which no emitter ends a batch. It cannot seek, so each frame is one more step.
 */
final class GdxParticles extends GdxPeer {
    private final SpriteBatch batch;
    private final Texture texture;
    private final ParticleEmitter[] emitters;

    GdxParticles(PeerContext context, Fountains fountains, boolean gl30) {
        super(context, gl30);
        batch = BatchKind.STOCK.create();
        texture = upload(fountains.texture());
        MathUtils.random.setSeed(fountains.all().get(0).seed());
        emitters = fountains.all().stream()
                .map(fountain -> start(fountain, fountains.each()))
                .toArray(ParticleEmitter[]::new);
    }

    @Override
    protected void draw(int number) {
        clear(Fountains.BACKGROUND);
        batch.begin();
        for (ParticleEmitter emitter : emitters) {
            emitter.draw(batch, Fountains.FRAME);
        }
        batch.end();
    }

    @Override
    public int drawCalls() {
        return batch.renderCalls;
    }

    @Override
    protected void dispose() {
        batch.dispose();
        texture.dispose();
    }

    private ParticleEmitter start(Fountain fountain, int count) {
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.setMaxParticleCount(count);
        emitter.setSprites(Array.with(new Sprite(texture)));
        emitter.setPremultipliedAlpha(true);
        emitter.setAdditive(true);
        emitter.setCleansUpBlendFunction(false);
        emitter.preAllocateParticles();
        emitter.setContinuous(true);
        emitter.setPosition(fountain.x(), fountain.y());
        emitter.getDuration().setLow(1e6f);
        emitter.getEmission().setHigh((float) Math.ceil(count / Fountains.LIFE));
        emitter.getLife().setHigh(1000 * Fountains.LIFE);
        setMotion(emitter, fountain);
        setLooks(emitter, fountain);
        emitter.start();
        for (float time = 0; time < 2 * Fountains.LIFE; time += Fountains.FRAME) {
            emitter.update(Fountains.FRAME);
        }
        return emitter;
    }

    private static void setMotion(ParticleEmitter emitter, Fountain fountain) {
        emitter.getSpawnShape().setShape(ParticleEmitter.SpawnShape.square);
        emitter.getSpawnWidth().setHigh(Fountains.AREA);
        emitter.getSpawnHeight().setHigh(Fountains.AREA);
        emitter.getAngle().setActive(true);
        emitter.getAngle()
                .setHigh(
                        (fountain.direction() - Fountains.HALF_ANGLE) * radiansToDegrees,
                        (fountain.direction() + Fountains.HALF_ANGLE) * radiansToDegrees);
        emitter.getVelocity().setActive(true);
        emitter.getVelocity().setHigh(Fountains.SLOWEST, Fountains.FASTEST);
        // Its gravity is a speed, so an acceleration is one that rises through a life.
        ramp(emitter.getGravity(), 0, Fountains.GRAVITY * Fountains.LIFE);
    }

    private static void setLooks(ParticleEmitter emitter, Fountain fountain) {
        ramp(emitter.getXScale(), Fountains.START_SIZE, Fountains.END_SIZE);
        ramp(emitter.getTransparency(), Fountains.START_ALPHA / 255f, Fountains.END_ALPHA / 255f);
        ramp(emitter.getRotation(), 0, 0);
        emitter.getRotation().setLow(-180, 180);
        emitter.getRotation().setHigh(-Fountains.MOST_SPIN * radiansToDegrees, Fountains.MOST_SPIN * radiansToDegrees);
        int start = fountain.startRgb();
        int end = fountain.endRgb();
        emitter.getTint().setTimeline(new float[] {0, 1});
        emitter.getTint().setColors(new float[] {
            Color.red(start) / 255f, Color.green(start) / 255f, Color.blue(start) / 255f,
            Color.red(end) / 255f, Color.green(end) / 255f, Color.blue(end) / 255f
        });
    }

    private static void ramp(ScaledNumericValue value, float atBirth, float atDeath) {
        value.setActive(true);
        value.setLow(atBirth);
        value.setHigh(atDeath);
        value.setTimeline(new float[] {0, 1});
        value.setScaling(new float[] {0, 1});
    }
}
