package dev.sheaf.gdx;

import static dev.sheaf.gdx.InApplication.keep;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.PolygonBatch;
import com.badlogic.gdx.graphics.g2d.PolygonRegion;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer.Cell;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.math.EarClippingTriangulator;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.NinePatchDrawable;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import java.util.stream.IntStream;

/** A frame of a game, with a little of everything in libGDX that draws through a batch. */
final class Showcase {
    private final Batch batch;
    private final BitmapFont font = keep(new BitmapFont());
    private final Texture[] textures =
            IntStream.range(0, 3).mapToObj(InApplication::texture).toArray(Texture[]::new);
    private final Texture disc;

    private Showcase(Batch batch) {
        this.batch = batch;
        Pixmap pixmap = keep(new Pixmap(32, 32, Pixmap.Format.RGBA8888));
        pixmap.setColor(0xFFFFFFFF);
        pixmap.fillCircle(16, 16, 15);
        pixmap.setColor(0x405060FF);
        pixmap.fillCircle(16, 16, 12);
        disc = keep(new Texture(pixmap, true));
        disc.setFilter(TextureFilter.MipMapLinearLinear, TextureFilter.Linear);
    }

    static void draw(Batch batch) {
        Showcase game = new Showcase(batch);
        game.drawMap();
        game.drawStage();
        batch.begin();
        batch.setColor(1, 1, 1, 1);
        game.drawParticles();
        game.drawThroughShader(game.drawOffScreen());
        if (batch instanceof PolygonBatch polygons) {
            game.drawPolygons(polygons);
        }
        batch.end();
    }

    /** Returns a shader of an application's, which has a uniform and a second texture. */
    static ShaderProgram customShader() {
        ShaderProgram stock = keep(SpriteBatch.createDefaultShader());
        ShaderProgram shader = keep(new ShaderProgram(stock.getVertexShaderSource(), """
                varying vec4 v_color;
                varying vec2 v_texCoords;
                uniform sampler2D u_texture;
                uniform sampler2D u_mask;
                uniform float u_amount;
                void main() {
                    vec4 texel = v_color * texture2D(u_texture, v_texCoords);
                    gl_FragColor = mix(texel, texture2D(u_mask, v_texCoords).gbra, u_amount);
                }
                """));
        assertThat(shader.isCompiled()).as(shader.getLog()).isTrue();
        return shader;
    }

    private void drawMap() {
        TiledMap map = new TiledMap();
        for (int layer = 0; layer < 2; layer++) {
            TiledMapTileLayer tiles = new TiledMapTileLayer(24, 20, 8, 8);
            tiles.setOpacity(0.3f);
            for (int i = 0; i < 24 * 20; i += 1 + 4 * layer) {
                StaticTiledMapTile tile = new StaticTiledMapTile(new TextureRegion(textures[(i / 3 + layer) % 3]));
                tiles.setCell(
                        i % 24,
                        i / 24,
                        new Cell().setTile(tile).setRotation(i % 4).setFlipHorizontally(i % 7 == 0));
            }
            map.getLayers().add(tiles);
        }
        OrthographicCamera camera = new OrthographicCamera();
        camera.setToOrtho(false, 170, 128);
        camera.translate(3.3f, 5.7f);
        camera.update();
        OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(map, batch);
        renderer.setView(camera);
        renderer.render();
    }

    private void drawStage() {
        NinePatchDrawable patch = new NinePatchDrawable(new NinePatch(disc, 14, 14, 14, 14));
        Label.LabelStyle style = new Label.LabelStyle(font, null);
        Table rows = new Table();
        for (int i = 0; i < 12; i++) {
            rows.add(new Image(textures[i % 3])).size(20).pad(2);
            rows.add(turned(new Label("Item " + i, style), 5 * i)).size(70, 20).row();
        }
        ScrollPane pane = new ScrollPane(rows, new ScrollPane.ScrollPaneStyle(patch, null, null, null, patch));
        pane.setFadeScrollBars(false);
        pane.setBounds(10, 110, 170, 180);
        pane.validate();
        pane.setScrollY(37);
        pane.updateVisualScroll();

        Table card = new Table().background(patch);
        card.add(turned(new Label("Turned twice", style), -50)).size(80, 20).row();
        card.add(new Image(disc)).size(11);
        card.setSize(120, 90);
        Group group = turned(card, 25);
        group.setPosition(250, 150);
        group.setScale(1.1f, 0.9f);

        Stage stage = keep(new Stage(new ScreenViewport(), batch));
        stage.addActor(pane);
        stage.addActor(group);
        stage.draw();
    }

    private static Group turned(Actor actor, float degrees) {
        Group group = new Group();
        group.addActor(actor);
        group.setOrigin(30, 10);
        group.setRotation(degrees);
        return group;
    }

    private void drawParticles() {
        MathUtils.random.setSeed(1);
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.setMaxParticleCount(80);
        emitter.setSprites(Array.with(new Sprite(disc), new Sprite(textures[0])));
        emitter.setSpriteMode(ParticleEmitter.SpriteMode.random);
        emitter.getDuration().setLow(2000);
        emitter.getEmission().setHigh(80);
        emitter.getLife().setHigh(2000);
        emitter.getXScale().setHigh(6, 14);
        emitter.getTransparency().setHigh(0.7f);
        emitter.getVelocity().setActive(true);
        emitter.getVelocity().setHigh(30, 60);
        emitter.getAngle().setActive(true);
        emitter.getAngle().setHigh(0, 360);
        emitter.setPosition(340, 60);
        emitter.start();
        for (int step = 0; step < 20; step++) {
            emitter.update(0.05f);
        }
        assertThat(emitter.getActiveCount()).isGreaterThan(50);
        emitter.draw(batch);
    }

    private Texture drawOffScreen() {
        FrameBuffer buffer = keep(new FrameBuffer(Pixmap.Format.RGBA8888, 200, 150, false));
        batch.flush();
        buffer.begin();
        ScreenUtils.clear(0, 0.3f, 0, 0.8f);
        batch.draw(disc, 20, 20, 250, 250);
        batch.draw(textures[1], 200, 100, 160, 160);
        batch.flush();
        buffer.end();
        return buffer.getColorBufferTexture();
    }

    private void drawThroughShader(Texture picture) {
        // Applications bind a second texture once, and expect it to stay.
        textures[2].bind(1);
        Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
        batch.draw(picture, 10, 20, 90, 70);
        font.draw(batch, "Frame buffer", 10, 18);
        ShaderProgram shader = customShader();
        batch.setShader(shader);
        shader.setUniformi("u_mask", 1);
        shader.setUniformf("u_amount", 0.4f);
        batch.draw(picture, 110, 20, 90, 70);
        font.draw(batch, "Shader", 110, 18);
        batch.setShader(null);
    }

    private void drawPolygons(PolygonBatch polygons) {
        float[] outline = {0, 0, 8, 1, 4, 4, 7, 8, 1, 6};
        short[] triangles =
                new EarClippingTriangulator().computeTriangles(outline).toArray();
        for (int i = 0; i < 3; i++) {
            PolygonRegion region = new PolygonRegion(new TextureRegion(textures[i]), outline, triangles);
            polygons.draw(region, 210 + 20 * i, 10 + 35 * i, 20, 20, 45, 45, 1, 1, 30 * i);
        }
    }
}
