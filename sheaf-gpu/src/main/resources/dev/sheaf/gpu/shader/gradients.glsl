// The colour of a gradient at a point.

// The offset of a point that no circle of a conical gradient passes through.
#define NOWHERE -1e38

// Returns the greatest offset whose circle, with a radius that is not negative, passes through a point.
// The cone is the step between its centres, its first radius, and the step between its radii.
float conicalOffset(vec2 at, vec4 cone) {
    float a = dot(cone.xy, cone.xy) - cone.w * cone.w;
    float b = dot(at, cone.xy) + cone.z * cone.w;
    float c = dot(at, at) - cone.z * cone.z;
    float discriminant = b * b - a * c;
    // This form of the roots subtracts nothing, and so still works when the circles touch and a is zero.
    float q = b + (b < 0.0 ? -1.0 : 1.0) * sqrt(max(discriminant, 0.0));
    vec2 roots = vec2(abs(a) > 1e-6 ? q / a : NOWHERE, q != 0.0 ? c / q : NOWHERE);
    if (a < -1e-6) {
        // One circle lies within the other, so there is an answer everywhere, even where rounding would deny it.
        roots.y = q != 0.0 ? roots.y : roots.x;
        return cone.w > 0.0 ? max(roots.x, roots.y) : min(roots.x, roots.y);
    }
    roots = mix(roots, vec2(NOWHERE), lessThan(cone.z + roots * cone.w, vec2(-1e-6)));
    return discriminant < 0.0 ? NOWHERE : max(roots.x, roots.y);
}

vec4 colorAtOffset(uint payload, float offset) {
    uint first = 2u * (payload + 2u);
    uint last = first + dataAt(payload + 1u).x - 1u;
    // A binary search, for the last stop that is not past the offset.
    uint before = first;
    for (uint span = last - first + 1u; span > 1u; span -= span / 2u) {
        before += uintBitsToFloat(pairAt(before + span / 2u).x) <= offset ? span / 2u : 0u;
    }
    uvec2 from = pairAt(before);
    uvec2 to = pairAt(min(before + 1u, last));
    float start = uintBitsToFloat(from.x);
    float along = clamp((offset - start) / max(uintBitsToFloat(to.x) - start, 1e-30), 0.0, 1.0);
    return premultiplied(mix(unpackUnorm4x8(from.y), unpackUnorm4x8(to.y), along).bgra);
}

vec4 gradientColor(uvec4 header, vec2 at) {
    uint kind = header.x & PAINT_BRUSH_MASK;
    float offset = at.x;
    if (kind == PAINT_RADIAL) {
        offset = length(at);
    } else if (HAS(FEATURE_CONES) && kind == PAINT_SWEEP) {
        offset = at == vec2(0.0) ? 0.0 : fract(atan(at.y, at.x) * 0.15915494) * floatsAt(header.y).x;
    } else if (HAS(FEATURE_CONES) && kind == PAINT_CONICAL) {
        offset = conicalOffset(at, floatsAt(header.y));
    }
    uvec2 tiling = tilingOf(header.x);
    if (offset == NOWHERE || (tiling.x == PAINT_DECAL && (offset < 0.0 || offset > 1.0))) {
        return vec4(0.0);
    }
    // Before the start it is the very first colour that shows, even if the next one has the offset 0 too.
    return colorAtOffset(header.y, tile(vec2(offset), vec2(1.0), tiling).x);
}
