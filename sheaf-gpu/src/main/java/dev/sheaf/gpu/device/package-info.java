/**
 * The thin layer over Vulkan and OpenGL: buffers, textures, pipelines and commands. It holds no drawing logic, so that
 * every rule about pictures is written once, above it.
 *
 * <p>On every device, row 0 of a texture is where y is -1 in clip space and 0 in {@code gl_FragCoord}, depth runs from
 * 0 to 1, and each command sees the results of those before it.
 */
@NullMarked
package dev.sheaf.gpu.device;

import org.jspecify.annotations.NullMarked;
