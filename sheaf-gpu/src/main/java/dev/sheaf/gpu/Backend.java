package dev.sheaf.gpu;

/** A graphics API, in the order that {@link Renderer#offscreen()} prefers among equally real GPUs. */
public enum Backend {
    /** Vulkan 1.3 or later. */
    VULKAN("vulkan"),
    /** OpenGL 4.3 or later. */
    OPENGL("gl"),
    /** OpenGL ES 3.1 or later. */
    GLES("gles");

    private final String id;

    Backend(String id) {
        this.id = id;
    }

    /** Returns the short name that the command line and reports use. */
    public String id() {
        return id;
    }
}
