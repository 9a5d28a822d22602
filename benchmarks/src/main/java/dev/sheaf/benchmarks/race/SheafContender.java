package dev.sheaf.benchmarks.race;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;
import dev.sheaf.gpu.Target;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** Any scene on Sheaf. */
final class SheafContender implements Contender {
    static final String NAME = "sheaf";

    private final String name;
    private final Renderer renderer;
    private final Target target;
    private final Consumer<Canvas> drawing;
    private int frame;

    private SheafContender(String name, RendererOptions options, ObjIntConsumer<Canvas> scene) {
        this.name = name;
        renderer = Renderer.offscreen(options);
        target = renderer.createTarget(Scene.WIDTH, Scene.HEIGHT);
        drawing = canvas -> scene.accept(canvas, frame);
    }

    /** Opens Sheaf with default settings. */
    static Contender of(Backend backend, ObjIntConsumer<Canvas> scene) {
        return new SheafContender(NAME, RendererOptions.DEFAULT.withBackend(backend), scene);
    }

    static Contender without(Optimization off, Backend backend, ObjIntConsumer<Canvas> scene) {
        String name = NAME + "-no-" + off.name().toLowerCase(Locale.ROOT);
        return new SheafContender(
                name, RendererOptions.DEFAULT.withBackend(backend).without(off), scene);
    }

    @Override
    public String renderer() {
        return name;
    }

    @Override
    public String backend() {
        return renderer.device().backend().id();
    }

    @Override
    public String device() {
        return renderer.device().name();
    }

    @Override
    public void frame(int number) {
        frame = number;
        renderer.render(target, drawing);
    }

    @Override
    public void finish() {
        renderer.finish();
    }

    @Override
    public long cpuNanos() {
        return renderer.stats().cpuTime().toNanos();
    }

    @Override
    public int drawCalls() {
        return renderer.stats().drawCalls();
    }

    @Override
    public Image picture() {
        return target.read();
    }

    @Override
    public void close() {
        renderer.close();
    }
}
