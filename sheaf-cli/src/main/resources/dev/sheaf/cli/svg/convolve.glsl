uniform float weights[400];
uniform ivec2 order;
uniform vec2 target;
uniform float bias;
uniform bool keepsAlpha;

vec4 shade(vec2 p) {
    mat2 pixel = mat2(dFdx(p), dFdy(p));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < order.x * order.y; i++) {
        vec4 color = source(p + pixel * (vec2(i % order.x, i / order.x) - target));
        sum += weights[i] * (keepsAlpha ? color / max(color.a, 1e-6) : color);
    }
    float alpha = keepsAlpha ? source(p).a : clamp(sum.a + bias, 0.0, 1.0);
    return vec4(clamp((keepsAlpha ? sum.rgb * alpha : sum.rgb) + bias * alpha, 0.0, alpha), alpha);
}
