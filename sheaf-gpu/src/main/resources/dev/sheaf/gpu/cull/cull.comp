// The passes of a cull; the Java class CullPass says what each does, and defines the constants. A pass has at most four
// buffers, and no group waits for another, which is all that OpenGL ES 3.1 promises.

layout(local_size_x = GROUP_SIZE) in;

// The first six are the planes.
CONSTANTS(8);
#define FIRST_GROUP constants[6].x
#define BOXES constants[6].y
#define BATCHES constants[6].z
#define FLAGS constants[6].w
#define TILES constants[7].x
#define DIGIT_SHIFT constants[7].y
#define DIGITS constants[7].z
#define LIST_SIZE constants[7].w

#define GROUP (FIRST_GROUP + gl_WorkGroupID.x)
#define LANE gl_LocalInvocationIndex
const uint LANES = uint(GROUP_SIZE);
const uint TILE = LANES * BOXES_PER_LANE;

// An entry is a visible box: its batch in x and its index in y. The tallies are five arrays, one after another.
#define ENTRY_COUNT tallies[0]
#define DIGIT_TOTAL(digit) tallies[1u + (digit)]
#define BATCH_START(batch) tallies[1u + LANES + (batch)]
#define TILE_LENGTH(tile) tallies[1u + LANES + BATCHES + (tile)]
#define DIGIT_COUNT(digit, tile) tallies[1u + LANES + BATCHES + TILES * (1u + (digit)) + (tile)]

struct Batch {
    uint indexCount;
    uint firstIndex;
    uint baseVertex;
    uint firstInstance;
    uint visibleOffset;
    uint capacity;
};

uint digitOf(uint batch) {
    return batch >> DIGIT_SHIFT & DIGITS - 1u;
}

// Returns how much of a batch's range lies inside the visible list. No sum here can wrap.
uint roomOf(uint offset, uint capacity) {
    return min(capacity, LIST_SIZE - min(offset, LIST_SIZE));
}

void synchronise() {
    memoryBarrierShared();
    barrier();
}

#if defined(TEST) || defined(SCAN) || defined(SCATTER)
const uint BLOCK = 16u;
shared uint laneSums[LANES];
shared uint blockSums[LANES / BLOCK];

// Returns the sum of the values of the lanes before this one. Short serial sums need two barriers where a tree needs
// fourteen.
uint sumBefore(uint value) {
    laneSums[LANE] = value;
    synchronise();
    if (LANE < LANES / BLOCK) {
        uint sum = 0u;
        for (uint i = 0u; i < BLOCK; i++) {
            uint next = laneSums[LANE * BLOCK + i];
            laneSums[LANE * BLOCK + i] = sum;
            sum += next;
        }
        blockSums[LANE] = sum;
    }
    synchronise();
    uint before = laneSums[LANE];
    for (uint block = 0u; block < LANE / BLOCK; block++) {
        before += blockSums[block];
    }
    return before;
}
#endif

#ifdef TEST
STORAGE(0) buffer Tallies { uint tallies[]; };
STORAGE(1) writeonly buffer Entries { uvec2 entries[]; };
// The binding starts at the first group's tile.
STORAGE(2) readonly buffer Boxes { uvec4 corners[]; };

shared uint histogram[LANES];

// A compiler may assume that no float is NaN or infinite, so it is the bits that are asked.
bool isFinite(uvec3 bits) {
    const uint EXPONENT = 0x7F800000u;
    return all(notEqual(bits & EXPONENT, uvec3(EXPONENT)));
}

// A box is out if the corner that lies furthest inside a plane is outside it by more than the sum's rounding. The planes
// are scaled so that no sum overflows.
bool isOutside(vec3 low, vec3 high) {
    const float ROUNDING = 1.0 / 2097152.0;
    bool outside = false;
    for (int i = 0; i < 6; i++) {
        vec4 plane = uintBitsToFloat(constants[i]);
        vec4 terms = vec4(max(plane.xyz * low, plane.xyz * high), plane.w);
        outside = outside || dot(terms, vec4(1.0)) < -ROUNDING * dot(abs(terms), vec4(1.0));
    }
    return outside;
}

