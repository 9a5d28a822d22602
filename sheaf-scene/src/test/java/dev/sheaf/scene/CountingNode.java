package dev.sheaf.scene;

import java.util.List;

/** A square about its origin that counts what a scene asks of it, and logs when it is drawn. */
final class CountingNode extends ContentNode {
    int measured;
    int emitted;

    private final Painter painter;

    CountingNode() {
        painter = (canvas, tint) -> canvas.fillRect(-5, -5, 10, 10, tint);
    }

    CountingNode(String name, List<String> log) {
        setName(name);
        painter = (canvas, tint) -> log.add(name);
    }

    @Override
    protected void readBounds(Bounds bounds) {
        measured++;
        bounds.include(-5, -5, 5, 5);
    }

    @Override
    protected void emit(RenderQueue queue) {
        emitted++;
        queue.add(painter);
    }
}
