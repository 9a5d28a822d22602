// The samples of a view, or the texels of a shadow map, as the compute shaders keep them; see the Java class MeshCompositor.

VARIANT(0, SAMPLES);

// The view's corner on the surface, and its size; the background; and what triangles.glsl and cover.comp name.
CONSTANTS(4);

#define SIZE constants[0].zw
#define FIRST_WORD constants[3].y
#define END_WORD constants[3].z
#define MAP_SIZE constants[3].w

// A plane of depths for each sample, and then one of triangles for each, with 0 for none. Shading turns a depth into a colour.
// A shadow map has only its depths.
STORAGE(SAMPLE_SLOT) restrict buffer Samples { uint samples[]; };

// The parts of chunks that cover.comp has left for later. It counts them in the two counts by turns.
STORAGE(JOB_SLOT) restrict buffer Jobs {
    uint jobCounts[2];
    uvec2 jobs[];
};

uint depthAt(uvec2 pixel, int index) {
    return FIRST_WORD + (uint(index) * SIZE.y + pixel.y) * SIZE.x + pixel.x;
}

uint triangleAt(uvec2 pixel, int index) {
    return depthAt(pixel, SAMPLES + index);
}

vec4 sampleAt(ivec2 inView, int index) {
    uint word = samples[depthAt(uvec2(inView), index)];
    return word == 0u ? uintBitsToFloat(constants[1]) : vec4(toLinear(unpackUnorm4x8(word).rgb), 1.0);
}
