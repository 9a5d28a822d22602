package dev.sheaf.scene3d;

import dev.sheaf.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/** A scene that is edited at random, and can be built again from what its nodes say of themselves. */
final class RandomTree {
    private static final List<Mesh3D> MESHES =
            List.of(Mesh3D.box(1, 0.6, 0.8), Mesh3D.sphere(0.6, 6), Mesh3D.cylinder(0.5, 0.2, 1, 5));

    final Scene3D scene = lit(new Scene3D(64));

    private final SplittableRandom random;
    private final List<Node3D> nodes = new ArrayList<>(List.of(scene.root()));

    RandomTree(long seed) {
        random = new SplittableRandom(seed);
    }

    void edit() {
        Node3D node = nodes.get(random.nextInt(nodes.size()));
        Node3D other = nodes.get(random.nextInt(nodes.size()));
        switch (node == scene.root() ? random.nextInt(4) : random.nextInt(13)) {
            case 0 -> add(node, new Node3D());
            case 1, 2 -> add(node.scene().isPresent() ? node : scene.root(), new MeshNode3D(parts()));
            case 3 -> add(node, new MeshBatchNode3D(parts()));
            case 4 -> place(node);
            case 5 -> node.setVisible(random.nextInt(3) > 0);
            case 6 -> node.setTint(color());
            case 7 -> node.remove();
            case 8 -> {
                if (Stream.iterate(other, Objects::nonNull, at -> at.parent().orElse(null))
                        .noneMatch(node::equals)) {
                    other.add(node);
                }
            }
            case 9 -> scene.add(node);
            default -> {
                if (node instanceof MeshBatchNode3D batch && random.nextInt(4) > 0) {
                    editCopies(batch);
                } else if (node instanceof ContentNode3D content) {
                    content.setParts(parts())
                            .setCastsShadow(random.nextBoolean())
                            .setReceivesShadow(random.nextBoolean());
                }
            }
        }
    }

    /** Adds and removes enough instances that the table closes its holes. */
    void churn() {
        MeshBatchNode3D crowd = scene.add(new MeshBatchNode3D(parts()));
        for (int i = 0; i < 1500; i++) {
            crowd.add(i, 0, 0);
        }
        scene.bounds();
        for (int i = 0; i < 8; i++) {
            add(scene.root(), new MeshNode3D(parts()));
        }
        scene.bounds();
        crowd.remove();
    }

    Scene3D afresh() {
        Scene3D fresh = lit(new Scene3D());
        scene.root().children().forEach(child -> fresh.add(copy(child)));
        return fresh;
    }

    private static Scene3D lit(Scene3D scene) {
        scene.lighting().setShadowMapSize(256);
        return scene;
    }

    private static Node3D copy(Node3D node) {
        Node3D copy = new Node3D();
        if (node instanceof ContentNode3D content) {
            ContentNode3D same =
                    content instanceof MeshBatchNode3D batch ? copy(batch) : new MeshNode3D(content.parts());
            copy = same.setCastsShadow(content.castsShadow()).setReceivesShadow(content.receivesShadow());
        }
        for (Node3D child : node.children()) {
            copy.add(copy(child));
        }
        return copy.setTransform(node.transform(new Matrix4d()))
                .setVisible(node.isVisible())
                .setTint(node.tint());
    }

    private static MeshBatchNode3D copy(MeshBatchNode3D batch) {
        MeshBatchNode3D copy = new MeshBatchNode3D(batch.parts());
        for (int i = 0; i < batch.size(); i++) {
            copy.setTint(copy.add(batch.transform(i, new Matrix4d())), batch.tint(i));
        }
        return copy;
    }

    private void add(Node3D parent, Node3D child) {
        nodes.add(place(parent.add(child)));
        if (child instanceof MeshBatchNode3D batch) {
            editCopies(batch);
        }
    }

    private Node3D place(Node3D node) {
        return node.setPosition(offset(), offset(), offset())
                .setRotation(offset(), offset(), offset())
                .setScale(stretch(), stretch(), stretch());
    }

    private void editCopies(MeshBatchNode3D batch) {
        for (int i = 0; i < 8; i++) {
            int index = batch.size() == 0 ? -1 : random.nextInt(batch.size());
            switch (index < 0 ? 0 : random.nextInt(6)) {
                case 0, 1, 2 -> batch.add(offset(), offset(), offset(), offset(), stretch());
                case 3 -> batch.remove(index);
                case 4 -> batch.setTint(index, color());
                default -> batch.setPosition(index, offset(), offset(), offset());
            }
        }
    }

    private List<Part3D> parts() {
        int first = random.nextInt(MESHES.size());
        return IntStream.range(first, first + random.nextInt(3))
                .mapToObj(i -> new Part3D(
                        MESHES.get(i % MESHES.size()), Material3D.of(0xFF606060 + 0x9F0040 * random.nextInt(2))))
                .toList();
    }

    private int color() {
        return random.nextInt() | 0x808080 | (random.nextBoolean() ? Color.BLACK : 0x40000000);
    }

    private double offset() {
        return random.nextDouble(-3, 3);
    }

    private double stretch() {
        return random.nextDouble(0.7, 1.3) * (random.nextInt(6) == 0 ? -1 : 1);
    }
}
