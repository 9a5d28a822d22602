// Writes the corners that quad.vert gives each record of a run: x, y and w in clip space, and the record's kind.

layout(local_size_x = 64) in;

#define RECORDS constants[1].x
#define FIRST_RESULT constants[1].y
#define ARE_MASKS (constants[1].z != 0u)

void main() {
    uint record = gl_GlobalInvocationID.x / 4u;
    int corner = int(gl_GlobalInvocationID.x % 4u);
    if (record < RECORDS) {
        Quad quad = quads[record];
        plot = PLOT_ROW == 0u ? uvec4(constants[0].xy, packBox(vec4(0.0, 0.0, surfaceSize()))) : dataAt(PLOT_ROW + record);
        vec4 position = placeVertex(quad, states[quad.state & INDEX_MASK], corner, ARE_MASKS);
        placed[4u * FIRST_RESULT + gl_GlobalInvocationID.x] = vec4(position.xyw, float(kindOf(quad)));
    }
}
