package dev.sheaf.benchmarks.race;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** Any scene on Sheaf. */
public final class SheafDrawing extends SheafContender {
    private final Target target;
    private final Consumer<Canvas> drawing;
    private int frame;

    private SheafDrawing(String name, RendererOptions options, ObjIntConsumer<Canvas> scene) {
        super(name, options);
        target = renderer.createTarget(Scene.WIDTH, Scene.HEIGHT);
        drawing = canvas -> scene.accept(canvas, frame);
    }

    /** Opens Sheaf with default settings. */
    public static Contender of(Backend backend, ObjIntConsumer<Canvas> scene) {
        return new SheafDrawing(SHEAF, RendererOptions.DEFAULT.withBackend(backend), scene);
    }

    static Contender without(Optimization off, Backend backend, ObjIntConsumer<Canvas> scene) {
        String name = SHEAF + "-no-" + off.name().toLowerCase(Locale.ROOT);
        return new SheafDrawing(
                name, RendererOptions.DEFAULT.withBackend(backend).without(off), scene);
    }

    @Override
    public void frame(int number) {
        frame = number;
        renderer.render(target, drawing);
    }

    @Override
    public Image picture() {
        return target.read();
    }
}
