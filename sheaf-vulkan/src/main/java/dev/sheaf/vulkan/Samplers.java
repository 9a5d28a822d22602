package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;

import dev.sheaf.gpu.device.SamplerSpec;
import dev.sheaf.gpu.device.SamplerSpec.Filter;
import dev.sheaf.gpu.device.SamplerSpec.Wrap;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** Spells a sampler's spec out for Vulkan. */
final class Samplers {
    /** Keeps to level 0, and still tells magnifying from minifying, as the specification advises. */
    private static final float FIRST_LEVEL_ONLY = 0.25f;

    private Samplers() {}

    static long create(VkDevice device, SamplerSpec spec) {
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter(spec.magnify()))
                    .minFilter(filter(spec.minify()))
                    .addressModeU(wrap(spec.wrapX()))
                    .addressModeV(wrap(spec.wrapY()))
                    .addressModeW(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE);
            if (spec.mipmaps() != null) {
                info.maxLod(VK_LOD_CLAMP_NONE)
                        .mipmapMode(
                                spec.mipmaps() == Filter.LINEAR
                                        ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                        : VK_SAMPLER_MIPMAP_MODE_NEAREST);
            } else if (spec.minify() != spec.magnify()) {
                info.maxLod(FIRST_LEVEL_ONLY);
            }
            if (spec.compare() != null) {
                info.compareEnable(true).compareOp(PipelineCompiler.function(spec.compare()));
            }
            LongBuffer created = stack.mallocLong(1);
            check(vkCreateSampler(device, info, null, created), "creating a sampler");
            return created.get(0);
        }
    }

    private static int filter(Filter filter) {
        return filter == Filter.LINEAR ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    }

    private static int wrap(Wrap wrap) {
        return switch (wrap) {
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
        };
    }
}
