// Shades each triangle once for each pixel that it shows in, and writes that over the depths of its samples there.

layout(local_size_x = COMPOSITE_GROUP, local_size_y = COMPOSITE_GROUP) in;

void main() {
    uvec2 pixel = gl_GlobalInvocationID.xy;
    uvec4 shown = uvec4(0u);
    for (int index = 0; index < SAMPLES && all(lessThan(pixel, SIZE)); index++) {
        uint number = samples[triangleAt(pixel, index)];
        shown[index] = number >= FIRST_TRIANGLE && number < END_TRIANGLE ? number : 0u;
    }
    while (shown != uvec4(0u)) {
        uint number = max(max(shown.x, shown.y), max(shown.z, shown.w));
        bool bound = findDraw(number);
        uint word = bound ? packUnorm4x8(vec4(toSrgb(clamp(shadeTriangle(number, pixel), 0.0, 1.0)), 1.0)) : 0u;
        for (int index = 0; index < SAMPLES; index++) {
            if (shown[index] == number) {
                shown[index] = 0u;
                if (bound) {
                    samples[depthAt(pixel, index)] = word;
                }
            }
        }
    }
}
