package dev.sheaf.cli.demo.game;

import dev.sheaf.Blend;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.particle.Emitter;

/** The game's particle effects. */
final class Effects {
    static final Emitter FIRE = Emitter.builder(Art.SPECK)
            .rate(70)
            .life(0.7, 0.3)
            .area(6, 2)
            .direction(-Math.PI / 2, 0.25)
            .speed(20, 8)
            .startSize(3.5, 1)
            .endSize(0.5, 0)
            .startColor(0xFFFFE070)
            .endColor(0xA0F02810)
            .build();

    static final Emitter DUST = Emitter.builder(Art.SPECK)
            .rate(24)
            .life(0.45, 0.1)
            .area(5, 2)
            .speed(5, 3)
            .startSize(2, 0.5)
            .startColor(0xB0F4F0D0)
            .endColor(0x00F4F0D0)
            .build();

    static final Emitter SPARKS = Emitter.builder(Art.SPECK)
            .burst(40)
            .life(0.6, 0.25)
            .speed(45, 30)
            .gravity(0, 60)
            .startSize(2.5, 1)
            .endSize(0.5, 0)
            .startColor(0xFFFFE080)
            .endColor(0x00FF8020)
            .blend(Blend.ADDITIVE)
            .build();

    static final Emitter LEAVES = Emitter.builder(Art.SPECK)
            .burst(18)
            .life(1.1, 0.3)
            .area(22, 16)
            .speed(12, 8)
            .gravity(4, 36)
            .startSize(2.5, 0.5)
            .endRotation(0, 6)
            .startColor(0xFFB5E36A)
            .endColor(0x40D9A441)
            .build();

    private Effects() {}

    /** Plays a burst over everything else, and takes it away when it is over. */
    static void burst(Node parent, Emitter emitter, double x, double y) {
        parent.add(new ParticleNode(emitter, Double.hashCode(x + y)).setRemovedWhenOver(true))
                .setPosition(x, y)
                .setGlobalZ(Game.ABOVE_ALL);
    }
}
