// Has the rasteriser draw a mesh.

void main() {
    vec4 clip = placeVertex(uint(INSTANCE_INDEX), VERTEX_INDEX);
    gl_Position = CLIP_POSITION(clip);
}
