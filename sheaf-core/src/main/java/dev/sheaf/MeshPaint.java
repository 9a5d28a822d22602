package dev.sheaf;

import org.jspecify.annotations.Nullable;

/** What shades a mesh in a {@link QuadList}: a paint with only a brush and a sampling, a texture, and the features that the mesh needs. Meshes that have equal ones share a row of paint in each draw. */
record MeshPaint(Paint paint, @Nullable ImageRegion texture, int features) {
    /** Returns the brush of what a list keeps for an entry, which is a brush, a mesh's paint or nothing. */
    static @Nullable Brush brushOf(@Nullable Object kept) {
        return kept instanceof MeshPaint mesh ? mesh.paint.brush : (Brush) kept;
    }
}
