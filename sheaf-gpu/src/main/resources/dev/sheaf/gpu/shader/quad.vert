// Expands a record into a quad. Four vertices run for each; the index's low bits pick the corner.

STORAGE(0) readonly buffer Quads { Quad quads[]; };
STORAGE(1) readonly buffer States { State states[]; };

uint packTint(Quad quad, State state, uint kind) {
    vec4 straight = unpackUnorm4x8(quad.color).bgra;
    if (HAS(FEATURE_GRADIENTS) && state.paint != PAINT_PLAIN) {
        return packUnorm4x8(straight);
    }
    // Premultiplied colour with no alpha hides nothing, which is how additive quads share the one blend function.
    uint additive = kind == KIND_SPRITE ? quad.source & ADDITIVE : quad.state & SHAPE_ADDITIVE;
    return packUnorm4x8(vec4(straight.rgb * straight.a, additive == 0u ? straight.a : 0.0));
}

void main() {
    Quad quad = quads[VERTEX_INDEX >> 2];
    State state = states[quad.state & INDEX_MASK];
    bvec2 far = bvec2(VERTEX_INDEX & 1, VERTEX_INDEX & 2);
    uint kind = ONLY_SPRITES ? KIND_SPRITE : quad.state >> KIND_SHIFT & KIND_MASK;
    bool isMesh = HAS(FEATURE_MESHES) && kind >= KIND_TRIANGLES;

    inWindow = vec2(0.0);
    softInWindow = vec2(0.0);
    softWindowAndMix = uvec3(0u);
    frame = vec4(0.0);
    centreAndHalfSize = vec4(0.0);
    meshAt = vec2(0.0);
    meshColor = vec4(0.0);
    kindAndPaint = (quad.state & ~INDEX_MASK) | state.paint;
    windowAndTint.z = packTint(quad, state, kind);

    // Every variant cuts an upright quad to its box, which is how occlusion leaves pieces of one.
    vec4 box = vec4(0.0, 0.0, viewSize());
    uint shapedClip = 0u;
    if (state.clip != 0u) {
        vec4 sides = floatsAt(state.clip);
        box = inView(vec4(floor(sides.xy), ceil(sides.zw)));
        shapedClip = data[state.clip + CLIP_CHAINS].xyz == uvec3(0u) ? 0u : state.clip;
    }
    clipBoxAndRow = uvec3(uvec2(box.xy) | uvec2(box.zw) << 16, HAS(FEATURE_CLIP_STENCIL) ? quad.source : shapedClip);

    vec4 position;
    if (HAS(FEATURE_CLIP_STENCIL)) {
        vec4 pixels = inView(quad.corners);
        position = toClipSpace(mix(pixels.xy, pixels.zw, far));
    } else if (isMesh) {
        position = placeMesh(quad, kind, VERTEX_INDEX & 3);
    } else if (HAS(FEATURE_PATHS) && kind == KIND_STRIP) {
        position = toClipSpace(placeStrip(quad, state, far, box));
    } else if (HAS(FEATURE_SHAPES) && kind != KIND_SPRITE) {
        position = toClipSpace(placeShape(quad, state, kind, far, box));
    } else {
        position = toClipSpace(placeSprite(quad, state, far, box));
    }
    gl_Position = CLIP_POSITION(position);
}
