// Shades a pixel of a quad: its clip, its coverage, then its colour, then if need be its blend.

TEXTURE(9) uniform highp sampler2D backdropCopy;

layout(location = 0) out vec4 outColor;

// A pipeline's own, which is defined after this file.
vec4 sheaf_material(uint paint, vec2 point);

// Is unpackUnorm4x8 on the float units: 0x6400 is the half-float 1024, whose low bits count whole numbers.
vec4 unpackTint(uint rgba) {
    uvec2 halves = (uvec2(rgba, rgba >> 8) & 0x00FF00FFu) | 0x64006400u;
    return vec4(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y)).xzyw * (1.0 / 255.0) - 1024.0 / 255.0;
}

vec4 spriteLevel(uvec2 window, vec2 position) {
    return sampleWindow(window, clamp(position, 0.0, 1.0) * lastTexel(window));
}

vec4 spriteColor() {
    vec4 texel = spriteLevel(windowAndTint.xy, inWindow);
    if (MIPMAPS != 0 && softWindowAndMix.z != 0u) {
        texel = mix(texel, spriteLevel(softWindowAndMix.xy, softInWindow), uintBitsToFloat(softWindowAndMix.z));
    }
    return texel;
}

float coverageOf(uint kind, vec2 pixel) {
    bool hard = (kindAndPaint & SHAPE_HARD) != 0u && kind != KIND_SHADOW;
    vec2 at = hard ? pixel + HARD_OFFSET : pixel;
    float covered = 1.0;
    if (HAS(FEATURE_PATHS) && kind == KIND_STRIP) {
        covered = stripCoverage((at - frame.xy) / frame.zw, frame.zw * (hard ? HARDNESS : 1.0), windowAndTint.x, windowAndTint.y);
    } else if (HAS(FEATURE_SHAPES) && kind < KIND_STRIP) {
        Footprint footprint = Footprint(mat2(frame) * (at - centreAndHalfSize.xy), mat2(frame) / (hard ? HARDNESS : 1.0));
        covered = shapeCoverage(kind, footprint, centreAndHalfSize.zw, uintBitsToFloat(windowAndTint.x), windowAndTint.y);
    }
    return hard ? step(0.5, covered) : covered;
}

vec4 brushColor(uint paint, vec2 point, mat2 steps) {
    if (HAS(FEATURE_MATERIAL)) {
        return sheaf_material(paint, point);
    }
    uvec4 header = data[paint];
    uint brush = header.x & PAINT_BRUSH_MASK;
    if (brush == PAINT_SOLID) {
        return vec4(1.0);
    }
    if (HAS(FEATURE_PATTERNS) && brush == PAINT_PATTERN) {
        return patternColor(paint, point, steps);
    }
    return gradientColor(header, (vec3(point, 1.0) * toBrush(paint)).xy);
}

vec4 paintedColor(uint paint, uint kind, vec4 texel, vec4 tint) {
    bool isMesh = HAS(FEATURE_MESHES) && kind >= KIND_TRIANGLES;
    vec2 point = isMesh ? meshAt : gl_FragCoord.xy + viewCorner();
    mat2 steps = isMesh ? mat2(dFdx(meshAt), dFdy(meshAt)) : mat2(1.0);
    vec4 color = texel * brushColor(paint, point, steps) * vec4(tint.rgb, 1.0);
    if (isMesh && (windowAndTint.x & MESH_HAS_COLORS) != 0u) {
        color = min(blend(windowAndTint.y, color, meshColor), max(color, 1.0));
    }
    color *= tint.a;
    uvec4 header = data[paint];
    if (HAS(FEATURE_PATTERNS) && header.z != 0u) {
        color = filterColor(header.z, color);
    }
    return vec4(color.rgb, (header.x & PAINT_ADDITIVE) == 0u ? color.a : 0.0);
}

void main() {
    uint paint = HAS(FEATURE_GRADIENTS | FEATURE_KERNELS) ? kindAndPaint & INDEX_MASK : PAINT_PLAIN;
    if (HAS(FEATURE_KERNELS)) {
        outColor = kernelColor(paint, gl_FragCoord.xy + viewCorner());
        return;
    }
    if (HAS(FEATURE_CLIP_STENCIL)) {
        uint clip = clipBoxAndRow.z;
        if (clip != 0u && keptByShape(clip, data[clip + CLIP_SHAPE], gl_FragCoord.xy + viewCorner()) == 0.0) {
            discard;
        }
        outColor = vec4(0.0);
        return;
    }
    // A pixel that is discarded early would spoil its neighbours' derivatives, where those are used.
    float kept = HAS(FEATURE_CLIPS) ? keptByClip(gl_FragCoord.xy) : 1.0;
    if (kept == 0.0 && !HAS(FEATURE_PATTERNS)) {
        discard;
    }

    uint kind = ONLY_SPRITES ? KIND_SPRITE : kindAndPaint >> KIND_SHIFT & KIND_MASK;
    vec4 color = vec4(1.0);
    float coverage = 1.0;
    if (kind != KIND_SPRITE) {
        coverage = coverageOf(kind, gl_FragCoord.xy);
    } else if (!HAS(FEATURE_MATERIAL)) {
        // A material samples for itself, and its sprites are plain white.
        color = spriteColor();
    }
    coverage *= HAS(FEATURE_CLIP_SHAPES) ? kept : 1.0;
    if (HAS(FEATURE_SILHOUETTE)) {
        if (min(coverage, kept) < 0.5) {
            discard;
        }
        outColor = vec4(0.0);
        return;
    }
    vec4 tint = unpackTint(windowAndTint.z);
    color = paint == PAINT_PLAIN ? color * tint : paintedColor(paint, kind, color, tint);

    if (HAS(FEATURE_PATTERNS) && (kept == 0.0 || coverage == 0.0)) {
        discard;
    }
    if (HAS(FEATURE_BACKDROP)) {
        ivec4 copied = ivec4(constants[3]);
        vec4 under = texelFetch(backdropCopy, clamp(ivec2(gl_FragCoord.xy), copied.xy, copied.zw) - copied.xy, 0);
        under.a = min(under.a, 1.0);
        outColor = mix(under, blend(data[paint].w, color, under), coverage);
    } else {
        // What is opaque but for rounding has to let nothing through, or occlusion could change the result.
        color.a = min(color.a * (1.0 + 1e-5), 1.0);
        outColor = color * coverage;
    }
}
