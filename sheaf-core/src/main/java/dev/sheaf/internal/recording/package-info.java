/**
 * What a canvas writes: one 32-byte {@linkplain dev.sheaf.internal.recording.Quad record} for each primitive, which
 * indexes side tables of image regions, transforms and clips. Records, states and clips are packed as the shaders read
 * them, so uploading them is a copy.
 */
@NullMarked
package dev.sheaf.internal.recording;

import org.jspecify.annotations.NullMarked;
