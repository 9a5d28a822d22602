package dev.sheaf.benchmarks.text;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.sheaf.benchmarks.peers.BatchKind;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.PeerContext;

/** The text scene on libGDX: one texture for all sizes, a cache for each line, and a matrix that scrolls them. */
final class GdxText extends GdxPeer {
    private final Columns columns;
    private final SpriteBatch batch;
    private final Texture texture;
    private final BitmapFontCache[] caches;
    private final String[] shown;
    private final float[] setAt;

    GdxText(PeerContext context, Columns columns, boolean gl30) {
        super(context, gl30);
        this.columns = columns;
        batch = BatchKind.STOCK.premultiplied();
        BakedFonts baked = new BakedFonts(Columns.SIZES);
        texture = upload(baked.sheet());
        BitmapFont[] fonts = baked.on(texture);
        caches = new BitmapFontCache[columns.count];
        shown = new String[columns.count];
        setAt = new float[columns.count];
        for (int line = 0; line < caches.length; line++) {
            caches[line] = fonts[columns.style[line]].newFontCache();
            caches[line].setColor(new Color(Integer.rotateLeft(Columns.COLORS[columns.style[line]], 8)));
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Columns hands out the same string while a line stays the same
    protected void draw(int number) {
        float scroll = Columns.scroll(number);
        clear(Columns.BACKGROUND);
        batch.getTransformMatrix().setToTranslation(0, -scroll, 0);
        batch.begin();
        for (int line = 0; line < caches.length; line++) {
            String text = columns.text(line, number);
            float baseline = columns.baseline(line, scroll);
            if (text != shown[line]) {
                caches[line].setText(text, columns.x[line], baseline);
                // A position counts from where the text was set.
                setAt[line] = baseline;
                shown[line] = text;
            }
            caches[line].setPosition(0, baseline - setAt[line]);
            caches[line].draw(batch);
        }
        batch.end();
    }

    @Override
    public int drawCalls() {
        return batch.renderCalls;
    }

    @Override
    protected void dispose() {
        batch.dispose();
        texture.dispose();
    }
}
