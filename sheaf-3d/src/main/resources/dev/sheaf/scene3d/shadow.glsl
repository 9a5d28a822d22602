// Looks a surface up in the cascades.

// Four filtered taps reach 1.5 texels along each axis, or 2.2 on a diagonal, and that far a surface that leans must not
// shade itself. The maps' slope bias allows for 0.7 of it, and lifting the point along its normal for the rest.
float sunlightIn(int index, vec3 facing) {
    Cascade cascade = view.cascades[index];
    vec3 point = place.xyz + facing * (cascade.texel * (0.25 + 1.5 * length(facing.xy)));
    vec4 at = vec4(point.xy * cascade.scale + cascade.offset, index, point.z * cascade.depthScale + cascade.depthOffset);
    vec4 tap = vec4(0.5, -0.5, 0.0, 0.0) * (cascade.texel * cascade.scale);
    return 0.25 * (litPart(at + tap.xxzz) + litPart(at + tap.xyzz) + litPart(at + tap.yxzz) + litPart(at + tap.yyzz));
}

// Returns the part of the sun that a surface sees. Each cascade fades into the next, and the last into no shadow.
float sunlight(vec3 facing) {
    float shade = 0.0;
    float weight = 1.0;
    vec4 ends = CASCADE_ENDS;
    vec4 fadeStarts = FADE_STARTS;
    int count = CASCADE_COUNT;
    for (int index = int(dot(step(ends, vec4(place.w)), vec4(1.0))); index < count && weight > 0.0; index++) {
        float start = fadeStarts[index];
        float passedOn = weight * clamp((place.w - start) / (ends[index] - start), 0.0, 1.0);
        shade += (weight - passedOn) * (1.0 - sunlightIn(index, facing));
        weight = passedOn;
    }
    return 1.0 - shade;
}
