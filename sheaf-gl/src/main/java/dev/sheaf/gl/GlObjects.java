package dev.sheaf.gl;

import org.lwjgl.system.FunctionProvider;

/**
 * What {@link dev.sheaf.GpuCode} gets on OpenGL or OpenGL ES. The context is current, and the framebuffer is bound with the
 * viewport and the scissor set. It has no depth or stencil. Blending is off, and no vertex array or sampler is bound.
 *
 * @param functions finds the context's functions
 * @param es whether it is OpenGL ES
 * @param texture the framebuffer's colour attachment
 */
public record GlObjects(FunctionProvider functions, boolean es, int framebuffer, int texture) {}
