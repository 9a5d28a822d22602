package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.gpu.Backend;
import dev.sheaf.gpu.device.Attachments;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.BufferUse;
import dev.sheaf.gpu.device.Commands;
import dev.sheaf.gpu.device.DepthStencil.Compare;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.GpuBuffer;
import dev.sheaf.gpu.device.GpuTexture;
import dev.sheaf.gpu.device.Memory;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.Shader.Stage;
import dev.sheaf.gpu.device.TextureSpec;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Threads;
import java.nio.IntBuffer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Misuse is refused by name before a driver sees it: the driver's own checks stay silent, and the device goes on. */
class DeviceMisuseTest {
    private static final Shader NOTHING =
            new Shader("nothing.comp", Stage.COMPUTE, "layout(local_size_x = 1) in; void main() {}");

    @EachBackend
    void resourcesAreOpenAndTheDevicesOwn(Gpu gpu) {
        try (Device stranger = Gpu.of(gpu.backend() == Backend.VULKAN ? Backend.GLES : Backend.VULKAN)
                .openDevice()) {
            GpuBuffer foreign = stranger.createBuffer(64, Memory.DEVICE, BufferUse.INDEX);
            Easel.with(gpu, easel -> {
                assertThat(easel.device.owns(foreign)).isFalse();
                refused("belongs to another device", () -> easel.commands.bindIndices(foreign));

                GpuBuffer buffer = easel.device.createBuffer(64, Memory.UPLOAD, BufferUse.INDEX);
                IntBuffer words = buffer.map();
                refused("is mapped", () -> easel.commands.bindIndices(buffer));
                assertThat(easel.device.owns(buffer)).isTrue();
                refused("only on its own thread", () -> Threads.onAnother(buffer::close));
                buffer.close();
                buffer.close();
                assertThat(easel.device.owns(buffer)).isFalse();
                assertThatThrownBy(() -> words.put(0, 1)).isInstanceOf(IndexOutOfBoundsException.class);
                refused("is closed", buffer::map);
                refused("is closed", () -> easel.commands.bindIndices(buffer));

                easel.device.close();
                assertThat(easel.target.isOpen()).isFalse();
                refused("The device is closed", () -> easel.device.createBuffer(4, Memory.DEVICE));
                refused("No submission is open", () -> easel.commands.bindIndices(easel.quad));
            });
        }
    }

    @EachBackend
    void aPassThatWasLeftOpenDoesNotSpoilTheNextSubmission(Gpu gpu) {
        Easel.with(gpu, easel -> {
            GpuTexture doomed = Columns.texture(easel.device, Format.RGBA8);
            easel.commands.beginPass(doomed, Easel.BLANK, Columns.texture(easel.device, Format.DEPTH));
            doomed.close();
            refused("submit cannot happen during a pass", easel.device::submit);

            easel.device.begin().beginPass(easel.target, new float[] {1, 0, 0, 0}, null);
            assertThat(easel.finish(easel.target)).containsOnly(255);
        });
    }

    @AnyBackend
    void shapesAndRangesFit(Gpu gpu) {
        Easel.with(gpu, easel -> {
            refusesCreation(easel.device);
            refusesBuffers(easel);
            refusesTextures(easel);
            refusesPasses(easel);
            refusesDraws(easel);
            assertThat(easel.finish(easel.target)).containsOnly(0);
        });
    }

    private static void refusesCreation(Device device) {
        TextureSpec spec = TextureSpec.color(4, 1);
        refused("at least one byte, not 0", () -> device.createBuffer(0, Memory.DEVICE));
        refused("cannot be 0 x 1", () -> TextureSpec.color(0, 1));
        refused("1 to 3 levels, not 4", () -> spec.withLevels(4));
        refused("cannot be an array", () -> new TextureSpec(Format.RGBA8, 4, 1, 2).withSamples(4));
        refused("not 3", () -> device.createTexture(spec.withSamples(3)));
        refused("pixels a side", () -> device.createTexture(TextureSpec.color(1 << 20, 1)));
        refused("not 0 and 1", () -> device.adoptTexture(0, spec));
        refused("stage VERTEX, not COMPUTE", () -> device.createComputePipeline(Columns.COLUMNS, new Bindings(0, 0)));
        refused("DEPTH is not a colour format", () -> new Attachments(Format.DEPTH, null, 1));
    }

    private static void refusesBuffers(Easel easel) {
        Commands commands = easel.commands;
        GpuBuffer storage = easel.device.createBuffer(512, Memory.DEVICE, BufferUse.STORAGE);
        refused("cannot be mapped", storage::map);
        refused("was made for [STORAGE]: create it with BufferUse.INDEX", () -> commands.bindIndices(storage));
        refused("BufferUse.STORAGE", () -> commands.bindStorage(0, easel.quad, 0, 4));
        refused("260 bytes from offset 256", () -> commands.bindStorage(0, storage, 256, 260));
        refused("offset 4 is not a multiple of 256", () -> commands.bindStorage(0, storage, 4, 4));
        refused("storage slot", () -> commands.bindStorage(8, storage, 0, 4));
        refused("bytes, not 0", () -> commands.bindStorage(0, storage, 0, 0));
        refused("overlaps itself", () -> commands.copy(storage, 0, storage, 4, 32));
        refused("from offset " + Long.MAX_VALUE, () -> commands.copy(storage, Long.MAX_VALUE, easel.quad, 0, 4));

        refused("No pipeline is bound", () -> commands.dispatch(1, 1, 1));
        commands.bindPipeline(easel.device.createComputePipeline(NOTHING, new Bindings(1, 0)));
        refused("Nothing is bound to STORAGE(0) of the pipeline of nothing.comp", () -> commands.dispatch(1, 1, 1));
        commands.bindStorage(0, storage, 0, 4);
        refused(
                "groups along each axis",
                () -> commands.dispatch(1, easel.device.limits().maxGroups() + 1, 1));
        refused("in fours, not 36", () -> commands.setConstants(new int[36]));
        storage.close();
        refused("is closed", () -> commands.dispatch(1, 1, 1));
    }

