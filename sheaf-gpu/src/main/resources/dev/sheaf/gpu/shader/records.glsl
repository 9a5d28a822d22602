// What the stages share: the variant, the constants, and the rows of the tables.
// Each struct is a row that the Java class of the same name writes.

VARIANT(0, SLOTS);
VARIANT(1, MIPMAPS);
VARIANT(2, FEATURES);

#define HAS(feature) ((uint(FEATURES) & (feature)) != 0u)
#define ONLY_SPRITES (!HAS(~(FEATURE_CLIPS | FEATURE_DETAILS | FEATURE_ATLAS)))

// The view's corner in the picture and its size, as floats; the number of the texture in each sampler slot; the
// first and last pixel that the backdrop is a copy of; and the rows of the last hard clip that the stencil sees to, and
// of the last expendable one that is kept; a bit for each slot whose alpha is straight; and the row of the first record's
// plot. The compositor has two more, and a texture of tables one.
CONSTANTS(CONSTANT_ROWS);

#define PLOT_ROW constants[4].w

struct Quad {
    vec4 corners;
    uint angle; // a float, unless it is a cutout or a slot, whose bits a load as a float need not keep
    uint color;
    uint source;
    uint state;
};

struct State {
    vec4 linear;
    vec2 translation;
    uint clip;
    uint paint;
};

struct Region {
    vec4 source;  // position and size in texels, relative to the window
    uvec2 window; // the whole texels that may be read; see below
    uint texture; // 0 for the pages, or the number of a texture in a sampler slot
    uint mipmaps; // the row of level 1, and in the top byte the number of levels
};
