// Shades a pixel of a quad.

STORAGE(3) readonly buffer Clips { Clip clips[]; };

TEXTURE(0) uniform highp sampler2DArray pages;
TEXTURE(1) uniform highp sampler2D slot1;
TEXTURE(2) uniform highp sampler2D slot2;
TEXTURE(3) uniform highp sampler2D slot3;
TEXTURE(4) uniform highp sampler2D slot4;
TEXTURE(5) uniform highp sampler2D slot5;
TEXTURE(6) uniform highp sampler2D slot6;
TEXTURE(7) uniform highp sampler2D slot7;
TEXTURE(8) uniform highp sampler2D slot8;

layout(location = 0) AFFINE in vec2 inWindow;
layout(location = 1) flat in uvec3 windowAndTint;
layout(location = 2) AFFINE in vec2 softInWindow;
layout(location = 3) flat in uvec3 softWindowAndMix;
layout(location = 4) flat in uvec3 clipBoxAndChain;

layout(location = 0) out vec4 color;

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

// The position is clamped to the window and rounded, and only then moved to the window's place in its texture. So no
// neighbour bleeds in, and a picture does not depend on where its images were packed.
vec4 sampleWindow(uvec2 window, vec2 position) {
    uvec2 inside = floatBitsToUint(clamp(position, 0.0, 1.0) * lastTexel(window) + BIAS);
    inside &= (window.y & WINDOW_NEAREST) == 0u ? ~0u : ~255u;
    uvec2 corner = uvec2(window.x & ((1u << CORNER_BITS) - 1u), window.x >> CORNER_BITS);
    uint slot = (window.y >> SLOT_SHIFT) & 15u;
    if (SLOTS != 0 && slot != 0u) {
        return fromSlot(slot, texelAt(inside, corner));
    }
    vec2 texel = texelAt(inside, corner & (PAGE_SIZE - 1u));
    return textureLod(pages, vec3(texel / float(PAGE_SIZE), corner.y / PAGE_SIZE), 0.0);
}

// Is unpackUnorm4x8 on the float units: 0x6400 is the half-float 1024, whose low bits count whole numbers.
vec4 unpackTint(uint rgba) {
    uvec2 halves = (uvec2(rgba, rgba >> 8) & 0x00FF00FFu) | 0x64006400u;
    return vec4(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y)).xzyw * (1.0 / 255.0) - 1024.0 / 255.0;
}

bool isClippedOut(vec2 pixel) {
    vec4 box = vec4(clipBoxAndChain.xy & 0xFFFFu, clipBoxAndChain.xy >> 16);
    bool outside = any(lessThan(pixel, box.xy)) || any(greaterThan(pixel, box.zw));
    vec3 point = vec3(pixel + viewCorner() + TIE, 1.0);
    for (uint clip = clipBoxAndChain.z; clip != 0u && !outside; clip = clips[clip].next) {
        vec2 unit = vec2(dot(clips[clip].across, point), dot(clips[clip].down, point));
        outside = any(lessThan(unit, vec2(0.0))) || any(greaterThan(unit, vec2(1.0)));
    }
    return outside;
}

void main() {
    if (CLIPS != 0 && isClippedOut(gl_FragCoord.xy)) {
        discard;
    }
    vec4 texel = sampleWindow(windowAndTint.xy, inWindow);
    if (MIPMAPS != 0 && softWindowAndMix.z != 0u) {
        texel = mix(texel, sampleWindow(softWindowAndMix.xy, softInWindow), uintBitsToFloat(softWindowAndMix.z));
    }
    color = texel * unpackTint(windowAndTint.z);
}
