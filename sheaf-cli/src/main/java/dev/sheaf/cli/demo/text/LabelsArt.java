package dev.sheaf.cli.demo.text;

import static dev.sheaf.cli.demo.page.Palette.CREAM;
import static dev.sheaf.cli.demo.page.Palette.GOLD;
import static dev.sheaf.cli.demo.page.Palette.PAGE;
import static dev.sheaf.cli.demo.page.Palette.ROSE;
import static dev.sheaf.cli.demo.page.Palette.TEAL;
import static dev.sheaf.cli.demo.page.Palette.VIOLET;

import dev.sheaf.Canvas;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.text.Paragraph;
import dev.sheaf.text.TextAlign;
import dev.sheaf.text.Typeface;

/** A scene of labels, which sway about their pivots. */
final class LabelsArt implements Animation {
    private static final Typeface BOLD = Typeface.standard(Typeface.BOLD, false);

    private final Scene scene = new Scene();
    private final Node banner;
    private final Node score;

    LabelsArt() {
        scene.add(ShapeNode.circle(88, Paint.of(Gradient.linear(0, -88, 0, 88, ROSE, VIOLET))))
                .setPosition(119, 112);
        banner = scene.add(outlined("LEVEL\nCLEAR", 52, 9))
                .setAlign(TextAlign.CENTER)
                .setPaint(Paint.of(Gradient.linear(0, -50, 0, 50, CREAM, GOLD)))
                .setPosition(119, 112);
        score = scene.add(outlined("+2,500 ⭐", 24, 5)).setTint(TEAL).setPosition(119, 224);
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        banner.setRotation(-0.12 * Math.cos(1.5 * seconds));
        score.setScale(1 + 0.1 * Math.sin(3 * seconds));
        scene.draw(canvas);
    }

    private static LabelNode outlined(String text, double size, double outline) {
        return new LabelNode(Paragraph.of(text, BOLD.font(size)).withLineHeight(1))
                .setPivot(0.5, 0.5)
                .setOutline(Stroke.of(outline).withJoin(Stroke.Join.ROUND), Paint.of(PAGE));
    }
}
