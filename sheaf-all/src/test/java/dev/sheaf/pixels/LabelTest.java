package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Font;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.ShapedText;
import dev.sheaf.Stroke;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.Target;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.SpanStyle;
import dev.sheaf.text.StyledText;
import dev.sheaf.text.Typeface;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Paragraphs on a canvas, and labels in a scene. */
class LabelTest {
    private static final Font FONT = Typeface.standard().font(16);
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @EachBackend
    void spansAreTheirGlyphsRulesAndBackgroundsTimesTheTint(Gpu gpu) {
        SpanStyle body = SpanStyle.of(FONT);
        Paragraph paragraph = Paragraph.of(StyledText.builder(body)
                .append("plain\n")
                .append("marked\n", body.withBackground(Paint.of(BLUE)).withStrikeThrough(true))
                .append("red", body.withColor(RED).withUnderline(true))
                .build());
        int tint = 0xFF80C0C0;
        Scene scene = new Scene();
        scene.add(new LabelNode(paragraph)).setPosition(4, 2).setTint(tint);

        Image expected = gpu.shared().render(64, 64, canvas -> {
            canvas.text("plain", 4, 17, FONT, tint);
            double marked = FONT.shape("marked").advance();
            canvas.fillRect(4, 21, marked, 19, Color.multiply(BLUE, tint));
            canvas.text("marked", 4, 36, FONT, tint);
            canvas.fillRect(4, 36 + Math.rint(FONT.strikeThroughOffset()), marked, 1, tint);
            canvas.fillRect(4, 56, FONT.shape("red").advance(), 1, Color.multiply(RED, tint));
            canvas.text("red", 4, 55, FONT, Color.multiply(RED, tint));
        });

        Pictures.assertIdentical("spans", gpu.shared().render(64, 64, scene::draw), expected);
    }

    @EachBackend
    void aSmallLabelUnderAZoomIsAsSharpAsLargeText(Gpu gpu) {
        Scene scene = new Scene();
        LabelNode label = scene.add(new LabelNode("Sharp", FONT.withSize(12)));
        Camera camera = new Camera(120, 48).setZoom(3).setPosition(20, 8);

        Image large = gpu.shared()
                .render(
                        120,
                        48,
                        canvas -> canvas.text(
                                "Sharp", 0, 3 * label.paragraph().firstBaseline(), FONT.withSize(36), Color.WHITE));

        Pictures.assertIdentical(
                "zoomed label", gpu.shared().render(120, 48, canvas -> scene.draw(canvas, camera)), large);
    }

    /** The lines are so close that those of the view are mostly covered by ink from outside it. */
    @EachBackend
    void skippingLinesLosesNoInk(Gpu gpu) {
        Paragraph paragraph =
                Paragraph.of("Åg j\n".repeat(200), FONT.withSize(30)).withLineHeight(0.2);
        ShapedText all = paragraph.glyphs();

        Image culled = gpu.shared().render(64, 8, canvas -> paragraph.draw(canvas, 0, -500, 0x40FF0000));

        Pictures.assertIdentical(
                "skipped lines", culled, gpu.shared().render(64, 8, canvas -> canvas.draw(all, 0, -500, 0x40FF0000)));
    }

    @AnyBackend
    void aStillLabelAllocatesNothing(Gpu gpu) {
        Scene scene = new Scene();
        SpanStyle style = SpanStyle.of(FONT).withUnderline(true).withBackground(Paint.of(BLUE));
        LabelNode label = scene.add(new LabelNode(Paragraph.of(StyledText.of("", style))))
                .setWrapWidth(40)
                .setOutline(Stroke.of(2), Paint.of(RED));
        label.setTint(0xFF80C0C0).setPosition(3, 3);
        Renderer renderer = gpu.shared();
        Consumer<Canvas> drawing = scene::draw;
        try (Target target = renderer.createTarget(64, 64)) {
            SteadyFrames.assertNoAllocation(renderer, () -> {
                label.setText("still words");
                renderer.render(target, drawing);
            });
            Pictures.assertMarked(target.read());
        }
    }

    @Test
    void aLabelIsHitInItsBoxAndBoundedByItsInkAndOutline() {
        Scene scene = new Scene();
        LabelNode label = scene.add(new LabelNode("j", FONT)).setWrapWidth(40).setPivot(0.5, 1);
        Rect ink = FONT.shape("j").bounds();

        assertThat(label.box()).isEqualTo(Rect.of(-20, -19, 40, 19));
        assertThat(scene.nodeAt(19, -1)).contains(label);
        assertThat(scene.nodeAt(21, -1)).isEmpty();
        assertThat(label.indexAt(-19, -5)).hasValue(0);
        assertThat(ink.left()).isNegative();
        assertThat(label.bounds().left()).isCloseTo(-20 + ink.left(), within(1e-6));

        label.setOutline(Stroke.of(6).withJoin(Stroke.Join.ROUND), Paint.DEFAULT);
        assertThat(label.bounds().left()).isCloseTo(-23 + ink.left(), within(1e-6));
    }
}
