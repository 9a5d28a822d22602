// What the stages share: the variant, the tables, and the windows through which textures are read.
// Each struct is a row that the Java class of the same name writes.

VARIANT(0, SLOTS);
VARIANT(1, MIPMAPS);
VARIANT(2, FEATURES);

#define HAS(feature) ((uint(FEATURES) & (feature)) != 0u)
#define ONLY_SPRITES (!HAS(~FEATURE_CLIPS))

// The view's corner in the picture and its size, as floats; the number of the texture in each sampler slot; the
// first and last pixel that the backdrop is a copy of; and the rows of the last hard clip that the stencil sees to, and
// of the last expendable one that is kept; and a bit for each slot whose alpha is straight. The compositor has two more.
CONSTANTS(CONSTANT_ROWS);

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

STORAGE(2) readonly buffer Regions { Region regions[]; };
STORAGE(3) readonly buffer Data { uvec4 data[]; };

vec4 floatsAt(uint row) {
    return uintBitsToFloat(data[row]);
}

// Returns the first row of the path or the mesh that an entry of a list shows, or 0 if it has none; see the Java class FigureTable.
uint figureOf(Quad quad) {
    uint slot = quad.angle & INDEX_MASK;
    uint back = data[quad.source + slot / 4u][slot % 4u];
    return back == 0u ? 0u : quad.source - back;
}

vec4 premultiplied(vec4 straight) {
    return vec4(straight.rgb * straight.a, straight.a);
}

vec2 viewCorner() {
    return uintBitsToFloat(constants[0].xy);
}

// A box of whole pixels of the view takes a word for each axis.
uvec2 packBox(vec4 box) {
    return uvec2(box.xy) | uvec2(box.zw) << 16;
}

uvec4 unpackBox(uvec2 words) {
    return uvec4(words & 0xFFFFu, words >> 16);
}

// A window is packed tightly because every word that reaches the fragment shader has a price. On an H100, each adds
// 0.09 ms to 200,000 small sprites, and each past the eighth adds a tenth to the time for large ones.
//
// The first word is its corner: x in the low CORNER_BITS, and y above, counted down through the pages.
// The second is its last texel, x then y in SIDE_BITS each. The vertex shader adds these:
#define SLOT_SHIFT 26u
#define WINDOW_NEAREST 0x80000000u

// A float with this added is rounded to 1/256, which is as finely as GPUs filter, and its bits are then a fixed-point
// number. That converts both ways on the float units; an H100 runs out of integer ones first.
#define BIAS 32768.0

vec2 lastTexel(uvec2 window) {
    uvec2 last = uvec2(window.y, window.y >> SIDE_BITS) & ((1u << SIDE_BITS) - 1u);
    return uintBitsToFloat(floatBitsToUint(BIAS) | last << 8) - BIAS;
}

// Returns a region's window, with the slot of its texture.
uvec2 windowOf(Region region) {
    uvec4 number = uvec4(region.texture);
    float slot = dot(vec4(equal(constants[1], number)), vec4(1.0, 2.0, 3.0, 4.0))
        + dot(vec4(equal(constants[2], number)), vec4(5.0, 6.0, 7.0, 8.0));
    return region.window | uvec2(0u, SLOTS == 0 ? 0u : uint(slot) << SLOT_SHIFT);
}
