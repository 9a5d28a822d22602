package dev.sheaf.gpu.device;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline that draws triangles.
 *
 * @param fragment null if the pipeline writes no colour and discards nothing
 * @param variant the values of the shaders' {@code VARIANT} constants
 * @param blend how the fragment shader's colour meets the target's, or null to write only depth and stencil
 * @param depthStencil the tests, in a pass that has a depth texture; null in one that has none
 * @param alphaToCoverage whether, in a pass with several samples, a fragment covers the share of them that its alpha
 *     gives
 */
public record PipelineSpec(
        Shader vertex,
        @Nullable Shader fragment,
        Bindings bindings,
        List<Integer> variant,
        Attachments attachments,
        @Nullable BlendFactors blend,
        @Nullable DepthStencil depthStencil,
        boolean alphaToCoverage) {
    public PipelineSpec {
        vertex.checkStage(Shader.Stage.VERTEX);
        if (fragment != null) {
            fragment.checkStage(Shader.Stage.FRAGMENT);
        }
        if ((blend != null || alphaToCoverage) && (fragment == null || attachments.color() == null)) {
            throw new IllegalArgumentException(
                    "Without a fragment shader and a colour format, pass no blend and no alpha to coverage");
        }
        if ((depthStencil == null) != (attachments.depth() == null)) {
            throw new IllegalArgumentException("A pipeline has both a depth format and tests, or neither, not %s and %s"
                    .formatted(attachments.depth(), depthStencil));
        }
        if (depthStencil != null && depthStencil.usesStencil() && attachments.depth() != Format.DEPTH_STENCIL) {
            throw new IllegalArgumentException(depthStencil + " needs the format DEPTH_STENCIL");
        }
        variant = List.copyOf(variant);
    }

    /** A pipeline for a pass with one sample, on a colour format, and on {@code DEPTH_STENCIL} if it has tests. */
    public PipelineSpec(
            Shader vertex,
            Shader fragment,
            Bindings bindings,
            List<Integer> variant,
            Format format,
            @Nullable BlendFactors blend,
            @Nullable DepthStencil depthStencil) {
        this(
                vertex,
                fragment,
                bindings,
                variant,
                new Attachments(format, depthStencil == null ? null : Format.DEPTH_STENCIL, 1),
                blend,
                depthStencil,
                false);
    }

    /** Returns the factors if they need blending on, and null if the colour is written as it is, or not at all. */
    public @Nullable BlendFactors enabledBlend() {
        return BlendFactors.REPLACE.equals(blend) ? null : blend;
    }
}
