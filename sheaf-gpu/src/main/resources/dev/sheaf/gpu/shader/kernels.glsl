// One direction of a blur, a dilation or an erosion.

vec4 kernelColor(uint paint, vec2 pixel) {
    uvec4 header = dataAt(paint);
    uint kind = header.x & PAINT_BRUSH_MASK;
    Region region = regionAt(header.y);
    uvec2 window = windowOf(region);
    vec2 centre = region.source.xy + (vec3(pixel, 1.0) * toBrush(paint)).xy;
    vec2 stride = vec2(floatsAt(paint + 1u).w, floatsAt(paint + 2u).w);
    float size = floatsAt(paint + 3u).w;
    bvec2 decal = equal(tilingOf(header.x), uvec2(PAINT_DECAL));

    if (kind != PAINT_BLUR) {
        // The least value is the greatest of the negatives.
        float sense = kind == PAINT_DILATE ? 1.0 : -1.0;
        vec4 extreme = vec4(-1e30);
        for (float tap = -size; tap <= size; tap++) {
            vec2 at = centre + stride * tap;
            extreme = max(extreme, sense * boundedTexels(window, (header.x & PAINT_NEAREST) == 0u ? at : floor(at) + 0.5, decal));
        }
        return sense * extreme;
    }

    // A blur takes its taps two at a time, by sampling between them where their weights balance.
    float falloff = -0.72134752 / max(size * size, 1e-6);
    vec4 sum = boundedTexels(window, centre, decal);
    float total = 1.0;
    for (vec2 taps = vec2(1.0, 2.0); taps.x <= 3.0 * size + 0.5; taps += 2.0) {
        vec2 weights = exp2(falloff * taps * taps);
        float weight = weights.x + weights.y;
        vec2 offset = stride * (dot(taps, weights) / weight);
        sum += weight * (boundedTexels(window, centre - offset, decal) + boundedTexels(window, centre + offset, decal));
        total += 2.0 * weight;
    }
    return sum / total;
}
