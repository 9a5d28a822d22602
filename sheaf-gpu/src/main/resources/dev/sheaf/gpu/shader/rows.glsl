// What both stages make of the rows of the tables.

vec4 floatsAt(uint row) {
    return uintBitsToFloat(dataAt(row));
}

// Returns the first row of the path or the mesh that an entry of a list shows, or 0 if it has none; see the Java class FigureTable.
uint figureOf(Quad quad) {
    uint slot = quad.angle & INDEX_MASK;
    uint back = dataAt(quad.source + slot / 4u)[slot % 4u];
    return back == 0u ? 0u : quad.source - back;
}

vec4 premultiplied(vec4 straight) {
    return vec4(straight.rgb * straight.a, straight.a);
}

// A box of whole pixels of the view takes a word for each axis.
uvec2 packBox(vec4 box) {
    return uvec2(box.xy) | uvec2(box.zw) << 16;
}

uvec4 unpackBox(uvec2 words) {
    return uvec4(words & 0xFFFFu, words >> 16);
}

// In an atlas each record has a view of its own, to which all else is relative; see the Java class Plots.
uvec4 plot = uvec4(0u);

void enterPlot(uint record) {
    plot = HAS(FEATURE_ATLAS) ? dataAt(PLOT_ROW + record) : uvec4(0u);
}

vec2 viewCorner() {
    return uintBitsToFloat(HAS(FEATURE_ATLAS) ? plot.xy : constants[0].xy);
}

// Returns where the view starts in the texture that is drawn on.
vec2 viewPlace() {
    return HAS(FEATURE_ATLAS) ? vec2(unpackBox(plot.zw).xy) : vec2(0.0);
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
