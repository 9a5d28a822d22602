package dev.sheaf.gl;

import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL21C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_RGBA16F;
import static org.lwjgl.opengl.GL30C.GL_RGBA32UI;
import static org.lwjgl.opengl.GL30C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL32C.GL_TEXTURE_2D_MULTISAMPLE;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import org.jspecify.annotations.Nullable;

/** A texture object, and the framebuffers that draw on its layers or read them. */
final class GlTexture extends GpuTexture {
    final int name;
    final int target;

    private final Gl gl;
    private final boolean adopted;
    private final @Nullable GlFramebuffer[] framebuffers;

    private GlTexture(Gl gl, int name, TextureSpec spec, boolean adopted) {
        super(spec);
        this.gl = gl;
        this.name = name;
        this.target =
                spec.samples() > 1 ? GL_TEXTURE_2D_MULTISAMPLE : spec.isArray() ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
        this.adopted = adopted;
        this.framebuffers = new GlFramebuffer[spec.layerCount()];
    }

    static GlTexture adopt(Gl gl, int name, TextureSpec spec) {
        return new GlTexture(gl, name, spec, true);
    }

    static GlTexture create(Gl gl, TextureSpec spec) {
        GlTexture texture = new GlTexture(gl, gl.create(Gl.Kind.TEXTURE), spec, false);
        try {
            texture.allocate();
        } catch (GpuException e) {
            texture.free();
            throw e;
        }
        return texture;
    }

    static int internalFormat(Format format) {
        return switch (format) {
            case RGBA8 -> GL_RGBA8;
            case SRGB8_ALPHA8 -> GL_SRGB8_ALPHA8;
            case RGBA16F -> GL_RGBA16F;
            case RGBA32UI -> GL_RGBA32UI;
            case DEPTH -> GL_DEPTH_COMPONENT32F;
            case DEPTH_STENCIL -> GL_DEPTH24_STENCIL8;
        };
    }

    GlFramebuffer framebuffer(int layer) {
        GlFramebuffer framebuffer = framebuffers[layer];
        if (framebuffer == null) {
            framebuffer = new GlFramebuffer(gl, this, layer);
            framebuffers[layer] = framebuffer;
        }
        return framebuffer;
    }

    /** Binds to a unit past those that pipelines use, so making a texture in the middle of a pass disturbs nothing. */
    void bindForEditing() {
        gl.memory.activeTexture(GL_TEXTURE0 + Bindings.MAX_TEXTURES);
        gl.memory.bindTexture(target, name);
    }

    /** Attaches a layer to the bound framebuffer. */
    void attach(int layer) {
        if (target == GL_TEXTURE_2D_ARRAY) {
            gl.drawing.framebufferTextureLayer(GL_FRAMEBUFFER, attachment(), name, 0, layer);
        } else {
            gl.drawing.framebufferTexture2D(GL_FRAMEBUFFER, attachment(), target, name, 0);
        }
    }

    int attachment() {
        return switch (spec().format()) {
            case DEPTH -> GL_DEPTH_ATTACHMENT;
            case DEPTH_STENCIL -> GL_DEPTH_STENCIL_ATTACHMENT;
            default -> GL_COLOR_ATTACHMENT0;
        };
    }

    @Override
    public long handle() {
        return name;
    }

    @Override
    protected void free() {
        for (GlFramebuffer framebuffer : framebuffers) {
            if (framebuffer != null) {
                framebuffer.close();
            }
        }
        if (!adopted) {
            gl.delete(Gl.Kind.TEXTURE, name);
        }
    }

    private void allocate() {
        TextureSpec spec = spec();
        int format = internalFormat(spec.format());
        bindForEditing();
        if (spec.samples() > 1) {
            // OpenGL ES may have fewer samples for half floats than the device's limits give.
            if ((gl.sampleCounts(format) & spec.samples()) == 0) {
                throw gl.faults.explain("The driver cannot draw on " + spec);
            }
            gl.memory.texStorage2DMultisample(target, spec.samples(), format, spec.width(), spec.height(), true);
        } else if (spec.isArray()) {
            gl.memory.texStorage3D(target, spec.levels(), format, spec.width(), spec.height(), spec.layers());
        } else {
            gl.memory.texStorage2D(target, spec.levels(), format, spec.width(), spec.height());
        }
        gl.faults.checkAllocation("texture", spec.bytes());
    }
}
