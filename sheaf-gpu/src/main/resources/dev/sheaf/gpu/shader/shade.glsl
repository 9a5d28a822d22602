// The coverage and the colour of a record at a pixel of the view.

// A pipeline's own, which is defined after this file.
vec4 sheaf_material(uint paint, vec2 point);

// How meshAt changes from pixel to pixel, which each stage finds in its own way.
mat2 meshSteps();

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
    bool isGrid = HAS(FEATURE_SHAPES) && kind == KIND_PATH;
    if (HAS(FEATURE_PATHS) && (kind == KIND_STRIP || isGrid)) {
        vec2 units = (at - frame.xy) / frame.zw;
        vec2 pixelsPerUnit = frame.zw;
        if (isGrid) {
            units = mat2(frame) * (at - centreAndHalfSize.xy) * centreAndHalfSize.zw + 0.5 * stripSize(windowAndTint.x);
            pixelsPerUnit = inversesqrt(frame.xy * frame.xy + frame.zw * frame.zw) / centreAndHalfSize.zw;
        }
        covered = stripCoverage(units, pixelsPerUnit * (hard ? HARDNESS : 1.0), windowAndTint.x, windowAndTint.y);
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
    uvec4 header = dataAt(paint);
    uint brush = header.x & PAINT_BRUSH_MASK;
    if (brush == PAINT_SOLID) {
        return vec4(1.0);
    }
    if (HAS(FEATURE_PATTERNS) && brush == PAINT_PATTERN) {
        return patternColor(paint, point, steps);
    }
    return gradientColor(header, (vec3(point, 1.0) * toBrush(paint)).xy);
}

vec4 paintedColor(uint paint, uint kind, vec2 pixel, vec4 texel, vec4 tint) {
    bool isMesh = HAS(FEATURE_MESHES) && kind >= KIND_TRIANGLES;
    uvec4 header = dataAt(paint);
    vec2 point = isMesh ? meshAt : pixel + viewCorner();
    if (HAS(FEATURE_SHAPES) && (header.x & PAINT_LOCAL) != 0u) {
        point = mat2(frame) * (pixel - centreAndHalfSize.xy) + inWindow;
    }
    mat2 steps = isMesh ? meshSteps() : mat2(1.0);
    vec4 color = texel * brushColor(paint, point, steps) * vec4(tint.rgb, 1.0);
    if (isMesh && (windowAndTint.x & MESH_HAS_COLORS) != 0u) {
        color = min(HAS(FEATURE_RECOLORING) ? blend(windowAndTint.y, color, meshColor) : color * meshColor, max(color, 1.0));
    }
    color *= tint.a;
    if (HAS(FEATURE_PATTERNS) && HAS(FEATURE_RECOLORING) && header.z != 0u) {
        color = filterColor(header.z, color);
    }
    return vec4(color.rgb, ((header.x & PAINT_ADDITIVE) | (kindAndPaint & SHAPE_ADDITIVE)) == 0u ? color.a : 0.0);
}

uint shadedKind() {
    return ONLY_SPRITES ? KIND_SPRITE : kindAndPaint >> KIND_SHIFT & KIND_MASK;
}

uint shadedPaint() {
    return HAS(FEATURE_GRADIENTS | FEATURE_KERNELS) ? kindAndPaint & INDEX_MASK : PAINT_PLAIN;
}

// Returns the record's coverage of a pixel, of which its clip keeps a share, and gives its texel there.
float coverageAndTexel(vec2 pixel, float kept, out vec4 texel) {
    float coverage = 1.0;
    texel = vec4(1.0);
    if (shadedKind() != KIND_SPRITE) {
        coverage = coverageOf(shadedKind(), pixel);
    } else if (!HAS(FEATURE_MATERIAL)) {
        // A material samples for itself, and its sprites are plain white.
        texel = spriteColor();
    }
    return coverage * (HAS(FEATURE_CLIP_SHAPES) ? kept : 1.0);
}

vec4 colorOf(vec2 pixel, vec4 texel) {
    vec4 tint = unpackTint(windowAndTint.z);
    return shadedPaint() == PAINT_PLAIN ? texel * tint : paintedColor(shadedPaint(), shadedKind(), pixel, texel, tint);
}

// Returns what the record's own blend makes of a pixel.
vec4 blending(vec4 color, vec4 under, float coverage) {
    return mix(under, blend(dataAt(shadedPaint()).w, color, under), coverage);
}

// What is opaque but for rounding has to let nothing through, or occlusion could change the result.
vec4 covering(vec4 color, float coverage) {
    return vec4(color.rgb, min(color.a * (1.0 + 1e-5), 1.0)) * coverage;
}
