package dev.sheaf.cli.demo.forest;

import dev.sheaf.Canvas;
import dev.sheaf.RoundRect;
import dev.sheaf.cli.demo.Animation;
import dev.sheaf.cli.demo.Demo;
import dev.sheaf.scene.CanvasNode;
import dev.sheaf.scene.ClipNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene3d.Camera3D;
import dev.sheaf.scene3d.Scene3D;
import dev.sheaf.scene3d.View3DNode;

/** A 2D scene of three layers: the sky, the 3D view with nothing behind its mountains, and a display over both. */
public final class Forest implements Animation {
    static final int WIDTH = 960;
    static final int HEIGHT = 540;

    public static final Demo DEMO = new Demo(
            "forest",
            "A million instances in 3D, culled on the GPU, with shadows",
            WIDTH,
            HEIGHT,
            renderer -> new Forest(renderer.device().software()));

    private static final int DISTANT_TREES = 1_000_000;

    /** A software driver takes seconds over the whole forest, so it gets fewer and wider trees in the distance. */
    private static final int DISTANT_TREES_IN_SOFTWARE = 45_000;

    private static final RoundRect FRAME = RoundRect.of(0, 0, WIDTH, HEIGHT, 22);
    private static final double ORBIT = 150;
    private static final double LAP_SECONDS = 150;

    private final Scene layers = new Scene();
    private final Camera3D camera = new Camera3D().setPerspective(Math.toRadians(42));
    private final Traffic traffic;
    private final Sky sky = new Sky(camera);
    private final Hud hud;

    Forest(boolean software) {
        Scene3D valley = new Scene3D();
        valley.lighting()
                .setDirection(0.75, -0.52, -0.2)
                .setSun(0xFFFFEBCF, 1.25)
                .setAmbient(0xFFB4CCF0, 0xFF6A6848, 0.62)
                .setShadowDistance(1000);
        Land land = new Land(valley.root());
        new Growth(land, valley.root()).plant(software ? DISTANT_TREES_IN_SOFTWARE : DISTANT_TREES);
        traffic = new Traffic(valley.root());

        ClipNode frame = layers.add(new ClipNode(FRAME));
        frame.add(new CanvasNode(sky::draw));
        View3DNode view = frame.add(new View3DNode(valley, camera, WIDTH, HEIGHT));
        hud = new Hud(layers.root(), view, traffic.balloon());
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        double angle = 2 * Math.PI * seconds / LAP_SECONDS;
        camera.lookAt(ORBIT * Math.sin(angle), 44 + 7 * Math.sin(3 * angle), ORBIT * Math.cos(angle), 0, 24, 0);
        traffic.moveTo(seconds);
        hud.follow();
        layers.draw(canvas);
    }
}
