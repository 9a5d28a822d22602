package dev.sheaf.pixels;

import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.sheaf.Batch;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.Rect;
import dev.sheaf.scene.Bounds;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.ContentNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.RenderQueue;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A node that calls its scene from one of its callbacks is refused or obeyed, and the next frame is right. */
class SceneReentryTest {
    private static final int SIDE = 32;
    private static final Image IMAGE = Pictures.noise(8, 8, 1);
    private static final List<Consumer<Stage>> CALLS = List.of(
            stage -> stage.scene.nodeAt(4, 4),
            Stage::draw,
            stage -> stage.scene.advance(1),
            stage -> stage.scene.nextChange(),
            stage -> stage.sprite.setPosition(9, 20),
            stage -> stage.sprite.setRotation(1),
            stage -> stage.sprite.setOpacity(0.5),
            stage -> stage.sprite.remove(),
            stage -> stage.caller.remove(),
            stage -> stage.caller.add(stage.sprite));

    private enum Callback {
        READ_BOUNDS,
        EMIT,
        CONTAINS,
        ADVANCE,
        PAINTER
    }

    /** A square that does something in the next call of one callback. */
    private static final class Caller extends ContentNode {
        private Callback when = Callback.ADVANCE;
        private Runnable action = () -> {};

        void once(Callback callback, Runnable next) {
            when = callback;
            action = next;
            changed();
            wake();
        }

        private void reach(Callback callback) {
            if (callback == when) {
                Runnable due = action;
                action = () -> {};
                due.run();
            }
        }

        @Override
        protected void readBounds(Bounds bounds) {
            reach(Callback.READ_BOUNDS);
            bounds.include(0, 0, 8, 8);
        }

        @Override
        protected void emit(RenderQueue queue) {
            reach(Callback.EMIT);
            queue.add((canvas, tint) -> {
                reach(Callback.PAINTER);
                canvas.fillRect(0, 0, 8, 8, Color.WHITE);
            });
        }

        @Override
        protected boolean contains(double x, double y) {
            reach(Callback.CONTAINS);
            return true;
        }

        @Override
        protected double advance(double seconds) {
            reach(Callback.ADVANCE);
            return Double.POSITIVE_INFINITY;
        }
    }

    private static final class Stage {
        final Scene scene = new Scene();
        final Caller caller = scene.add(new Node()).add(new Caller());
        final Node sprite = scene.add(new Node()).add(new SpriteNode(IMAGE)).setPosition(20, 20);

        void draw() {
            scene.draw(new Batch(SIDE, SIDE).canvas());
        }

        void pickAndDraw() {
            scene.nodeAt(4, 4);
            draw();
        }
    }

    @AnyBackend
    void eachCallFromEachCallbackLeavesThePictureThatTheGettersDescribe(Gpu gpu) {
        for (Callback callback : Callback.values()) {
            for (Consumer<Stage> call : CALLS) {
                Stage stage = new Stage();
                stage.draw();
                stage.sprite.moveBy(2, 0);
                stage.caller.once(callback, () -> call.accept(stage));
                Stage expected = new Stage();
                expected.sprite.moveBy(2, 0);

                if (callback == Callback.ADVANCE || callback == Callback.PAINTER) {
                    stage.pickAndDraw();
                    call.accept(expected);
                } else {
                    assertThatIllegalStateException()
                            .isThrownBy(stage::pickAndDraw)
                            .withMessageStartingWith("Caller cannot change, draw or pick in its scene");
                    expected.sprite.setRotation(stage.sprite.rotation()).setOpacity(stage.sprite.opacity());
                }

                assertIdentical(
                        "reentry-" + callback + "-" + CALLS.indexOf(call),
                        gpu.shared().render(SIDE, SIDE, stage.scene::draw),
                        gpu.shared().render(SIDE, SIDE, expected.scene::draw));
            }
        }
    }

    @Test
    void readBoundsMayMeasureAnyNodeThatDoesNotHoldItsOwn() {
        Stage stage = new Stage();
        stage.caller.once(Callback.READ_BOUNDS, stage.sprite::bounds);
        stage.draw();

        stage.caller.once(Callback.READ_BOUNDS, stage.scene.root()::bounds);
        assertThatIllegalStateException().isThrownBy(stage::draw).withMessageContaining("bounds that include its own");
        assertThat(stage.scene.nodeAt(4, 4)).contains(stage.caller);
    }

    @Test
    void aTreeInNoSceneIsMeasuredAsItWasBeforeItsNodesChangedIt() {
        Node top = new Node();
        Caller first = top.add(new Caller());
        Node second = top.add(new Caller()).setPosition(8, 0);
        first.once(Callback.READ_BOUNDS, second::remove);

        assertThat(top.bounds()).isEqualTo(Rect.of(0, 0, 16, 8));
        assertThat(top.bounds()).isEqualTo(Rect.of(0, 0, 8, 8));
    }

    @Test
    void aMirrorThatNeverStopsIsRefused() {
        Stage stage = new Stage();
        Node mirror = stage.scene.add(new CanvasNode(stage.scene::draw));

        assertThatIllegalStateException().isThrownBy(stage::draw).withMessageContaining("more than 64 deep");
        mirror.remove();
        stage.draw();
    }
}
