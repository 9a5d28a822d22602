package dev.sheaf.gpu;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.Pipeline;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.ShaderException;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.gpu.shader.MaterialShader;
import dev.sheaf.gpu.shader.QuadShaders;
import dev.sheaf.internal.material.MaterialCode;
import dev.sheaf.internal.plan.Run;
import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Recording;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pipelines of one renderer, each compiled when it is first needed. */
final class Pipelines {
    /** An editor may make a new material for each keystroke, so those that have not been used for longest go. */
    private static final int MAX_MATERIALS = 256;

    private record Entry(
            int variant,
            @Nullable BlendFactors blend,
            @Nullable DepthStencil tests,
            Format format,
            Pipeline pipeline) {}

    private final Device device;
    private final List<Entry> builtIn = new ArrayList<>();

    /** In order of use, oldest first. */
    private final Map<MaterialCode, List<Entry>> materials = new LinkedHashMap<>(16, 0.75f, true);

    Pipelines(Device device) {
        this.device = device;
    }

    /** Tells whether a recording has GPU code of its own, or a material that has not been compiled and so may not compile. */
    boolean meetsUntried(Recording recording) {
        for (int number = 0; number < recording.passes().count(); number++) {
            Pass pass = recording.passes().get(number);
            for (int i = 0; i < pass.sectionCount(); i++) {
                MaterialCode material = pass.section(i).material();
                if (pass.section(i).code() != null || (material != null && !materials.containsKey(material))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the pipeline for a run, in a pass that has a stencil or not. */
    Pipeline get(int variant, Run run, boolean stencilled, Format format) {
        MaterialCode material = run.material();
        BlendFactors blend = run.stencil().isMask() ? null : run.blend();
        DepthStencil tests = stencilled ? StencilStates.tests(run.stencil()) : null;
        List<Entry> known = material == null ? builtIn : materials.getOrDefault(material, List.of());
        for (int i = 0; i < known.size(); i++) {
            Entry entry = known.get(i);
            if (entry.variant == variant
                    && entry.format == format
                    && Objects.equals(entry.blend, blend)
                    && Objects.equals(entry.tests, tests)) {
                return entry.pipeline;
            }
        }
        Entry entry = new Entry(
                variant,
                blend,
                tests,
                format,
                compile(QuadShaders.pipeline(variant, material, format, blend, tests), material));
        (material == null ? builtIn : materials.computeIfAbsent(material, key -> new ArrayList<>())).add(entry);
        return entry.pipeline;
    }

    /** Frees the oldest materials, between frames. Those of the frame before are the latest {@code inUse}, and stay. */
    void trim(int inUse) {
        if (materials.size() > MAX_MATERIALS + inUse) {
            Iterator<List<Entry>> oldestFirst = materials.values().iterator();
            while (materials.size() > MAX_MATERIALS + inUse) {
                oldestFirst.next().forEach(entry -> entry.pipeline.close());
                oldestFirst.remove();
            }
        }
    }

    private Pipeline compile(PipelineSpec spec, @Nullable MaterialCode material) {
        try {
            return device.createPipeline(spec);
        } catch (ShaderException e) {
            throw material == null ? e : MaterialShader.explain(material, e);
        }
    }
}
