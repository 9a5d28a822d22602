package dev.sheaf.benchmarks.nodes;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.CpuSpriteBatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.utils.Align;
import dev.sheaf.benchmarks.nodes.World.Item;
import dev.sheaf.benchmarks.nodes.World.Mover;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.GdxAtlas;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Scene;
import java.util.Arrays;

/**
 * The world on scene2d, tuned by hand: one atlas, the largest batch, a transform only on groups that are turned, culling
 * areas with bounds that are worked out ahead of time, and no call of {@code act}. A turned group flushes a {@code
 * SpriteBatch}, and has a {@code CpuSpriteBatch} transform its vertices, so both are tried.
 */
final class GdxNodes extends GdxPeer {
    private final World world;
    private final SpriteBatch batch;
    private final TextureRegion[] regions;
    private final Rectangle view = new Rectangle(0, 0, Scene.WIDTH, Scene.HEIGHT);
    private final Group root = new CullingGroup(view);
    private final Actor[] actors;

    GdxNodes(PeerContext context, World world, BatchKind kind, boolean gl30) {
        super(context, gl30);
        this.world = world;
        batch = kind.premultiplied();
        regions = GdxAtlas.pack(world.images);
        // libGDX's y runs up. With its regions flipped, row 0 of its target is the top of the same picture.
        Arrays.stream(regions).forEach(region -> region.flip(false, true));
        actors = new Actor[world.items.size()];
        for (int i = 0; i < actors.length; i++) {
            Item item = world.items.get(i);
            Group parent = item.parent() == World.ROOT ? root : (Group) actors[item.parent()];
            actors[i] = actor(item, parent);
            parent.addActor(actors[i]);
        }
        measure();
        for (int i = 0; i < actors.length; i++) {
            place(actors[i], world.items.get(i).x(), world.items.get(i).y());
        }
    }

    @Override
    public String backend() {
        return super.backend() + (batch instanceof CpuSpriteBatch ? "-cpu-batch" : "");
    }

    @Override
    protected void draw(int number) {
        double swing = World.swing(number);
        for (Mover mover : world.movers) {
            place(actors[mover.item()], mover.xAt(swing), mover.yAt(swing));
        }
        view.setCenter((float) World.cameraX(number), (float) World.cameraY(number));
        batch.getProjectionMatrix().setToOrtho2D(view.x, view.y, view.width, view.height);
        clear(World.BACKGROUND);
        batch.begin();
        root.draw(batch, 1);
        batch.end();
    }

    @Override
    public int drawCalls() {
        return batch.renderCalls;
    }

    @Override
    protected void dispose() {
        batch.dispose();
        regions[0].getTexture().dispose();
    }

    private Actor actor(Item item, Group parent) {
        if (item.isSprite()) {
            return new RegionActor(regions[item.image()], item.size());
        }
        boolean turned = item.radians() != 0;
        Group group = parent instanceof CullingGroup && !turned ? new CullingGroup(view) : new Group();
        group.setTransform(turned);
        group.setRotation((float) Math.toDegrees(item.radians()));
        return group;
    }

    /** Sizes each group to hold its children wherever they move. Culling ignores a turn, so the size allows for that too. */
    private void measure() {
        double[] strays = new double[actors.length];
        Arrays.stream(world.movers).forEach(mover -> strays[mover.item()] = World.RANGE);
        for (int i = actors.length - 1; i >= 0; i--) {
            Item item = world.items.get(i);
            Actor actor = actors[i];
            double cos = Math.abs(Math.cos(item.radians()));
            double sin = Math.abs(Math.sin(item.radians()));
            double width = cos * actor.getWidth() + sin * actor.getHeight();
            double height = sin * actor.getWidth() + cos * actor.getHeight();
            actor.setSize((float) width, (float) height);
            actor.setOrigin(Align.center);
            Group parent = actor.getParent();
            parent.setSize((float) Math.max(parent.getWidth(), width + 2 * (Math.abs(item.x()) + strays[i])), (float)
                    Math.max(parent.getHeight(), height + 2 * (Math.abs(item.y()) + strays[i])));
        }
    }

    /** An actor is placed by its corner, from its parent's. */
    private static void place(Actor actor, double x, double y) {
        Group parent = actor.getParent();
        actor.setPosition(
                (float) x + parent.getOriginX() - actor.getOriginX(),
                (float) y + parent.getOriginY() - actor.getOriginY());
    }

    /** A group with no turn in or above it. Its parent moves it to the world's coordinates while it draws. */
    private static final class CullingGroup extends Group {
        private final Rectangle view;
        private final Rectangle area = new Rectangle();

        CullingGroup(Rectangle view) {
            this.view = view;
            setTransform(false);
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            area.set(view.x - getX(), view.y - getY(), view.width, view.height);
            boolean whollySeen = area.contains(0, 0) && area.contains(getWidth(), getHeight());
            setCullingArea(whollySeen ? null : area);
            super.draw(batch, parentAlpha);
        }
    }

    /** Does less than scene2d's {@code Image}, which also checks its layout and packs its colour for each draw. */
    private static final class RegionActor extends Actor {
        private final TextureRegion region;

        RegionActor(TextureRegion region, float size) {
            this.region = region;
            setSize(size, size);
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            batch.draw(region, getX(), getY(), getWidth(), getHeight());
        }
    }
}
