// Shades a pixel of a quad from the pixel's position alone; nothing is interpolated.

STORAGE(3) readonly buffer Clips { Clip clips[]; };

TEXTURE(0) uniform highp sampler2DArray pages;
TEXTURE(1) uniform highp sampler2D slot0;
TEXTURE(2) uniform highp sampler2D slot1;
TEXTURE(3) uniform highp sampler2D slot2;
TEXTURE(4) uniform highp sampler2D slot3;
TEXTURE(5) uniform highp sampler2D slot4;
TEXTURE(6) uniform highp sampler2D slot5;
TEXTURE(7) uniform highp sampler2D slot6;
TEXTURE(8) uniform highp sampler2D slot7;

layout(location = 0) flat in vec4 tint;
layout(location = 1) flat in Lookup sharp;
layout(location = 4) flat in Lookup soft;
layout(location = 7) flat in float softness;
layout(location = 8) flat in vec4 clipBox;
layout(location = 9) flat in uint slantedClip;

layout(location = 0) out vec4 color;

#define FROM(slot) textureLod(slot, texel / vec2(textureSize(slot, 0)), 0.0)

// Samplers are named one by one because not every driver can index an array of them.
vec4 fromSlot(int slot, vec2 texel) {
    if (SLOTS == 1 || slot == 0) return FROM(slot0);
    if (slot == 1) return FROM(slot1);
    if (slot == 2) return FROM(slot2);
    if (slot == 3) return FROM(slot3);
    if (slot == 4) return FROM(slot4);
    if (slot == 5) return FROM(slot5);
    if (slot == 6) return FROM(slot6);
    return FROM(slot7);
}

vec4 look(Lookup lookup, vec2 pixel) {
    vec2 steps = vec2(dot(lookup.across.xyz, vec3(pixel, 1.0)), dot(lookup.down.xyz, vec3(pixel, 1.0)));
    vec2 texel = lookup.place.xy + clamp(floor(steps), vec2(0.0), vec2(lookup.across.w, lookup.down.w)) * lookup.place.z;
    if (SLOTS != 0 && lookup.place.w < 0.0) {
        return fromSlot(-1 - int(lookup.place.w), texel);
    }
    return textureLod(pages, vec3(texel / float(PAGE_SIZE), lookup.place.w), 0.0);
}

bool isClippedOut(vec2 pixel) {
    bool outside = any(lessThan(pixel, clipBox.xy)) || any(greaterThan(pixel, clipBox.zw));
    vec3 point = vec3(pixel + viewCorner() + TIE, 1.0);
    for (uint clip = slantedClip; clip != 0u && !outside; clip = clips[clip].next) {
        vec2 unit = vec2(dot(clips[clip].across, point), dot(clips[clip].down, point));
        outside = any(lessThan(unit, vec2(0.0))) || any(greaterThan(unit, vec2(1.0)));
    }
    return outside;
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    if (CLIPS != 0 && isClippedOut(pixel)) {
        discard;
    }
    vec4 texel = look(sharp, pixel);
    if (MIPMAPS != 0 && softness > 0.0) {
        texel = mix(texel, look(soft, pixel), softness);
    }
    color = texel * tint;
}
