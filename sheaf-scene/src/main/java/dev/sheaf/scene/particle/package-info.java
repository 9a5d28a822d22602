/**
 * Particles. An {@link dev.sheaf.scene.particle.Emitter} describes an effect, and a
 * {@link dev.sheaf.scene.particle.ParticleSystem} plays it.
 *
 * <p>Nothing accumulates from frame to frame. A particle's birth, life and looks are functions of the seed and of its
 * number, and its place is a function of its age. So the picture does not depend on the frame rate, any time can be
 * reached at once, and an effect that nobody looks at need not be worked out at all.
 */
@NullMarked
package dev.sheaf.scene.particle;

import org.jspecify.annotations.NullMarked;
