// What placing a record tells the shading of its pixels. A variant pays only for those that it reads. For the rasteriser
// they are varyings, and for the compositor plain variables.

// For a sprite: a position in its window, from 0 to 1; the window; and the tint. For any other kind the window's two
// words are the parameters of its coverage, and a shape's position is its centre in its own coordinates.
// The tint is premultiplied, unless the record has a paint.
VARYING(0, AFFINE, vec2, inWindow);
VARYING(1, flat, uvec3, windowAndTint);

// The same for a sprite's smaller mipmap, with its share of the mix.
VARYING_IF_RICH(2, AFFINE, vec2, softInWindow);
VARYING_IF_RICH(3, flat, uvec3, softWindowAndMix);

// The whole pixels of the clip, and its row if there is more to it.
VARYING_IF_RICH(4, flat, uvec3, clipBoxAndRow);

// The top byte of the record's state word, over the row of its paint.
VARYING_IF_RICH(5, flat, uint, kindAndPaint);

// Shapes and paths are shaded from the pixel's position, so any part of one looks just as it does in the whole.
// For a shape: the matrix from pixels to its own axes. For a strip: its corner in the view, and the pixels in a unit.
// A path of a list is a shape, with its grid's units in one of its own in place of a half size.
VARYING_IF_RICH(6, flat, vec4, frame);
VARYING_IF_RICH(7, flat, vec4, centreAndHalfSize);

VARYING_IF_RICH(8, smooth, vec2, meshAt);
VARYING_IF_RICH(9, smooth, vec4, meshColor);

VARYING_IF_RICH(10, flat, uvec4, plotOfQuad);
