uniform sampler2D image;

// The mean of a grid across the pixel, from a copy of the image that is as fine as that grid.
vec4 shade(vec2 p) {
    const int TAPS = 4;
    mat2 stride = mat2(dFdx(p), dFdy(p)) / float(TAPS);
    float level = floor(log2(max(1.0, max(length(stride[0]), length(stride[1])))));
    vec2 size = vec2(textureSize(image, 0));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < TAPS * TAPS; i++) {
        vec2 tap = vec2(i % TAPS, i / TAPS) - float(TAPS - 1) / 2.0;
        sum += textureLod(image, (p + stride * tap) / size, level);
    }
    return sum / float(TAPS * TAPS);
}