    private static void refusesTextures(Easel easel) {
        Commands commands = easel.commands;
        GpuTexture target = easel.target;
        GpuTexture samples = easel.device.createTexture(target.spec().withSamples(4));
        GpuTexture halves = Columns.texture(easel.device, Format.RGBA16F);
        GpuTexture depth = Columns.texture(easel.device, Format.DEPTH);
        refused("4 x 1 pixels at (1, 0)", () -> commands.copy(easel.quad, 0, target, 0, 1, 0, 4, 1));
        refused("16 bytes from offset 12", () -> commands.copy(easel.quad, 12, target, 0, 0, 0, 4, 1));
        refused("level is from 0 to 0, not 1", () -> commands.copy(easel.quad, 0, target, 1, 0, 0, 0, 1, 1));
        refused("8-bit channels", () -> commands.copy(halves, easel.quad));
        GpuTexture words = Columns.texture(easel.device, Format.RGBA32UI);
        refused("not a multiple of 16", () -> commands.copy(easel.quad, 4, words, 0, 0, 0, 1, 1));
        refused("colour", () -> commands.beginPass(words, null, null));
        refused("cannot be filtered", () -> commands.bindTexture(0, words));
        refused("one format", () -> commands.copy(target, 0, 0, halves, 0, 0, 1, 1));
        refused("one format", () -> commands.resolve(samples, halves));
        refused("several samples", () -> commands.resolve(halves, target));
        refused("Sampling needs", () -> commands.bindTexture(0, Columns.texture(easel.device, Format.DEPTH_STENCIL)));
        refused("Depths cannot be filtered", () -> commands.bindTexture(0, depth));
        refused("the format DEPTH", () -> commands.bindTexture(0, target, SamplerSpec.shadow(Compare.LESS)));
        refused("as many samples", () -> commands.beginPass(samples, null, depth));
        refused("colour, one level and no layers", () -> commands.beginPass(depth, null, null));
        refused("a depth format", () -> commands.beginDepthPass(target, 0, 1));
        refused("layer is from 0 to 0, not 1", () -> commands.beginDepthPass(depth, 1, 1));
        refused("not NaN", () -> commands.beginDepthPass(depth, 0, Float.NaN));
    }

    private static void refusesPasses(Easel easel) {
        Commands commands = easel.commands;
        Pipeline multisampled = easel.flat(new Attachments(Format.RGBA8, null, 4), null);
        refused("begin a pass first", () -> commands.bindPipeline(multisampled));
        refused("needs a pass", () -> commands.drawIndexed(0, 6));
        refused("needs a pass", commands::endPass);

        commands.beginPass(easel.target, Easel.BLANK, null);
        refused("samples=4], and the pass has", () -> commands.bindPipeline(multisampled));
        refused("cannot happen during a pass", () -> commands.beginPass(easel.target, null, null));
        refused("cannot happen during a pass", () -> commands.dispatch(1, 1, 1));
        refused("cannot happen during a pass", () -> commands.copy(easel.target, easel.quad));
        refused("5 x 1 pixels at (0, 0)", () -> commands.setScissor(0, 0, 5, 1));
        refused("cannot be empty", () -> commands.setViewport(0, 0, 0, 1));
        refused("made during this pass", () -> commands.bindTexture(0, Columns.texture(easel.device, Format.RGBA8)));
    }

    private static void refusesDraws(Easel easel) {
        Commands commands = easel.commands;
        commands.bindPipeline(easel.sampling("sampler2D", "texture(image, value.xy)"));
        refused("Nothing is bound to TEXTURE(0)", () -> commands.drawIndexed(0, 6));
        commands.bindTexture(0, easel.target);
        refused("which the pass draws on", () -> commands.drawIndexed(0, 6));
        commands.bindPipeline(easel.flat(Easel.COLOR, null));
        refused("No indices are bound", () -> commands.drawIndexed(0, 6));
        commands.bindIndices(easel.quad);
        refused("24 bytes from offset 4", () -> commands.drawIndexed(1, 6));
        refused("-1 instances", () -> commands.drawInstanced(6, -1, 0, 0, 0));
        refused("BufferUse.INDIRECT", () -> commands.drawIndexedIndirect(easel.quad, 0, 1));
        refused(
                "40 bytes from offset 0",
                () -> commands.drawIndexedIndirect(easel.upload(new int[9], BufferUse.INDIRECT), 0, 2));
    }

    private static void refused(String words, ThrowingCallable misuse) {
        assertThatThrownBy(misuse).hasMessageContaining(words);
    }
}
