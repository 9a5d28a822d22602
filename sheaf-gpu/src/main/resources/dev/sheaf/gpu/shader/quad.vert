// Expands a record into a quad. Four vertices run for each; the index's low bits pick the corner.

void main() {
    Quad quad = quadAt(uint(VERTEX_INDEX) >> 2);
    State state = stateAt(quad.state & INDEX_MASK);
    bvec2 far = bvec2(VERTEX_INDEX & 1, VERTEX_INDEX & 2);
    vec4 box = beginQuad(quad, state);

    vec4 position;
    if (HAS(FEATURE_CLIP_STENCIL)) {
        vec4 pixels = inView(quad.corners);
        position = toClipSpace(mix(pixels.xy, pixels.zw, far));
    } else if (HAS(FEATURE_MESHES) && kindOf(quad) >= KIND_TRIANGLES) {
        position = placeMesh(quad, state, kindOf(quad), VERTEX_INDEX & 3);
    } else {
        position = toClipSpace(placeCorner(quad, state, far, box));
    }
    gl_Position = CLIP_POSITION(position);
}
