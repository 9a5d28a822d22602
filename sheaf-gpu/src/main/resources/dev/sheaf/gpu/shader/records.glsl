// What the two stages share: the variant, the tables, and what the vertex shader tells the fragment shader.
// Each struct is a row that the Java class of the same name writes.

VARIANT(0, SLOTS);
VARIANT(1, CLIPS);
VARIANT(2, MIPMAPS);

// The view's corner in the picture and its size, as floats; then the number of the texture in each sampler slot.
CONSTANTS(3);

struct Quad {
    vec4 corners;
    int angle;
    uint color;
    uint source;
    uint state;
};

struct State {
    vec4 linear;
    vec2 translation;
    uint clip;
    uint spare;
};

struct Region {
    vec4 source;  // position and size in texels, relative to the window: the whole texels that may be read
    uint origin;  // the window's corner in its texture, as two 16-bit numbers
    uint last;    // the window's last texel, relative to its corner
    int texture;  // a layer of the pages, or minus the number of another texture
    uint mipmaps; // the row of level 1, and in the top byte the number of levels
};

struct Clip {
    vec4 box;
    vec3 across;
    uint first;
    vec3 down;
    uint next;
};

vec2 viewCorner() {
    return uintBitsToFloat(constants[0].xy);
}

// How to sample one level of a region, for any pixel.
//
// A pixel's position gives a whole number of steps across and down the window, which is clamped to the window before
// the window's place in its texture is added. So no neighbour bleeds in, and a picture does not depend on where its
// images were packed. A step is a texel for nearest sampling. For linear sampling it is 1/256 of one, which is as fine
// as GPUs filter, and leaves a float enough bits for the sum to be exact.
struct Lookup {
    vec4 across; // steps = dot(xyz, (pixel, 1)), up to w
    vec4 down;
    vec4 place;  // the first texel's centre, the texels in a step, and the layer or minus one less the slot
};
