package dev.sheaf.benchmarks.width;

import static dev.sheaf.benchmarks.race.Scene.HEIGHT;
import static dev.sheaf.benchmarks.race.Scene.WIDTH;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Contender;
import dev.sheaf.gdx.GdxCanvas;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A crowd in a frame of libGDX, which is drawn as on a window: the last row is the top. */
final class GdxCrowd extends GdxPeer {
    /** A group searches its children for the one to remove, so a stage is given many small ones. */
    private static final int GROUP = 1000;

    private final List<Disposable> owned = new ArrayList<>();
    private final IntConsumer drawing;

    private GdxCrowd(PeerContext context, boolean gl30, Function<GdxCrowd, IntConsumer> setUp) {
        super(context, gl30);
        drawing = setUp.apply(this);
    }

    static Contender onCanvas(PeerContext context, Crowd crowd) {
        return new GdxCrowd(context, false, self -> {
            GdxCanvas host = self.own(new GdxCanvas());
            ObjIntConsumer<Canvas> items = crowd.canvas();
            return frame -> host.draw(canvas -> items.accept(canvas, frame));
        });
    }

    /** Makes a call for each item. */
    static Contender drawn(
            PeerContext context, boolean gl30, BatchKind kind, Crowd crowd, Supplier<? extends GdxItems> maker) {
        return new GdxCrowd(context, gl30, self -> {
            GdxItems items = self.own(maker.get());
            Batch batch = self.batch(kind);
            return frame -> {
                items.change(frame);
                clear(Crowd.GROUND);
                items.begin(batch);
                for (int item = 0; item < crowd.count; item++) {
                    items.draw(batch, item, crowd.x(item) + Crowd.drift(frame), crowd.y(item));
                }
                items.end(batch);
            };
        });
    }

    /** Has an actor for each item, and replaces one in a hundred in each frame. */
    static Contender staged(
            PeerContext context, boolean gl30, BatchKind kind, Crowd crowd, Supplier<GdxItems.Sprites> maker) {
        return new GdxCrowd(context, gl30, self -> {
            GdxItems.Sprites items = self.own(maker.get());
            Stage stage = new Stage(new ScreenViewport(), self.batch(kind));
            ((OrthographicCamera) stage.getCamera()).setToOrtho(true, WIDTH, HEIGHT);
            for (int item = 0; item < crowd.count; item += GROUP) {
                Group group = new Group();
                group.setTransform(false);
                stage.addActor(group);
            }
            Actor[] actors = new Actor[crowd.count];
            Arrays.setAll(actors, item -> enter(stage, items.actor(item), crowd, item));
            return frame -> {
                for (int item = frame % 100; item < actors.length; item += 100) {
                    actors[item].remove();
                    actors[item] = enter(stage, items.actor(item), crowd, item);
                }
                items.change(frame);
                clear(Crowd.GROUND);
                stage.getCamera().position.x = WIDTH / 2f - Crowd.drift(frame);
                stage.draw();
            };
        });
    }

    @Override
    protected void draw(int number) {
        drawing.accept(number);
    }

    @Override
    public Image picture() {
        int[] upsideDown = super.picture().toArgb();
        int[] upright = new int[upsideDown.length];
        for (int y = 0; y < HEIGHT; y++) {
            System.arraycopy(upsideDown, (HEIGHT - 1 - y) * WIDTH, upright, y * WIDTH, WIDTH);
        }
        return Image.ofArgb(WIDTH, HEIGHT, upright);
    }

    @Override
    protected void dispose() {
        owned.forEach(Disposable::dispose);
    }

    private static Actor enter(Stage stage, Actor actor, Crowd crowd, int item) {
        actor.setPosition(crowd.x(item), crowd.y(item));
        ((Group) stage.getRoot().getChild(item / GROUP)).addActor(actor);
        return actor;
    }

    private Batch batch(BatchKind kind) {
        Batch batch = own(kind.premultiplied());
        batch.getProjectionMatrix().setToOrtho(0, WIDTH, HEIGHT, 0, 0, 1);
        return batch;
    }

    private <T extends Disposable> T own(T thing) {
        owned.add(thing);
        return thing;
    }
}
