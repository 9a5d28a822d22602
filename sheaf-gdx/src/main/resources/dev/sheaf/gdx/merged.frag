layout(binding = FIRST_UNIT) uniform sampler2D textures[SLOTS];

in vec4 tint;
in vec2 uv;
flat in uint slot;

// A sampler's index has to be the same throughout a draw call, so each slot has a branch. All the fragments of a triangle
// take the same one, which keeps the derivatives that mipmaps need.
#define AMONG_1(first) texture(textures[first], uv)
#define AMONG_2(first) (slot < first + 1u ? AMONG_1(first) : AMONG_1(first + 1u))
#define AMONG_4(first) (slot < first + 2u ? AMONG_2(first) : AMONG_2(first + 2u))
#define AMONG_8(first) (slot < first + 4u ? AMONG_4(first) : AMONG_4(first + 4u))
#define AMONG_16(first) (slot < first + 8u ? AMONG_8(first) : AMONG_8(first + 8u))

void main() {
#if SLOTS == 1
    vec4 texel = AMONG_1(0u);
#elif INDEXES
    vec4 texel = AMONG_1(slot);
#elif SLOTS == 2
    vec4 texel = AMONG_2(0u);
#elif SLOTS == 4
    vec4 texel = AMONG_4(0u);
#elif SLOTS == 8
    vec4 texel = AMONG_8(0u);
#else
    vec4 texel = AMONG_16(0u);
#endif
    // Unlike an output of its own, this reaches every attachment, as the stock shader's does. GLSL 4.10 is the last to have it.
    gl_FragColor = tint * texel;
}
