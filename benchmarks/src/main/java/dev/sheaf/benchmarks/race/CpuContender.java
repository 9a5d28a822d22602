package dev.sheaf.benchmarks.race;

/** A contender whose frame is done when its call returns. */
public abstract class CpuContender implements Contender {
    private final String renderer;
    private final String backend;
    private long nanos;

    protected CpuContender(String renderer, String backend) {
        this.renderer = renderer;
        this.backend = backend;
    }

    protected abstract void work(int frame);

    @Override
    public final String renderer() {
        return renderer;
    }

    @Override
    public final String backend() {
        return backend;
    }

    @Override
    public String device() {
        return "the CPU";
    }

    @Override
    public final void frame(int number) {
        long start = System.nanoTime();
        work(number);
        nanos = System.nanoTime() - start;
    }

    @Override
    public final void finish() {}

    @Override
    public final long cpuNanos() {
        return nanos;
    }

    @Override
    public void close() {}
}
