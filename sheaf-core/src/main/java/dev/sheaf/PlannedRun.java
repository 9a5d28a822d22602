package dev.sheaf;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One GPU draw call. Topology, texture, clip and vertex layout are data, so a run may have several of each;
 * they are listed in order of first use.
 *
 * @param draws what it draws, in order. Each piece that occlusion leaves of a draw is listed, with the piece as its clip, and the mask of a canvas's clip as a draw with no primitives.
 * @param material the name of the GLSL material that it runs
 * @param blend what the GPU's blend unit is set to
 * @param scissor what the GPU's scissor is set to
 * @param textureSlots the {@linkplain Image#textureSlot() slots} of the images that it samples, ascending
 * @param inLayer whether it draws on a layer's surface, and not on the picture
 * @param reason why it could not be part of an earlier run, unless it is the first
 * @param contentVersion a 64-bit key for caching the run. Other content has another, also in another batch or a copy.
 *     Appending draws to other runs does not change it; clearing the batch or moving a scissor does.
 */
public record PlannedRun(
        List<Draw> draws,
        Optional<String> material,
        BlendFactors blend,
        Stencil stencil,
        Optional<Rect> scissor,
        List<Long> textureSlots,
        boolean inLayer,
        boolean bindsPipeline,
        Optional<BreakReason> reason,
        long contentVersion) {

    public PlannedRun {
        draws = List.copyOf(draws);
        textureSlots = List.copyOf(textureSlots);
    }

    /** Returns the number of its meshes and quads. */
    public int itemCount() {
        return draws.stream().mapToInt(Draw::itemCount).sum();
    }

    public List<Topology> topologies() {
        return distinct(draw -> Stream.of(draw.topology()));
    }

    /** Returns the bounds of its clips. */
    public List<Rect> clips() {
        return distinct(draw -> draw.clip().stream());
    }

    public List<VertexLayout> vertexLayouts() {
        return distinct(draw -> draw.mesh().map(Draw.OfMesh::layout).stream());
    }

    /** Returns the paints of its meshes. */
    public List<Paint> paints() {
        return distinct(draw -> draw.mesh().map(Draw.OfMesh::paint).stream());
    }

    private <T> List<T> distinct(Function<Draw, Stream<T>> values) {
        return draws.stream().flatMap(values).distinct().toList();
    }
}
