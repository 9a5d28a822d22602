package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_DST_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_DST_COLOR;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_DST_COLOR;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_ALPHA_SATURATE;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_COLOR;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ZERO;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_ALWAYS;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_LESS_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_NOT_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_DEPTH_BIAS;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_STENCIL_COMPARE_MASK;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_STENCIL_REFERENCE;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_STENCIL_WRITE_MASK;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.VK_STENCIL_OP_DECREMENT_AND_CLAMP;
import static org.lwjgl.vulkan.VK10.VK_STENCIL_OP_INCREMENT_AND_CLAMP;
import static org.lwjgl.vulkan.VK10.VK_STENCIL_OP_INVERT;
import static org.lwjgl.vulkan.VK10.VK_STENCIL_OP_KEEP;
import static org.lwjgl.vulkan.VK10.VK_STENCIL_OP_REPLACE;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_CULL_MODE;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_DEPTH_BIAS_ENABLE;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_FRONT_FACE;

import dev.sheaf.BlendFactors;
import dev.sheaf.gpu.device.Attachments;
import dev.sheaf.gpu.device.DepthStencil;
import dev.sheaf.gpu.device.PipelineSpec;
import dev.sheaf.gpu.device.Shader;
import dev.sheaf.gpu.device.TextureSpec.Format;
import dev.sheaf.vulkan.spirv.Spirv;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** Spells a pipeline's description out for Vulkan, and has the driver compile it. */
final class PipelineCompiler implements AutoCloseable {
    private static final int ALL_CHANNELS =
            VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;

    private final VkDevice device;
    private final MemoryStack stack = stackPush();
    private final LongBuffer created = stack.mallocLong(1);
    private final List<Long> modules = new ArrayList<>();

    private PipelineCompiler(VkDevice device) {
        this.device = device;
    }

    static long graphics(VkDevice device, long layout, PipelineSpec spec, Formats formats) {
        try (PipelineCompiler compiler = new PipelineCompiler(device)) {
            return compiler.compile(layout, spec, formats);
        }
    }

