package dev.sheaf.cli.demo.game;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.cli.demo.Demo;
import dev.sheaf.cli.demo.Playable;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.Node;
import dev.sheaf.window.Input;
import dev.sheaf.window.Key;
import dev.sheaf.window.PointerButton;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The rules, the controls and the camera. With no player, as in a picture, the hero makes for the nearest gem. */
public final class Game implements Playable {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;
    static final int LIVES = 3;

    /** The global Z of what nothing may hide. */
    static final int ABOVE_ALL = 1;

    public static final Demo DEMO = new Demo(
            "game", "A small game on the scene graph, to play in a window", WIDTH, HEIGHT, renderer -> new Game());

    /** With a gradient here and a path as the pond's clip, a frame took Mesa's software drivers 500 ms of CPU and not 275. */
    private static final Image AIR = Art.paint(1, 17, (x, y) -> Color.rgb(91 + 5 * y, 155 + 4 * y, 232 + y));

    private static final double STEP = 1.0 / 60;

    /** A longer frame slows the game down, so that nobody walks through a tree. */
    private static final double LONGEST_STEP = 0.08;

    /** The game that plays itself starts again after this long, so a picture of any time is quick. */
    private static final double REPLAY_SECONDS = 60;

    private static final double REACH = 9;

    private final Camera camera = new Camera(WIDTH, HEIGHT).setZoom(3).setPixelSnapping(true);
    private Island island;
    private Hud hud;
    private int lives;

    /** The time that was last played, or NaN while there is no player. */
    private double played = Double.NaN;

    /** Where a click sent the hero. */
    private @Nullable Point goal;

    private @Nullable Node hovered;

    Game() {
        start();
    }

    @Override
    public void play(Input input, double pointerX, double pointerY, double seconds) {
        double step = Double.isNaN(played) ? 0 : Math.min(seconds - played, LONGEST_STEP);
        played = seconds;
        if (isOver() && input.wasPressed(Key.SPACE)) {
            start();
        }
        boolean clicked = input.wasPressed(PointerButton.LEFT);
        if (clicked || input.movedX() != 0 || input.movedY() != 0) {
            point(pointerX, pointerY, clicked);
        }
        int right = held(input, Key.RIGHT, Key.D) - held(input, Key.LEFT, Key.A);
        int down = held(input, Key.DOWN, Key.S) - held(input, Key.UP, Key.W);
        Hero hero = island.hero;
        if (goal != null && right == 0 && down == 0 && distance(goal.x(), goal.y()) > REACH / 2) {
            step(goal.x() - hero.x(), goal.y() - hero.y(), step);
        } else {
            goal = null;
            step(right, down, step);
        }
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        while (Double.isNaN(played) && island.scene.time() + STEP / 2 < seconds % REPLAY_SECONDS) {
            Node gem = island.gems.stream()
                    .min(Comparator.comparingDouble(each -> distance(each.x(), each.y())))
                    .orElse(island.hero);
            step(gem.x() - island.hero.x(), gem.y() - island.hero.y(), STEP);
        }
        canvas.draw(AIR, 0, 0, WIDTH, HEIGHT, Paint.DEFAULT);
        island.scene.draw(canvas, camera);
        hud.draw(canvas, island.hero, lives, Island.GEMS - island.gems.size());
    }

    /** Hit tests the scene: a tree under the pointer lights up and can be shaken, and elsewhere a click sends the hero. */
    private void point(double x, double y, boolean clicked) {
        if (hovered != null) {
            hovered.setTint(Color.WHITE);
        }
        hovered =
                island.scene.nodeAt(camera, x, y).filter(Tree.class::isInstance).orElse(null);
        if (hovered instanceof Tree tree) {
            tree.setTint(0xFFFFE890);
            if (clicked) {
                tree.shake(island.scene);
            }
        } else if (clicked) {
            goal = camera.toScene(x, y);
        }
    }

    private void start() {
        island = new Island();
        hud = new Hud(island);
        hud.say("gather the gems - walk with the arrows or a click - shake the trees");
        lives = LIVES;
        goal = null;
        camera.setPosition(island.hero.x(), island.hero.y());
    }

    private void step(double towardX, double towardY, double seconds) {
        Hero hero = island.hero;
        hero.walk(island, isOver() ? 0 : towardX, isOver() ? 0 : towardY, seconds);
        for (int i = island.gems.size() - 1; i >= 0; i--) {
            if (distance(island.gems.get(i).x(), island.gems.get(i).y()) < REACH) {
                gather(island.gems.remove(i));
            }
        }
        for (int i = 0; i < island.ghosts.size(); i++) {
            Ghost ghost = island.ghosts.get(i);
            ghost.haunt(hero, seconds);
            if (!isOver() && distance(ghost.x(), ghost.y()) < REACH && hero.hurt() && --lives == 0) {
                hud.say("the ghosts got you - press space to try again");
            }
        }
        double ease = 1 - Math.exp(-5 * seconds);
        camera.moveBy((hero.x() - camera.x()) * ease, (hero.y() - camera.y()) * ease);
        island.scene.advance(seconds);
    }

    private void gather(Node gem) {
        gem.remove();
        Effects.burst(island.scene.root(), Effects.SPARKS, gem.x(), gem.y() - 8);
        if (island.gems.isEmpty()) {
            hud.say("you found them all - press space to play again");
        }
    }

    private boolean isOver() {
        return lives == 0 || island.gems.isEmpty();
    }

    private double distance(double x, double y) {
        return Math.hypot(x - island.hero.x(), y - island.hero.y());
    }

    private static int held(Input input, Key arrow, Key letter) {
        return input.isDown(arrow) || input.isDown(letter) ? 1 : 0;
    }
}
