package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Color;
import java.util.function.Supplier;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class Node3DTest {
    private static final Mesh3D CUBE = Mesh3D.box(2, 2, 2);

    private final Scene3D scene = new Scene3D();

    @Test
    void transformsComposeAsMatricesDo() {
        Matrix4d shear = new Matrix4d().translation(1, 2, 3).m10(0.5).m22(-2);
        Node3D parent = scene.add(new Node3D())
                .setPosition(1e6, 2, 3)
                .setRotation(0.1, 0.2, 0.3)
                .setScale(2, 3, -4);
        Node3D child = parent.add(new Node3D()).setTransform(shear);
        Matrix4d expected = new Matrix4d()
                .translation(1e6, 2, 3)
                .rotateY(0.1)
                .rotateX(0.2)
                .rotateZ(0.3)
                .scale(2, 3, -4)
                .mul(shear);

        assertThat(child.sceneTransform(new Matrix4d()).equals(expected, 1e-9)).isTrue();
        parent.remove();
        parent.moveBy(0, 5, 0);
        assertThat(child.sceneTransform(new Matrix4d()).equals(expected.translateLocal(0, 5, 0), 1e-9))
                .isTrue();
    }

    @Test
    void aTreeMayBeVeryDeep() {
        Node3D tip = scene.root();
        for (int i = 0; i < 20_000; i++) {
            tip = tip.add(new MeshNode3D(CUBE, Material3D.DEFAULT)).setPosition(1, 0, 0);
        }
        tip.setName("tip");

        assertThat(scene.bounds())
                .isEqualTo(new Bounds3D(0, -1, -1, 20_001, 1, 1))
                .isEqualTo(scene.root().sceneBounds());
        assertThat(scene.root().find("tip")).contains(tip);
        scene.root().children().get(0).remove();
        assertThat(scene.instanceCount()).isZero();
        assertThat(tip.sceneTransform(new Matrix4d()).m30()).isEqualTo(20_000);
    }

    @Test
    void cyclesAndProjectionsAreRefused() {
        Node3D top = new Node3D();
        Node3D below = top.add(new Node3D()).add(new Node3D());

        assertThatThrownBy(() -> below.add(top)).hasMessageContaining("its own ancestor");
        assertThatThrownBy(() -> below.add(below)).hasMessageContaining("its own ancestor");
        assertThatThrownBy(() -> below.add(scene.root())).hasMessageContaining("root");
        assertThatThrownBy(() -> below.setTransform(new Matrix4d().perspective(1, 1, 1, 2)))
                .hasMessageContaining("affine");
        assertThatThrownBy(() -> new MeshBatchNode3D(CUBE, Material3D.DEFAULT).reserve(Integer.MAX_VALUE))
                .hasMessageContaining("at most 67108864 instances");
    }

    @Test
    void nodesWithEqualMaterialsShareAGroup() {
        for (int i = 0; i < 100; i++) {
            scene.add(new MeshNode3D(CUBE, Material3D.of(0xFF102030).withDoubleSided(true)))
                    .setTint(Color.BLACK + i);
        }
        assertThat(scene.instanceCount()).isEqualTo(100);
        assertThat(scene.table.groups.limit()).isEqualTo(1);
    }

    @Test
    void blendedNodesAreListedInTheTreesOrderInTheSceneThatHasThem() {
        Supplier<MeshNode3D> glass = () -> new MeshNode3D(CUBE, Material3D.of(0x80FFFFFF));
        MeshNode3D first = scene.add(glass.get());
        MeshNode3D last = scene.add(glass.get());
        MeshNode3D leaving = scene.add(glass.get());
        scene.refresh();
        MeshNode3D between = first.add(glass.get());
        Scene3D other = new Scene3D();
        other.add(leaving);
        other.refresh();
        scene.refresh();

        assertThat(scene.table.blended.inOrder()).containsExactly(first, between, last);
        assertThat(other.table.blended.inOrder()).containsExactly(leaving);
        scene.add(first);
        scene.refresh();
        assertThat(scene.table.blended.inOrder()).containsExactly(last, first, between);
    }
}
