// Places a sprite, and tells the fragment shader where its texels are.

// Returns the cosine and sine of an angle. The built-ins may be wrong in the fourth digit, and differ between drivers;
// these series are good to seven, and exact at quarter turns.
vec2 direction(float angle) {
    float quarters = round(angle * 0.63661977);
    float x = angle - quarters * 1.57079633;
    x = abs(x) < 2e-7 * abs(angle) ? 0.0 : x;
    float x2 = x * x;
    float sine = x * (1.0 + x2 * (-1.0 / 6.0 + x2 * (1.0 / 120.0 + x2 * (-1.0 / 5040.0 + x2 * (1.0 / 362880.0)))));
    float cosine = 1.0 + x2 * (-0.5 + x2 * (1.0 / 24.0 + x2 * (-1.0 / 720.0 + x2 * (1.0 / 40320.0))));
    vec2 turned = (int(quarters) & 1) == 0 ? vec2(cosine, sine) : vec2(-sine, cosine);
    return (int(quarters) & 2) == 0 ? turned : -turned;
}

// Where this vertex lies in the source, from 0 to 1 on each axis, and how that changes with a pixel's x and y.
struct Mapping {
    vec2 unit;
    mat2 perPixel;
};

Mapping flip(Mapping mapping, uint flags) {
    vec2 mirrored = vec2(notEqual(uvec2(flags) & uvec2(FLIP_X, FLIP_Y), uvec2(0u)));
    vec2 sense = 1.0 - 2.0 * mirrored;
    vec2 unit = mirrored + sense * mapping.unit;
    vec2 perX = sense * mapping.perPixel[0];
    vec2 perY = sense * mapping.perPixel[1];
    return (flags & TRANSPOSE) == 0u ? Mapping(unit, mat2(perX, perY)) : Mapping(unit.yx, mat2(perX.yx, perY.yx));
}

// Returns the position in a region's window, from 0 at the first texel to 1 at the last, so that clamping is free.
vec2 positionIn(Region region, Mapping mapping, uint flags) {
    // Linear sampling counts from a texel's centre.
    vec2 texel = region.source.xy + mapping.unit * region.source.zw - 0.5;
    if ((flags & NEAREST) != 0u) {
        // A tie between two texels is settled as one on an edge is, or else towards the first texel.
        vec2 lean = (flags & TIES_DOWN) == 0u
            ? TIE * (mapping.perPixel[0] + mapping.perPixel[1])
            : -TIE * (abs(mapping.perPixel[0]) + abs(mapping.perPixel[1]));
        // Half a step less turns the fragment shader's rounding into a floor.
        texel = region.source.xy + (mapping.unit + lean) * region.source.zw - 0.5 / 256.0;
    }
    return texel / max(lastTexel(region.window), 1.0);
}

// An affine transform shrinks a sprite equally all over, so the two levels and their mix are chosen once, here.
// Sets up the smaller level, and returns the larger.
Region chooseLevels(Region region, Mapping mapping) {
    uint levels = region.mipmaps >> 24;
    if (levels == 0u) {
        return region;
    }
    vec2 perX = mapping.perPixel[0] * region.source.zw;
    vec2 perY = mapping.perPixel[1] * region.source.zw;
    float exact = 0.5 * log2(max(dot(perX, perX), dot(perY, perY)));
    float detail = clamp(round(exact * 256.0) / 256.0, 0.0, float(levels));
    uint level = min(uint(detail), levels - 1u);
    uint next = (region.mipmaps & INDEX_MASK) + level;
    softInWindow = positionIn(regionAt(next), mapping, 0u);
    softWindowAndMix = uvec3(windowOf(regionAt(next)), floatBitsToUint(detail - float(level)));
    if (level == 0u) {
        return region;
    }
    return regionAt(next - 1u);
}

// Returns a rectangle of a region as a region of its own; see Quad.cutout.
Region cutOut(Region region, uint cutout) {
    uvec2 corner = uvec2(cutout, cutout >> CUTOUT_CORNER_BITS) & ((1u << CUTOUT_CORNER_BITS) - 1u);
    uint size = cutout >> (2u * CUTOUT_CORNER_BITS);
    uvec2 last = uvec2(size & ((1u << CUTOUT_SIDE_BITS) - 1u), size >> CUTOUT_SIDE_BITS);
    region.source.zw = vec2(last + 1u);
    region.window = uvec2(region.window.x + (corner.x | corner.y << CORNER_BITS), last.x | last.y << SIDE_BITS);
    return region;
}

// Returns the position of a corner in the view.
vec2 placeSprite(Quad quad, State state, bvec2 far, vec4 box) {
    Region region = regionAt(quad.source & INDEX_MASK);
    float angle = uintBitsToFloat(quad.angle);
    if ((quad.state & CUTOUT) != 0u) {
        region = cutOut(region, quad.angle);
        angle = 0.0;
    }
    mat2 linear = mat2(state.linear);

    // With no rotation a corner is exactly the record's own, so quads that share an edge agree on where it is.
    vec2 size = quad.corners.zw - quad.corners.xy;
    vec2 turn = direction(angle);
    vec2 fromCentre = mix(-0.5 * size, 0.5 * size, far);
    vec2 corner = mix(quad.corners.xy, quad.corners.zw, far) + mat2(turn.x - 1.0, turn.y, -turn.y, turn.x - 1.0) * fromCentre;
    vec2 position = toView(state, corner);

    mat2 sides = linear * mat2(turn * size.x, vec2(-turn.y, turn.x) * size.y);
    Mapping mapping = Mapping(vec2(far), inverse(sides));
    if (isUpright(sides)) {
        // The texels stay where they were.
        vec2 snapped = snap(position, (quad.source & TIES_DOWN) == 0u ? TIE : -TIE, box);
        mapping.unit += mapping.perPixel * (snapped - position);
        position = snapped;
    }

    mapping = flip(mapping, quad.source);
    if (MIPMAPS != 0) {
        region = chooseLevels(region, mapping);
    }
    inWindow = positionIn(region, mapping, quad.source);
    windowAndTint.xy = windowOf(region) | uvec2(0u, (quad.source & NEAREST) == 0u ? 0u : WINDOW_NEAREST);
    return position;
}
