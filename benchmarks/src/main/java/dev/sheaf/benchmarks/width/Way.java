package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.benchmarks.awt.GraphicsScene;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.peers.SkiaPeer;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.benchmarks.race.SheafDrawing;
import dev.sheaf.gpu.Backend;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Who draws a feature, and through what. A peer follows the ways that it is measured against. */
enum Way {
    CANVAS,
    BATCH,
    SCENE,
    CHURN,
    SKIA,
    GRAPHICS2D,
    JAVA2D,
    /** Sheaf's batch for libGDX, or its canvas in libGDX's frame for what a batch cannot say. */
    GDX,
    LIBGDX,
    /** A stage on which a hundredth of the actors are replaced in each frame. */
    GDX_STAGE,
    LIBGDX_STAGE,
    /** {@code sheaf render}, from a file to a PNG file. */
    CLI,
    SKIA_SVG,
    /** {@code rsvg-convert} or {@code tmxrasterizer}, from start to exit. */
    PROGRAM;

    /** Returns its set-ups, of which the fastest counts. There is none if it has no word for the feature. */
    List<Supplier<Contender>> setUps(Crowd crowd, PeerContext context, Backend backend) {
        Feature feature = crowd.feature;
        GraphicsScene graphics = new GraphicsScene(crowd::awt);
        return switch (this) {
            case CANVAS -> sheaf(backend, crowd::canvas);
            case BATCH -> sheaf(backend, crowd::batch);
            case SCENE, CHURN -> sheaf(backend, () -> crowd.scene(this == CHURN));
            case SKIA -> SkiaPeer.setUps(context, "", crowd::skia);
            case GRAPHICS2D -> sheaf(backend, graphics::sheaf);
            case JAVA2D -> graphics.peers().subList(0, 1);
            case GDX ->
                feature.inBatch()
                        .map(items ->
                                GdxPeer.setUps(gl30 -> GdxCrowd.drawn(context, gl30, BatchKind.SHEAF, crowd, items)))
                        .orElse(List.of(() -> GdxCrowd.onCanvas(context, crowd)));
            case LIBGDX ->
                feature.inGdx()
                        .map(items ->
                                GdxPeer.setUps(gl30 -> GdxCrowd.drawn(context, gl30, BatchKind.STOCK, crowd, items)))
                        .orElse(List.of());
            case GDX_STAGE, LIBGDX_STAGE -> {
                BatchKind kind = this == GDX_STAGE ? BatchKind.SHEAF : BatchKind.STOCK;
                yield feature.inBatch()
                        .map(items -> GdxPeer.setUps(gl30 -> GdxCrowd.staged(context, gl30, kind, crowd, items)))
                        .orElse(List.of());
            }
            case CLI -> List.of(() -> Conversion.bySheaf(crowd, backend));
            case SKIA_SVG -> feature.inSkiasSvg() ? List.of(() -> Conversion.bySkia(crowd)) : List.of();
            case PROGRAM -> List.of(() -> Conversion.byProgram(crowd));
        };
    }

    private static List<Supplier<Contender>> sheaf(Backend backend, Supplier<ObjIntConsumer<Canvas>> drawing) {
        return List.of(() -> SheafDrawing.of(backend, drawing.get()));
    }
}
