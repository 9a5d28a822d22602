uniform float scale;
uniform ivec2 channels;

vec4 shade(vec2 p) {
    vec4 map = backdrop(p);
    map.rgb /= max(map.a, 1e-6);
    return source(p + scale * (vec2(map[channels.x], map[channels.y]) - 0.5));
}
