package dev.sheaf.gdx.example;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.RoundRect;
import dev.sheaf.gdx.GdxCanvas;
import dev.sheaf.gdx.SheafBatches;
import java.util.stream.Stream;

/** A ring of sprites from twelve textures, in one draw call, with a pane of frosted glass over it. Escape ends it. */
public final class Example extends ApplicationAdapter {
    private static final Layer FROSTED = Layer.DEFAULT.withBackdrop(Effect.blur(8));
    private static final RoundRect PANE = RoundRect.of(60, 40, 240, 120, 24);

    private final Texture[] textures = new Texture[12];
    private SpriteBatch batch;
    private BitmapFont font;
    private GdxCanvas sheaf;
    private float degrees;

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("Sheaf in libGDX");
        config.setWindowedMode(480, 360);
        config.setResizable(false);
        config.disableAudio(true);
        new Lwjgl3Application(new Example(), config);
    }

    @Override
    public void create() {
        batch = SheafBatches.spriteBatch(); // was: new SpriteBatch()
        sheaf = new GdxCanvas();
        font = new BitmapFont();
        for (int i = 0; i < textures.length; i++) {
            Pixmap disc = new Pixmap(48, 48, Pixmap.Format.RGBA8888);
            disc.setColor(new Color(Color.WHITE).fromHsv(30 * i, 0.7f, 1));
            disc.fillCircle(24, 24, 22);
            textures[i] = new Texture(disc);
            disc.dispose();
        }
    }

    @Override
    public void render() {
        degrees += 30 * Gdx.graphics.getDeltaTime();
        int drawCalls = batch.renderCalls;
        ScreenUtils.clear(Color.NAVY);
        batch.begin();
        for (int i = 0; i < textures.length; i++) {
            batch.draw(
                    textures[i],
                    216 + 130 * MathUtils.cosDeg(degrees + 30 * i),
                    156 + 130 * MathUtils.sinDeg(degrees + 30 * i));
        }
        font.draw(batch, "Draw calls: " + drawCalls, 10, 24);
        batch.end();

        sheaf.draw(480, 360, canvas -> {
            canvas.clip(PANE);
            canvas.saveLayer(FROSTED);
            canvas.fill(Paint.of(0x40FFFFFF));
            canvas.draw(sheaf.image(textures[4]), 84, 76);
            canvas.restore();
        });

        if (Gdx.input.isKeyJustPressed(Input.Keys.ESCAPE)) {
            Gdx.app.exit();
        }
    }

    @Override
    public void dispose() {
        batch.dispose();
        sheaf.dispose();
        font.dispose();
        Stream.of(textures).forEach(Texture::dispose);
    }
}
