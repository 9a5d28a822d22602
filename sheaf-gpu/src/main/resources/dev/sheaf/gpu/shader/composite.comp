// Blends the records of one tile in order, with an invocation for each pixel.

layout(local_size_x = COMPOSITOR_GROUP) in;

STORAGE(4) readonly buffer Scratch { uvec4 scratch[]; };
STORAGE_IMAGE uniform readonly highp image2D beneath;
STORAGE_IMAGE uniform writeonly highp image2D surface;

// The tile's records are listed this many at a time, so that there can be any number.
#define LISTED 1024u

shared uint sums[2u * COMPOSITOR_GROUP];
shared uint listed[LISTED];

// For each of those, the pixels of the tile that its box holds: a bit for each column, and above them one for each row.
shared uint reaches[LISTED];

mat2 meshSteps() {
    return mat2(1.0);
}

void synchronize() {
    memoryBarrierShared();
    barrier();
}

// Returns the sum of the counts of the invocations before this one, and that of all of them.
uvec2 sumOverGroup(uint count) {
    uint me = gl_LocalInvocationIndex;
    uint sum = count;
    uint side = 0u;
    for (uint span = 1u; span < COMPOSITOR_GROUP; span *= 2u) {
        sums[side + me] = sum;
        synchronize();
        sum += me >= span ? sums[side + me - span] : 0u;
        side = COMPOSITOR_GROUP - side;
    }
    sums[side + me] = sum;
    synchronize();
    uint total = sums[side + COMPOSITOR_GROUP - 1u];
    synchronize();
    return uvec2(sum - count, total);
}

// Lists those records of a mask whose place among the tile's, counted from that of its first, is in the list.
void listRecords(uvec4 mask, uint firstRecord, uint place) {
    for (int word = 0; word < 4; word++) {
        for (uint bits = mask[word]; bits != 0u; bits &= bits - 1u, place++) {
            if (place < LISTED) {
                listed[place] = firstRecord + uint(32 * word + findLSB(bits));
            }
        }
    }
}

uint reachOf(uint record, uvec2 corner) {
    uvec4 box = unpackBox(scratch[record * COMPOSITOR_PLACED_ROWS + PLACED_HEAD].xy);
    uvec4 below = uvec4(1u) << (clamp(box, corner.xyxy, corner.xyxy + COMPOSITOR_TILE) - corner.xyxy);
    return (below.z - below.x) | (below.w - below.y) << COMPOSITOR_TILE;
}

// How far a tile has got with its records. Its invocations read a mask each at a time.
struct Search {
    uint masksRead;
    uvec4 mask;
    uvec2 sums;  // the records in the latest masks: before this invocation's, and in all
    uint done;   // how many of those have been listed
};

// Replaces the list with the tile's next records, and returns their number.
uint listNext(inout Search search, uint masks, uvec2 corner) {
    uint me = gl_LocalInvocationIndex;
    uvec2 lines = gl_WorkGroupID.xy + uvec2(0u, tileCounts().x);
    for (; search.done == search.sums.y && search.masksRead < masks; search.masksRead += COMPOSITOR_GROUP) {
        uint index = search.masksRead + me;
        search.mask = index < masks ? scratch[maskAt(lines.x, index)] & scratch[maskAt(lines.y, index)] : uvec4(0u);
        ivec4 counts = bitCount(search.mask);
        search.sums = sumOverGroup(uint(counts.x + counts.y + counts.z + counts.w));
        search.done = 0u;
    }
    uint count = min(search.sums.y - search.done, LISTED);
    if (count != 0u) {
        synchronize();
        listRecords(search.mask, (search.masksRead - COMPOSITOR_GROUP + me) * COMPOSITOR_MASK_BITS, search.sums.x - search.done);
        synchronize();
        for (uint place = me; place < ((count + 31u) & ~31u); place += COMPOSITOR_GROUP) {
            reaches[place] = place < count ? reachOf(listed[place], corner) : 0u;
        }
        synchronize();
        search.done += count;
    }
    return count;
}

// Two quads that share an edge compare the same two products there, so exactly one of them gets a pixel.
bool isInside(vec4 xs, vec4 ys, vec2 pixel) {
    vec4 dx = xs - pixel.x;
    vec4 dy = ys - pixel.y;
    vec4 ahead = dx * dy.yzwx;
    vec4 behind = dy * dx.yzwx;
    bvec4 owned = greaterThan(mix(ys - ys.yzwx, xs.yzwx - xs, equal(ys, ys.yzwx)), vec4(0.0));
    return all(bvec4(uvec4(greaterThan(ahead, behind)) | (uvec4(equal(ahead, behind)) & uvec4(owned))));
}

