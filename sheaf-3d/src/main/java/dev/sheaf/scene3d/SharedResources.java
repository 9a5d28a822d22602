package dev.sheaf.scene3d;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.DepthStencil.Compare;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import org.jspecify.annotations.Nullable;

/** What all the 3D scenes of one renderer share. When the last of them has gone, only pipelines and stand-ins are left. */
final class SharedResources implements Resource {
    private static final SamplerSpec SHADOW_SAMPLER = SamplerSpec.shadow(Compare.GREATER_OR_EQUAL);

    final MeshPipelines pipelines;
    final PassTextures passTextures;
    final MeshHeap heap = new MeshHeap();
    final Residency<Mesh3D, MeshHeap.Place> meshes = new Residency<>();
    final Residency<ImageTexture.Form, ImageTexture> images = new Residency<>();

    // What is bound to the slots that a variant does not read.
    private final GpuTexture noImage;
    private final GpuTexture noShadows;

    /** The indices of one triangle. */
    final GpuBuffer triangle;

    /** The shadow maps of the {@link MeshCompositor}. */
    private @Nullable GpuBuffer maps;

    private int scenes;

    SharedResources(DeviceFrame frame) {
        Device device = frame.device();
        pipelines = new MeshPipelines(device);
        passTextures = new PassTextures(device);
        noImage = device.createTexture(TextureSpec.color(1, 1));
        noShadows = device.createTexture(new TextureSpec(Format.DEPTH, 1, 1, 1));
        triangle = device.createBuffer(3 * Integer.BYTES, Memory.DEVICE, BufferUse.INDEX);
        frame.upload(triangle, 0, new int[] {0, 1, 2}, 0, 3);
    }

    static SharedResources of(DeviceFrame frame) {
        return frame.keep(SharedResources.class, SharedResources.class, (first, key) -> new SharedResources(first));
    }

    void bindImage(Commands commands, int slot, Look.@Nullable Sampled sampled) {
        if (sampled == null) {
            commands.bindTexture(slot, noImage);
        } else {
            commands.bindTexture(slot, sampled.image().texture(), sampled.sampler());
        }
    }

    void bindShadows(Commands commands, @Nullable GpuTexture layers) {
        commands.bindTexture(MeshShaders.SHADOW_SLOT, layers == null ? noShadows : layers, SHADOW_SAMPLER);
    }

    /** Returns a buffer of at least a size for shadow maps. Unlike a frame's scratch buffers, it outlasts a cull. */
    GpuBuffer maps(Device device, long bytes) {
        if (maps == null || maps.size() < bytes) {
            freeMaps();
            maps = device.createBuffer(bytes, Memory.DEVICE, BufferUse.STORAGE);
        }
        return maps;
    }

    void sceneCame() {
        scenes++;
    }

    void sceneWent() {
        if (--scenes == 0) {
            meshes.freeIdle();
            images.freeIdle();
            passTextures.freeAll();
            freeMaps();
        }
    }

    /** Counts a view, which is the clock by which unused things expire. */
    void tick() {
        meshes.tick();
        images.tick();
        passTextures.tick();
    }

    /** The rest goes with the last scene, which the renderer closes too. */
    @Override
    public void close() {
        pipelines.close();
        noImage.close();
        noShadows.close();
        triangle.close();
    }

    private void freeMaps() {
        if (maps != null) {
            maps.close();
            maps = null;
        }
    }
}
