// Reads a window of a texture.

TEXTURE(0) uniform highp sampler2DArray pages;
TEXTURE(1) uniform highp sampler2D slot1;
TEXTURE(2) uniform highp sampler2D slot2;
TEXTURE(3) uniform highp sampler2D slot3;
TEXTURE(4) uniform highp sampler2D slot4;
TEXTURE(5) uniform highp sampler2D slot5;
TEXTURE(6) uniform highp sampler2D slot6;
TEXTURE(7) uniform highp sampler2D slot7;
TEXTURE(8) uniform highp sampler2D slot8;

// Dividing by a size that is no power of two is inexact, which in a large texture would blur a texel that should be
// read alone.
#define FROM(slot) (fract(texel) == vec2(0.5) \
    ? texelFetch(slot, ivec2(texel), 0) \
    : textureLod(slot, texel / vec2(textureSize(slot, 0)), 0.0))

// Samplers are named one by one because not every driver can index an array of them.
vec4 fromSlot(uint slot, vec2 texel) {
    if (SLOTS == 1 || slot == 1u) return FROM(slot1);
    if (slot == 2u) return FROM(slot2);
    if (slot == 3u) return FROM(slot3);
    if (slot == 4u) return FROM(slot4);
    if (slot == 5u) return FROM(slot5);
    if (slot == 6u) return FROM(slot6);
    if (slot == 7u) return FROM(slot7);
    return FROM(slot8);
}

// Returns the position in a texture for biased bits and a window's corner.
vec2 texelAt(uvec2 inside, uvec2 corner) {
    return uintBitsToFloat(inside + (corner << 8)) - (BIAS - 0.5);
}

// The position, which lies in the window, is rounded and only then moved to the window's place in its texture. So no
// neighbour bleeds in, and a picture does not depend on where its images were packed.
vec4 sampleWindow(uvec2 window, vec2 fromFirstTexel) {
    uvec2 inside = floatBitsToUint(fromFirstTexel + BIAS);
    inside &= (window.y & WINDOW_NEAREST) == 0u ? ~0u : ~255u;
    uvec2 corner = uvec2(window.x & ((1u << CORNER_BITS) - 1u), window.x >> CORNER_BITS);
    uint slot = (window.y >> SLOT_SHIFT) & 15u;
    if (SLOTS != 0 && slot != 0u) {
        vec4 color = fromSlot(slot, texelAt(inside, corner));
        // In half floats, alphas can add up to more than opaque.
        float alpha = min(color.a, 1.0);
        bool straight = (constants[4].z & (1u << slot)) != 0u;
        return vec4(straight ? color.rgb * alpha : color.rgb, alpha);
    }
    vec2 texel = texelAt(inside, corner & (PAGE_SIZE - 1u));
    return textureLod(pages, vec3(texel / float(PAGE_SIZE), corner.y / PAGE_SIZE), 0.0);
}
