package dev.sheaf.benchmarks.particles;

import dev.sheaf.Blend;
import dev.sheaf.Canvas;
import dev.sheaf.Transform;
import dev.sheaf.benchmarks.particles.Fountains.Fountain;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.Likeness;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.scene.particle.ParticleSystem;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Fifty emitters that have run for long enough to be full. Each frame simulates and draws them. */
public final class ParticleScene implements Scene {
    private final PeerContext context;
    private final Fountains fountains;

    public ParticleScene(PeerContext context, Workload work) {
        this.context = context;
        this.fountains = Fountains.of(work.count(), work.seed());
    }

    @Override
    public List<Supplier<Contender>> peers() {
        return List.of(
                () -> new GdxParticles(context, fountains, false), () -> new GdxParticles(context, fountains, true));
    }

    @Override
    public ObjIntConsumer<Canvas> sheaf() {
        ParticleSystem[] systems = fountains.all().stream().map(this::play).toArray(ParticleSystem[]::new);
        return (canvas, frame) -> {
            canvas.clear(Fountains.BACKGROUND);
            for (ParticleSystem system : systems) {
                system.update(Fountains.LIFE + (double) Fountains.FRAME * frame);
                system.draw(canvas);
            }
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

    private ParticleSystem play(Fountain fountain) {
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
        ParticleSystem system = new ParticleSystem(emitter, fountain.seed());
        system.update(0, Transform.translation(fountain.x(), fountain.y()));
        return system;
    }
}
