package dev.sheaf.benchmarks.sprites;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.sheaf.Color;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.GdxAtlas;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;
import java.util.stream.Stream;

/** The sprite scenes on libGDX's {@code SpriteBatch}, at its largest size, with colours packed ahead of time. */
final class GdxSprites extends GdxPeer {
    private final Sprites sprites;
    private final BatchKind kind;
    private final boolean atlas;
    private final SpriteBatch batch;
    private final TextureRegion[] regions;
    private final float[] colors;

    GdxSprites(PeerContext context, Sprites sprites, BatchKind kind, boolean atlas, boolean gl30) {
        super(context, gl30);
        this.sprites = sprites;
        this.atlas = atlas;
        this.kind = kind;
        batch = kind.premultiplied();
        regions = atlas && sprites.textures.length > 1
                ? GdxAtlas.pack(sprites.textures)
                : Stream.of(sprites.textures)
                        .map(image -> new TextureRegion(upload(image)))
                        .toArray(TextureRegion[]::new);
        // libGDX's y runs up. With its regions flipped, row 0 of its target is the top of the same picture.
        Stream.of(regions).forEach(region -> region.flip(false, true));
        colors = new float[sprites.tint.length];
        for (int i = 0; i < colors.length; i++) {
            int alpha = Color.alpha(sprites.tint[i]);
            int scaled = Color.multiply(sprites.tint[i], alpha * 0x010101);
            colors[i] = com.badlogic.gdx.graphics.Color.toFloatBits(
                    Color.red(scaled), Color.green(scaled), Color.blue(scaled), alpha);
        }
    }

    @Override
    public String renderer() {
        return kind.renderer + (atlas ? "" : "-no-atlas");
    }

    @Override
    protected void draw(int number) {
        clear(Sprites.BACKGROUND);
        batch.begin();
        drawEach(batch, sprites, regions, colors, Sprites.time(number));
        batch.end();
    }

    private static void drawEach(
            SpriteBatch batch, Sprites sprites, TextureRegion[] regions, float[] colors, float time) {
        int[] texture = sprites.texture;
        float[] motion = sprites.motion;
        float size = sprites.size;
        for (int i = 0; i < texture.length; i++) {
            batch.setPackedColor(colors[i]);
            batch.draw(
                    regions[texture[i]],
                    Sprites.x(motion, i, time),
                    Sprites.y(motion, i, time),
                    size / 2,
                    size / 2,
                    size,
                    size,
                    1,
                    1,
                    Sprites.radians(motion, i, time) * MathUtils.radiansToDegrees);
        }
    }

    @Override
    public int drawCalls() {
        return batch.renderCalls;
    }

    @Override
    protected void dispose() {
        batch.dispose();
        Stream.of(regions).map(TextureRegion::getTexture).distinct().forEach(Texture::dispose);
    }
}
