package dev.sheaf.scene3d;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Attachments;
import dev.sheaf.gpu.device.Bindings;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.DepthStencil.Compare;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Resource;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.TextureSpec.Format;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A renderer's pipelines, each made when it is first needed. Depth is reversed in all of them: nearer is greater. */
final class MeshPipelines implements Resource {
    private static final Bindings MESH = new Bindings(MeshShaders.VIEW_SLOT + 1, MeshShaders.SHADOW_SLOT + 1);
    private static final Bindings COMPUTED = new Bindings(MeshShaders.MAP_SLOT + 1, MeshShaders.EMISSIVE_SLOT + 1);

    /** What is done to all of a view's pixels, or triangles. */
    enum Step {
        BACKGROUND,
        COMPOSITE,
        /** The same in a compute shader, for a surface with storage. */
        COMPOSITE_IMAGE,
        // Those of the MeshCompositor.
        CLEAR,
        NUMBER,
        COVER,
        COVER_WITH_HOLES,
        SHADE,
        SHADE_WITH_TEXTURES,
        COMPOSITE_SAMPLES
    }

    private final Device device;
    private final @Nullable Pipeline[] meshes = new Pipeline[MeshShaders.VARIANTS * ViewFormat.COUNT];
    private final @Nullable Pipeline[] ofViews = new Pipeline[Step.values().length * ViewFormat.COUNT];
    private @Nullable Pipeline scatter;

    MeshPipelines(Device device) {
        this.device = device;
    }

    /** Returns the pipeline of a variant, for a view or, with no format, for a shadow map. */
    Pipeline mesh(int variant, @Nullable ViewFormat view) {
        int index = variant * ViewFormat.COUNT + (view == null ? 0 : view.number);
        Pipeline pipeline = meshes[index];
        if (pipeline == null) {
            pipeline = device.createPipeline(view == null ? casting(variant) : shading(variant, view));
            meshes[index] = pipeline;
        }
        return pipeline;
    }

    @SuppressWarnings("EnumOrdinal") // it only indexes a table
    Pipeline step(Step step, ViewFormat view) {
        int index = step.ordinal() * ViewFormat.COUNT + view.number;
        Pipeline pipeline = ofViews[index];
        if (pipeline == null) {
            pipeline = create(step, view);
            ofViews[index] = pipeline;
        }
        return pipeline;
    }

    Pipeline scatter() {
        if (scatter == null) {
            scatter = device.createComputePipeline(MeshShaders.SCATTER, new Bindings(4, 0));
        }
        return scatter;
    }

    @Override
    public void close() {
        Stream.of(Arrays.stream(meshes), Arrays.stream(ofViews), Stream.of(scatter))
                .flatMap(pipelines -> pipelines)
                .filter(Objects::nonNull)
                .forEach(Pipeline::close);
    }

    private Pipeline create(Step step, ViewFormat view) {
        return switch (step) {
            case BACKGROUND ->
                device.createPipeline(new PipelineSpec(
                        MeshShaders.COMPOSITE_VERTEX,
                        MeshShaders.BACKGROUND,
                        new Bindings(0, 0),
                        List.of(),
                        new Attachments(view.color, Format.DEPTH, view.samples),
                        BlendFactors.REPLACE,
                        DepthStencil.depth(Compare.GREATER_OR_EQUAL, false),
                        false));
            case COMPOSITE ->
                device.createPipeline(new PipelineSpec(
                        MeshShaders.COMPOSITE_VERTEX,
                        view.samples > 1 ? MeshShaders.RESOLVE : MeshShaders.COMPOSITE,
                        new Bindings(0, 1),
                        List.of(),
                        view.surface,
                        BlendFactors.OVER,
                        null));
            case COMPOSITE_IMAGE ->
                device.createComputePipeline(
                        view.samples > 1 ? MeshShaders.RESOLVE_IMAGE : MeshShaders.COMPOSITE_IMAGE,
                        new Bindings(0, 1, true));
            case CLEAR -> device.createComputePipeline(MeshShaders.CLEAR, COMPUTED, List.of(view.samples));
            case NUMBER -> device.createComputePipeline(MeshShaders.NUMBER, COMPUTED);
            case COVER -> device.createComputePipeline(MeshShaders.COVER, COMPUTED, List.of(view.samples, 0));
            case COVER_WITH_HOLES ->
                device.createComputePipeline(MeshShaders.COVER, COMPUTED, List.of(view.samples, 1));
            case SHADE -> device.createComputePipeline(MeshShaders.SHADE, COMPUTED, List.of(view.samples, 0));
            case SHADE_WITH_TEXTURES ->
                device.createComputePipeline(MeshShaders.SHADE, COMPUTED, List.of(view.samples, 1));
            case COMPOSITE_SAMPLES ->
                device.createComputePipeline(
                        MeshShaders.RESOLVE_SAMPLES,
                        new Bindings(COMPUTED.storageBuffers(), 0, true),
                        List.of(view.samples));
        };
    }

    private static PipelineSpec casting(int variant) {
        Shader fragment = (variant & MeshShaders.MASKED) == 0 ? null : MeshShaders.FRAGMENT;
        return spec(variant, fragment, new Attachments(null, Format.DEPTH, 1), null, true);
    }

    private static PipelineSpec shading(int variant, ViewFormat view) {
        boolean opaque = (variant & MeshShaders.BLENDED) == 0;
        Attachments attachments = new Attachments(view.color, Format.DEPTH, view.samples);
        return spec(
                variant, MeshShaders.FRAGMENT, attachments, opaque ? BlendFactors.REPLACE : BlendFactors.OVER, opaque);
    }

    private static PipelineSpec spec(
            int variant,
            @Nullable Shader fragment,
            Attachments pass,
            @Nullable BlendFactors blend,
            boolean writesDepth) {
        DepthStencil tests = DepthStencil.depth(Compare.GREATER_OR_EQUAL, writesDepth);
        return new PipelineSpec(MeshShaders.VERTEX, fragment, MESH, List.of(variant), pass, blend, tests, false);
    }
}
