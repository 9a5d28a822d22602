package dev.sheaf.benchmarks;

import dev.sheaf.benchmarks.awt.Calls;
import dev.sheaf.benchmarks.awt.Charts;
import dev.sheaf.benchmarks.cull.CullContest;
import dev.sheaf.benchmarks.forest.ForestScene;
import dev.sheaf.benchmarks.nodes.NodeScene;
import dev.sheaf.benchmarks.particles.ParticleScene;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contest;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.benchmarks.server.ServerContest;
import dev.sheaf.benchmarks.sprites.BatchedSprites;
import dev.sheaf.benchmarks.sprites.SpriteScene;
import dev.sheaf.benchmarks.stage.StageContest;
import dev.sheaf.benchmarks.text.TextScene;
import dev.sheaf.benchmarks.tiles.TileMapScene;
import dev.sheaf.benchmarks.ui.CardsScene;
import dev.sheaf.benchmarks.ui.WindowsScene;
import dev.sheaf.benchmarks.vector.DrawingScene;
import dev.sheaf.benchmarks.vector.PathsScene;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** Every scene, under the name that the command line knows it by. */
enum Catalog {
    SPRITES_SMALL(200_000, (context, work) -> new SpriteScene(context, work, 4, 1)),
    SPRITES_MIXED(200_000, (context, work) -> new SpriteScene(context, work, 4, 64)),
    SPRITES_LARGE(200_000, (context, work) -> new SpriteScene(context, work, 24, 1)),
    SCENE(100_000, NodeScene::moving),
    SCENE_STILL(100_000, (context, work) -> NodeScene.still(work)),
    SCENE_BATCH(100_000, (context, work) -> NodeScene.batched(work)),
    CARDS(2_000, CardsScene::new),
    WINDOWS(40, WindowsScene::new),
    TILEMAP(100_000, TileMapScene::new),
    PATHS(2_000, PathsScene::new),
    DRAWING(5_000, DrawingScene::panThenZoom),
    DRAWING_PAN(5_000, DrawingScene::pan),
    DRAWING_ZOOM(5_000, DrawingScene::zoom),
    TEXT(50_000, TextScene::new),
    PARTICLES(200_000, ParticleScene::new),
    CULL(1_000_000, (context, work) -> new CullContest(work, 100, false)),
    CULL_SORTED(1_000_000, (context, work) -> new CullContest(work, 100, true)),
    CULL_ONE(1_000_000, (context, work) -> new CullContest(work, 1, true)),
    CULL_MANY(1_000_000, (context, work) -> new CullContest(work, 50_000, false)),
    AWT_CHART(100_000, (context, work) -> Charts.of(work, 2)),
    AWT_CHART_MARKERS(100_000, (context, work) -> Charts.of(work, 0)),
    AWT_CHART_LINES(100_000, (context, work) -> Charts.of(work, 4)),
    AWT_LINES(50_000, (context, work) -> Calls.LINES.scene(work)),
    AWT_CURVES(5_000, (context, work) -> Calls.CURVES.scene(work)),
    AWT_TEXT(10_000, (context, work) -> Calls.TEXT.scene(work)),
    AWT_IMAGES(20_000, (context, work) -> Calls.IMAGES.scene(work)),
    AWT_GRADIENTS(5_000, (context, work) -> Calls.GRADIENTS.scene(work)),
    AWT_CELLS(10_000, (context, work) -> Calls.CELLS.scene(work)),
    GDX_STAGE(1_000, StageContest::new),
    GDX_SPRITES(200_000, BatchedSprites::new),
    SERVER_PNG(5_000, (context, work) -> new ServerContest(work)),
    FOREST(1_000_000, ForestScene::new);

    /** The primitives in a frame, unless the command line says otherwise. */
    final int count;

    @SuppressWarnings("ImmutableEnumChecker") // the lambdas capture nothing
    final BiFunction<PeerContext, Workload, Contest> factory;

    Catalog(int count, BiFunction<PeerContext, Workload, Contest> factory) {
        this.count = count;
        this.factory = factory;
    }

    /** Returns all but those that are only a part or a variant of another. */
    static List<Catalog> standard() {
        EnumSet<Catalog> standard = EnumSet.complementOf(
                EnumSet.of(DRAWING_PAN, DRAWING_ZOOM, SCENE_STILL, SCENE_BATCH, CULL_SORTED, CULL_ONE, CULL_MANY));
        standard.removeAll(EnumSet.range(AWT_CHART_MARKERS, AWT_CELLS));
        return List.copyOf(standard);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
