package dev.sheaf.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL11C.GL_BLEND;
import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_LINEAR;
import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL12C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL15C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_STENCIL;
import static org.lwjgl.opengl.GL31C.GL_COPY_READ_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL42C.GL_ALL_BARRIER_BITS;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;

import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Pipeline;
import org.jspecify.annotations.Nullable;

/** Commands, which OpenGL carries out as they are given. */
final class GlCommands implements Commands {
    private final Gl gl;
    private final GlDefaults defaults;
    private final int vertexArray;
    private final int sampler;
    private @Nullable GlPipeline pipeline;
    private @Nullable GlTexture target;
    private int stencilReference;
    private int stencilReadMask;
    private boolean passHasDepthStencil;

    GlCommands(Gl gl, GlDefaults defaults) {
        this.gl = gl;
        this.defaults = defaults;
        vertexArray = gl.create(Gl.Kind.VERTEX_ARRAY);
        sampler = gl.create(Gl.Kind.SAMPLER);
        gl.samplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl.samplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        gl.samplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl.samplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    void begin() {
        pipeline = null;
        resume();
    }

    @Override
    public void suspend() {
        gl.bindVertexArray(0);
        gl.colorMask(true, true, true, true);
        gl.set(GL_BLEND, false);
        gl.set(GL_DEPTH_TEST, false);
        gl.set(GL_STENCIL_TEST, false);
        for (int unit = 0; unit < Bindings.MAX_TEXTURES; unit++) {
            gl.bindSampler(unit, 0);
        }
    }

    @Override
    public Object nativeObjects() {
        GlTexture texture = requireNonNull(target, "No pass has begun");
        return new GlObjects(gl.functions, gl.es, texture.framebuffer.name(), texture.name);
    }

    /** Sets the state that lasts through a submission, after others have used the context. */
    @Override
    public void resume() {
        gl.bindVertexArray(vertexArray);
        defaults.apply();
    }

    void close() {
        gl.delete(Gl.Kind.VERTEX_ARRAY, vertexArray);
        gl.delete(Gl.Kind.SAMPLER, sampler);
    }

    @Override
    public void copy(GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long bytes) {
        gl.bindBuffer(GL_COPY_READ_BUFFER, name(source));
        gl.bindBuffer(GL_COPY_WRITE_BUFFER, name(destination));
        gl.copyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, sourceOffset, destinationOffset, bytes);
    }

    @Override
    public void copy(
            GpuBuffer source, long offset, GpuTexture destination, int layer, int x, int y, int width, int height) {
        GlTexture texture = (GlTexture) destination;
        texture.bindForEditing();
        gl.bindBuffer(GL_PIXEL_UNPACK_BUFFER, name(source));
        if (texture.spec().isArray()) {
            gl.texSubImage3D(texture.target, 0, x, y, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE, offset);
        } else {
            gl.texSubImage2D(texture.target, 0, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, offset);
        }
        gl.bindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    }

    @Override
    public void copy(GpuTexture source, GpuBuffer destination) {
        ((GlTexture) source).framebuffer.bind(null);
        gl.bindBuffer(GL_PIXEL_PACK_BUFFER, name(destination));
        gl.readPixels(0, 0, source.spec().width(), source.spec().height(), GL_RGBA, GL_UNSIGNED_BYTE, 0);
        gl.bindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        GlFramebuffer.unbind(gl, false);
    }

    /** OpenGL ES 3.1 has no glCopyImageSubData, and a blit would obey the scissor. */
    @Override
    public void copy(
            GpuTexture source, int sourceX, int sourceY, GpuTexture destination, int x, int y, int width, int height) {
        ((GlTexture) source).framebuffer.bind(null);
        ((GlTexture) destination).bindForEditing();
        gl.copyTexSubImage2D(GL_TEXTURE_2D, 0, x, y, sourceX, sourceY, width, height);
        GlFramebuffer.unbind(gl, false);
    }

    @Override
    public void beginPass(GpuTexture color, float @Nullable [] clear, @Nullable GpuTexture depthStencil) {
        target = (GlTexture) color;
        target.framebuffer.bind((GlTexture) depthStencil);
        passHasDepthStencil = depthStencil != null;
        gl.viewport(0, 0, color.spec().width(), color.spec().height());
        setScissor(0, 0, color.spec().width(), color.spec().height());
        setStencil(0, 0xFF, 0xFF);
        if (clear != null) {
            gl.colorMask(true, true, true, true);
            gl.clearColor(clear[0], clear[1], clear[2], clear[3]);
            gl.clear(GL_COLOR_BUFFER_BIT);
        }
        if (clear != null && depthStencil != null) {
            gl.depthMask(true);
            gl.clearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
        }
    }

    @Override
    public void endPass() {
        pipeline = null;
        GlFramebuffer.unbind(gl, passHasDepthStencil);
    }

    @Override
    public void bindPipeline(Pipeline newPipeline) {
        pipeline = (GlPipeline) newPipeline;
        pipeline.bind();
        pipeline.setStencilTest(stencilReference, stencilReadMask);
    }

    @Override
    public void bindStorage(int slot, GpuBuffer buffer, long offset, long bytes) {
        gl.bindBufferRange(GL_SHADER_STORAGE_BUFFER, slot, name(buffer), offset, bytes);
    }

    @Override
    public void bindTexture(int slot, GpuTexture texture) {
        gl.activeTexture(GL_TEXTURE0 + slot);
        gl.bindTexture(((GlTexture) texture).target, ((GlTexture) texture).name);
        gl.bindSampler(slot, sampler);
    }

    @Override
    public void bindIndices(GpuBuffer buffer) {
        gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, name(buffer));
    }

    @Override
    public void setConstants(int[] words) {
        gl.uniform(requireNonNull(pipeline, "No pipeline is bound").constantsLocation, words);
    }

    @Override
    public void setScissor(int x, int y, int width, int height) {
        gl.scissor(x, y, width, height);
    }

    @Override
    public void setStencil(int reference, int readMask, int writeMask) {
        stencilReference = reference;
        stencilReadMask = readMask;
        gl.stencilMask(writeMask);
        if (pipeline != null) {
            pipeline.setStencilTest(reference, readMask);
        }
    }

    @Override
    public void drawIndexed(int firstIndex, int indexCount) {
        gl.drawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, (long) firstIndex * Integer.BYTES);
    }

    @Override
    public void drawIndexedIndirect(GpuBuffer commands, long offset, int count) {
        gl.bindBuffer(GL_DRAW_INDIRECT_BUFFER, name(commands));
        if (gl.es) {
            for (long i = 0; i < count; i++) {
                gl.drawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, offset + i * INDIRECT_BYTES);
            }
        } else {
            gl.multiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, offset, count, INDIRECT_BYTES);
        }
    }

    @Override
    public void dispatch(int groupsX, int groupsY, int groupsZ) {
        gl.dispatchCompute(groupsX, groupsY, groupsZ);
        gl.memoryBarrier(GL_ALL_BARRIER_BITS);
    }

    private static int name(GpuBuffer buffer) {
        return ((GlBuffer) buffer).name;
    }
}
