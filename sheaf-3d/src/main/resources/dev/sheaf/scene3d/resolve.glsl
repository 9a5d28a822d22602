// Averages a view's samples of premultiplied linear light, and turns them into the premultiplied sRGB values that a canvas
// holds.

// Where the view's corner lies on the surface, and its size.
CONSTANTS(1);

#if SAMPLES > 1
TEXTURE(0) uniform highp sampler2DMS picture;
#else
TEXTURE(0) uniform highp sampler2D picture;
#endif

const float LARGEST_HALF = 65504.0;

vec4 resolve(ivec2 inView) {
    vec4 pixel = vec4(0.0);
    for (int index = 0; index < SAMPLES; index++) {
        pixel += texelFetch(picture, inView, index) / float(SAMPLES);
    }
    vec3 light = clamp(pixel.rgb / max(pixel.a, 1e-6), 0.0, LARGEST_HALF);
    vec3 srgb = mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThanEqual(light, vec3(0.0031308)));
    return vec4(srgb, 1.0) * pixel.a;
}
