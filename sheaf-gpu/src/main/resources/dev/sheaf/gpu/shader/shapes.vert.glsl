// Places the quad of a shape or of a strip of a path.

// The quad is grown to hold the centre of every pixel that the shape touches.
vec2 placeShape(Quad quad, State state, uint kind, bvec2 far, vec4 box) {
    mat2 axes = mat2(state.linear);
    vec2 span = quad.corners.zw - quad.corners.xy;
    vec2 halfSize = 0.5 * abs(span);
    windowAndTint.xy = uvec2(quad.angle, quad.source);
    if (kind == KIND_LINE) {
        // A line is a box along its own axis.
        float radius = 0.5 * uintBitsToFloat(quad.angle);
        float reach = length(span);
        vec2 along = reach == 0.0 ? vec2(1.0, 0.0) : span / reach;
        axes *= mat2(along, -along.y, along.x);
        halfSize = vec2(0.5 * reach + (quad.source == 0u ? 0.0 : radius), radius);
        windowAndTint.xy = floatBitsToUint(vec2(0.0, quad.source == 1u ? radius : 0.0));
    }
    mat2 toAxes = inverse(axes);
    vec2 ownCentre = 0.5 * (quad.corners.xy + quad.corners.zw);
    vec2 centre = toView(state, ownCentre);
    inWindow = HAS(FEATURE_GRADIENTS) ? ownCentre : vec2(0.0);
    frame = vec4(toAxes[0], toAxes[1]);
    centreAndHalfSize = vec4(centre, halfSize);

    vec2 grown = halfSize + 0.5 * (abs(toAxes[0]) + abs(toAxes[1]));
    if (HAS(FEATURE_PATHS) && kind == KIND_PATH) {
        // See the Java class Grids.
        uint grid = figureOf(quad);
        uvec4 header = dataAt(grid);
        windowAndTint.xy = uvec2(header.x, 2u * grid + header.y);
        centreAndHalfSize.zw = uintBitsToFloat(header.zw);
        grown = grid == 0u ? vec2(0.0) : grown;
    }
    vec2 position = centre + axes * mix(-grown, grown, far);
    return isUpright(axes) ? snap(position, TIE, box) : position;
}

// A strip is always upright, and snaps as the solid quads beside it do.
vec2 placeStrip(Quad quad, State state, bvec2 far, vec4 box) {
    uvec2 lastCell = uvec2(quad.corners.zw - quad.corners.xy) / uvec2(CELL_WIDTH, CELL_HEIGHT) - 1u;
    windowAndTint.xy = uvec2(lastCell.x << 8 | lastCell.y << 1 | uint(uintBitsToFloat(quad.angle)), quad.source);
    frame = vec4(toView(state, quad.corners.xy), state.linear.xw);
    return snap(toView(state, mix(quad.corners.xy, quad.corners.zw, far)), TIE, box);
}
