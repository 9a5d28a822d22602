// Empties the samples, and the list of jobs.

layout(local_size_x = CHUNK) in;

void main() {
    for (uint at = FIRST_WORD + gl_GlobalInvocationID.x; at < END_WORD; at += gl_NumWorkGroups.x * uint(CHUNK)) {
        samples[at] = 0u;
    }
    if (gl_GlobalInvocationID.x == 0u) {
        jobCounts[0] = 0u;
    }
}
