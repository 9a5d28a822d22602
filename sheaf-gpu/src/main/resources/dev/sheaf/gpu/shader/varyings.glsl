// What the vertex shader tells the fragment shader. A variant pays only for those that it reads.

// For a sprite: a position in its window, from 0 to 1; the window; and the tint. For any other kind the window's two
// words are the parameters of its coverage. The tint is premultiplied, unless the record has a paint.
layout(location = 0) AFFINE VARYING vec2 inWindow;
layout(location = 1) flat VARYING uvec3 windowAndTint;

// The same for a sprite's smaller mipmap, with its share of the mix.
layout(location = 2) AFFINE VARYING vec2 softInWindow;
layout(location = 3) flat VARYING uvec3 softWindowAndMix;

// The whole pixels of the clip, and its row if there is more to it.
layout(location = 4) flat VARYING uvec3 clipBoxAndRow;

// The top byte of the record's state word, over the row of its paint.
layout(location = 5) flat VARYING uint kindAndPaint;

// Shapes and paths are shaded from the pixel's position, so any part of one looks just as it does in the whole.
// For a shape: the matrix from pixels to its own axes. For a strip: its corner in the view, and the pixels in a unit.
layout(location = 6) flat VARYING vec4 frame;
layout(location = 7) flat VARYING vec4 centreAndHalfSize;

layout(location = 8) smooth VARYING vec2 meshAt;
layout(location = 9) smooth VARYING vec4 meshColor;