uint batchIfVisible(uvec4 low, uvec4 high) {
    uint batch = (FLAGS & ONE_BATCH) != 0u && low.w != NO_BATCH ? 0u : low.w;
    bool wanted = batch < BATCHES && ((FLAGS & CASTERS_ONLY) == 0u || high.w != 0u);
    bool bounded = isFinite(low.xyz) && isFinite(high.xyz);
    return wanted && !(bounded && isOutside(uintBitsToFloat(low.xyz), uintBitsToFloat(high.xyz))) ? batch : NO_BATCH;
}

void main() {
    uint first = GROUP * TILE + LANE * BOXES_PER_LANE;
    uint batches[BOXES_PER_LANE];
    uint kept = 0u;
    for (uint i = 0u; i < BOXES_PER_LANE; i++) {
        // Reading the last box again keeps the loads out of a branch, so that they can all be on their way at once.
        uint row = 2u * (min(first + i, BOXES - 1u) - FIRST_GROUP * TILE);
        uint batch = batchIfVisible(corners[row], corners[row + 1u]);
        batches[i] = first + i < BOXES ? batch : NO_BATCH;
        kept += uint(batches[i] != NO_BATCH);
    }
    histogram[LANE] = 0u;
    uint place = sumBefore(kept);
    for (uint i = 0u; i < BOXES_PER_LANE; i++) {
        if (batches[i] != NO_BATCH) {
            entries[GROUP * TILE + place++] = uvec2(batches[i], first + i);
            atomicAdd(histogram[digitOf(batches[i])], 1u);
        }
    }
    synchronise();
    if (LANE < DIGITS) {
        DIGIT_COUNT(LANE, GROUP) = histogram[LANE];
    }
    if (LANE == LANES - 1u) {
        TILE_LENGTH(GROUP) = place;
    }
}
#endif

#ifdef COUNT
STORAGE(0) buffer Tallies { uint tallies[]; };
STORAGE(1) readonly buffer Entries { uvec2 entries[]; };

shared uint histogram[LANES];

void main() {
    uint count = min(TILE, ENTRY_COUNT - min(ENTRY_COUNT, GROUP * TILE));
    histogram[LANE] = 0u;
    synchronise();
    for (uint i = LANE; i < count; i += LANES) {
        atomicAdd(histogram[digitOf(entries[GROUP * TILE + i].x)], 1u);
    }
    synchronise();
    if (LANE < DIGITS) {
        DIGIT_COUNT(LANE, GROUP) = histogram[LANE];
    }
    if (LANE == 0u) {
        TILE_LENGTH(GROUP) = count;
    }
}
#endif

#ifdef SCAN
STORAGE(0) buffer Tallies { uint tallies[]; };

void main() {
    uint share = (TILES + LANES - 1u) / LANES;
    uint end = min(TILES, (LANE + 1u) * share);
    uint sum = 0u;
    for (uint tile = LANE * share; tile < end; tile++) {
        sum += DIGIT_COUNT(GROUP, tile);
    }
    sum = sumBefore(sum);
    for (uint tile = LANE * share; tile < end; tile++) {
        uint count = DIGIT_COUNT(GROUP, tile);
        DIGIT_COUNT(GROUP, tile) = sum;
        sum += count;
    }
    if (LANE == LANES - 1u) {
        DIGIT_TOTAL(GROUP) = sum;
    }
}
#endif

#ifdef SCATTER
STORAGE(0) buffer Tallies { uint tallies[]; };
STORAGE(1) readonly buffer Entries { uvec2 entries[]; };
STORAGE(2) writeonly buffer Sorted { uvec2 sorted[]; };

// For each digit, where its next entry goes, and a bit for each lane that holds it in this round. Counting the bits below
// a lane's own ranks equal digits by their order, whichever lane came first.
const uint MASK_WORDS = LANES / 32u;
shared uint next[LANES];
shared uint holders[LANES * MASK_WORDS];

