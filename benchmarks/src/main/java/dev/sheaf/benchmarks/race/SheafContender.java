package dev.sheaf.benchmarks.race;

import dev.sheaf.gpu.Renderer;
import dev.sheaf.gpu.RendererOptions;

/** What every contender on Sheaf has: a renderer, and its figures. */
public abstract class SheafContender implements Contender {
    protected final Renderer renderer;
    private final String name;

    protected SheafContender(String name, RendererOptions options) {
        this.name = name;
        renderer = Renderer.offscreen(options);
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
    public int pipelinesCompiled() {
        return renderer.stats().pipelinesCompiled();
    }

    @Override
    public void close() {
        renderer.close();
    }
}
