package dev.sheaf.gpu.device;

import org.jspecify.annotations.Nullable;

/** Compiled shaders, with the fixed state that they draw under. */
public abstract non-sealed class Pipeline extends DeviceResource {
    private final String name;
    private final Bindings bindings;
    private final @Nullable Attachments attachments;

    /** A pipeline that draws. */
    protected Pipeline(PipelineSpec spec) {
        this.name = spec.vertex().name();
        this.bindings = spec.bindings();
        this.attachments = spec.attachments();
    }

    /** A compute pipeline. */
    protected Pipeline(Shader shader, Bindings bindings) {
        this.name = shader.name();
        this.bindings = bindings;
        this.attachments = null;
    }

    public final Bindings bindings() {
        return bindings;
    }

    /** Returns the kind of pass that it draws in, or null for a compute pipeline. */
    public final @Nullable Attachments attachments() {
        return attachments;
    }

    @Override
    public final String toString() {
        return "pipeline of " + name;
    }
}
