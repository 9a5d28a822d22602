package dev.sheaf.cli.demo.game;

import dev.sheaf.Color;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene.sprite.SpriteFrame;

/** The player: a sprite that walks, with a shadow and a trail of dust beneath it. */
final class Hero extends Node {
    private static final double SPEED = 70;
    private static final double SAFE_SECONDS = 2;

    private final SpriteNode body = add(Art.sprite(Art.STANDING, 0));
    private final ParticleNode dust = add(new ParticleNode(Effects.DUST, 1));
    private double safeFor;

    Hero() {
        add(Island.shadow(5));
        dust.setZ(-1);
    }

    SpriteFrame frame() {
        return body.frame();
    }

    double facing() {
        return body.scaleX();
    }

    /** Walks in a direction, which need not be of unit length, or with none stands still. */
    void walk(Island island, double towardX, double towardY, double seconds) {
        double length = Math.hypot(towardX, towardY);
        if (length > 0) {
            island.move(this, towardX / length * SPEED * seconds, towardY / length * SPEED * seconds);
            body.play(Art.WALKING).setScale(towardX == 0 ? facing() : Math.signum(towardX), 1);
            dust.start();
        } else {
            body.play(Art.STANDING);
            dust.stop();
        }
        safeFor = Math.max(0, safeFor - seconds);
        body.setTint(safeFor % 0.25 > 0.125 ? 0x80FF6060 : Color.WHITE);
    }

    /** Takes a hit, unless the last was only a moment ago, and tells whether it did. */
    boolean hurt() {
        boolean hurt = safeFor == 0;
        safeFor = hurt ? SAFE_SECONDS : safeFor;
        return hurt;
    }
}
