// A row of 256 results for each channel.
uniform sampler2D levels;

vec4 shade(vec2 p) {
    vec4 color = source(p);
    color.rgb /= max(color.a, 1e-6);
    for (int channel = 0; channel < 4; channel++) {
        color[channel] = texelFetch(levels, ivec2(int(min(color[channel], 1.0) * 255.0 + 0.5), channel), 0).r;
    }
    return vec4(color.rgb * color.a, color.a);
}
