// Expands a record into a quad. Four vertices run for each; the index's low bits pick the corner.

void main() {
    Quad quad = quadAt(uint(VERTEX_INDEX) >> 2);
    enterPlot(uint(VERTEX_INDEX) >> 2);
    plotOfQuad = plot;
    vec4 position = placeVertex(quad, stateAt(quad.state & INDEX_MASK), VERTEX_INDEX & 3, HAS(FEATURE_CLIP_STENCIL));
    gl_Position = CLIP_POSITION(position);
}
