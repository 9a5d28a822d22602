// The position is a vec4 times the whole matrix, as in the stock shader, so that both round it alike.
layout(location = POSITION) in vec4 position;
layout(location = COLOR) in vec4 color;
layout(location = TEX_COORDS) in vec2 texCoords;
layout(location = STATE) in uint state;

layout(std430, binding = MATRICES) readonly buffer Matrices {
    mat4 matrices[];
};

out vec4 tint;
out vec2 uv;
flat out uint slot;

void main() {
    // A packed colour lacks the lowest bit of its alpha, so 254 is opaque.
    tint = color * vec4(1.0, 1.0, 1.0, 255.0 / 254.0);
    uv = texCoords;
    slot = state & ((1u << SLOT_BITS) - 1u);
    gl_Position = matrices[state >> SLOT_BITS] * position;
}