    static long compute(VkDevice device, long layout, Shader shader, List<Integer> variant) {
        try (PipelineCompiler compiler = new PipelineCompiler(device)) {
            VkComputePipelineCreateInfo.Buffer info = VkComputePipelineCreateInfo.calloc(1, compiler.stack)
                    .sType$Default()
                    .layout(layout);
            compiler.describeStage(
                    info.stage().pSpecializationInfo(compiler.variant(variant)), shader, VK_SHADER_STAGE_COMPUTE_BIT);
            check(
                    vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, compiler.created),
                    "compiling " + shader.name());
            return compiler.created.get(0);
        }
    }

    @Override
    public void close() {
        modules.forEach(module -> vkDestroyShaderModule(device, module, null));
        stack.close();
    }

    private long compile(long layout, PipelineSpec spec, Formats formats) {
        VkSpecializationInfo variant = variant(spec.variant());
        VkPipelineShaderStageCreateInfo.Buffer stages =
                VkPipelineShaderStageCreateInfo.calloc(spec.fragment() == null ? 1 : 2, stack);
        describeStage(stages.get(0).pSpecializationInfo(variant), spec.vertex(), VK_SHADER_STAGE_VERTEX_BIT);
        if (spec.fragment() != null) {
            describeStage(stages.get(1).pSpecializationInfo(variant), spec.fragment(), VK_SHADER_STAGE_FRAGMENT_BIT);
        }
        VkGraphicsPipelineCreateInfo.Buffer info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pNext(attachments(spec.attachments(), formats))
                .layout(layout)
                .pStages(stages)
                .pVertexInputState(
                        VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .scissorCount(1))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(spec.attachments().samples())
                        .alphaToCoverageEnable(
                                spec.alphaToCoverage() && spec.attachments().samples() > 1))
                .pDepthStencilState(depthStencil(spec.depthStencil()))
                .pColorBlendState(blend(spec))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(
                                VK_DYNAMIC_STATE_VIEWPORT,
                                VK_DYNAMIC_STATE_SCISSOR,
                                VK_DYNAMIC_STATE_STENCIL_COMPARE_MASK,
                                VK_DYNAMIC_STATE_STENCIL_WRITE_MASK,
                                VK_DYNAMIC_STATE_STENCIL_REFERENCE,
                                VK_DYNAMIC_STATE_CULL_MODE,
                                VK_DYNAMIC_STATE_FRONT_FACE,
                                VK_DYNAMIC_STATE_DEPTH_BIAS_ENABLE,
                                VK_DYNAMIC_STATE_DEPTH_BIAS)));
        check(
                vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, info, null, created),
                "compiling " + spec.vertex().name());
        return created.get(0);
    }

    private VkPipelineRenderingCreateInfo attachments(Attachments attachments, Formats formats) {
        int depth = formats.get(attachments.depth());
        return VkPipelineRenderingCreateInfo.calloc(stack)
                .sType$Default()
                .pColorAttachmentFormats(
                        attachments.color() == null ? null : stack.ints(formats.get(attachments.color())))
                .depthAttachmentFormat(depth)
                .stencilAttachmentFormat(attachments.depth() == Format.DEPTH_STENCIL ? depth : VK_FORMAT_UNDEFINED);
    }

    private void describeStage(VkPipelineShaderStageCreateInfo stage, Shader shader, int bit) {
        byte[] spirv = Spirv.of(shader);
        ByteBuffer code = memAlloc(spirv.length).put(0, spirv);
        int result = vkCreateShaderModule(
                device, VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code), null, created);
        memFree(code);
        check(result, "loading " + shader.name());
        modules.add(created.get(0));
        stage.sType$Default().stage(bit).module(created.get(0)).pName(stack.UTF8("main"));
    }

    private VkSpecializationInfo variant(List<Integer> values) {
        VkSpecializationMapEntry.Buffer entries = VkSpecializationMapEntry.malloc(values.size(), stack);
        ByteBuffer data = stack.malloc(values.size() * Integer.BYTES);
        for (int i = 0; i < values.size(); i++) {
            entries.get(i).set(i, i * Integer.BYTES, Integer.BYTES);
            data.putInt(i * Integer.BYTES, values.get(i));
        }
        return VkSpecializationInfo.calloc(stack).pMapEntries(entries).pData(data);
    }

    private VkPipelineColorBlendStateCreateInfo blend(PipelineSpec spec) {
        VkPipelineColorBlendAttachmentState.Buffer attachment = VkPipelineColorBlendAttachmentState.calloc(1, stack)
                .colorWriteMask(spec.blend() == null ? 0 : ALL_CHANNELS);
        BlendFactors blend = spec.enabledBlend();
        if (blend != null) {
            attachment
                    .blendEnable(true)
                    .srcColorBlendFactor(factor(blend.sourceColor()))
                    .dstColorBlendFactor(factor(blend.destinationColor()))
                    .srcAlphaBlendFactor(factor(blend.sourceAlpha()))
                    .dstAlphaBlendFactor(factor(blend.destinationAlpha()));
        }
        return VkPipelineColorBlendStateCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(spec.attachments().color() == null ? null : attachment);
    }

    private VkPipelineDepthStencilStateCreateInfo depthStencil(@Nullable DepthStencil tests) {
        VkPipelineDepthStencilStateCreateInfo info =
                VkPipelineDepthStencilStateCreateInfo.calloc(stack).sType$Default();
        if (tests == null) {
            return info;
        }
        info.front().compareOp(function(tests.stencilTest())).passOp(operation(tests.onPass()));
        return info.back(info.front())
                .stencilTestEnable(tests.usesStencil())
                .depthTestEnable(true)
                .depthWriteEnable(tests.depthWrite())
                .depthCompareOp(function(tests.depthTest()));
    }

    private static int factor(BlendFactors.Factor factor) {
        return switch (factor) {
            case ZERO -> VK_BLEND_FACTOR_ZERO;
            case ONE -> VK_BLEND_FACTOR_ONE;
            case SRC_COLOR -> VK_BLEND_FACTOR_SRC_COLOR;
            case ONE_MINUS_SRC_COLOR -> VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
            case DST_COLOR -> VK_BLEND_FACTOR_DST_COLOR;
            case ONE_MINUS_DST_COLOR -> VK_BLEND_FACTOR_ONE_MINUS_DST_COLOR;
            case SRC_ALPHA -> VK_BLEND_FACTOR_SRC_ALPHA;
            case ONE_MINUS_SRC_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
            case DST_ALPHA -> VK_BLEND_FACTOR_DST_ALPHA;
            case ONE_MINUS_DST_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
            case SRC_ALPHA_SATURATE -> VK_BLEND_FACTOR_SRC_ALPHA_SATURATE;
        };
    }

    static int function(DepthStencil.Compare compare) {
        return switch (compare) {
            case ALWAYS -> VK_COMPARE_OP_ALWAYS;
            case LESS -> VK_COMPARE_OP_LESS;
            case LESS_OR_EQUAL -> VK_COMPARE_OP_LESS_OR_EQUAL;
            case GREATER -> VK_COMPARE_OP_GREATER;
            case GREATER_OR_EQUAL -> VK_COMPARE_OP_GREATER_OR_EQUAL;
            case EQUAL -> VK_COMPARE_OP_EQUAL;
            case NOT_EQUAL -> VK_COMPARE_OP_NOT_EQUAL;
        };
    }

    private static int operation(DepthStencil.StencilOp operation) {
        return switch (operation) {
            case KEEP -> VK_STENCIL_OP_KEEP;
            case REPLACE -> VK_STENCIL_OP_REPLACE;
            case INCREMENT -> VK_STENCIL_OP_INCREMENT_AND_CLAMP;
            case DECREMENT -> VK_STENCIL_OP_DECREMENT_AND_CLAMP;
            case INVERT -> VK_STENCIL_OP_INVERT;
        };
    }
}
