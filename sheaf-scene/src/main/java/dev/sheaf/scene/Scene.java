package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Canvas;
import dev.sheaf.ThreadGuard;
import dev.sheaf.ThreadGuard.Turn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tree of nodes, and its clock. Build it, move its nodes, and draw it: it batches, culls and caches by itself, and a frame
 * costs what has changed in it.
 *
 * <pre>{@code
 * Scene scene = new Scene();
 * SpriteNode hero = scene.add(new SpriteNode(image));
 * Camera camera = new Camera(800, 600);
 *
 * hero.moveBy(2, 0);
 * scene.advance(1.0 / 60);
 * renderer.render(target, canvas -> scene.draw(canvas, camera));
 * }</pre>
 *
 * <p>One thread at a time may use a scene. If the calls of two overlap, one throws {@link IllegalStateException}.
 */
@SuppressWarnings("try") // a turn is only held
public final class Scene {
    final ThreadGuard guard = new ThreadGuard("a scene");
    final Timeline timeline = new Timeline();
    final TargetGroups targets = new TargetGroups();

    private final Node root = new Node();
    private final Refresher refresher = new Refresher();

    /** A node's drawing may draw the scene again, as a mirror does, and then needs another. */
    private final Deque<Player> players = new ArrayDeque<>();

    private int drawing;
    private double time;

    /** Makes an empty scene, at the time zero. */
    public Scene() {
        root.scene = this;
    }

    /** Returns the node that all others descend from. */
    public Node root() {
        return root;
    }

    /** {@linkplain Node#add Adds} a node to the root, and returns it. */
    public <T extends Node> T add(T node) {
        return root.add(node);
    }

    /** Returns the time in seconds. */
    public double time() {
        return time;
    }

    /** Moves the clock on, and with it animations and particles, also those that are out of sight. */
    public void advance(double seconds) {
        setTime(time + seconds);
    }

    /** Sets the clock, which may go back. */
    public void setTime(double seconds) {
        try (Turn turn = guard.enter()) {
            if (!Double.isFinite(seconds)) {
                throw new IllegalArgumentException("A scene's time must be finite, but got " + seconds);
            }
            timeline.settle(this, time);
            if (seconds < time) {
                timeline.rewind();
            }
            time = seconds;
            timeline.advance(this, seconds);
        }
    }

    /** Returns the time at which the scene next changes by itself, or infinity, for a loop that sleeps until then. */
    public double nextChange() {
        try (Turn turn = guard.enter()) {
            timeline.settle(this, time);
            return timeline.next() >= Double.MAX_VALUE ? Double.POSITIVE_INFINITY : Math.max(time, timeline.next());
        }
    }

    /** Draws the scene in the canvas's current coordinates. Parallax is measured from the picture's centre. */
    public void draw(Canvas canvas) {
        play(canvas, null);
    }

    /** Draws the scene as a camera sees it. */
    public void draw(Canvas canvas, Camera camera) {
        play(canvas, requireNonNull(camera));
    }

    /**
     * Returns the topmost node that draws at a point of the canvas, as a camera sees the scene. Hidden nodes and what clips
     * cut away are not hit. A sprite is hit anywhere in its trimmed frame, and a shape or a mesh within its outline.
     */
    public Optional<Node> nodeAt(Camera camera, double x, double y) {
        return pick(requireNonNull(camera), x, y, 1).stream().findFirst();
    }

    /** Returns the same for a point of the scene, with parallax as seen from its origin. */
    public Optional<Node> nodeAt(double x, double y) {
        return pick(null, x, y, 1).stream().findFirst();
    }

    /** Returns every node that {@link #nodeAt(Camera, double, double)} could hit, topmost first. */
    public List<Node> nodesAt(Camera camera, double x, double y) {
        return pick(requireNonNull(camera), x, y, Integer.MAX_VALUE);
    }

    /** Returns every node that {@link #nodeAt(double, double)} could hit, topmost first. */
    public List<Node> nodesAt(double x, double y) {
        return pick(null, x, y, Integer.MAX_VALUE);
    }

    private List<Node> pick(@Nullable Camera camera, double x, double y, int most) {
        try (Turn turn = guard.enter()) {
            refresh();
            return new Picker(x, y).pick(root, camera, most);
        }
    }

    private void play(Canvas canvas, @Nullable Camera camera) {
        try (Turn turn = guard.enter()) {
            refresh();
            if (!root.isVisible()) {
                return;
            }
            Player player = players.isEmpty() ? new Player() : players.pop();
            drawing++;
            try {
                if (drawing == 1) {
                    targets.draw(player);
                }
                player.draw(root, canvas, camera);
            } finally {
                drawing--;
                players.push(player);
            }
        }
    }

    /** Queues that are being played refer to the caches, so what a drawing changes shows from the next one on. */
    private void refresh() {
        if (drawing == 0) {
            if (guard.hasClashed()) {
                // A refused setter has changed its node, and told no cache.
                guard.forgetClash();
                for (Node node = root; node != null; node = Tree.next(node, root)) {
                    node.reportAll();
                }
            }
            timeline.settle(this, time);
            timeline.prepare(time);
            refresher.refresh(root);
        }
    }
}
