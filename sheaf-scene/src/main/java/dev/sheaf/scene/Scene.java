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
    /** Mirrors that face each other fade long before this, and a thread's stack holds many times as much. */
    private static final int MAX_NESTING = 64;

    final ThreadGuard guard = new ThreadGuard("a scene");
    final Timeline timeline = new Timeline();
    final TargetGroups targets = new TargetGroups();

    private final Node root = new Node();
    private final Refresher refresher = new Refresher();

    /** A node's drawing may draw the scene again, as a mirror does, and then needs another. */
    private final Deque<Player> players = new ArrayDeque<>();

    /** The node that is giving its bounds, its commands or a hit to a walk of the tree, which a change would derail. */
    @Nullable
    ContentNode asked;

    private boolean refusedAsked;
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
        try (Turn turn = enter()) {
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
        try (Turn turn = enter()) {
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

    /** Starts a change, a drawing or a hit test. It refuses a second thread, and a node that is being asked. */
    Turn enter() {
        Turn turn = guard.enter();
        if (asked != null) {
            turn.close();
            throw refuse(asked);
        }
        return turn;
    }

    private IllegalStateException refuse(Node node) {
        refusedAsked = true;
        return new IllegalStateException(node
                + " cannot change, draw or pick in its scene from readBounds, emit or contains; do that in advance()");
    }

    private List<Node> pick(@Nullable Camera camera, double x, double y, int most) {
        try (Turn turn = enter()) {
            refresh();
            return new Picker(x, y).pick(root, camera, most);
        }
    }

    private void play(Canvas canvas, @Nullable Camera camera) {
        try (Turn turn = enter()) {
            refresh();
            if (!root.isVisible()) {
                return;
            }
            if (drawing == MAX_NESTING) {
                throw new IllegalStateException("A scene is drawn within its own drawing more than " + MAX_NESTING
                        + " deep; the node that draws it has to stop at some depth");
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
            if (guard.hasClashed() || refusedAsked) {
                // A refused setter has changed its node, and told no cache.
                guard.forgetClash();
                refusedAsked = false;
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
