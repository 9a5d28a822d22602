// How much of a pixel a shape covers. Straight edges are exact. A curved one is taken as its tangent, moved inward by
// what its curvature takes away.
//
// Mesa 22 runs both sides of every branch, and a loop at least once. So a dear function is called from one place, in a loop
// that no compiler can unroll and that mostly has one round.

// A pixel as a shape sees it: its centre, and the steps that a pixel to the right and a pixel down are.
struct Footprint {
    vec2 at;
    mat2 steps;
};

// A hard edge is a smooth one, as a pixel this many times smaller sees it. That pixel lies clear of the centre and of
// the diagonals, where the corners and edges that draws share are apt to be.
#define HARDNESS 4096.0
#define HARD_OFFSET vec2(TIE, 1.125 * TIE)

// Returns the share of a pixel in which a linear function is positive, from its value and its change per pixel.
float halfPlane(float value, vec2 slope) {
    float steep = max(max(abs(slope.x), abs(slope.y)), 1e-30);
    float shallow = min(abs(slope.x), abs(slope.y)) / steep;
    float reach = abs(value) / steep;
    float corner = max(0.5 + 0.5 * shallow - reach, 0.0);
    float beyond = corner >= shallow ? corner - 0.5 * shallow : corner * corner / (2.0 * shallow);
    return value > 0.0 ? 1.0 - beyond : beyond;
}

// The same for a function that lies between -limit and limit.
float slab(float value, float limit, vec2 slope) {
    return halfPlane(limit - value, slope) + halfPlane(limit + value, slope) - 1.0;
}

float rectangle(Footprint pixel, vec2 halfSize) {
    mat2 slopes = transpose(pixel.steps);
    return slab(pixel.at.x, halfSize.x, slopes[0]) * slab(pixel.at.y, halfSize.y, slopes[1]);
}

// For an ellipse about the origin.
float ellipse(vec2 at, mat2 steps, vec2 radii) {
    vec2 unit = at / radii;
    float reach = length(unit);
    vec2 outward = reach > 1e-6 ? unit / reach : vec2(1.0, 0.0);
    vec2 along = (vec2(-outward.y, outward.x) / radii) * steps;
    return slab(reach, 1.0 - min(dot(along, along) / 24.0, 0.15), (outward / radii) * steps);
}

// Returns at most `covered`, for a corner whose ellipse has its centre at the origin and lies towards `side`.
float rounded(float covered, vec2 at, mat2 steps, vec2 radii, vec2 side) {
    bool inCorner = all(greaterThanEqual(at * side, vec2(0.0))) && all(greaterThan(radii, vec2(0.0)));
    return inCorner ? min(covered, ellipse(at, steps, radii)) : covered;
}

float roundBox(Footprint pixel, vec2 halfSize, vec2 radii) {
    // Most pixels of a large shape lie wholly inside it.
    vec2 beyond = abs(pixel.at) + 0.5 * (abs(pixel.steps[0]) + abs(pixel.steps[1])) - halfSize;
    vec2 inCorner = max(beyond + radii, 0.0) / max(radii, 1e-15);
    if (max(beyond.x, beyond.y) < 0.0 && dot(inCorner, inCorner) < 1.0) {
        return 1.0;
    }
    vec2 side = mix(vec2(1.0), vec2(-1.0), lessThan(pixel.at, vec2(0.0)));
    float covered = rounded(rectangle(pixel, halfSize), pixel.at - side * (halfSize - radii), pixel.steps, radii, side);
    // A dot that is smaller than a pixel has no more to give than its area.
    float area = 4.0 * halfSize.x * halfSize.y - 0.8584 * radii.x * radii.y;
    return min(covered, area / abs(determinant(pixel.steps)));
}

float border(Footprint pixel, vec2 halfSize, vec2 radii, float width) {
    float covered = 0.0;
    for (float inner = 0.0, edges = width > 0.0 && width < min(halfSize.x, halfSize.y) ? 2.0 : 1.0; inner < edges; inner++) {
        covered += (1.0 - 2.0 * inner) * roundBox(pixel, halfSize - inner * width, max(radii - inner * width, 0.0));
    }
    return covered;
}

// Corners are numbered clockwise from the top left.
vec2 sideOf(int corner) {
    return vec2(corner == 1 || corner == 2 ? 1.0 : -1.0, corner >= 2 ? 1.0 : -1.0);
}

// Returns a bit for each rounded corner that a point lies further out than a distance from the centre of, along both axes.
uint cornersAround(vec2 at, vec2 halfSize, vec4 radiiX, vec4 radiiY, float least) {
    vec4 beyond = min(
        at.x * vec4(-1.0, 1.0, 1.0, -1.0) - (halfSize.x - radiiX), at.y * vec4(-1.0, -1.0, 1.0, 1.0) - (halfSize.y - radiiY));
    vec4 counts = step(least, beyond) * vec4(greaterThan(min(radiiX, radiiY), vec4(0.0)));
    return uint(dot(counts, vec4(1.0, 2.0, 4.0, 8.0)));
}

// For a box that has three data rows.
float unevenBox(Footprint pixel, uint row) {
    vec4 box = floatsAt(row);
    vec4 radiiX = floatsAt(row + 1u);
    vec4 radiiY = floatsAt(row + 2u);
    pixel.at -= box.xy;
    float covered = rectangle(pixel, box.zw);
    for (uint corners = cornersAround(pixel.at, box.zw, radiiX, radiiY, 0.0); corners != 0u; corners &= corners - 1u) {
        int corner = findLSB(corners);
        vec2 radii = vec2(radiiX[corner], radiiY[corner]);
        covered = rounded(covered, pixel.at - sideOf(corner) * (box.zw - radii), pixel.steps, radii, sideOf(corner));
    }
    return covered;
}

