package dev.sheaf.cli.demo.game;

import dev.sheaf.Color;
import dev.sheaf.Paint;
import dev.sheaf.scene.LayerNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ShapeNode;

/** Circles its haunt, and goes for a hero who comes near. Its parts are in a layer, so it is see-through as one. */
final class Ghost extends Node {
    private static final double SPEED = 34;
    private static final double SIGHT = 64;

    private final LayerNode body = add(new LayerNode());
    private final Node eyes = new Node();
    private final double homeX;
    private final double homeY;
    private double age;

    Ghost(double homeX, double homeY) {
        this.homeX = homeX;
        this.homeY = homeY;
        setPosition(homeX, homeY);
        Paint sheet = Paint.of(0xFFF2EEFF);
        body.add(ShapeNode.circle(7, sheet)).setPosition(0, -10);
        body.add(ShapeNode.rect(14, 8, sheet)).setPosition(-7, -10);
        for (int fold = -1; fold <= 1; fold++) {
            body.add(ShapeNode.circle(7 / 3.0, sheet)).setPosition(fold * 14 / 3.0, -2);
        }
        body.add(eyes);
        for (int side = -1; side <= 1; side += 2) {
            eyes.add(ShapeNode.circle(1.4, Paint.of(0xFF2A2140))).setPosition(2.6 * side, -10);
        }
        body.setOpacity(0.75);
        add(Island.shadow(5));
    }

    void haunt(Hero hero, double seconds) {
        age += seconds;
        boolean hunting = Math.hypot(hero.x() - homeX, hero.y() - homeY) < SIGHT;
        double towardX = (hunting ? hero.x() : homeX + 24 * Math.cos(age)) - x();
        double towardY = (hunting ? hero.y() : homeY + 14 * Math.sin(age)) - y();
        double distance = Math.max(4, Math.hypot(towardX, towardY));
        moveBy(towardX / distance * SPEED * seconds, towardY / distance * SPEED * seconds);
        eyes.setPosition(1.5 * towardX / distance, towardY / distance);
        body.setPosition(0, -4 + 1.5 * Math.sin(4 * age)).setTint(hunting ? 0xFFFFB0C0 : Color.WHITE);
    }
}
