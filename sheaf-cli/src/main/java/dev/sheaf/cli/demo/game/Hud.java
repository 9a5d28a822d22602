package dev.sheaf.cli.demo.game;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.ShapeNode;
import java.util.ArrayList;
import java.util.List;

/** What lies over the view, as a scene of its own: hearts, gems, a line of text, and a second view as a map. */
final class Hud {
    private static final Rect MAP = Rect.of(Game.WIDTH - 196, 16, 180, 130);
    private static final double MAP_ZOOM = 0.3;
    private static final Paint PANEL = Paint.of(0xC0182444);

    private final Scene scene = new Scene();
    private final List<Node> hearts = new ArrayList<>();
    private final List<Node> gems = new ArrayList<>();
    private final Node marker;
    private final Node caption = new Node();

    Hud(Island island) {
        scene.add(new ShapeNode(RoundRect.of(14, 14, 240, 76, 14), PANEL));
        for (int i = 0; i < Game.LIVES; i++) {
            hearts.add(scene.add(Art.sprite(Art.HEART)).setScale(4).setPosition(40 + 34 * i, 37));
        }
        for (int i = 0; i < Island.GEMS; i++) {
            gems.add(scene.add(Art.sprite(Art.GEM.frameAt(0))).setScale(2).setPosition(35 + 22 * i, 69));
        }

        Camera overhead = new Camera(MAP.width(), MAP.height())
                .setZoom(MAP_ZOOM)
                .setPosition(Ground.WIDTH / 2.0, Ground.HEIGHT / 2.0 + 8);
        Node map = scene.add(new Node()).setPosition(MAP.x(), MAP.y());
        RoundRect frame = RoundRect.of(0, 0, MAP.width(), MAP.height(), 14);
        map.add(new ShapeNode(frame, Paint.of(0xFF24365E))).setStroke(Stroke.of(6), Paint.of(Color.WHITE));
        map.add(new ClipNode(frame))
                .add(new CanvasNode(overhead.viewport(), canvas -> island.scene.draw(canvas, overhead)));
        Point origin = overhead.toCanvas(0, 0);
        marker = map.add(new Node())
                .setPosition(origin.x(), origin.y())
                .setScale(MAP_ZOOM)
                .add(ShapeNode.circle(12, Paint.of(0xFFE2504C)).setStroke(Stroke.of(5), Paint.of(Color.WHITE)));
        scene.add(caption).setPosition(Game.WIDTH / 2.0, Game.HEIGHT - 30);
    }

    void say(String text) {
        caption.children().forEach(Node::remove);
        LabelNode words = new LabelNode(text, Lettering.font(18)).setPivot(0.5, 0.5);
        double width = words.box().width();
        caption.add(new ShapeNode(RoundRect.of(-width / 2 - 18, -16, width + 36, 32, 16), PANEL));
        caption.add(words);
    }

    void draw(Canvas canvas, Hero hero, int lives, int gathered) {
        light(hearts, lives);
        light(gems, gathered);
        marker.setPosition(hero.x(), hero.y());
        scene.draw(canvas);
    }

    private static void light(List<Node> icons, int count) {
        for (int i = 0; i < icons.size(); i++) {
            icons.get(i).setTint(i < count ? Color.WHITE : 0x38FFFFFF);
        }
    }
}
