package dev.sheaf.cli.demo.game;

import dev.sheaf.Paint;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** The world, and where one can walk in it. Whatever stands on the ground is a child of one node that sorts by y. */
final class Island {
    static final int GEMS = 10;

    private static final double START_X = 196;
    private static final double START_Y = 253;
    private static final double OBSTACLE_RADIUS = 7;

    final Scene scene = new Scene();
    final Hero hero = new Hero();
    final List<Ghost> ghosts = List.of(new Ghost(310, 236), new Ghost(440, 140), new Ghost(150, 100));
    final List<Node> gems = new ArrayList<>();

    private final Pond pond = new Pond(hero);
    private final Node standing = new Node().setYSorted(true);
    private final List<Node> obstacles = new ArrayList<>();
    private final SplittableRandom random = new SplittableRandom(7);

    Island() {
        scene.add(Sky.node());
        scene.add(Ground.node());
        scene.add(pond).setPosition(START_X - 6, START_Y + 26);
        scene.add(standing);
        standing.add(hero).setPosition(START_X, START_Y);
        ghosts.forEach(standing::add);

        Node fire = standing.add(Art.sprite(Art.LOGS)).setPosition(START_X + 52, START_Y - 24);
        fire.add(new ParticleNode(Effects.FIRE, 2).restart(1)).setPosition(0, -3);
        obstacles.add(fire);
        for (int i = 0; i < 44; i++) {
            obstacles.add(scatter(i % 4 == 3 ? Art.sprite(Art.ROCK) : new Tree()));
        }
        for (int i = 0; i < GEMS; i++) {
            Node gem = scatter(new Node());
            gem.add(shadow(3));
            gem.add(Art.sprite(Art.GEM, 0.17 * i)).setPosition(0, -8);
            gems.add(gem);
        }
    }

    /** Returns a shadow, which its negative Z puts beneath its parent. */
    static Node shadow(double radius) {
        return ShapeNode.circle(radius, Paint.of(0x40102030)).setScale(1, 0.4).setZ(-1);
    }

    /** Moves a walker as far as it can go. It slides around what is round, and along the island's edge. */
    void move(Node walker, double byX, double byY) {
        double x = walker.x() + byX;
        double y = walker.y() + byY;
        for (int i = 0; i < obstacles.size(); i++) {
            Node obstacle = obstacles.get(i);
            double push = Math.max(1, OBSTACLE_RADIUS / Math.hypot(x - obstacle.x(), y - obstacle.y()));
            x = obstacle.x() + (x - obstacle.x()) * push;
            y = obstacle.y() + (y - obstacle.y()) * push;
        }
        double push = Math.max(1, 1 / pond.distance(x, y));
        x = pond.x() + (x - pond.x()) * push;
        y = pond.y() + (y - pond.y()) * push;
        x = Ground.isLandAt(x, walker.y()) ? x : walker.x();
        walker.setPosition(x, Ground.isLandAt(x, y) ? y : walker.y());
    }

    /** Stands a node on a free spot. */
    private Node scatter(Node node) {
        do {
            node.setPosition(random.nextInt(Ground.WIDTH), random.nextInt(Ground.HEIGHT));
        } while (!isFree(node.x(), node.y()));
        return standing.add(node);
    }

    private boolean isFree(double x, double y) {
        return DoubleStream.of(-12, 12)
                        .allMatch(by -> Ground.isLandAt(x + by, y + by) && Ground.isLandAt(x + by, y - by))
                && pond.distance(x, y) > 1.4
                && pond.distance(x, y - 24) > 1.2
                && standing.children().stream()
                        .allMatch(other -> Math.hypot(other.x() - x, other.y() - y) > 26
                                && !(Math.abs(other.x() - x) < 16 && Math.abs(other.y() - y) < 40));
    }
}
