// Numbers the triangles that a page's cull has left, in the order in which the rasteriser would draw them.

// The number of draws, and that of the first triangle.
CONSTANTS(1);

STORAGE(LIST_SLOT) readonly buffer Commands { uint commands[]; };

void main() {
    uint first = constants[0].y;
    for (uint start = 0u; start <= constants[0].x; start += uint(CHUNK)) {
        uint at = start + gl_LocalInvocationIndex;
        uint triangles = at < constants[0].x ? draws[at].triangles * commands[5u * draws[at].group + 1u] : 0u;
        uint total = sumUp(triangles);
        if (at <= constants[0].x) {
            draws[at].first = first + sums[gl_LocalInvocationIndex] - triangles;
        }
        first += total;
    }
}
