// Averages a view's samples of premultiplied linear light, and turns them into the premultiplied sRGB values that a canvas
// holds.

CONSTANTS(1);

#if SAMPLES > 1
TEXTURE(0) uniform highp sampler2DMS picture;
#else
TEXTURE(0) uniform highp sampler2D picture;
#endif

layout(location = 0) out vec4 result;

const float LARGEST_HALF = 65504.0;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy) - ivec2(constants[0].xy);
    vec4 pixel = vec4(0.0);
    for (int index = 0; index < SAMPLES; index++) {
        pixel += texelFetch(picture, at, index) / float(SAMPLES);
    }
    vec3 light = clamp(pixel.rgb / max(pixel.a, 1e-6), 0.0, LARGEST_HALF);
    vec3 srgb = mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThanEqual(light, vec3(0.0031308)));
    result = vec4(srgb, 1.0) * pixel.a;
}
