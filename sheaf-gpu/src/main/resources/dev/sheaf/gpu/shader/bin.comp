// Places each record as the vertex shader would, and marks the columns and rows of tiles that it reaches.

// A group makes one mask of each line, with a bit for each of its records.
layout(local_size_x = COMPOSITOR_MASK_BITS) in;

STORAGE(4) writeonly buffer Scratch { uvec4 scratch[]; };

// For each of the group's records, its first line of masks and their number, along x and along y.
shared uvec2 spans[COMPOSITOR_MASK_BITS];

// Returns how a value changes with a pixel's x and y, from its values at the ends of two sides.
mat2 stepsOf(vec4 values[4], bool soft, mat2 toSides) {
    vec4 along = values[1] - values[0];
    vec4 down = values[2] - values[0];
    return (soft ? mat2(along.zw, down.zw) : mat2(along.xy, down.xy)) * toSides;
}

// Writes a record's rows, and returns the pixels that it may touch.
vec4 place(uint record) {
    Quad quad = quadAt(record);
    State state = stateAt(quad.state & INDEX_MASK);
    enterPlot(record);
    vec4 clipBox = beginQuad(quad, state);
    vec2 corners[4];
    vec4 positions[4];
    for (int corner = 0; corner < 4; corner++) {
        corners[corner] = placeCorner(quad, state, bvec2(corner & 1, corner & 2), clipBox);
        positions[corner] = vec4(inWindow, softInWindow);
    }
    mat2 sides = mat2(corners[1] - corners[0], corners[2] - corners[0]);
    float area = determinant(sides);

    // A rasteriser rounds corners to 1/256 of a pixel, and gives a centre on an edge to the quad right of or below it.
    vec4 xs = round(256.0 * vec4(corners[0].x, corners[1].x, corners[3].x, corners[2].x)) / 256.0;
    vec4 ys = round(256.0 * vec4(corners[0].y, corners[1].y, corners[3].y, corners[2].y)) / 256.0;
    vec4 least = min(vec4(xs.xy, ys.xy), vec4(xs.zw, ys.zw));
    vec4 most = max(vec4(xs.xy, ys.xy), vec4(xs.zw, ys.zw));
    vec4 box = ceil(vec4(min(least.xz, least.yw), max(most.xz, most.yw)) - 0.5);
    box = clamp(clamp(box, clipBox.xyxy, clipBox.zwzw) + viewPlace().xyxy, vec4(AREA.xyxy), vec4(AREA.zwzw));
    bool finite = (floatBitsToUint(area) & 0x7F800000u) != 0x7F800000u;
    if (!finite || area == 0.0 || any(lessThanEqual(box.zw, box.xy))) {
        return vec4(AREA.xyxy);
    }

    uint row = record * COMPOSITOR_PLACED_ROWS;
    bool slanted = !(xs.xy == xs.wz && ys.xz == ys.yw) && !(xs.xz == xs.yw && ys.xy == ys.wz);
    scratch[row + PLACED_HEAD] = uvec4(packBox(box), kindAndPaint, slanted);
    scratch[row + PLACED_COLOR] = uvec4(windowAndTint, clipBoxAndRow.z);
    if (slanted) {
        scratch[row + PLACED_XS] = floatBitsToUint(area > 0.0 ? xs : xs.wzyx);
        scratch[row + PLACED_YS] = floatBitsToUint(area > 0.0 ? ys : ys.wzyx);
    }
    if (kindOf(quad) != KIND_SPRITE) {
        scratch[row + PLACED_STEPS] = floatBitsToUint(frame);
        scratch[row + PLACED_START] = floatBitsToUint(centreAndHalfSize);
        if (HAS(FEATURE_GRADIENTS)) {
            scratch[row + PLACED_SOFT_STEPS] = floatBitsToUint(positions[0]);
        }
        return box;
    }
    mat2 steps = stepsOf(positions, false, inverse(sides));
    mat2 softSteps = stepsOf(positions, true, inverse(sides));
    vec2 toBox = box.xy - viewPlace() - corners[0];
    scratch[row + PLACED_STEPS] = floatBitsToUint(vec4(steps[0], steps[1]));
    scratch[row + PLACED_START] = floatBitsToUint(positions[0] + vec4(steps * toBox, softSteps * toBox));
    if (MIPMAPS != 0) {
        scratch[row + PLACED_SOFT_STEPS] = floatBitsToUint(vec4(softSteps[0], softSteps[1]));
        scratch[row + PLACED_SOFT_WINDOW] = uvec4(softWindowAndMix, 0u);
    }
    return box;
}

// The rasteriser takes as long over a record of this many pixels as a tile does over one of a pile.
#define SMALL 2048u

// Counts a small record for the tile that has its middle.
void countPile(uvec4 box) {
    uvec2 size = box.zw - box.xy;
    uvec2 tile = (box.xy + size / 2u) / COMPOSITOR_TILE;
    if (PILE_LIMIT != 0u && size.x != 0u && size.x * size.y < SMALL) {
        if (atomicAdd(piles[(tile.y * tileCounts().x + tile.x) % COMPOSITOR_PILES], 1u) == PILE_LIMIT) {
            rasterisedIndices = 6u * RECORDS;
        }
    }
}

void main() {
    uint record = gl_GlobalInvocationID.x;
    uvec4 box = (record < RECORDS ? uvec4(place(record)) : AREA.xyxy) - AREA.xyxy;
    countPile(box);
    uvec2 first = box.xy / COMPOSITOR_TILE;
    uvec2 lines = (box.zw + COMPOSITOR_TILE - 1u) / COMPOSITOR_TILE - first;
    uvec2 tiles = tileCounts();
    spans[gl_LocalInvocationIndex] = (first + uvec2(0u, tiles.x)) | lines << 16;
    memoryBarrierShared();
    barrier();

    for (uint line = gl_LocalInvocationIndex; line < tiles.x + tiles.y; line += gl_WorkGroupSize.x) {
        uvec4 mask = uvec4(0u);
        for (uint bit = 0u; bit < 32u; bit++) {
            uvec4 four = line < tiles.x
                ? uvec4(spans[bit].x, spans[bit + 32u].x, spans[bit + 64u].x, spans[bit + 96u].x)
                : uvec4(spans[bit].y, spans[bit + 32u].y, spans[bit + 64u].y, spans[bit + 96u].y);
            mask |= uvec4(lessThan(line - (four & 0xFFFFu), four >> 16)) << bit;
        }
        scratch[maskAt(line, gl_WorkGroupID.x)] = mask;
    }
}