uint holdersBelow(uint digit, uint lane) {
    uint count = 0u;
    for (uint word = 0u; word < MASK_WORDS; word++) {
        uint below = word < lane / 32u ? ~0u : word == lane / 32u ? (1u << lane % 32u) - 1u : 0u;
        count += uint(bitCount(holders[digit * MASK_WORDS + word] & below));
    }
    return count;
}

void scatter(uint count) {
    uint total = LANE < DIGITS ? DIGIT_TOTAL(LANE) : 0u;
    uint place = sumBefore(total);
    if (GROUP == 0u && LANE == LANES - 1u) {
        ENTRY_COUNT = place + total;
    }
    place += LANE < DIGITS ? DIGIT_COUNT(LANE, GROUP) : 0u;
    for (uint first = 0u; first < count; first += LANES) {
        next[LANE] = place;
        for (uint word = 0u; word < MASK_WORDS; word++) {
            holders[LANE * MASK_WORDS + word] = 0u;
        }
        synchronise();
        bool holds = first + LANE < count;
        uvec2 entry = entries[GROUP * TILE + min(first + LANE, count - 1u)];
        uint digit = digitOf(entry.x);
        if (holds) {
            atomicOr(holders[digit * MASK_WORDS + LANE / 32u], 1u << LANE % 32u);
        }
        synchronise();
        if (holds) {
            sorted[next[digit] + holdersBelow(digit, LANE)] = entry;
        }
        place += holdersBelow(LANE, LANES);
        synchronise();
    }
}

void main() {
    uint count = TILE_LENGTH(GROUP);
    if (count > 0u || GROUP == 0u) {
        scatter(count);
    }
}
#endif

#ifdef LOCATE
STORAGE(0) buffer Tallies { uint tallies[]; };
STORAGE(1) readonly buffer Entries { uvec2 entries[]; };
STORAGE(2) writeonly buffer Counters { uint counters[]; };

uint entriesBefore(uint batch) {
    uint low = 0u;
    uint high = BOXES == 0u ? 0u : ENTRY_COUNT;
    while (low < high) {
        uint middle = (low + high) / 2u;
        bool before = entries[middle].x < batch;
        low = before ? middle + 1u : low;
        high = before ? high : middle;
    }
    return low;
}

void main() {
    uint batch = GROUP * LANES + LANE;
    if (batch < BATCHES) {
        uint start = entriesBefore(batch);
        BATCH_START(batch) = start;
        counters[batch] = entriesBefore(batch + 1u) - start;
    }
}
#endif

#ifdef PLACE
STORAGE(0) readonly buffer Tallies { uint tallies[]; };
STORAGE(1) readonly buffer Entries { uvec2 entries[]; };
STORAGE(2) writeonly buffer Visible { uint visible[]; };
STORAGE(3) readonly buffer Table { Batch table[]; };

void main() {
    uint end = min(ENTRY_COUNT, (GROUP + 1u) * TILE);
    for (uint i = GROUP * TILE + LANE; i < end; i += LANES) {
        uvec2 entry = entries[i];
        uint rank = i - BATCH_START(entry.x);
        uint offset = table[entry.x].visibleOffset;
        if (rank < roomOf(offset, table[entry.x].capacity)) {
            visible[offset + rank] = entry.y;
        }
    }
}
#endif

#ifdef COMMAND
STORAGE(0) writeonly buffer Commands { uint commands[]; };
STORAGE(1) readonly buffer Counters { uint counters[]; };
STORAGE(2) readonly buffer Table { Batch table[]; };

void main() {
    uint index = GROUP * LANES + LANE;
    if (index < BATCHES) {
        Batch batch = table[index];
        commands[5u * index] = batch.indexCount;
        commands[5u * index + 1u] = min(counters[index], roomOf(batch.visibleOffset, batch.capacity));
        commands[5u * index + 2u] = batch.firstIndex;
        commands[5u * index + 3u] = batch.baseVertex;
        commands[5u * index + 4u] = (FLAGS & HAS_FIRST_INSTANCE) != 0u ? batch.firstInstance : 0u;
    }
}
#endif
