package dev.sheaf.assets.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.scene3d.Bounds3D;
import dev.sheaf.scene3d.ContentNode3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.Part3D;
import dev.sheaf.scene3d.Scene3D;
import java.util.List;
import java.util.stream.Stream;

/** Looks into loaded models. */
final class Trees {
    private Trees() {}

    static Scene3D scene(GltfScene model) {
        Scene3D scene = new Scene3D();
        scene.add(model.createNode());
        return scene;
    }

    static Stream<Node3D> nodes(Node3D root) {
        return Stream.concat(Stream.of(root), root.children().stream().flatMap(Trees::nodes));
    }

    static List<Part3D> parts(GltfScene model) {
        return nodes(model.createNode())
                .flatMap(node -> node instanceof ContentNode3D content ? content.parts().stream() : Stream.empty())
                .toList();
    }

    /** Takes the least x, y and z, and then the greatest. */
    static void assertBounds(GltfScene model, double... expected) {
        Bounds3D box = model.createNode().sceneBounds();
        assertThat(new double[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()})
                .containsExactly(expected, within(1e-4));
    }
}
