// From a record's coordinates to the pixels of the view, and from there to the rasteriser's.

vec2 surfaceSize() {
    return uintBitsToFloat(constants[0].zw);
}

vec2 viewSize() {
    return HAS(FEATURE_ATLAS) ? vec2(unpackBox(plot.zw).zw) - viewPlace() : surfaceSize();
}

vec2 toView(State state, vec2 point) {
    return mat2(state.linear) * point + (state.translation - viewCorner());
}

// Returns the part of a box of the picture that lies in the view, relative to that.
vec4 inView(vec4 box) {
    return clamp(box - viewCorner().xyxy, vec4(0.0), viewSize().xyxy);
}

bool isUpright(mat2 sides) {
    return (sides[0].y == 0.0 && sides[1].x == 0.0) || (sides[0].x == 0.0 && sides[1].y == 0.0);
}

// Moves a corner of an upright quad to the pixels whose centres the quad covers, which leaves nothing to a driver's own
// rule, and cuts it to its clip.
vec2 snap(vec2 position, float tie, vec4 box) {
    return clamp(ceil(position - (0.5 + tie)), box.xy, box.zw);
}

vec4 toClipSpace(vec2 position) {
    position = HAS(FEATURE_ATLAS) ? position + viewPlace() : position;
    return vec4(position * (2.0 / surfaceSize()) - 1.0, 0.0, 1.0);
}
