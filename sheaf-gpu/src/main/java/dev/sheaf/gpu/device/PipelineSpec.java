package dev.sheaf.gpu.device;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline that draws triangles, facing either way, on an 8-bit colour texture.
 *
 * @param variant the values of the shaders' {@code VARIANT} constants
 * @param depthStencil the tests, in a pass that has a depth and stencil texture; null in one that has none
 */
public record PipelineSpec(
        Shader vertex,
        Shader fragment,
        Bindings bindings,
        List<Integer> variant,
        Output output,
        @Nullable DepthStencil depthStencil) {

    public PipelineSpec {
        variant = List.copyOf(variant);
    }

    /** What becomes of the fragment shader's colour. */
    public enum Output {
        /** It is laid over the target as a premultiplied colour. */
        BLEND,
        REPLACE,
        /** Only depth and stencil are written. */
        NONE
    }
}
