package dev.sheaf.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL11C.GL_BACK;
import static org.lwjgl.opengl.GL11C.GL_CCW;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_CW;
import static org.lwjgl.opengl.GL11C.GL_FRONT;
import static org.lwjgl.opengl.GL11C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL15C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_READ_WRITE;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_STENCIL;
import static org.lwjgl.opengl.GL30C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_RGBA_INTEGER;
import static org.lwjgl.opengl.GL30C.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL31C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL42C.GL_ALL_BARRIER_BITS;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;

import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.Faces;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.SamplerCache;
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.gpu.device.Winding;
import org.jspecify.annotations.Nullable;

/** Commands, which OpenGL carries out as they are given. */
final class GlCommands implements Commands {
    private final Gl gl;
    private final GlDefaults defaults;
    private final @Nullable HostState host;
    private final SamplerCache samplers;
    private final GlDraws draws;
    private final int vertexArray;
    private @Nullable GlPipeline pipeline;
    private @Nullable GlTexture target;
    private @Nullable GlFramebuffer framebuffer;
    private int stencilReference;
    private int stencilReadMask;

    /** Whether a copy or a draw may still be reading a buffer. Only a barrier makes a shader's writes wait for that. */
    private boolean reading;

    GlCommands(Gl gl, GlFeatures features, GlDefaults defaults, @Nullable HostState host) {
        this.gl = gl;
        this.host = host;
        this.defaults = defaults;
        samplers = new SamplerCache(spec -> GlSamplers.create(gl, spec));
        draws = new GlDraws(gl, features);
        vertexArray = gl.create(Gl.Kind.VERTEX_ARRAY);
    }

    void begin() {
        pipeline = null;
        resume();
    }

    @Override
    public void suspend() {
        if (host != null) {
            host.saveForPlugin();
        }
        gl.drawing.bindVertexArray(0);
        defaults.handOver();
    }

    @Override
    public Object nativeObjects() {
        return new GlObjects(gl.functions, gl.es, requireNonNull(framebuffer).name, requireNonNull(target).name);
    }

    /** Sets the state that lasts through a submission, after others have used the context. */
    @Override
    public void resume() {
        gl.drawing.bindVertexArray(vertexArray);
        defaults.apply();
    }

    void close() {
        gl.delete(Gl.Kind.VERTEX_ARRAY, vertexArray);
        samplers.close(name -> gl.delete(Gl.Kind.SAMPLER, (int) name));
        draws.close();
    }