// Cuts a wedge out of a ring, and gives it caps.
float arc(Footprint pixel, float ring, uint row) {
    vec4 normals = floatsAt(row);
    vec4 ends = floatsAt(row + 1u);
    vec4 style = floatsAt(row + 2u);
    float first = halfPlane(dot(pixel.at, normals.xy), normals.xy * pixel.steps);
    float second = halfPlane(dot(pixel.at, normals.zw), normals.zw * pixel.steps);
    // The sides of a blunt wedge hide the same part of a pixel, and those of a sharp one different parts.
    float wedge = dot(normals.xy, normals.zw) > 0.0 ? min(first, second) : max(first + second - 1.0, 0.0);
    float covered = ring * (style.x > 0.0 ? wedge : 1.0 - wedge);
    if (style.y > 0.0) {
        pixel.at -= distance(pixel.at, ends.xy) < distance(pixel.at, ends.zw) ? ends.xy : ends.zw;
        covered = max(covered, min(ring, roundBox(pixel, style.yy, style.yy)));
    }
    return covered;
}

// The share of a standard normal distribution below each value, to within 0.0003 (Abramowitz and Stegun, 7.1.27).
vec2 normalBelow(vec2 value) {
    vec2 x = min(abs(value), 8.0) * 0.70710678;
    vec2 root = 1.0 + x * (0.278393 + x * (0.230389 + x * (0.000972 + x * 0.078108)));
    vec2 square = root * root;
    return 0.5 + sign(value) * (0.5 - 0.5 / (square * square));
}

float normalBetween(float from, float to) {
    vec2 below = normalBelow(vec2(from, to));
    return below.y - below.x;
}

// Returns the weight of what rounding takes off a corner: on each side of the 45 degree point, a sliver whose arc is
// steep enough to sum in slices. Lengths are in standard deviations, from the ellipse's centre towards the corner.
float blurredSlivers(vec2 at, vec2 radii) {
    const float SLICES = 6.0;
    vec2 from = max(at - 3.0, 0.0);
    vec2 thickness = (min(at + 3.0, 0.70710678 * radii) - from) / SLICES;
    float weight = 0.0;
    for (float index = thickness.y > 0.0 ? -SLICES : 0.0; index < (thickness.x > 0.0 ? SLICES : 0.0); index++) {
        // Across the slices, and then along them.
        vec4 sliver = index < 0.0 ? vec4(at.yx, radii.yx) : vec4(at, radii);
        float thick = index < 0.0 ? thickness.y : thickness.x;
        float top = index < 0.0 ? from.y + (index + SLICES) * thick : from.x + index * thick;
        float y = (top + 0.5 * thick) / sliver.z;
        weight += normalBetween(top - sliver.x, top + thick - sliver.x)
            * normalBetween(sliver.w * sqrt(1.0 - y * y) - sliver.y, sliver.w - sliver.y);
    }
    return weight;
}

// A blurred rectangle has a closed form, from which each corner nearby takes two slivers and the square between them.
float blurredBox(Footprint pixel, uint row, float sigma) {
    // A pixel's own area blurs a little too, which keeps the sharpest shadow smooth.
    mat2 slopes = transpose(pixel.steps);
    vec2 scale = inversesqrt(sigma * sigma + vec2(dot(slopes[0], slopes[0]), dot(slopes[1], slopes[1])) / 12.0);
    vec4 box = floatsAt(row);
    vec4 radiiX = floatsAt(row + 1u) * scale.x;
    vec4 radiiY = floatsAt(row + 2u) * scale.y;
    vec2 at = (pixel.at - box.xy) * scale;
    vec2 halfSize = box.zw * scale;
    vec2 inside = normalBelow(halfSize - at) - normalBelow(-halfSize - at);
    float weight = inside.x * inside.y;
    for (uint corners = cornersAround(at, halfSize, radiiX, radiiY, -3.0); corners != 0u; corners &= corners - 1u) {
        int corner = findLSB(corners);
        vec2 radii = vec2(radiiX[corner], radiiY[corner]);
        vec2 near = at * sideOf(corner) - (halfSize - radii);
        vec2 square = normalBelow(radii - near) - normalBelow(0.70710678 * radii - near);
        weight -= square.x * square.y + blurredSlivers(near, radii);
    }
    return weight;
}

// Takes the record's two parameters as its kind has them.
float shapeCoverage(uint kind, Footprint pixel, vec2 halfSize, float first, uint second) {
    float covered = 0.0;
    if (HAS(FEATURE_UNEVEN) && (kind == KIND_FRAME || kind == KIND_SHADOW)) {
        // A frame has two sharp boxes, an inset shadow one, and any other shadow none.
        for (uint box = 0u, boxes = kind == KIND_FRAME ? 2u : first > 0.0 ? 0u : 1u; box < boxes; box++) {
            covered += (box == 0u ? 1.0 : -1.0) * unevenBox(pixel, second + 3u * box);
        }
        if (HAS(FEATURE_SHADOWS) && kind == KIND_SHADOW) {
            float shadow = blurredBox(pixel, second + 3u, first);
            covered = first > 0.0 ? shadow : covered * (1.0 - shadow);
        }
    } else {
        bool oval = kind == KIND_OVAL || kind == KIND_ARC;
        covered = border(pixel, halfSize, oval ? halfSize : vec2(uintBitsToFloat(second)), first);
        if (HAS(FEATURE_ARCS) && kind == KIND_ARC) {
            covered = arc(pixel, covered, second);
        }
    }
    return clamp(covered, 0.0, 1.0);
}
