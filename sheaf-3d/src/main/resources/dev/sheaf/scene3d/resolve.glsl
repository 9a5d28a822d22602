// Averages a view's samples of premultiplied linear light, and turns them into the premultiplied sRGB values that a canvas
// holds.

const float LARGEST_HALF = 65504.0;

vec4 resolve(ivec2 inView) {
    vec4 pixel = vec4(0.0);
    for (int index = 0; index < SAMPLES; index++) {
        pixel += sampleAt(inView, index) / float(SAMPLES);
    }
    vec3 light = clamp(pixel.rgb / max(pixel.a, 1e-6), 0.0, LARGEST_HALF);
    return vec4(toSrgb(light), 1.0) * pixel.a;
}
