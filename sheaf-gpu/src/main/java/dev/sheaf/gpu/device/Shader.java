package dev.sheaf.gpu.device;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * GLSL that is valid as GLSL ES 3.10, without its version line. Each device defines these macros for what the APIs
 * spell differently:
 *
 * <ul>
 *   <li>{@code STORAGE(slot)} and {@code TEXTURE(slot)}: the layout qualifier of a buffer block or a sampler.
 *   <li>{@code STORAGE_IMAGE}: that of a compute shader's {@code image2D}, to be declared once to read and once to write.
 *   <li>{@code CONSTANTS(n)}: declares {@code uvec4 constants[n]}.
 *   <li>{@code VARIANT(index, name)}: declares a constant int whose value is in {@link PipelineSpec#variant()}.
 *   <li>{@code AFFINE}: the cheapest interpolation for a triangle whose w is 1.
 *   <li>{@code VERTEX_INDEX}: the index plus the draw's base vertex.
 *   <li>{@code INSTANCE_INDEX}: the number of the instance within its draw, plus the draw's first instance.
 *   <li>{@code CLIP_POSITION(p)}: the {@code gl_Position} for a position whose depth runs from 0 to 1.
 * </ul>
 *
 * <p>Only a compute shader may write storage, so the other stages declare theirs {@code readonly}.
 *
 * @param name what error messages call the shader
 */
public record Shader(String name, Stage stage, String source) {
    /** The part of a pipeline that a shader is. */
    public enum Stage {
        VERTEX,
        FRAGMENT,
        COMPUTE
    }

    /** Reads and closes a resource of GLSL. Its lines are numbered from 1 in errors, whatever is put before it. */
    public static String read(@Nullable InputStream resource) {
        try (InputStream in = requireNonNull(resource, "The shader's resource was not found")) {
            return "#line 1\n" + new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void checkStage(Stage expected) {
        if (stage != expected) {
            throw new IllegalArgumentException(
                    "The shader %s is for the stage %s, not %s".formatted(name, stage, expected));
        }
    }
}
