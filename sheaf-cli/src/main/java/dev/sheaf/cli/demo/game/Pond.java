package dev.sheaf.cli.demo.game;

import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene.SpriteNode;
import java.util.ArrayList;
import java.util.List;

/** Water that clips its fish, and the reflection of whoever stands beside it. */
final class Pond extends Node {
    private static final double RADIUS_X = 46;
    private static final double RADIUS_Y = 24;

    private final Hero hero;
    private final SpriteNode reflection = Art.sprite(Art.STANDING, 0);
    private final List<Node> fish = new ArrayList<>();

    Pond(Hero hero) {
        this.hero = hero;
        add(ShapeNode.circle(1, Paint.of(0xFFE8D59A))).setScale(RADIUS_X + 3, RADIUS_Y + 2);
        Node round = add(new Node()).setScale(RADIUS_X, RADIUS_Y);
        round.add(ShapeNode.circle(1, Paint.of(0xFF3C8FD6)));
        ClipNode shore = round.add(new ClipNode(RoundRect.of(-1, -1, 2, 2, 1)));
        shore.add(ShapeNode.circle(1, Paint.of(0xFF55AEEA))).setPosition(0, 3 / RADIUS_Y);
        Node water = shore.add(new Node()).setScale(1 / RADIUS_X, 1 / RADIUS_Y);
        for (int i = 0; i < 3; i++) {
            fish.add(water.add(Art.sprite(Art.FISH)).setOpacity(0.8));
        }
        water.add(reflection).setOpacity(0.45);
    }

    /** Returns how many of its radii a point is from its centre, with room for feet. Below 1 is wet. */
    double distance(double x, double y) {
        return Math.hypot((x - x()) / (RADIUS_X + 3), (y - y()) / (RADIUS_Y + 1));
    }

    @Override
    protected double advance(double seconds) {
        reflection.setFrame(hero.frame()).setScale(hero.facing(), -1).setPosition(hero.x() - x(), hero.y() - y());
        for (int i = 0; i < fish.size(); i++) {
            double angle = seconds * (0.7 - 0.15 * i) + 2.4 * i;
            double width = 18 + 14 * i;
            fish.get(i)
                    .setPosition(width * Math.cos(angle), 0.4 * width * Math.sin(angle))
                    .setRotation(Math.atan2(0.4 * Math.cos(angle), -Math.sin(angle)));
        }
        return seconds;
    }
}
