package dev.sheaf;

import java.util.Optional;

/**
 * A draw in a {@link Batch}: one mesh, or consecutive quads of the canvas that have the same clip and pipeline.
 *
 * @param firstPrimitive where it starts among the batch's {@linkplain Batch#size() primitives}
 * @param clip the bounds of its clip, in pixels
 * @param stencil the role that {@link Batch#setStencil} gave it
 * @param mesh the details of a mesh, or nothing for {@link Topology#QUADS}
 */
public record Draw(
        Topology topology,
        int firstPrimitive,
        int primitiveCount,
        Optional<Rect> clip,
        Stencil stencil,
        Optional<OfMesh> mesh) {
    /**
     * How a mesh was drawn, and where it lies in {@link Batch#vertices()} and {@link Batch#indices()}.
     *
     * @param paint its material or other brush, colour filter and blend
     */
    public record OfMesh(
            int firstVertex,
            int vertexCount,
            int firstIndex,
            int indexCount,
            VertexLayout layout,
            Paint paint,
            Optional<ImageRegion> texture,
            Blend colorBlend,
            boolean paintAtTexCoords,
            Optional<Rect> scissor) {}

    /** Returns 1 for a mesh, and otherwise the number of quads. */
    public int itemCount() {
        return mesh.isPresent() ? 1 : primitiveCount;
    }
}
