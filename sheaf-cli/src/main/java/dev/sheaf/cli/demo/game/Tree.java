package dev.sheaf.cli.demo.game;

import dev.sheaf.scene.Scene;
import dev.sheaf.scene.SpriteNode;

/** A tree, which sheds leaves and sways for a moment when it is shaken. */
final class Tree extends SpriteNode {
    private static final double SWAY_SECONDS = 1;

    private double shakenAt = -SWAY_SECONDS;

    Tree() {
        super(Art.TREE);
        setPaint(Art.PIXELS);
        add(Island.shadow(11));
    }

    void shake(Scene scene) {
        shakenAt = scene.time();
        Effects.burst(scene.root(), Effects.LEAVES, x(), y() - 22);
        wake();
    }

    @Override
    protected double advance(double seconds) {
        double left = Math.max(0, shakenAt + SWAY_SECONDS - seconds);
        setSkew(0.2 * left * Math.sin(22 * left), 0);
        return left > 0 ? seconds : Double.POSITIVE_INFINITY;
    }
}
