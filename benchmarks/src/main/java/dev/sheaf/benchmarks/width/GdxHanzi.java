package dev.sheaf.benchmarks.width;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.sheaf.Font;
import dev.sheaf.GlyphBitmap;
import dev.sheaf.ShapedText;
import dev.sheaf.benchmarks.peers.GdxPeer;
import dev.sheaf.benchmarks.peers.GlyphSheet;

/** {@link Hanzi} in libGDX: a font that is baked into one texture in advance, and a cache for each text. */
final class GdxHanzi implements GdxItems.Sprites {
    private final String[] texts;
    private final BitmapFont font;
    private final BitmapFontCache[] caches;
    private final Label.LabelStyle style;

    GdxHanzi(String[] texts, Font source) {
        this.texts = texts;
        font = bake(String.join("", texts).chars().distinct().toArray(), source);
        style = new Label.LabelStyle(font, Color.WHITE);
        caches = new BitmapFontCache[texts.length];
        for (int i = 0; i < texts.length; i++) {
            caches[i] = font.newFontCache();
            caches[i].setColor(GdxItems.color(i, new Color()));
            caches[i].addText(texts[i], 0, 0);
        }
    }

    @Override
    public void draw(Batch batch, int item, float x, float y) {
        BitmapFontCache cache = caches[item % Feature.KINDS];
        cache.setPosition(x, y);
        cache.draw(batch);
    }

    @Override
    public Actor actor(int item) {
        Label label = new Label(texts[item % Feature.KINDS], style);
        GdxItems.color(item, label.getColor());
        return label;
    }

    @Override
    public void dispose() {
        font.getRegion().getTexture().dispose();
    }

    /** The font has no height, so that texts and labels alike are placed by their baseline. */
    private static BitmapFont bake(int[] characters, Font source) {
        int cell = (int) source.size() + 4;
        int columns = (int) Math.ceil(Math.sqrt(characters.length));
        GlyphSheet sheet = new GlyphSheet(columns * cell, columns * cell);
        BitmapFont.BitmapFontData data = new BitmapFont.BitmapFontData();
        data.flipped = true;
        for (int i = 0; i < characters.length; i++) {
            ShapedText shaped = source.shape(Character.toString(characters[i]));
            GlyphBitmap ink =
                    requireNonNull(shaped.runs().get(0).source().rasterize(shaped.glyph(0), source.size(), 0, 0));
            BitmapFont.Glyph glyph = new BitmapFont.Glyph();
            glyph.id = characters[i];
            glyph.fixedWidth = true;
            sheet.put(ink, glyph, i % columns * cell + 1, i / columns * cell + 1);
            glyph.xadvance = (int) Math.round(shaped.advance());
            data.setGlyph(glyph.id, glyph);
        }
        return new BitmapFont(data, new TextureRegion(GdxPeer.upload(sheet.image())), false);
    }
}
