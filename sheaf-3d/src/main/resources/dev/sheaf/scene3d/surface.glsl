// Shades a surface in linear light, premultiplied.

TEXTURE(BASE_SLOT) uniform highp sampler2D baseTexture;
TEXTURE(EMISSIVE_SLOT) uniform highp sampler2D emissiveTexture;

vec3 light(vec3 facing) {
    float sun = max(facing.z, 0.0);
    if (HAS(SHADOWED) && sun > 0.0) {
        sun *= sunlight(facing);
    }
    return AMBIENT_MEAN + AMBIENT_RISE * dot(facing.yz, SKY_AXIS) + SUN * sun;
}

// Values are taken at a pixel's centre, which at an edge may be outside the triangle. Centroid interpolation would avoid
// that, but Mesa 22.3 gets its perspective wrong.
vec4 confined(vec4 positions) {
    return clamp(positions, UV_LEAST, UV_MOST);
}

vec4 shadeSurface() {
    vec4 at = confined(uvs);

    // Whatever needs derivatives comes before the discard.
    vec4 base = color;
    if (HAS(TEXTURED)) {
        vec4 texel = SAMPLE(baseTexture, at, xy);
        // A texture whose alpha counts is held premultiplied, so that filtering takes no colour from its holes.
        base *= HAS((MASKED | TRANSLUCENT)) ? vec4(texel.rgb / max(texel.a, 1e-6), texel.a) : texel;
    }
    vec3 emission = EMISSION;
    if (HAS(GLOWING)) {
        emission *= SAMPLE(emissiveTexture, at, zw).rgb;
    }
    vec3 facing = vec3(0.0);
    if (HAS(FLAT)) {
        facing = direction(cross(PLACE_ALONG_Y, PLACE_ALONG_X)) * view.handedness;
    } else if (HAS(SMOOTH)) {
        facing = normal * inversesqrt(max(dot(normal, normal), 1e-12));
        facing = IS_FRONT ? facing : -facing;
    }

    float alpha = HAS(BLENDED) ? (HAS(TRANSLUCENT) ? clamp(base.a, 0.0, 1.0) : 1.0) * opacity : 1.0;
    if (HAS(MASKED) && (HAS(TRANSLUCENT) ? alpha : base.a) < CUTOFF) {
        CUT_OUT;
    }
    return vec4((LIT ? base.rgb * light(facing) : base.rgb) + emission, 1.0) * alpha;
}
