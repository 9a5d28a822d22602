package dev.sheaf.vulkan;

import static dev.sheaf.vulkan.Results.check;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.sheaf.gpu.GpuException;
import dev.sheaf.gpu.device.DriverThread;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/**
 * A Vulkan instance, and its devices. There is one of each kind, and they last as long as the process: destroying one
 * makes NVIDIA's driver shut down EGL as well, under any OpenGL context that Sheaf or its host has.
 *
 * @param adapters at least one, discrete GPUs first
 */
record Instance(VkInstance handle, List<Adapter> adapters) {
    private static final String VALIDATION = "VK_LAYER_KHRONOS_validation";
    private static final String INSTALL =
            "install your GPU's driver, or Mesa (Debian and Ubuntu: apt install libvulkan1 mesa-vulkan-drivers)";

    /**
     * What an instance is made with.
     *
     * @param surfaces the extensions for windows; with them Mesa connects to the display, so drawing off screen has none
     */
    record Kind(boolean validated, List<String> surfaces) {}

    private static final Map<Kind, Instance> SHARED = new HashMap<>();

    static Instance get(Kind kind) {
        return DriverThread.call(() -> SHARED.computeIfAbsent(kind, Instance::create));
    }

    private static void destroy(Kind kind) {
        vkDestroyInstance(requireNonNull(SHARED.remove(kind)).handle, null);
    }

    private static Instance create(Kind kind) {
        try (MemoryStack stack = stackPush()) {
            if (loaderVersion() < VK_API_VERSION_1_1) {
                throw new GpuException("the Vulkan loader is too old; " + INSTALL);
            }
            VkInstance handle = createHandle(stack, kind);
            Instance instance = new Instance(handle, findAdapters(stack, handle));
            DriverThread.atExit(DriverThread.Stage.INSTANCES, () -> destroy(kind));
            return instance;
        }
    }

    private static int loaderVersion() {
        try {
            return VK.getInstanceVersionSupported();
        } catch (LinkageError e) {
            throw new GpuException("the Vulkan loader cannot be loaded; " + INSTALL, e);
        }
    }

    private static VkInstance createHandle(MemoryStack stack, Kind kind) {
        PointerBuffer extensions = stack.mallocPointer(3 + kind.surfaces.size());
        kind.surfaces.forEach(name -> extensions.put(stack.UTF8(name)));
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
        if (kind.validated) {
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
        return new VkInstance(created.get(0), info);
    }

    private static List<Adapter> findAdapters(MemoryStack stack, VkInstance instance) {
        IntBuffer count = stack.ints(64);
        PointerBuffer devices = stack.mallocPointer(count.get(0));
        // The loader reports a failure when every installed driver is for hardware that is not there.
        if (vkEnumeratePhysicalDevices(instance, count, devices) < 0 || count.get(0) == 0) {
            vkDestroyInstance(instance, null);
            throw new GpuException("no driver found a device; " + INSTALL);
        }
        return IntStream.range(0, count.get(0))
                .mapToObj(i -> Adapter.describe(new VkPhysicalDevice(devices.get(i), instance), false))
                .sorted(Comparator.comparing(adapter -> !adapter.discrete()))
                .toList();
    }

    private static boolean hasExtension(MemoryStack stack, String name) {
        IntBuffer count = stack.callocInt(1);
        vkEnumerateInstanceExtensionProperties((String) null, count, null);
        VkExtensionProperties.Buffer all = VkExtensionProperties.calloc(count.get(0), stack);
        vkEnumerateInstanceExtensionProperties((String) null, count, all);
        return all.stream()
                .anyMatch(extension -> extension.extensionNameString().equals(name));
    }
}
