package dev.sheaf.benchmarks.width;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import java.util.stream.Stream;

/** {@link Textures} in libGDX, where each is a texture. */
final class GdxTextures implements GdxItems.Sprites {
    private final Pixmap pixmap = new Pixmap(Textures.SIZE, Textures.SIZE, Pixmap.Format.RGBA8888);
    private final Color color = new Color();
    private final Texture[] textures;
    private final int side;
    private final boolean changing;

    GdxTextures(int kinds, int side, boolean changing) {
        this.side = side;
        this.changing = changing;
        textures = new Texture[kinds];
        for (int i = 0; i < kinds; i++) {
            textures[i] = new Texture(filled(i));
            textures[i].setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        }
    }

    @Override
    public void change(int frame) {
        for (int i = 0; changing && i < textures.length; i++) {
            textures[i].draw(filled(i + frame), 0, 0);
        }
    }

    @Override
    public void draw(Batch batch, int item, float x, float y) {
        batch.draw(textures[item % Feature.KINDS], x, y, side, side);
    }

    @Override
    public Actor actor(int item) {
        Image image = new Image(textures[item % Feature.KINDS]);
        image.setSize(side, side);
        return image;
    }

    @Override
    public void dispose() {
        Stream.of(textures).forEach(Texture::dispose);
        pixmap.dispose();
    }

    private Pixmap filled(int item) {
        pixmap.setColor(GdxItems.color(item, color));
        pixmap.fill();
        return pixmap;
    }
}
