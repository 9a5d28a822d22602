package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.Font;
import dev.sheaf.Paint;
import dev.sheaf.benchmarks.peers.SkiaFont;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.Node;
import dev.sheaf.text.Typeface;
import io.github.humbleui.skija.TextBlob;
import java.awt.Color;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Labels of three Chinese characters, out of 4,000, in a font that has to be installed. */
final class Hanzi implements Feature {
    private static final String FAMILY = "WenQuanYi Micro Hei";

    private final String[] texts;
    private final Font sheaf;
    private final double baseline;
    private final TextBlob[] skia;
    private final io.github.humbleui.skija.Paint ink = new io.github.humbleui.skija.Paint();
    private final java.awt.Font awt;

    Hanzi(int kinds, float side) {
        int size = Math.max(8, Math.round(side / 3));
        Typeface face = Typeface.system(FAMILY);
        sheaf = face.font(size);
        baseline = sheaf.ascent() / (sheaf.ascent() + sheaf.descent());
        var font = SkiaFont.of(face, size).setSubpixel(true);
        try {
            awt = java.awt.Font.createFont(java.awt.Font.TRUETYPE_FONT, new ByteArrayInputStream(SkiaFont.fileOf(face)))
                    .deriveFont((float) size);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("AWT cannot read " + FAMILY, e);
        }
        SplittableRandom random = new SplittableRandom(kinds);
        texts = new String[kinds];
        skia = new TextBlob[kinds];
        for (int i = 0; i < kinds; i++) {
            texts[i] = new String(random.ints(3, 0x4E00, 0x4E00 + 4000).toArray(), 0, 3);
            skia[i] = TextBlob.makeFromPosH(font.getStringGlyphs(texts[i]), new float[] {0, size, 2 * size}, 0, font);
        }
    }

    @Override
    public void draw(Canvas canvas, int item) {
        canvas.text(texts[item % KINDS], 0, 0, sheaf, Feature.color(item));
    }

    @Override
    public Node node(int item) {
        return new LabelNode(texts[item % KINDS], sheaf).setPivot(0, baseline).setPaint(Paint.of(Feature.color(item)));
    }

    @Override
    public void draw(io.github.humbleui.skija.Canvas canvas, int item) {
        canvas.drawTextBlob(skia[item % KINDS], 0, 0, ink.setColor(Feature.color(item)));
    }

    @Override
    public void draw(Graphics2D graphics, int item) {
        graphics.setColor(new Color(Feature.color(item), true));
        graphics.setFont(awt);
        graphics.drawString(texts[item % KINDS], 0, 0);
    }

    @Override
    public String svg(int kind) {
        return "<text font-family='%s' font-size='%s' %s>%s</text>"
                .formatted(FAMILY, sheaf.size(), Feature.svgFill(kind), texts[kind]);
    }

    /** Skija gives its SVG no fonts. */
    @Override
    public boolean inSkiasSvg() {
        return false;
    }

    @Override
    public Optional<Supplier<GdxItems.Sprites>> inBatch() {
        return Optional.of(() -> new GdxHanzi(texts, sheaf));
    }
}
