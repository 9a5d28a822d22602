package dev.sheaf.cli.demo.forest;

import dev.sheaf.Color;
import dev.sheaf.Gradient;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.VectorPath;
import dev.sheaf.cli.demo.page.Lettering;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.LabelNode;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ShapeNode;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Node3D;
import dev.sheaf.scene3d.View3DNode;
import java.util.Locale;
import java.util.Optional;
import org.joml.Vector3d;

/** What lies over the view: a count, a label that follows a balloon, and a second, orthographic view as a round map. */
final class Hud {
    private static final double MAP_SIZE = 150;
    private static final double MAP_METRES = 340;
    private static final Paint PANEL = Paint.of(0xB0142030);
    private static final Stroke RIM = Stroke.of(3);

    private final View3DNode view;
    private final Node3D followed;
    private final Node label;
    private final Node eye;
    private final Camera3D overhead = new Camera3D().setOrthographic(MAP_METRES).lookAt(0, 150, 0, 0, 0, 0);
    private final Rect mapView = Rect.of(0, 0, MAP_SIZE, MAP_SIZE);
    private final Vector3d above = new Vector3d();

    Hud(Node parent, View3DNode view, Node3D followed) {
        this.view = view;
        this.followed = followed;
        label = parent.add(caption("you could be here", 14));
        String count =
                String.format(Locale.ROOT, "%,d instances", view.content().instanceCount());
        parent.add(caption(count, 20)).setPosition(128, Forest.HEIGHT - 34);

        Node map = parent.add(new Node()).setPosition(Forest.WIDTH - MAP_SIZE - 18, Forest.HEIGHT - MAP_SIZE - 18);
        RoundRect disc = RoundRect.of(0, 0, MAP_SIZE, MAP_SIZE, MAP_SIZE / 2);
        ClipNode inside = map.add(new ClipNode(disc));
        inside.add(new View3DNode(view.content(), overhead, MAP_SIZE, MAP_SIZE));
        eye = inside.add(new Node());
        VectorPath cone = VectorPath.builder().polygon(0, 0, 70, -48, 70, 48).build();
        eye.add(new ShapeNode(cone, Paint.of(Gradient.linear(0, 0, 70, 0, 0xA0FFFFFF, 0x00FFFFFF))));
        eye.add(ShapeNode.circle(4, Paint.of(Color.WHITE)));
        map.add(new ShapeNode(disc, Paint.DEFAULT)).setFilled(false).setStroke(RIM, Paint.of(Color.WHITE));
    }

    /** Catches up with the camera and the balloon. */
    void follow() {
        Camera3D camera = view.camera();
        Optional<Point> spot = camera.toCanvas(followed.position().add(0, 9, 0, above), view.view());
        label.setVisible(spot.isPresent());
        spot.ifPresent(point -> label.setPosition(point.x(), point.y() - 14));

        overhead.toCanvas(camera.eye(), mapView).ifPresent(point -> eye.setPosition(point.x(), point.y()));
        eye.setRotation(Math.atan2(-camera.eye().z(), -camera.eye().x()));
    }

    /** Returns text on a panel, around the origin. */
    private static Node caption(String text, int size) {
        LabelNode words = new LabelNode(text, Lettering.font(size)).setPivot(0.5, 0.5);
        double width = words.box().width() + 1.5 * size;
        Node panel = new ShapeNode(RoundRect.of(-width / 2, -0.85 * size, width, 1.7 * size, 0.85 * size), PANEL);
        panel.add(words);
        return panel;
    }
}
