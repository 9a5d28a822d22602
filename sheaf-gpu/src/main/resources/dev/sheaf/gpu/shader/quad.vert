// Expands a record into a quad. Four vertices run for each; the index's low bits pick the corner.

STORAGE(0) readonly buffer Quads { Quad quads[]; };
STORAGE(1) readonly buffer States { State states[]; };
STORAGE(2) readonly buffer Regions { Region regions[]; };
STORAGE(3) readonly buffer Clips { Clip clips[]; };

layout(location = 0) flat out vec4 tint;
layout(location = 1) flat out Lookup sharp;
layout(location = 4) flat out Lookup soft;
layout(location = 7) flat out float softness;
layout(location = 8) flat out vec4 clipBox;
layout(location = 9) flat out uint slantedClip;

// Returns the cosine and sine of an angle in 2^-32 turns. The built-ins may be wrong in the fourth digit, and differ
// between drivers; these series are good to seven, and exact at quarter turns.
vec2 direction(int angle) {
    uint quarter = (uint(angle) + 0x20000000u) >> 30;
    float x = float(int(uint(angle) - (quarter << 30))) * (6.283185307 / 4294967296.0);
    float x2 = x * x;
    float sine = x * (1.0 + x2 * (-1.0 / 6.0 + x2 * (1.0 / 120.0 + x2 * (-1.0 / 5040.0 + x2 * (1.0 / 362880.0)))));
    float cosine = 1.0 + x2 * (-0.5 + x2 * (1.0 / 24.0 + x2 * (-1.0 / 720.0 + x2 * (1.0 / 40320.0))));
    vec2 turned = (quarter & 1u) == 0u ? vec2(cosine, sine) : vec2(-sine, cosine);
    return (quarter & 2u) == 0u ? turned : -turned;
}

// Returns the rows that take a pixel to the source's unit square, given the quad's first corner and its two sides.
mat2x3 toUnitSquare(vec2 start, mat2 sides, uint flags) {
    float area = determinant(sides);
    vec2 perAcross = vec2(sides[1].y, -sides[1].x) / area;
    vec2 perDown = vec2(-sides[0].y, sides[0].x) / area;
    vec3 across = vec3(perAcross, -dot(perAcross, start));
    vec3 down = vec3(perDown, -dot(perDown, start));
    across = (flags & FLIP_X) == 0u ? across : vec3(0.0, 0.0, 1.0) - across;
    down = (flags & FLIP_Y) == 0u ? down : vec3(0.0, 0.0, 1.0) - down;
    return (flags & TRANSPOSE) == 0u ? mat2x3(across, down) : mat2x3(down, across);
}

float findTexture(int texture) {
    if (SLOTS == 0 || texture >= 0) {
        return float(texture);
    }
    uvec4 number = uvec4(uint(-texture));
    return dot(vec4(equal(constants[1], number)), vec4(-1.0, -2.0, -3.0, -4.0))
        + dot(vec4(equal(constants[2], number)), vec4(-5.0, -6.0, -7.0, -8.0));
}

vec2 unpackPair(uint pair) {
    return vec2(pair & 0xFFFFu, pair >> 16);
}

Lookup lookupFor(Region region, mat2x3 unit, bool nearest) {
    float steps = nearest ? 1.0 : 256.0;
    vec3 across = unit[0] * (region.source.z * steps);
    vec3 down = unit[1] * (region.source.w * steps);
    // Nearest sampling settles ties as edges do. Linear sampling counts from a texel's centre, and rounds.
    vec2 start = nearest
        ? region.source.xy + TIE * vec2(across.x + across.y, down.x + down.y)
        : (region.source.xy - 0.5) * steps + 0.5;
    vec2 last = unpackPair(region.last) * steps;
    return Lookup(
        vec4(across.xy, across.z + start.x, last.x),
        vec4(down.xy, down.z + start.y, last.y),
        vec4(unpackPair(region.origin) + 0.5, 1.0 / steps, findTexture(region.texture)));
}

// An affine transform shrinks a sprite equally all over, so the two levels and their mix are chosen once, here.
void chooseLevels(Region region, mat2x3 unit, uint flags) {
    uint levels = region.mipmaps >> 24;
    softness = 0.0;
    if (MIPMAPS != 0 && levels != 0u) {
        vec2 perX = vec2(unit[0].x, unit[1].x) * region.source.zw;
        vec2 perY = vec2(unit[0].y, unit[1].y) * region.source.zw;
        float exact = 0.5 * log2(max(dot(perX, perX), dot(perY, perY)));
        float detail = clamp(round(exact * 256.0) / 256.0, 0.0, float(levels));
        uint level = min(uint(detail), levels - 1u);
        uint next = (region.mipmaps & INDEX_MASK) + level;
        soft = lookupFor(regions[next], unit, false);
        softness = detail - float(level);
        if (level != 0u) {
            region = regions[next - 1u];
        }
    }
    sharp = lookupFor(region, unit, (flags & NEAREST) != 0u);
}

void main() {
    Quad quad = quads[VERTEX_INDEX >> 2];
    State state = states[quad.state & INDEX_MASK];
    mat2 linear = mat2(state.linear);
    vec2 translation = state.translation - viewCorner();

    // With no rotation a corner is exactly the record's own, so quads that share an edge agree on where it is.
    vec2 size = quad.corners.zw - quad.corners.xy;
    vec2 turn = direction(quad.angle);
    mat2 rotation = mat2(turn, -turn.y, turn.x);
    bvec2 far = bvec2(VERTEX_INDEX & 1, VERTEX_INDEX & 2);
    vec2 fromCentre = mix(-0.5 * size, 0.5 * size, far);
    vec2 corner = mix(quad.corners.xy, quad.corners.zw, far) + (rotation * fromCentre - fromCentre);
    vec2 position = linear * corner + translation;

    vec2 start = linear * (quad.corners.xy - 0.5 * (rotation * size - size)) + translation;
    mat2 sides = linear * mat2(rotation[0] * size.x, rotation[1] * size.y);
    chooseLevels(regions[quad.source & INDEX_MASK], toUnitSquare(start, sides, quad.source), quad.source);

    vec2 viewSize = uintBitsToFloat(constants[0].zw);
    vec4 box = vec4(0.0, 0.0, viewSize);
    if (CLIPS != 0) {
        box = clamp(clips[state.clip].box - viewCorner().xyxy, vec4(0.0), viewSize.xyxy);
        clipBox = box;
        slantedClip = clips[state.clip].first;
    }

    // An upright quad is snapped to the pixels whose centres it covers, which leaves nothing to a driver's own rule,
    // and cut to its clip. Pixels are shaded from their own position, so moving a corner moves no texel.
    if ((sides[0].y == 0.0 && sides[1].x == 0.0) || (sides[0].x == 0.0 && sides[1].y == 0.0)) {
        position = clamp(ceil(position - (0.5 + TIE)), box.xy, box.zw);
    }
    gl_Position = CLIP_POSITION(vec4(position * (2.0 / viewSize) - 1.0, 0.0, 1.0));

    // Premultiplied colour with no alpha hides nothing, which is how additive quads share the one blend function.
    vec4 straight = unpackUnorm4x8(quad.color).bgra;
    tint = vec4(straight.rgb * straight.a, (quad.source & ADDITIVE) == 0u ? straight.a : 0.0);
}