    @Override
    public void copy(GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long bytes) {
        gl.memory.bindBuffer(GL_COPY_READ_BUFFER, name(source));
        gl.memory.bindBuffer(GL_COPY_WRITE_BUFFER, name(destination));
        gl.memory.copyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, sourceOffset, destinationOffset, bytes);
        reading = true;
    }

    @Override
    public void copy(
            GpuBuffer source,
            long offset,
            GpuTexture texture,
            int level,
            int layer,
            int x,
            int y,
            int width,
            int height) {
        ((GlTexture) texture).bindForEditing();
        gl.memory.bindBuffer(GL_PIXEL_UNPACK_BUFFER, name(source));
        if (texture.spec().isArray()) {
            gl.memory.texSubImage3D(
                    GL_TEXTURE_2D_ARRAY, level, x, y, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE, offset);
        } else if (texture.spec().format() == Format.RGBA32UI) {
            gl.memory.texSubImage2D(
                    GL_TEXTURE_2D, level, x, y, width, height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, offset);
        } else {
            gl.memory.texSubImage2D(GL_TEXTURE_2D, level, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, offset);
        }
        gl.memory.bindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        reading = true;
    }

    @Override
    public void copy(GpuTexture source, GpuBuffer destination) {
        GlFramebuffer from = bindAlone(source);
        gl.memory.bindBuffer(GL_PIXEL_PACK_BUFFER, name(destination));
        gl.drawing.readPixels(0, 0, source.spec().width(), source.spec().height(), GL_RGBA, GL_UNSIGNED_BYTE, 0);
        gl.memory.bindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        from.unbind();
    }

    /** OpenGL ES 3.1 has no glCopyImageSubData, and a blit would obey the scissor. */
    @Override
    public void copy(
            GpuTexture source, int sourceX, int sourceY, GpuTexture destination, int x, int y, int width, int height) {
        GlFramebuffer from = bindAlone(source);
        ((GlTexture) destination).bindForEditing();
        gl.memory.copyTexSubImage2D(GL_TEXTURE_2D, 0, x, y, sourceX, sourceY, width, height);
        from.unbind();
    }

    @Override
    public void resolve(GpuTexture source, GpuTexture destination) {
        int width = Math.min(source.spec().width(), destination.spec().width());
        int height = Math.min(source.spec().height(), destination.spec().height());
        GlFramebuffer from = bindAlone(source);
        GlFramebuffer to = bindAlone(destination);
        gl.drawing.bindFramebuffer(GL_READ_FRAMEBUFFER, from.name);
        setScissor(0, 0, width, height);
        defaults.setEncoding(destination, true);
        gl.drawing.blit(width, height, 0, height);
        defaults.setEncoding(destination, false);
        to.unbind();
    }

    @Override
    public void generateMipmaps(GpuTexture texture) {
        ((GlTexture) texture).bindForEditing();
        defaults.setEncoding(texture, true);
        gl.memory.generateMipmap(((GlTexture) texture).target);
        defaults.setEncoding(texture, false);
    }

    @Override
    public void beginPass(GpuTexture color, float @Nullable [] clear, @Nullable GpuTexture depth, float clearDepth) {
        enter((GlTexture) color, 0, (GlTexture) depth);
        if (clear != null) {
            gl.state.colorMask(true, true, true, true);
            gl.state.clearColor(clear[0], clear[1], clear[2], clear[3]);
            gl.drawing.clear(GL_COLOR_BUFFER_BIT);
        }
        if (depth != null) {
            clearDepth(depth, clearDepth);
        }
    }

    @Override
    public void beginDepthPass(GpuTexture depth, int layer, float clearDepth) {
        enter((GlTexture) depth, layer, null);
        clearDepth(depth, clearDepth);
    }

    @Override
    public void endPass() {
        defaults.setEncoding(requireNonNull(target), false);
        requireNonNull(framebuffer).unbind();
        pipeline = null;
        target = null;
    }

    @Override
    public boolean inPass() {
        return target != null;
    }

    @Override
    public void bindPipeline(Pipeline newPipeline) {
        pipeline = (GlPipeline) newPipeline;
        pipeline.bind();
        pipeline.setStencilTest(stencilReference, stencilReadMask);
    }

    @Override
    public void bindStorage(int slot, GpuBuffer buffer, long offset, long bytes) {
        gl.memory.bindBufferRange(GL_SHADER_STORAGE_BUFFER, slot, name(buffer), offset, bytes);
    }

    @Override
    public void bindTexture(int slot, GpuTexture texture, SamplerSpec sampler) {
        gl.memory.activeTexture(GL_TEXTURE0 + slot);
        gl.memory.bindTexture(((GlTexture) texture).target, ((GlTexture) texture).name);
        gl.memory.bindSampler(slot, (int) samplers.get(sampler));
    }

    @Override
    public void bindImage(GpuTexture texture) {
        gl.memory.bindImageTexture(0, ((GlTexture) texture).name, 0, false, 0, GL_READ_WRITE, GL_RGBA8);
    }

    @Override
    public void bindIndices(GpuBuffer buffer) {
        gl.memory.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, name(buffer));
    }

    @Override
    public void setConstants(int[] words) {
        gl.programs.uniform(requireNonNull(pipeline).constantsLocation, words);
    }

    @Override
    public void setViewport(int x, int y, int width, int height) {
        gl.state.viewport(x, y, width, height);
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        gl.state.scissor(x, y, width, height);
    }

    @Override
    public void setStencil(int reference, int readMask, int writeMask) {
        stencilReference = reference;
        stencilReadMask = readMask;
        gl.state.stencilMask(writeMask);
        if (pipeline != null) {
            pipeline.setStencilTest(reference, readMask);
        }
    }

    /** OpenGL judges the winding with row 0 at the bottom, where it looks the other way round. */
    @Override
    public void setFaces(Faces drawn, Winding front) {
        gl.state.set(GL_CULL_FACE, drawn != Faces.BOTH);
        gl.state.cullFace(drawn == Faces.BACK ? GL_FRONT : GL_BACK);
        gl.state.frontFace(front == Winding.CLOCKWISE ? GL_CCW : GL_CW);
    }

    @Override
    public void setDepthBias(float constant, float slope) {
        gl.state.set(GL_POLYGON_OFFSET_FILL, constant != 0 || slope != 0);
        gl.state.polygonOffset(slope, constant);
    }

    @Override
    public void drawInstanced(int indexCount, int instanceCount, int firstIndex, int baseVertex, int firstInstance) {
        draws.direct(indexCount, instanceCount, firstIndex, baseVertex, firstInstance);
    }

    @Override
    public void drawIndexedIndirect(GpuBuffer commands, long offset, int count) {
        draws.indirect(name(commands), offset, count);
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        if (reading) {
            gl.drawing.memoryBarrier(GL_ALL_BARRIER_BITS);
            reading = false;
        }
        gl.drawing.dispatchCompute(groupsX, groupsY, groupsZ);
        gl.drawing.memoryBarrier(GL_ALL_BARRIER_BITS);
    }

    private void enter(GlTexture texture, int layer, @Nullable GlTexture depth) {
        framebuffer = texture.framebuffer(layer).bind(depth);
        target = texture;
        pipeline = null;
        reading = true;
        setViewport(0, 0, texture.spec().width(), texture.spec().height());
        setScissor(0, 0, texture.spec().width(), texture.spec().height());
        setStencil(0, 0xFF, 0xFF);
        defaults.setEncoding(texture, true);
        if (texture.spec().samples() > 1) {
            defaults.applyMultisampling();
        }
    }

    private void clearDepth(GpuTexture depth, float value) {
        if (value == KEEP_DEPTH) {
            return;
        }
        gl.state.depthMask(true);
        if (depth.spec().format() == Format.DEPTH_STENCIL) {
            gl.drawing.clearBufferfi(GL_DEPTH_STENCIL, 0, value, 0);
        } else {
            gl.drawing.clearDepth(value);
        }
    }

    private static GlFramebuffer bindAlone(GpuTexture texture) {
        return ((GlTexture) texture).framebuffer(0).bind(null);
    }

    private static int name(GpuBuffer buffer) {
        return ((GlBuffer) buffer).name;
    }
}
