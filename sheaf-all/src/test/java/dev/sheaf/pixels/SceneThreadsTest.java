package dev.sheaf.pixels;

import static dev.sheaf.pixels.Races.DOT;
import static dev.sheaf.pixels.Races.REFUSAL;
import static dev.sheaf.pixels.Races.ROUNDS;
import static dev.sheaf.pixels.Races.SIDE;
import static dev.sheaf.pixels.Races.race;
import static dev.sheaf.pixels.Races.x;
import static dev.sheaf.pixels.Races.y;
import static dev.sheaf.testing.Pictures.assertIdentical;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.sheaf.Batch;
import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.SpriteNode;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Material3D;
import dev.sheaf.scene3d.Mesh3D;
import dev.sheaf.scene3d.MeshNode3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Scene3D;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Two threads in one scene at once lose nothing in silence, and the next frame shows what the nodes say. */
@Timeout(300)
class SceneThreadsTest {
    @AnyBackend
    void aSceneRefusesASecondThreadAndThenShowsWhatItsNodesSay(Gpu gpu) {
        Scene scene = new Scene();
        Node dot = scene.add(new SpriteNode(DOT));
        Node other = scene.add(new SpriteNode(DOT)).setPosition(9, 9);
        List<Runnable> calls = List.of(
                () -> dot.setPosition(5, 5),
                () -> dot.setScale(8),
                () -> dot.setZ(1),
                () -> other.setVisible(false),
                () -> dot.add(new Node()),
                () -> new Node().add(dot),
                dot::remove,
                () -> scene.advance(1),
                () -> scene.nodeAt(0, 0),
                () -> scene.draw(new Batch(1, 1).canvas()));
        AtomicInteger refused = new AtomicInteger();
        Node meddler = scene.add(new CanvasNode(canvas -> calls.forEach(call -> {
            assertThatThrownBy(() -> Threads.onAnother(call)).hasMessageContaining(REFUSAL);
            refused.incrementAndGet();
        })));
        gpu.shared().render(SIDE, SIDE, scene::draw);
        assertThat(refused).hasValue(calls.size());
        meddler.remove();

        Scene fresh = new Scene();
        Stream.of(dot, other).forEach(node -> fresh.add(copyOf(node)));
        assertIdentical(
                "scene",
                gpu.shared().render(SIDE, SIDE, scene::draw),
                gpu.shared().render(SIDE, SIDE, fresh::draw));
    }

    @AnyBackend
    void nodesThatThreadsRaceToMoveAreDrawnWhereTheySay(Gpu gpu) {
        Scene scene = new Scene();
        List<SpriteNode> nodes = Stream.generate(() -> scene.add(new SpriteNode(DOT)))
                .limit(SIDE * SIDE)
                .toList();
        for (int round = 0; round < ROUNDS / 4; round++) {
            int turn = round;
            race(i -> nodes.get(i).setPosition(x(i + turn), y(i)).setTint(Color.BLACK | (i + turn) * 4099));
            Scene fresh = new Scene();
            nodes.forEach(node -> fresh.add(copyOf(node)));
            assertIdentical(
                    "scene-race",
                    gpu.shared().render(SIDE, SIDE, scene::draw),
                    gpu.shared().render(SIDE, SIDE, fresh::draw));
        }
    }

    @Test
    void meshesThatThreadsRaceToHideAreCountedAsTheySay() {
        Scene3D scene = new Scene3D();
        Mesh3D box = Mesh3D.box(1, 1, 1);
        List<MeshNode3D> nodes = Stream.generate(() -> scene.add(new MeshNode3D(box, Material3D.DEFAULT)))
                .limit(SIDE * SIDE)
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            boolean visible = round % 2 == 1;
            race(i -> nodes.get(i).setVisible(visible));
            assertThat(scene.instanceCount()).isEqualTo(visible ? nodes.size() : 0);
        }
    }

    @AnyBackend
    void a3DSceneRefusesASecondThreadWhileTheDeviceReadsIt(Gpu gpu) {
        Scene3D scene = new Scene3D();
        Node3D box = scene.add(new MeshNode3D(Mesh3D.box(1, 1, 1), Material3D.DEFAULT));
        Consumer<Canvas> view = canvas -> scene.draw(canvas, new Camera3D().lookAt(2, 2, 3, 0, 0, 0));
        Image expected = gpu.shared().render(SIDE, SIDE, view);
        Batch batch = new Batch(SIDE, SIDE);
        view.accept(batch.canvas());
        AtomicBoolean refused = new AtomicBoolean();
        CompletableFuture<Void> mover = Threads.start(() -> {
            while (!refused.get()) {
                if (catchThrowable(() -> box.setVisible(true)) != null) {
                    refused.set(true);
                }
            }
        });
        while (!refused.get()) {
            Throwable failure = catchThrowable(() -> gpu.shared().render(batch));
            if (failure != null) {
                refused.set(true);
                assertThat(failure).hasMessageContaining(REFUSAL);
            }
        }
        mover.join();

        assertThat(expected.argb(SIDE / 2, SIDE / 2)).isNotZero();
        assertIdentical("scene3d-race", gpu.shared().render(SIDE, SIDE, view), expected);
    }

    private static Node copyOf(Node dot) {
        return new SpriteNode(DOT)
                .setPosition(dot.x(), dot.y())
                .setScale(dot.scaleX())
                .setTint(dot.tint())
                .setZ(dot.z())
                .setVisible(dot.isVisible());
    }
}
