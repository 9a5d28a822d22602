package dev.sheaf.gl;

/** A context that the host owns, and keeps current on the thread that adopted it. */
final class HostContext implements GlContext {
    private final Thread owner = Thread.currentThread();

    @Override
    public void enter() {
        if (!isReachable()) {
            throw new IllegalStateException(
                    "An adopted OpenGL context works only on its own thread, " + owner.getName());
        }
    }

    @Override
    public void leave() {}

    @Override
    public boolean isReachable() {
        return Thread.currentThread().equals(owner);
    }

    @Override
    public void close() {}
}
