// The colour of an image at a point, with any tiling and sampling.

#define MAX_SAMPLES_ALONG 8.0

// Mixes the four texels around a point, in an image that is clamped, or along the axes that say so has nothing around it.
vec4 boundedTexels(uvec2 window, vec2 at, bvec2 decal) {
    vec2 last = lastTexel(window);
    vec2 texel = clamp(at - 0.5, vec2(0.0), last);
    vec2 inside = mix(vec2(1.0), max(1.0 - abs(at - 0.5 - texel), 0.0), decal);
    return inside.x * inside.y * sampleWindow(window, texel);
}

// The same for any tiling. It is right everywhere but where a repeating image meets itself.
vec4 tiledTexels(uvec2 window, vec2 at, uvec2 tiling) {
    if (repeats(tiling)) {
        at = tile(at, lastTexel(window) + 1.0, tiling);
    }
    return boundedTexels(window, at, equal(tiling, uvec2(PAINT_DECAL)));
}

bool isOnSeam(vec2 at, vec2 size, uvec2 tiling) {
    vec2 fromSeam = mix(vec2(1.0), 0.5 * size - abs(mod(at, size) - 0.5 * size), equal(tiling, uvec2(PAINT_REPEAT)));
    return min(fromSeam.x, fromSeam.y) < 0.5;
}

vec2 catmullRom(vec2 x) {
    return mix((1.5 * x - 2.5) * x * x + 1.0, ((-0.5 * x + 2.5) * x - 4.0) * x + 2.0, greaterThan(x, vec2(1.0)));
}

// Samples a window as the flags say. One loop serves all filters, since each copy of it holds a fetch for every slot.
vec4 filteredTexels(uvec2 window, vec2 at, uint flags) {
    uvec2 tiling = tilingOf(flags);
    int side = 1;
    vec2 first = at;
    if ((flags & PAINT_NEAREST) != 0u) {
        first = floor(at) + 0.5;
    } else if ((flags & PAINT_BICUBIC) != 0u) {
        side = 4;
        first = floor(at - 0.5) - 0.5;
    } else if (repeats(tiling) && isOnSeam(at, lastTexel(window) + 1.0, tiling)) {
        side = 2;
        first = floor(at - 0.5) + 0.5;
    }
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < side * side; tap++) {
        vec2 texel = first;
        vec2 weight = vec2(1.0);
        if (side > 1) {
            vec2 onward = vec2(tap & (side - 1), tap >> (side >> 1));
            texel += onward;
            // Weights from the fraction alone add up to one, even so far out that floats cannot tell the texels apart.
            vec2 apart = abs(onward - float(side >> 2) - fract(at - 0.5));
            weight = side == 2 ? 1.0 - apart : catmullRom(apart);
        }
        sum += weight.x * weight.y * tiledTexels(window, texel, tiling);
    }
    // A cubic overshoots, which must not leave a colour that is not premultiplied.
    return side == 4 ? clamp(sum, 0.0, clamp(sum.a, 0.0, 1.0)) : sum;
}

// Takes a point, and how it moves from one pixel to the next.
//
// With mipmaps, the level suits the narrow side of a pixel's footprint, and several samples lie along the wide one, so a
// floor stays sharp to the horizon. A picture on the GPU has no mipmaps, and is sampled all over the footprint.
vec4 patternColor(uint paint, vec2 point, mat2 steps) {
    uvec4 header = dataAt(paint);
    mat3 matrix = toBrush(paint);
    vec3 projected = vec3(point, 1.0) * matrix;
    float perW = 1.0 / max(projected.z, 1e-30);
    vec2 at = projected.xy * perW;
    Region whole = regionAt(header.y);
    mat2 footprint = mat2(0.0);
    vec2 grid = vec2(1.0);
    float detail = 0.0;
    if ((header.x & (PAINT_NEAREST | PAINT_MIPMAP)) != 0u) {
        footprint = (transpose(mat2(matrix)) - outerProduct(at, matrix[2].xy)) * steps * perW;
        if ((header.x & PAINT_NEAREST) != 0u) {
            at += TIE * (footprint[0] + footprint[1]);
        } else {
            uint levels = whole.mipmaps >> 24;
            vec2 reach = vec2(length(footprint[0]), length(footprint[1]));
            float spacing = levels == 0u ? 1.0 : max(min(reach.x, reach.y), 1.0);
            grid = clamp(ceil(reach / spacing - 0.25), 1.0, MAX_SAMPLES_ALONG);
            reach /= grid;
            detail = clamp(round(256.0 * log2(max(max(reach.x, reach.y), 1.0))) / 256.0, 0.0, float(levels));
        }
    }

    // The samples of a grid, on the larger level and then on the smaller.
    float samples = grid.x * grid.y;
    vec4 sum = vec4(0.0);
    for (float index = 0.5, end = fract(detail) > 0.0 ? 2.0 * samples : samples; index < end; index++) {
        float level = floor(detail) + step(samples, index);
        vec2 spot = at;
        if (samples > 1.0) {
            spot += footprint * (vec2(mod(index, grid.x), floor(mod(index, samples) / grid.x) + 0.5) / grid - 0.5);
        }
        Region region = whole;
        if (MIPMAPS != 0 && level > 0.0) {
            region = regionAt((whole.mipmaps & INDEX_MASK) + uint(level) - 1u);
            spot *= region.source.zw / whole.source.zw;
        }
        sum += (1.0 - abs(level - detail)) * filteredTexels(windowOf(region), region.source.xy + spot, header.x);
    }
    return sum / samples;
}
