/** SPIR-V for GLSL shaders. Sheaf's own are compiled by the build, so drawing needs no compiler at run time. */
@NullMarked
package dev.sheaf.vulkan.spirv;

import org.jspecify.annotations.NullMarked;
