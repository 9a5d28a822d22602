package dev.sheaf.awt;

import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.text.AttributedString;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

class TextTest {
    private static final Font SERIF = new Font(Font.SERIF, Font.PLAIN, 17);

    @AnyBackend
    void stringsHaveJava2DsVeryPixelsUnderEveryHint(Gpu gpu) {
        Beside.assertSame(gpu, "hints", 300, 260, g -> {
            g.clearRect(0, 0, 300, 260);
            int y = 0;
            for (Object smoothing : List.of(
                    RenderingHints.VALUE_TEXT_ANTIALIAS_DEFAULT,
                    RenderingHints.VALUE_TEXT_ANTIALIAS_OFF,
                    RenderingHints.VALUE_TEXT_ANTIALIAS_ON,
                    RenderingHints.VALUE_TEXT_ANTIALIAS_GASP,
                    RenderingHints.VALUE_TEXT_ANTIALIAS_LCD_HRGB)) {
                g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, smoothing);
                g.setFont(SERIF);
                g.drawString("Wavy\tfjords, naïve Ωж", 3.4f, y += 25);
                g.setFont(new Font(Font.DIALOG, Font.BOLD, 11));
                g.drawChars("Chars and bytes".toCharArray(), 0, 9, 3, y += 20);
                g.drawBytes(new byte[] {'b', 'y', 't', 'e'}, 0, 4, 100, y);
            }
        });
    }

    @AnyBackend
    void layoutsAndGlyphVectorsLookAsInJava2D(Gpu gpu) {
        AttributedString styled = new AttributedString("Lined, struck, red and raised", SERIF.getAttributes());
        styled.addAttribute(TextAttribute.UNDERLINE, TextAttribute.UNDERLINE_ON, 0, 5);
        styled.addAttribute(TextAttribute.STRIKETHROUGH, true, 7, 13);
        styled.addAttribute(TextAttribute.FOREGROUND, Color.RED, 15, 18);
        styled.addAttribute(TextAttribute.BACKGROUND, Color.YELLOW, 15, 22);
        styled.addAttribute(TextAttribute.SUPERSCRIPT, TextAttribute.SUPERSCRIPT_SUPER, 23, 29);
        for (boolean smooth : List.of(false, true)) {
            Consumer<Graphics2D> calls = g -> {
                g.clearRect(0, 0, 300, 300);
                Beside.smooth(g, smooth);
                g.drawString(styled.getIterator(), 4, 20);
                g.drawString("abc \u05e9\u05dc\u05d5\u05dd \u0633\u0644\u0627\u0645 e\u0301 \ud835\udd38", 4, 45);
                g.setFont(SERIF.deriveFont(Map.of(TextAttribute.KERNING, TextAttribute.KERNING_ON)));
                g.drawString("AVATAR To", 4, 70);
                g.setFont(SERIF.deriveFont(new AffineTransform(1, 0.2, -0.2, 1, 5, 3)));
                g.drawString("Turned font", 150, 50);
                GlyphVector glyphs = SERIF.createGlyphVector(g.getFontRenderContext(), "Placed");
                glyphs.setGlyphPosition(2, new Point2D.Double(20, -6));
                g.drawGlyphVector(glyphs, 4, 100);
                glyphs.setGlyphTransform(1, AffineTransform.getRotateInstance(0.5));
                g.drawGlyphVector(glyphs, 100, 100);
                g.setPaint(new GradientPaint(0, 0, Color.RED, 300, 0, Color.BLUE));
                g.setFont(SERIF.deriveFont(95f));
                g.drawString("Wq", 0, 230);
                g.setFont(SERIF.deriveFont(160f));
                g.drawString("g", 180, 250);
            };
            Pictures.assertClose(
                    "layouts-" + smooth,
                    Beside.sheaf(gpu, 300, 300, calls),
                    Beside.java2d(300, 300, calls),
                    Beside.TOLERANCE,
                    0.001);
        }
    }
}
