// Shades a pixel of a quad: its clip, its coverage, then its colour, then if need be its blend.

TEXTURE(9) uniform highp sampler2D backdropCopy;

layout(location = 0) out vec4 outColor;

mat2 meshSteps() {
    return mat2(dFdx(meshAt), dFdy(meshAt));
}

void main() {
    plot = HAS(FEATURE_ATLAS) ? plotOfQuad : plot;
    vec2 pixel = HAS(FEATURE_ATLAS) ? gl_FragCoord.xy - viewPlace() : gl_FragCoord.xy;
    if (HAS(FEATURE_KERNELS)) {
        outColor = kernelColor(shadedPaint(), pixel + viewCorner());
        return;
    }
    if (HAS(FEATURE_CLIP_STENCIL)) {
        uint clip = clipBoxAndRow.z;
        if (clip != 0u && keptByShape(clip, dataAt(clip + CLIP_SHAPE), pixel + viewCorner()) == 0.0) {
            discard;
        }
        outColor = vec4(0.0);
        return;
    }
    // A pixel that is discarded early would spoil its neighbours' derivatives, where those are used.
    float kept = HAS(FEATURE_CLIPS) ? keptByClip(pixel) : 1.0;
    if (kept == 0.0 && !HAS(FEATURE_PATTERNS)) {
        discard;
    }

    vec4 texel;
    float coverage = coverageAndTexel(pixel, kept, texel);
    if (HAS(FEATURE_SILHOUETTE)) {
        if (min(coverage, kept) < 0.5) {
            discard;
        }
        outColor = vec4(0.0);
        return;
    }
    vec4 color = colorOf(pixel, texel);

    if (HAS(FEATURE_PATTERNS) && (kept == 0.0 || coverage == 0.0)) {
        discard;
    }
    if (HAS(FEATURE_BACKDROP)) {
        ivec4 copied = ivec4(constants[3]);
        vec4 under = texelFetch(backdropCopy, clamp(ivec2(pixel), copied.xy, copied.zw) - copied.xy, 0);
        under.a = min(under.a, 1.0);
        outColor = blending(color, under, coverage);
    } else {
        outColor = covering(color, coverage);
    }
}
