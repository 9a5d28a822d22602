package dev.sheaf.gl;

/** The context that a device works in. */
interface GlContext extends AutoCloseable {
    /** Makes the context current on this thread. */
    void enter();

    /** Puts back what was current before {@link #enter()}. */
    void leave();

    /** Tells whether this thread can enter the context. */
    boolean isReachable();

    @Override
    void close();
}
