package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_LINEAR;
import static org.lwjgl.opengl.GL11C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL11C.GL_LINEAR_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL11C.GL_NEAREST;
import static org.lwjgl.opengl.GL11C.GL_NEAREST_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL11C.GL_NEAREST_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL11C.GL_REPEAT;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL12C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL14C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL14C.GL_TEXTURE_COMPARE_FUNC;
import static org.lwjgl.opengl.GL14C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL30C.GL_COMPARE_REF_TO_TEXTURE;

import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.SamplerSpec.Filter;
import dev.sheaf.gpu.device.SamplerSpec.Wrap;
import org.jspecify.annotations.Nullable;

/** Spells a sampler's spec out for OpenGL. */
final class GlSamplers {
    private GlSamplers() {}

    static int create(Gl gl, SamplerSpec spec) {
        int name = gl.create(Gl.Kind.SAMPLER);
        gl.memory.samplerParameteri(name, GL_TEXTURE_MAG_FILTER, filter(spec.magnify(), null));
        gl.memory.samplerParameteri(name, GL_TEXTURE_MIN_FILTER, filter(spec.minify(), spec.mipmaps()));
        gl.memory.samplerParameteri(name, GL_TEXTURE_WRAP_S, wrap(spec.wrapX()));
        gl.memory.samplerParameteri(name, GL_TEXTURE_WRAP_T, wrap(spec.wrapY()));
        if (spec.compare() != null) {
            gl.memory.samplerParameteri(name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            gl.memory.samplerParameteri(name, GL_TEXTURE_COMPARE_FUNC, GlPipeline.function(spec.compare()));
        }
        return name;
    }

    private static int filter(Filter pixels, @Nullable Filter levels) {
        boolean linear = pixels == Filter.LINEAR;
        if (levels == null) {
            return linear ? GL_LINEAR : GL_NEAREST;
        }
        return switch (levels) {
            case NEAREST -> linear ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;
            case LINEAR -> linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR;
        };
    }

    private static int wrap(Wrap wrap) {
        return switch (wrap) {
            case CLAMP -> GL_CLAMP_TO_EDGE;
            case REPEAT -> GL_REPEAT;
            case MIRROR -> GL_MIRRORED_REPEAT;
        };
    }
}
