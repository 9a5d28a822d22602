package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.sheaf.gpu.GpuException;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** A Vulkan instance with no surface, under the validation layer if someone is listening. */
final class Instance implements AutoCloseable {
    private static final String VALIDATION = "VK_LAYER_KHRONOS_validation";
    private static final String INSTALL =
            "install your GPU's driver, or Mesa (Debian and Ubuntu: apt install libvulkan1 mesa-vulkan-drivers)";

    private final VkInstance handle;
    private final @Nullable VkDebugUtilsMessengerCallbackEXT callback;
    private final long messenger;

    private Instance(MemoryStack stack, @Nullable Consumer<String> debug) {
        PointerBuffer extensions = stack.mallocPointer(3);
        VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                .sType$Default()
                .pApplicationInfo(VkApplicationInfo.calloc(stack)
                        .sType$Default()
                        .pEngineName(stack.UTF8("Sheaf"))
                        .apiVersion(VK_API_VERSION_1_3));
        if (hasExtension(stack, VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
            // Without this, the loader hides MoltenVK.
            extensions.put(stack.UTF8(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME));
            info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
        }
        if (debug != null) {
            extensions.put(stack.UTF8(VK_EXT_DEBUG_UTILS_EXTENSION_NAME));
            extensions.put(stack.UTF8(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME));
            info.ppEnabledLayerNames(stack.pointers(stack.UTF8(VALIDATION)))
                    .pNext(VkValidationFeaturesEXT.calloc(stack)
                            .sType$Default()
                            .pEnabledValidationFeatures(
                                    stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
        }
        PointerBuffer created = stack.mallocPointer(1);
        int result = vkCreateInstance(info.ppEnabledExtensionNames(extensions.flip()), null, created);
        if (result == VK_ERROR_INCOMPATIBLE_DRIVER) {
            throw new GpuException("there is no driver; " + INSTALL);
        }
        if (result == VK_ERROR_LAYER_NOT_PRESENT) {
            throw new GpuException(
                    "debugging needs " + VALIDATION + " (Debian and Ubuntu: apt install vulkan-validationlayers)");
        }
        check(result, "starting");
        handle = new VkInstance(created.get(0), info);
        callback = debug == null ? null : forwardTo(debug);
        messenger = callback == null ? VK_NULL_HANDLE : createMessenger(stack, handle, callback);
    }

    /** Some loaders and layers do not survive being started or stopped on two threads at once. */
    static synchronized Instance create(@Nullable Consumer<String> debug) {
        try (MemoryStack stack = stackPush()) {
            if (VK.getInstanceVersionSupported() < VK_API_VERSION_1_1) {
                throw new GpuException("the Vulkan loader is too old; " + INSTALL);
            }
            return new Instance(stack, debug);
        } catch (LinkageError e) {
            throw new GpuException("the Vulkan loader cannot be loaded; " + INSTALL, e);
        }
    }

    /** Returns at least one device, discrete GPUs first. */
    List<Adapter> adapters() {
        List<Adapter> adapters = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.ints(64);
            PointerBuffer devices = stack.mallocPointer(count.get(0));
            // The loader reports a failure when every installed driver is for hardware that is not there.
            if (vkEnumeratePhysicalDevices(handle, count, devices) < 0 || count.get(0) == 0) {
                throw new GpuException("no driver found a device; " + INSTALL);
            }
            for (int i = 0; i < count.get(0); i++) {
                adapters.add(Adapter.describe(new VkPhysicalDevice(devices.get(i), handle)));
            }
        }
        adapters.sort(Comparator.comparing(adapter -> !adapter.discrete()));
        return adapters;
    }

    @Override
    public void close() {
        synchronized (Instance.class) {
            if (callback != null) {
                vkDestroyDebugUtilsMessengerEXT(handle, messenger, null);
                callback.free();
            }
            vkDestroyInstance(handle, null);
        }
    }

    private static boolean hasExtension(MemoryStack stack, String name) {
        IntBuffer count = stack.callocInt(1);
        vkEnumerateInstanceExtensionProperties((String) null, count, null);
        VkExtensionProperties.Buffer all = VkExtensionProperties.calloc(count.get(0), stack);
        vkEnumerateInstanceExtensionProperties((String) null, count, all);
        return all.stream()
                .anyMatch(extension -> extension.extensionNameString().equals(name));
    }

    private static VkDebugUtilsMessengerCallbackEXT forwardTo(Consumer<String> listener) {
        return VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> {
            listener.accept(String.valueOf(
                    VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
            return VK_FALSE;
        });
    }

    private static long createMessenger(
            MemoryStack stack, VkInstance instance, VkDebugUtilsMessengerCallbackEXT callback) {
        VkDebugUtilsMessengerCreateInfoEXT info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
        LongBuffer created = stack.mallocLong(1);
        check(vkCreateDebugUtilsMessengerEXT(instance, info, null, created), "starting validation");
        return created.get(0);
    }
}
