package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

/** A mesh with its material. A node draws one or several. */
public record Part3D(Mesh3D mesh, Material3D material) {
    public Part3D {
        requireNonNull(mesh);
        requireNonNull(material);
    }
}
