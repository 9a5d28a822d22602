// Places a record's quad, and sets the varyings of one of its corners.

uint packTint(Quad quad, State state, uint kind) {
    vec4 straight = unpackUnorm4x8(quad.color).bgra;
    if (HAS(FEATURE_GRADIENTS) && state.paint != PAINT_PLAIN) {
        return packUnorm4x8(straight);
    }
    // Premultiplied colour with no alpha hides nothing, which is how additive quads share the one blend function.
    uint additive = kind == KIND_SPRITE ? quad.source & ADDITIVE : quad.state & SHAPE_ADDITIVE;
    return packUnorm4x8(vec4(straight.rgb * straight.a, additive == 0u ? straight.a : 0.0));
}

uint kindOf(Quad quad) {
    return ONLY_SPRITES ? KIND_SPRITE : quad.state >> KIND_SHIFT & KIND_MASK;
}

// Sets the varyings that every kind has, and returns the pixels of the view that the record's clip may keep.
vec4 beginQuad(Quad quad, State state) {
    inWindow = vec2(0.0);
    softInWindow = vec2(0.0);
    softWindowAndMix = uvec3(0u);
    frame = vec4(0.0);
    centreAndHalfSize = vec4(0.0);
    meshAt = vec2(0.0);
    meshColor = vec4(0.0);
    kindAndPaint = (quad.state & ~INDEX_MASK) | state.paint;
    windowAndTint.z = packTint(quad, state, kindOf(quad));

    // Every variant cuts an upright quad to its box, which is how occlusion leaves pieces of one.
    vec4 box = vec4(0.0, 0.0, viewSize());
    uint shapedClip = 0u;
    if (state.clip != 0u) {
        vec4 sides = floatsAt(state.clip);
        box = inView(vec4(floor(sides.xy), ceil(sides.zw)));
        shapedClip = dataAt(state.clip + CLIP_CHAINS).xyz == uvec3(0u) ? 0u : state.clip;
    }
    clipBoxAndRow = uvec3(packBox(box), HAS(FEATURE_CLIP_STENCIL) ? quad.source : shapedClip);
    return box;
}

// Returns the position in the view of a corner of any record that is not of a mesh.
vec2 placeCorner(Quad quad, State state, bvec2 far, vec4 box) {
    uint kind = kindOf(quad);
    if (HAS(FEATURE_PATHS) && kind == KIND_STRIP) {
        return placeStrip(quad, state, far, box);
    }
    if (HAS(FEATURE_SHAPES) && kind != KIND_SPRITE) {
        return placeShape(quad, state, kind, far, box);
    }
    return placeSprite(quad, state, far, box);
}
