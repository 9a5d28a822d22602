uniform vec4 k;

vec4 shade(vec2 p) {
    vec4 first = source(p);
    vec4 second = backdrop(p);
    vec4 sum = clamp(k.x * first * second + k.y * first + k.z * second + k.w, 0.0, 1.0);
    return min(sum, sum.a);
}
