/** Sheaf's own shaders: one GLSL source for every backend, and the few variants of it that are compiled. */
@NullMarked
package dev.sheaf.gpu.shader;

import org.jspecify.annotations.NullMarked;
