// Running sums over a work group.

layout(local_size_x = CHUNK) in;

shared uint sums[CHUNK];

void meet() {
    memoryBarrierShared();
    barrier();
}

// Leaves each invocation's value, with all those before it, in the sums, and returns the last.
uint sumUp(uint value) {
    uint lane = gl_LocalInvocationIndex;
    meet();
    sums[lane] = value;
    for (uint reach = 1u; reach < uint(CHUNK); reach *= 2u) {
        meet();
        value += lane >= reach ? sums[lane - reach] : 0u;
        meet();
        sums[lane] = value;
    }
    meet();
    return sums[CHUNK - 1];
}
