package dev.sheaf.benchmarks.particles;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.benchmarks.particles.Fountains.Fountain;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.particle.Emitter;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Fifty emitter nodes that have run for long enough to be full. Each frame simulates and draws them. */
public final class ParticleScene implements Scene {
    private final PeerContext context;
    private final Fountains fountains;

    public ParticleScene(PeerContext context, Workload work) {
        this.context = context;
        this.fountains = Fountains.of(work.count(), work.seed());
    }

    @Override
    public List<Supplier<Contender>> peers() {
        return GdxPeer.setUps(gl30 -> new GdxParticles(context, fountains, gl30));
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        dev.sheaf.scene.Scene scene = new dev.sheaf.scene.Scene();
        fountains.all().forEach(fountain -> scene.add(play(fountain)));
        return (canvas, frame) -> {
            scene.setTime(Fountains.LIFE + (double) Fountains.FRAME * frame);
            canvas.clear(Fountains.BACKGROUND);
            scene.draw(canvas);
        };
    }

    @Override
    public Likeness likeness() {
        return Likeness.BEYOND_CHANCE;
    }

    @Override
    public String note() {
        return "The libraries draw different random numbers, so the pictures are compared by the light in each region.";
    }

    private Node play(Fountain fountain) {
        Emitter emitter = Emitter.builder(fountains.texture().region())
                .rate(fountains.each() / Fountains.LIFE)
                .life(Fountains.LIFE, 0)
                .area(Fountains.AREA, Fountains.AREA)
                .direction(fountain.direction(), Fountains.HALF_ANGLE)
                .speed((Fountains.SLOWEST + Fountains.FASTEST) / 2, (Fountains.FASTEST - Fountains.SLOWEST) / 2)
                .gravity(0, Fountains.GRAVITY)
                .startSize(Fountains.START_SIZE, 0)
                .endSize(Fountains.END_SIZE, 0)
                .startRotation(0, Math.PI)
                .endRotation(0, Fountains.MOST_SPIN)
                .startColor(Fountains.START_ALPHA << 24 | fountain.startRgb())
                .endColor(Fountains.END_ALPHA << 24 | fountain.endRgb())
                .blend(Blend.ADDITIVE)
                .build();
        return new ParticleNode(emitter, fountain.seed()).setPosition(fountain.x(), fountain.y());
    }
}
