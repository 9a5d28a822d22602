// One triangle that covers the surface, at the farthest depth.

void main() {
    vec2 corner = vec2(VERTEX_INDEX & 1, VERTEX_INDEX >> 1);
    gl_Position = CLIP_POSITION(vec4(4.0 * corner - 1.0, 0.0, 1.0));
}
