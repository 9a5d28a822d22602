package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkCreateSwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkDestroySwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkGetSwapchainImagesKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateSemaphore;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;

import dev.sheaf.gpu.device.Device;
import dev.sheaf.gpu.device.TextureSpec;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window's images, made again whenever they no longer suit the window, the frames or the wish for vsync. */
final class Swapchain {
    private static final long FOREVER = -1;

    private final VkQueue queue;
    private final VkDevice device;
    private final WindowSurface surface;

    /** One for each submission in the ring, and so free again when that submission's slot is. */
    private final long[] acquired = new long[Device.MAX_SUBMISSIONS];

    /** One for each image, since only getting an image back shows that its last presentation has stopped waiting. */
    private long[] drawn = {};

    private long[] images = {};
    private boolean stale = true;

    // What the images were made for.
    private int frameWidth;
    private int frameHeight;
    private boolean vsync;

    private final LongBuffer handle = BufferUtils.createLongBuffer(1);
    private final IntBuffer index = BufferUtils.createIntBuffer(1);
    private final LongBuffer imageAcquired = BufferUtils.createLongBuffer(1);
    private final LongBuffer imageDrawn = BufferUtils.createLongBuffer(1);
    private final IntBuffer waitingStage = BufferUtils.createIntBuffer(1).put(0, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT);
    private final VkPresentInfoKHR presentInfo = VkPresentInfoKHR.create()
            .sType$Default()
            .pWaitSemaphores(imageDrawn)
            .swapchainCount(1)
            .pSwapchains(handle)
            .pImageIndices(index);
    private final VkSubmitInfo submitInfo = VkSubmitInfo.create()
            .sType$Default()
            .waitSemaphoreCount(1)
            .pWaitSemaphores(imageAcquired)
            .pWaitDstStageMask(waitingStage)
            .pSignalSemaphores(imageDrawn);

    private final VkImageMemoryBarrier.Buffer transition = VkImageMemoryBarrier.create(1)
            .sType$Default()
            .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
            .dstAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .subresourceRange(range -> range.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1));
    private final VkImageBlit.Buffer blit = VkImageBlit.create(1)
            .srcSubresource(layers -> layers.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1))
            .dstSubresource(layers -> layers.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1));

    Swapchain(VkQueue queue, WindowSurface surface) {
        this.queue = queue;
        this.device = queue.getDevice();
        this.surface = surface;
        Arrays.setAll(acquired, i -> createSemaphore());
    }

    /** Takes an image for a submission that has begun. It fails if the window is empty, or has just changed. */
    boolean acquire(long ticket, TextureSpec frame, boolean wantsVsync) {
        if (stale || frame.width() != frameWidth || frame.height() != frameHeight || wantsVsync != vsync) {
            frameWidth = frame.width();
            frameHeight = frame.height();
            vsync = wantsVsync;
            stale = !recreate();
        }
        long semaphore = acquired[(int) (ticket % acquired.length)];
        if (stale || !fits(vkAcquireNextImageKHR(device, handle.get(0), FOREVER, semaphore, VK_NULL_HANDLE, index))) {
            return false;
        }
        imageAcquired.put(0, semaphore);
        imageDrawn.put(0, drawn[index.get(0)]);
        return true;
    }

    /**
     * Records the copy of a frame to the image. A blit puts the channels in the window's order, and stretches a frame
     * that a resize has overtaken.
     *
     * @param frame in the layout of a copy's source
     * @return the semaphores that the commands must be submitted with
     */
    VkSubmitInfo copy(VkCommandBuffer commands, VulkanTexture frame) {
        move(commands, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        vkCmdBlitImage(
                commands,
                frame.handle(),
                VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                images[index.get(0)],
                VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                blit,
                VK_FILTER_NEAREST);
        move(commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        return submitInfo;
    }

    /** Shows the image, once the copy has been submitted. It fails if the window has just changed. */
    boolean present() {
        return fits(vkQueuePresentKHR(queue, presentInfo));
    }

    void close() {
        vkQueueWaitIdle(queue);
        destroyImages();
        destroySemaphores(acquired);
        surface.close();
    }

    private boolean fits(int result) {
        stale |= result != VK_SUCCESS;
        if (result == VK_ERROR_OUT_OF_DATE_KHR) {
            return false;
        }
        check(result, "presenting to the window");
        return true;
    }

    private boolean recreate() {
        try (MemoryStack stack = stackPush()) {
            VkSwapchainCreateInfoKHR info = surface.describeSwapchain(stack, frameWidth, frameHeight, vsync);
            int width = info.imageExtent().width();
            int height = info.imageExtent().height();
            if (width == 0 || height == 0) {
                return false;
            }
            check(vkQueueWaitIdle(queue), "waiting for the GPU");
            LongBuffer created = stack.mallocLong(1);
            int result = vkCreateSwapchainKHR(device, info.oldSwapchain(handle.get(0)), null, created);
            // The old one is retired even by a failure.
            destroyImages();
            if (!fits(result)) {
                return false;
            }
            handle.put(0, created.get(0));
            blit.srcOffsets(1).set(frameWidth, frameHeight, 1);
            blit.dstOffsets(1).set(width, height, 1);
        }
        int[] count = {0};
        vkGetSwapchainImagesKHR(device, handle.get(0), count, null);
        images = new long[count[0]];
        check(vkGetSwapchainImagesKHR(device, handle.get(0), count, images), "listing the window's images");
        drawn = Arrays.stream(images).map(image -> createSemaphore()).toArray();
        return true;
    }

    private void move(VkCommandBuffer commands, int from, int to) {
        transition.image(images[index.get(0)]).oldLayout(from).newLayout(to);
        int stages = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        vkCmdPipelineBarrier(commands, stages, stages, 0, null, null, transition);
    }

    private void destroyImages() {
        vkDestroySwapchainKHR(device, handle.get(0), null);
        handle.put(0, VK_NULL_HANDLE);
        destroySemaphores(drawn);
        drawn = new long[0];
    }

    private long createSemaphore() {
        try (MemoryStack stack = stackPush()) {
            LongBuffer created = stack.mallocLong(1);
            check(
                    vkCreateSemaphore(
                            device, VkSemaphoreCreateInfo.calloc(stack).sType$Default(), null, created),
                    "creating a semaphore");
            return created.get(0);
        }
    }

    private void destroySemaphores(long[] semaphores) {
        for (long semaphore : semaphores) {
            vkDestroySemaphore(device, semaphore, null);
        }
    }
}
