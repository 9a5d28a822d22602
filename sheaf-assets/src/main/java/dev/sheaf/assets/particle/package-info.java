/**
 * Reads particle effects as Particle Designer and its kin save them: cocos2d's property lists and Starling's {@code .pex}.
 * Both hold the same settings, so one reader serves them.
 */
@NullMarked
package dev.sheaf.assets.particle;

import org.jspecify.annotations.NullMarked;
