// Returns a corner of any record in clip space, and sets its varyings.
vec4 placeVertex(Quad quad, State state, int corner, bool masksClip) {
    bvec2 far = bvec2(corner & 1, corner & 2);
    vec4 box = beginQuad(quad, state);

    vec4 position;
    if (masksClip) {
        vec4 pixels = inView(quad.corners);
        position = toClipSpace(mix(pixels.xy, pixels.zw, far));
    } else if (HAS(FEATURE_MESHES) && kindOf(quad) >= KIND_TRIANGLES) {
        position = placeMesh(quad, state, kindOf(quad), corner);
    } else {
        position = toClipSpace(placeCorner(quad, state, far, box));
    }
    return position;
}
