package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MeshBatchNode3DTest {
    private static final Mesh3D CUBE = Mesh3D.box(2, 2, 2);

    private final Scene3D scene = new Scene3D();

    @Test
    void aCopyIsPlacedLikeANode() {
        Quaterniond turn = new Quaterniond(1, 2, 3, 4);
        MeshBatchNode3D batch = scene.add(new MeshBatchNode3D(CUBE, Material3D.DEFAULT));
        batch.add(new Vector3d(1, 2, 3), turn, new Vector3d(2, 3, 4));
        batch.add(5, 6, 7, 0.5, 2);
        batch.add(8, 9, 10);
        batch.setPosition(2, -1, -2, -3);

        Matrix4d first = new Node3D()
                .setPosition(1, 2, 3)
                .setRotation(turn)
                .setScale(2, 3, 4)
                .transform(new Matrix4d());
        assertThat(batch.transform(0, new Matrix4d()).equals(first, 1e-6)).isTrue();
        assertThat(batch.transform(1, new Matrix4d())
                        .equals(new Matrix4d().translation(5, 6, 7).rotateY(0.5).scale(2), 1e-6))
                .isTrue();
        batch.remove(0);
        batch.remove(1);
        batch.setPosition(10, 0, 0);
        assertThat(scene.bounds())
                .isEqualTo(new Bounds3D(8, -3, -4, 10, -1, -2))
                .isEqualTo(batch.sceneBounds());
        assertThatThrownBy(() -> batch.setTint(1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        batch.clear();
        assertThat(scene.bounds()).isEqualTo(Bounds3D.EMPTY);
    }

    @Test
    void aCopyIsPlacedAnewAsItIsAdded() {
        MeshBatchNode3D batch = scene.add(new MeshBatchNode3D(CUBE, Material3D.DEFAULT));
        Matrix4d place = new Matrix4d().translation(5, 6, 7).rotateY(0.5).scale(2);
        List<Runnable> ways = List.of(
                () -> batch.setTransform(0, place),
                () -> batch.setTransform(0, 5, 6, 7, 0.5, 2),
                () -> batch.setTransform(0, new Vector3d(5, 6, 7), new Quaterniond().rotateY(0.5), new Vector3d(2)));

        for (Runnable way : ways) {
            batch.clear();
            batch.add(0, 0, 0);
            assertThat(scene.bounds().maxY()).isEqualTo(1);
            way.run();

            assertThat(batch.transform(0, new Matrix4d()).equals(place, 1e-6)).isTrue();
            assertThat(batch.position(0, new Vector3d())).isEqualTo(new Vector3d(5, 6, 7));
            assertThat(scene.bounds().maxY()).isEqualTo(8);
        }
    }

    @Test
    void boundsStayExactUnderRandomEdits() {
        SplittableRandom random = new SplittableRandom(1);
        MeshBatchNode3D batch = scene.add(new MeshBatchNode3D(CUBE, Material3D.DEFAULT));
        for (int round = 0; round < 200; round++) {
            for (int i = 0; i < 80; i++) {
                double x = random.nextGaussian() * 100;
                int action = batch.size() == 0 ? 0 : random.nextInt(10);
                if (action < (round < 100 ? 7 : 1)) {
                    batch.add(x, random.nextGaussian(), random.nextGaussian(), x, 1);
                } else if (action < 8) {
                    batch.remove(random.nextInt(batch.size()));
                } else {
                    batch.setPosition(random.nextInt(batch.size()), x / 2, 0, random.nextGaussian());
                }
            }
            assertThat(scene.bounds()).isEqualTo(batch.sceneBounds());
            assertThat(scene.instanceCount()).isEqualTo(batch.size());
            assertThat(scene.table.size()).isLessThanOrEqualTo(2 * batch.size() + 1024);
        }
    }
}
