package dev.sheaf.scene3d;

import java.util.List;
import org.joml.Matrix4x3d;

/** A mesh, or several, at one place. Nodes that share a mesh and a material are drawn as instances of it. */
public class MeshNode3D extends ContentNode3D {
    public MeshNode3D(Mesh3D mesh, Material3D material) {
        this(List.of(new Part3D(mesh, material)));
    }

    public MeshNode3D(List<Part3D> parts) {
        super(parts);
    }

    @Override
    final int copies() {
        return 1;
    }

    @Override
    final int readCopy(int copy, Matrix4x3d matrix) {
        matrix.set(inherited.matrix);
        return inherited.tint;
    }
}
