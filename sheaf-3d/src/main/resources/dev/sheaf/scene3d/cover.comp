// Finds the samples that triangles cover. A work group places a chunk of them, cuts each column of pixels that one has into strips, and deals
// those out evenly. If they are many it takes only a part, and leaves the other parts as jobs for the next dispatch.

#define IS(bit) ((int(constants[3].x) & bit) != 0)
#define JOB_COUNT jobCounts[IS(SECOND_COUNT) ? 1 : 0]
#define NEXT_JOB_COUNT jobCounts[IS(SECOND_COUNT) ? 0 : 1]

// About the most pixels in a strip.
const float STRIP = 16.0;

const uint MAX_PARTS = 1024u;

// The standard places of four samples.
const vec4 SAMPLE_XS = vec4(0.375, 0.875, 0.125, 0.625);
const vec4 SAMPLE_YS = vec4(0.125, 0.375, 0.625, 0.875);

shared Triangle chunkTriangles[CHUNK];
shared uvec4 boxes[CHUNK];
shared uint stripsInColumn[CHUNK];
shared uint firstJob;

// Returns the pixels in which it may cover a sample.
uvec4 boxOf(Triangle triangle) {
    vec2 size = vec2(SIZE);
    vec3 zero = vec3(0.0);
    if (all(lessThan(triangle.x, zero)) || all(greaterThan(triangle.x, size.x * triangle.w))
        || all(lessThan(triangle.y, zero)) || all(greaterThan(triangle.y, size.y * triangle.w))
        || all(lessThan(triangle.z, zero)) || all(greaterThan(triangle.z, triangle.w))) {
        return uvec4(0u);
    }
    if (!all(greaterThan(triangle.w, zero))) {
        return uvec4(0u, 0u, SIZE);
    }
    mat3x2 corners = transpose(mat2x3(triangle.x / triangle.w, triangle.y / triangle.w));
    // This much of a pixel's rim has no sample, less a little for rounding.
    float rim = (SAMPLES > 1 ? 0.125 : 0.5) - 1.0 / 256.0;
    vec2 least = floor(min(corners[0], min(corners[1], corners[2])) + rim);
    vec2 most = ceil(max(corners[0], max(corners[1], corners[2])) - rim);
    return uvec4(clamp(vec4(least, most), vec4(0.0), size.xyxy));
}

// Stores a triangle of the current draw, turned clockwise, and returns its number of strips.
uint setUp(uint number) {
    Triangle triangle = placeTriangle(number);
    float turn = winding(triangle);
    if (!(abs(turn) > 0.0) || !(draws[draw].twoSided != 0u || showsFront(triangle))) {
        return 0u;
    }
    uvec4 box = boxOf(triangle);
    if (turn < 0.0) {
        triangle = Triangle(triangle.x.xzy, triangle.y.xzy, triangle.z.xzy, triangle.w.xzy);
    }
    chunkTriangles[gl_LocalInvocationIndex] = triangle;
    boxes[gl_LocalInvocationIndex] = box;
    // Its longest column is twice the mean. A steep edge also touches many pixels of one.
    vec2 size = vec2(max(box.zw, box.xy) - box.xy);
    float longest = triangle.w == vec3(1.0) ? min(size.y, (abs(turn) + size.y) / max(size.x, 1.0)) : size.y;
    uint strips = uint(ceil(longest / STRIP));
    stripsInColumn[gl_LocalInvocationIndex] = strips;
    return uint(size.x) * strips;
}

// Returns, for each edge, the sign of the difference of its products, or on a tie that of something else.
vec3 signOf(mat2x3 pair, vec3 onTie) {
    return mix(mix(vec3(-1.0), vec3(1.0), greaterThan(pair[0], pair[1])), onTie, equal(pair[0], pair[1]));
}

void coverPixel(uint number, Triangle triangle, vec3 onEdge, float bias, uvec2 pixel) {
    vec4 depths = vec4(-1.0);
    for (int index = 0; index < SAMPLES; index++) {
        mat2x3 edges = edgesAt(triangle, vec2(pixel) + (SAMPLES > 1 ? vec2(SAMPLE_XS[index], SAMPLE_YS[index]) : vec2(0.5)));
        float depth = dot(difference(edges), triangle.z) / dot(difference(edges), triangle.w);
        // Casters are laid flat on the near plane, and rounding must not take them past it.
        bool inside = signOf(edges, onEdge) == vec3(1.0) && depth >= 0.0 && (depth <= 1.0 || IS(SINKS));
        depths[index] = inside ? abs(clamp(depth - bias, 0.0, 1.0)) : -1.0;
    }
    bvec4 covered = greaterThanEqual(depths, vec4(0.0));
    if (RICH != 0 && any(covered)) {
        findDraw(number);
        shadeTriangle(number, pixel);
        covered = isHole ? bvec4(false) : covered;
    }
    // Floats that are not negative have the order of their bits.
    uvec4 bits = floatBitsToUint(depths);
    // Loads that no atomic lies between take the time of one.
    uvec4 nearest = uvec4(0u);
    for (int index = 0; index < SAMPLES && !IS(FINDS_DEPTHS); index++) {
        nearest[index] = samples[depthAt(pixel, index)];
    }
    for (int index = 0; index < SAMPLES; index++) {
        if (covered[index] && IS(FINDS_DEPTHS)) {
            atomicMax(samples[depthAt(pixel, index)], bits[index]);
        } else if (covered[index] && nearest[index] == bits[index]) {
            atomicMax(samples[triangleAt(pixel, index)], number);
        }
    }
}

