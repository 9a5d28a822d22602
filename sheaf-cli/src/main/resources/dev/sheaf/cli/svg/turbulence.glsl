// Rows 0 to 3 hold each channel's gradients, and row 4 the shuffled indices.
uniform sampler2D lattice;
uniform vec2 frequency;
uniform int octaves;
uniform bool isFractal;

int shuffled(int index) {
    return int(texelFetch(lattice, ivec2(index & 255, 4), 0).r * 255.0 + 0.5);
}

vec4 perlin(vec2 p) {
    vec2 within = fract(p);
    vec2 ease = within * within * (3.0 - 2.0 * within);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        ivec2 cell = ivec2(floor(p)) + corner;
        int index = shuffled(shuffled(cell.x) + cell.y);
        vec2 weight = mix(1.0 - ease, ease, vec2(corner));
        for (int channel = 0; channel < 4; channel++) {
            vec2 gradient = texelFetch(lattice, ivec2(index, channel), 0).rg * 2.0 - 1.0;
            sum[channel] += weight.x * weight.y * dot(gradient, within - vec2(corner));
        }
    }
    return sum;
}

vec4 shade(vec2 p) {
    // Renderers take the noise at a pixel's corner.
    p -= 0.5 * (dFdx(p) + dFdy(p));
    vec4 sum = vec4(0.0);
    for (int octave = 0; octave < octaves; octave++) {
        float ratio = float(1 << octave);
        vec4 value = perlin(p * frequency * ratio);
        sum += (isFractal ? value : abs(value)) / ratio;
    }
    vec4 color = clamp(isFractal ? 0.5 + 0.5 * sum : sum, 0.0, 1.0);
    return vec4(color.rgb * color.a, color.a);
}
