// How much of a pixel a path covers, from the edges of one cell; see the Java class Cells.

// Returns the mean of clamp(y, 0, 1) along a line between two heights.
float meanDepth(vec2 heights) {
    float high = min(min(heights.x, heights.y), 1.0);
    float low = max(max(heights.x, heights.y), high + 1e-4);
    vec2 inside = clamp(vec2(high, low), 0.0, 1.0);
    return (0.5 * (inside.y - inside.x) * (inside.y + inside.x) + max(low - 1.0, 0.0)) / max(low - high, 1e-5);
}

// Returns the mean winding number over a pixel.
//
// Each edge adds the area of the pixel that lies below it, signed by its direction. An edge above the cell would add the
// width of the pixel that it spans, and along a chain of such edges those widths cancel, but for the chain's two ends.
// So the cell leaves them out, and the edges that it has answer for their own ends instead.
float meanWinding(uint cell, vec2 centre, vec2 pixelsPerUnit) {
    const float STEPS = float(1u << CELL_STEP_BITS);
    const float TOP = float(CELL_CORNER - CELL_APRON);
    uvec2 header = pairAt(cell);
    uint end = cell + 1u + pairAt(cell + 1u).x;
    vec2 scale = pixelsPerUnit / STEPS;
    vec2 offset = 0.5 - (centre + float(CELL_CORNER) / STEPS) * pixelsPerUnit;
    float winding = float(int(header.y));
    for (uint index = cell + header.x; index < end; index++) {
        uvec2 points = pairAt(index);
        vec4 edge = vec4(points.x & 0xFFFFu, points.x >> 16, points.y & 0xFFFFu, points.y >> 16);
        // Here the pixel is the unit square.
        vec4 ends = edge * scale.xyxy + offset.xyxy;
        vec2 x = clamp(ends.xz, 0.0, 1.0);
        float slope = x.x == x.y ? 0.0 : (ends.w - ends.y) / (ends.z - ends.x);
        winding += (x.y - x.x) * (1.0 - meanDepth(ends.y + (x - ends.x) * slope));
        winding += (edge.y < TOP ? x.x : 0.0) - (edge.w < TOP ? x.y : 0.0);
    }
    return winding;
}

#define CELL_SIZE vec2(CELL_WIDTH, CELL_HEIGHT)

vec2 lastCell(uint lastCellAndRule) {
    return vec2(lastCellAndRule >> 8, lastCellAndRule >> 1 & 127u);
}

vec2 stripSize(uint lastCellAndRule) {
    return (lastCell(lastCellAndRule) + 1.0) * CELL_SIZE;
}

// Takes a pixel's centre in units from a strip's corner, and the strip's two parameters.
float stripCoverage(vec2 at, vec2 pixelsPerUnit, uint lastCellAndRule, uint firstCell) {
    vec2 last = lastCell(lastCellAndRule);
    vec2 cell = clamp(floor(at / CELL_SIZE), vec2(0.0), last);
    float winding = meanWinding(firstCell + uint(cell.y * (last.x + 1.0) + cell.x), at - cell * CELL_SIZE, pixelsPerUnit);
    return (lastCellAndRule & 1u) == 0u ? min(abs(winding), 1.0) : abs(winding - 2.0 * round(0.5 * winding));
}
