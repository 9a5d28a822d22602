// How much of a pixel a clip keeps; see the Java class ClipRows.

// Finds the strip of a path under a point, which is in the units of its cells; see the Java class StripIndex.
float cellsCoverage(uint index, uint rows, vec2 at, vec2 pixelsPerUnit) {
    float row = floor(at.y / float(CELL_HEIGHT));
    uvec2 strips = row >= 0.0 && row < float(rows) ? pairAt(2u * index + uint(row)) : uvec2(0u);
    if (strips.y == 0u) {
        return 0.0;
    }
    // A binary search, for the last strip that does not start past the point.
    uint found = strips.x;
    for (uint span = strips.y; span > 1u; span -= span / 2u) {
        found += float(dataAt(found + span / 2u).x) <= at.x ? span / 2u : 0u;
    }
    uvec4 strip = dataAt(found);
    at -= vec2(strip.xy);
    if (at.x < 0.0 || at.x >= float(((strip.z >> 8) + 1u) * CELL_WIDTH)) {
        return 0.0;
    }
    return strip.w == 0u ? 1.0 : stripCoverage(at, pixelsPerUnit, strip.z, strip.w);
}

// Returns what the shape that a clip adds keeps of the pixel around a point of the picture.
float keptByShape(uint clip, uvec4 shape, vec2 point) {
    bool hard = (shape.x & CLIP_HARD) != 0u;
    uint kind = HAS(FEATURE_CLIP_STENCIL) ? CLIP_CELLS : shape.x & CLIP_KIND_MASK;
    mat2 toAxes = mat2(floatsAt(clip + CLIP_FRAME));
    vec4 extent = floatsAt(clip + CLIP_EXTENT);
    vec2 offset = point - extent.xy + (hard ? HARD_OFFSET : vec2(0.0));
    Footprint pixel = Footprint(toAxes * offset, toAxes / (hard ? HARDNESS : 1.0));
    float covered;
    if (HAS(FEATURE_CLIP_MASKS | FEATURE_CLIP_STENCIL) && kind == CLIP_CELLS) {
        covered = cellsCoverage(shape.z, shape.w, pixel.at, 1.0 / vec2(pixel.steps[0].x, pixel.steps[1].y));
    } else if (HAS(FEATURE_UNEVEN) && kind == CLIP_UNEVEN_BOX) {
        covered = unevenBox(pixel, shape.z);
    } else {
        covered = roundBox(pixel, extent.zw, kind == CLIP_IMAGE ? vec2(0.0) : uintBitsToFloat(shape.zw));
        if (HAS(FEATURE_CLIP_MASKS) && kind == CLIP_IMAGE) {
            Region region = regionAt(shape.z);
            covered *= boundedTexels(windowOf(region), region.source.xy + extent.zw + pixel.at, bvec2(false)).a;
        }
    }
    covered = hard ? step(0.5, covered) : clamp(covered, 0.0, 1.0);
    return (shape.x & CLIP_DIFFERENCE) == 0u ? covered : 1.0 - covered;
}

// Follows both of a clip's chains, the second only as far as the stencil has not taken it.
float keptByChains(uint clip, vec2 point) {
    vec4 inner = floatsAt(clip + CLIP_INNER);
    if (all(greaterThan(vec4(point, inner.zw), vec4(inner.xy, point)))) {
        return 1.0;
    }
    vec4 box = floatsAt(clip);
    vec2 inBox = clamp(min(point - box.xy, 0.5) + min(box.zw - point, 0.5), 0.0, 1.0);
    float kept = inBox.x * inBox.y;
    uint lastStencilled = constants[4].x;
    uint lastKept = constants[4].y;
    uvec2 chains = dataAt(clip + CLIP_CHAINS).xy;
    while (kept > 0.0 && (chains.x != 0u || chains.y > lastStencilled)) {
        uint link = chains.x != 0u ? chains.x : chains.y;
        uvec4 shape = dataAt(link + CLIP_SHAPE);
        chains = chains.x != 0u ? uvec2(shape.y, chains.y) : uvec2(0u, shape.y);
        if ((shape.x & CLIP_EXPENDABLE) == 0u || link <= lastKept) {
            kept *= keptByShape(link, shape, point);
        }
    }
    return kept;
}

// Returns what the record's clip keeps of a pixel that lies in its box.
float keptInBox(vec2 pixel) {
    return HAS(FEATURE_CLIP_SHAPES) && clipBoxAndRow.z != 0u ? keptByChains(clipBoxAndRow.z, pixel + viewCorner()) : 1.0;
}

float keptByClip(vec2 pixel) {
    vec4 box = vec4(unpackBox(clipBoxAndRow.xy));
    if (any(lessThan(vec4(pixel, box.zw), vec4(box.xy, pixel)))) {
        return 0.0;
    }
    return keptInBox(pixel);
}