void coverStrip(uint firstOfChunk, uint stripOfChunk) {
    uint lane = 0u;
    for (uint reach = uint(CHUNK) / 2u; reach > 0u; reach /= 2u) {
        lane += sums[lane + reach - 1u] <= stripOfChunk ? reach : 0u;
    }
    Triangle triangle = chunkTriangles[lane];
    uvec4 box = boxes[lane];
    uint strip = sums[lane] - 1u - stripOfChunk;
    uint row = strip / (box.z - box.x);
    uvec2 top = uvec2(box.x + strip - row * (box.z - box.x), box.y);
    float height = float(box.w - box.y);

    // How the edges change with x and y. A sample on one belongs to the triangle right of or below it.
    mat2x3 alongX = products(triangle.y, triangle.w);
    mat2x3 alongY = products(triangle.w, triangle.x);
    vec3 onEdge = signOf(alongX, signOf(alongY, vec3(-1.0)));

    // This is the rasteriser's slope bias.
    vec2 steps = abs((triangle.z - triangle.w * (triangle.z[0] / triangle.w[0])) * mat2x3(difference(alongX), difference(alongY)));
    float bias = IS(SINKS) ? float(SINK_TEXELS) * max(steps.x, steps.y) / abs(winding(triangle)) : 0.0;

    // Each edge leaves the rows in which some part of the pixel is inside it.
    vec3 slope = difference(alongY);
    vec3 best = difference(edgesAt(triangle, vec2(top) + 0.5)) + 0.5 * (abs(difference(alongX)) + abs(slope));
    vec3 crossing = -best / max(abs(slope), 1e-30);
    bvec3 rises = greaterThan(slope, vec3(0.0));
    vec3 starts = mix(vec3(0.0), ceil(crossing), rises);
    vec3 ends = mix(floor(-crossing) + 1.0, vec3(height), rises);
    vec2 span = vec2(max(starts.x, max(starts.y, starts.z)), min(ends.x, min(ends.y, ends.z)));
    uvec2 whole = uvec2(clamp(span, 0.0, height));
    uvec2 rows = top.y + whole.x + (max(whole.x, whole.y) - whole.x) * uvec2(row, row + 1u) / stripsInColumn[lane];
    for (uint y = rows.x; y < rows.y; y++) {
        coverPixel(firstOfChunk + lane, triangle, onEdge, bias, uvec2(top.x, y));
    }
}

// Lists jobs for all but the first part of a chunk, and returns the number of parts. They are fewer if the list is full.
uint share(uint chunk, uint chunks, uint strips) {
    uint lane = gl_LocalInvocationIndex;
    // Each part places the triangles again, which is worth it only for a long part, or while work groups are idle.
    uint stripsInPart = uint(chunks < gl_NumWorkGroups.x / 4u ? CHUNK : 4 * CHUNK);
    uint wanted = min(strips / stripsInPart, MAX_PARTS - 1u);
    if (wanted == 0u) {
        return 1u;
    }
    if (lane == 0u) {
        firstJob = JOB_COUNT < uint(MAX_JOBS) ? min(atomicAdd(JOB_COUNT, wanted), uint(MAX_JOBS)) : uint(MAX_JOBS);
    }
    meet();
    uint parts = 1u + min(wanted, uint(MAX_JOBS) - firstJob);
    for (uint part = 1u + lane; part < parts; part += uint(CHUNK)) {
        jobs[firstJob + part - 1u] = uvec2(chunk, part | parts << 16);
    }
    return parts;
}

void main() {
    uint lane = gl_LocalInvocationIndex;
    uint triangles = END_TRIANGLE - FIRST_TRIANGLE;
    uint tasks = IS(TAKES_JOBS) ? min(JOB_COUNT, uint(MAX_JOBS)) : (triangles + uint(CHUNK - 1)) / uint(CHUNK);
    if (IS(TAKES_JOBS) && gl_GlobalInvocationID.x == 0u) {
        NEXT_JOB_COUNT = 0u;
    }
    for (uint task = gl_WorkGroupID.x; task < tasks; task += gl_NumWorkGroups.x) {
        uvec2 job = IS(TAKES_JOBS) ? jobs[task] : uvec2(task, 0u);
        uint first = job.x * uint(CHUNK);
        uint number = FIRST_TRIANGLE + first + lane;
        uint strips = sumUp(first + lane < triangles && findDraw(number) ? setUp(number) : 0u);
        uint parts = IS(TAKES_JOBS) ? job.y >> 16 : share(task, tasks, strips);
        for (uint strip = (job.y & 0xFFFFu) * uint(CHUNK) + lane; strip < strips; strip += parts * uint(CHUNK)) {
            coverStrip(FIRST_TRIANGLE + first, strip);
        }
        meet();
    }
}