vec4 placedFloats(uint row) {
    return uintBitsToFloat(scratch[row]);
}

// Returns a record's coverage of a pixel of its box, and gives its premultiplied colour there.
float shadeRecord(uint record, vec2 pixel, out vec4 source) {
    source = vec4(0.0);
    uint row = record * COMPOSITOR_PLACED_ROWS;
    uvec4 head = scratch[row + PLACED_HEAD];
    vec2 inBox = pixel - vec2(unpackBox(head.xy).xy);
    if (HAS(FEATURE_ATLAS)) {
        enterPlot(record);
        pixel -= viewPlace();
    }
    if (head.w != 0u && !isInside(placedFloats(row + PLACED_XS), placedFloats(row + PLACED_YS), pixel)) {
        return 0.0;
    }
    uvec4 color = scratch[row + PLACED_COLOR];
    kindAndPaint = head.z;
    windowAndTint = color.xyz;
    clipBoxAndRow.z = color.w;
    frame = placedFloats(row + PLACED_STEPS);
    centreAndHalfSize = placedFloats(row + PLACED_START);
    inWindow = centreAndHalfSize.xy + mat2(frame) * inBox;
    if (HAS(FEATURE_GRADIENTS) && shadedKind() != KIND_SPRITE) {
        inWindow = placedFloats(row + PLACED_SOFT_STEPS).xy;
    } else if (MIPMAPS != 0) {
        softInWindow = centreAndHalfSize.zw + mat2(placedFloats(row + PLACED_SOFT_STEPS)) * inBox;
        softWindowAndMix = scratch[row + PLACED_SOFT_WINDOW].xyz;
    }
    if (HAS(FEATURE_KERNELS)) {
        source = kernelColor(shadedPaint(), pixel + viewCorner());
        return 1.0;
    }
    float kept = keptInBox(pixel);
    if (kept == 0.0) {
        return 0.0;
    }
    vec4 texel;
    float coverage = coverageAndTexel(pixel, kept, texel);
    if (coverage != 0.0) {
        source = colorOf(pixel, texel);
    }
    return coverage;
}

// Returns a colour, which runs up to 255, with a record blended onto it.
vec4 blendRecord(uint record, vec2 pixel, vec4 color) {
    vec4 source;
    float coverage = shadeRecord(record, pixel, source);
    if (HAS(FEATURE_BACKDROP)) {
        return coverage == 0.0 ? color : 255.0 * clamp(blending(source, color / 255.0, coverage), 0.0, 1.0);
    }
    source = clamp(covering(source, coverage), 0.0, 1.0);
    return 255.0 * source + (1.0 - source.a) * color;
}

// Blends 32 listed records. Each pixel skips to those that reach it, so that neighbours can shade different ones at once.
// Its colour is rounded after each blend as a surface's would be.
vec4 blendListed(uint first, vec4 color, uvec2 inTile, vec2 pixel) {
    uint mine = 1u << inTile.x | 1u << (inTile.y + COMPOSITOR_TILE);
    uint hits = 0u;
    for (uint bit = 0u; bit < 32u; bit++) {
        hits |= (reaches[first + bit] & mine) == mine ? 1u << bit : 0u;
    }
    for (; hits != 0u; hits &= hits - 1u) {
        color = min(roundEven(blendRecord(listed[first + uint(findLSB(hits))], pixel, color)), 255.0);
    }
    return color;
}

void main() {
    // Invocations that run in step are a block of 8 x 4 pixels.
    uint me = gl_LocalInvocationIndex;
    uvec2 inTile = uvec2((me & 7u) | (me >> 2 & 8u), (me >> 3 & 3u) | (me >> 4 & 12u));
    uvec2 corner = AREA.xy + gl_WorkGroupID.xy * COMPOSITOR_TILE;
    uvec2 pixel = corner + inTile;
    bool inArea = all(lessThan(pixel, AREA.zw));
    vec4 color = round(255.0 * (KEEPS && inArea ? imageLoad(beneath, ivec2(pixel)) : unpackUnorm4x8(BACKGROUND)));
    uint masks = PILE_LIMIT != 0u && rasterisedIndices != 0u ? 0u : MASKS_PER_LINE;

    // Each loop around the shading doubles the time that NVIDIA's OpenGL takes to compile it, so one goes through all the lists.
    Search search = Search(0u, uvec4(0u), uvec2(0u), 0u);
    for (uint first = 0u, count = 0u; ; first += 32u) {
        if (first >= count) {
            first = 0u;
            count = listNext(search, masks, corner);
        }
        if (count == 0u) {
            break;
        }
        color = blendListed(first, color, inTile, vec2(pixel) + 0.5);
    }
    if (inArea) {
        imageStore(surface, ivec2(pixel), color / 255.0);
    }
}
