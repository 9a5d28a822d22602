package dev.sheaf.benchmarks.stage;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.NinePatchDrawable;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import dev.sheaf.benchmarks.race.Scene;
import dev.sheaf.benchmarks.race.Workload;
import dev.sheaf.benchmarks.sprites.Discs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Twelve panels, each with a title and a scroll pane of items. An item is a transformed group of a nine-patch, one of eight
 * icons and a label, so the interface has ten textures. A fifth of the items rock.
 */
final class GdxStage extends GdxPeer {
    private static final int COLUMNS = 4;
    private static final int ROWS = 3;
    private static final int PANEL_WIDTH = Scene.WIDTH / COLUMNS;
    private static final int PANEL_HEIGHT = Scene.HEIGHT / ROWS;
    private static final int MARGIN = 10;
    private static final int TITLE = 30;

    private final BatchKind kind;
    private final SpriteBatch batch;
    private final Stage stage;
    private final SplittableRandom random;
    private final BitmapFont font = new BitmapFont();
    private final Label.LabelStyle lettering = new Label.LabelStyle(font, Color.WHITE);
    private final NinePatchDrawable patch = new NinePatchDrawable(new NinePatch(upload(Discs.of(-1)), 8, 8, 8, 8));
    private final Texture[] icons = new Texture[8];
    private final List<ScrollPane> panes = new ArrayList<>();
    private final List<Group> rocking = new ArrayList<>();

    GdxStage(PeerContext context, Workload work, BatchKind kind, boolean gl30) {
        super(context, gl30);
        this.kind = kind;
        random = new SplittableRandom(work.seed());
        Arrays.setAll(icons, i -> upload(Discs.of(random.nextInt())));
        batch = kind.create();
        stage = new Stage(new ScreenViewport(), batch);
        // Row 0 of the target is the top of the picture.
        stage.getCamera().up.set(0, -1, 0);
        stage.getCamera().direction.set(0, 0, 1);
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            Table panel = panel(i, (work.count() + i) / (COLUMNS * ROWS));
            int row = i / COLUMNS;
            panel.setBounds(i % COLUMNS * PANEL_WIDTH, row * PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT);
            panel.validate();
            stage.addActor(panel);
        }
    }

    @Override
    public String renderer() {
        return kind.renderer;
    }

    @Override
    protected void draw(int number) {
        for (int i = 0; i < panes.size(); i++) {
            panes.get(i).setScrollPercentY(0.5f + 0.5f * MathUtils.sin(i + number % 6283 / 50f));
            panes.get(i).updateVisualScroll();
        }
        for (int i = 0; i < rocking.size(); i++) {
            rocking.get(i).setRotation(12 * MathUtils.sin(i + number % 6283 / 10f));
        }
        clear(0xFF101820);
        stage.draw();
    }

    @Override
    public int drawCalls() {
        return batch.renderCalls;
    }

    @Override
    protected void dispose() {
        batch.dispose();
        font.dispose();
        patch.getPatch().getTexture().dispose();
        Stream.of(icons).forEach(Texture::dispose);
    }

    /** The items are of a size at which they fill the pane, with about a tenth more to scroll to. */
    private Table panel(int number, int items) {
        float width = PANEL_WIDTH - 2 * MARGIN;
        float height = 1.1f * (PANEL_HEIGHT - 2 * MARGIN - TITLE);
        int across = Math.max(1, (int) Math.round(Math.sqrt(items * width / height)));
        int down = Math.max(1, (items + across - 1) / across);
        Table grid = new Table();
        for (int i = 0; i < items; i++) {
            grid.add(item(width / across, height / down));
            if ((i + 1) % across == 0) {
                grid.row();
            }
        }
        ScrollPane pane = new ScrollPane(grid);
        pane.setScrollingDisabled(true, false);
        panes.add(pane);
        Table panel = new Table().background(patch.tint(Color.SLATE)).pad(MARGIN);
        panel.add(new Label("Chest " + (number + 1), lettering)).height(TITLE).row();
        panel.add(pane).grow();
        return panel;
    }

    private Group item(float width, float height) {
        Image frame = new Image(patch);
        frame.setColor(Color.DARK_GRAY);
        frame.setBounds(1, 1, width - 2, height - 2);
        Image icon = new Image(icons[random.nextInt(icons.length)]);
        icon.setBounds(0.3f * width, 0.35f * height, 0.55f * width, 0.55f * height);
        Label count = new Label(Integer.toString(random.nextInt(1, 1000)), lettering);
        count.setPosition(4, 2);
        Group item = new Group();
        item.setSize(width, height);
        item.setOrigin(width / 2, height / 2);
        Stream.of(frame, icon, count).forEach(item::addActor);
        if (random.nextInt(5) == 0) {
            rocking.add(item);
        }
        return item;
    }
}
