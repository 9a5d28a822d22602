/**
 * The device for Vulkan 1.3, using dynamic rendering and no optional feature. It makes its own instance, for a window or
 * with none, or adopts a host's device.
 *
 * <p>Structs that are used in every frame are fields, filled in place, because LWJGL's stack helpers allocate a small
 * object for each.
 */
@NullMarked
package dev.sheaf.vulkan;

import org.jspecify.annotations.NullMarked;
