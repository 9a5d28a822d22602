// Assembles a frame's buffers from what was uploaded and what stays on the GPU. Each invocation finds its job, and then copies
// a row, or turns an entry of a list into a record; see the Java classes AssemblyJobs and QuadStore.

layout(local_size_x = 64) in;

// The first row of the jobs, their number, and the number of invocations.
CONSTANTS(1);

// It starts with what the lists' slots are: for each draw its argument, a word for each region, and a paint and a tint for each brush.
STORAGE(0) readonly buffer Uploaded { uvec4 uploaded[]; };
STORAGE(1) readonly buffer Heap { uvec4 heap[]; };
// The states come first, when records are assembled for a frame.
STORAGE(2) buffer Assembled { uvec4 assembled[]; };

uint jobOf(uint invocation) {
    uint found = constants[0].x;
    for (uint span = constants[0].y; span > 1u; span -= span / 2u) {
        uint middle = found + JOB_ROWS * (span / 2u);
        found = uploaded[middle].x <= invocation ? middle : found;
    }
    return found;
}

uint uploadedWord(uint index) {
    return uploaded[index / 4u][index % 4u];
}

uint multiply(uint first, uint second) {
    const uvec4 SHIFTS = uvec4(0u, 8u, 16u, 24u);
    uvec4 channels = ((uvec4(first) >> SHIFTS & 255u) * (uvec4(second) >> SHIFTS & 255u) + 127u) / 255u << SHIFTS;
    return channels.x | channels.y | channels.z | channels.w;
}

// Adds the state of an entry that has a transform of its own. Whole units are taken from the origin's as ints, so the
// result is as good far from the list's own origin as near it.
void composeState(uint state, uint parent, uint row, uvec2 origin, uint paint) {
    mat2 outer = mat2(uintBitsToFloat(assembled[2u * parent]));
    uvec4 rest = assembled[2u * parent + 1u];
    uvec4 place = heap[row + 1u];
    mat2 linear = outer * mat2(uintBitsToFloat(heap[row]));
    vec2 offset = vec2(ivec2(place.xy - origin)) + uintBitsToFloat(place.zw);
    assembled[2u * state] = floatBitsToUint(vec4(linear[0], linear[1]));
    assembled[2u * state + 1u] = uvec4(floatBitsToUint(outer * offset + uintBitsToFloat(rest.xy)), rest.z, paint == PAINT_PLAIN ? rest.w : paint);
}

void main() {
    uint invocation = gl_GlobalInvocationID.y * gl_NumWorkGroups.x * gl_WorkGroupSize.x + gl_GlobalInvocationID.x;
    if (invocation >= constants[0].z) {
        return;
    }
    uint job = jobOf(invocation);
    uvec4 range = uploaded[job];
    uint index = invocation - range.x;
    if (range.w <= 1u) {
        assembled[range.y + index] = range.w == 0u ? uploaded[range.z + index] : heap[range.z + index];
        return;
    }
    uint to = range.y + 2u * index;
    uvec4 draw = uploaded[job + 1u];
    uvec4 origin = uploaded[job + 2u];
    uint row = range.z + (range.w & ((1u << JOB_REGIONS_SHIFT) - 1u)) * index;
    uvec4 corners = heap[row];
    uvec4 rest = heap[row + 1u];

    uint state = draw.x & INDEX_MASK;
    uint kind = rest.w >> KIND_SHIFT & KIND_MASK;
    uint brush = rest.w & INDEX_MASK;
    uint argument = uploadedWord(draw.z - 1u);
    uint paint = PAINT_PLAIN;
    if (brush != 0u) {
        uint at = draw.z + (range.w >> JOB_REGIONS_SHIFT) + 2u * (brush - 1u);
        paint = kind == KIND_SPRITE ? PAINT_PLAIN : uploadedWord(at);
        rest.y = multiply(rest.y, uploadedWord(at + 1u));
    }
    rest.z = kind >= KIND_PATH ? argument : rest.z;
    if ((rest.w & OWN_TRANSFORM) == 0u) {
        corners = floatBitsToUint(uintBitsToFloat(corners) - uintBitsToFloat(origin.zwzw));
    } else {
        composeState(draw.y + index, state, row + 2u, origin.xy, paint);
        state = draw.y + index;
    }
    uint additive = draw.x & SHAPE_ADDITIVE;
    if (kind == KIND_SPRITE) {
        rest.z = (rest.z & ~INDEX_MASK) | uploadedWord(draw.z + (rest.z & INDEX_MASK)) | (additive == 0u ? 0u : ADDITIVE);
        // This is Quad.lowered.
        uint height = (rest.x >> (2u * CUTOUT_CORNER_BITS + CUTOUT_SIDE_BITS)) + 1u;
        rest.x += (rest.w & CUTOUT) == 0u ? 0u : height * (argument << CUTOUT_CORNER_BITS);
    }
    assembled[to] = corners;
    assembled[to + 1u] = uvec4(rest.x, multiply(rest.y, draw.w), rest.z, (rest.w & ~INDEX_MASK) | additive | state);
}
