// Places a vertex of an instance, which the visible list names.

// Written by InstanceUploader. The w of each column is the remainder of the position along an axis.
struct Instance {
    vec4 x;
    vec4 y;
    vec4 z;
    ivec3 whole;
    uint tint;
};

STORAGE(LIST_SLOT) readonly buffer List { uint list[]; };
STORAGE(INSTANCE_SLOT) readonly buffer Instances { Instance instances[]; };
STORAGE(VERTEX_SLOT) readonly buffer Vertices { uvec4 vertices[]; };

vec3 unpackNormal(uint word) {
    vec2 point = unpackSnorm2x16(word);
    float z = 1.0 - abs(point.x) - abs(point.y);
    float fold = max(-z, 0.0);
    return vec3(point + mix(vec2(-fold), vec2(fold), lessThan(point, vec2(0.0))), z);
}

// Returns a corner of a line's quad, given the end that it belongs to and the other one.
vec4 widen(int index, vec4 here, vec4 there, bool isPoint) {
    float end = (index & 2) == 0 ? -1.0 : 1.0;
    float side = (index & 1) == 0 ? -1.0 : 1.0;
    vec2 along = end * (here.xy * there.w - there.xy * here.w) * view.halfSize;
    along = isPoint || along == vec2(0.0) ? vec2(1.0, 0.0) : direction(vec3(along, 0.0)).xy;
    vec2 corner = end * along + side * vec2(-along.y, along.x);
    // A quad would twist where it passes the eye, so an end behind that is brought just in front of it.
    float least = 1e-5 * (there.w - here.w);
    if (here.w < least && there.w > least) {
        here = mix(here, there, (least - here.w) / (there.w - here.w));
    }
    here.xy += corner * (0.5 * LINE_WIDTH * view.pixelsPerUnit * here.w) / view.halfSize;
    return here;
}

// Sets the values that are interpolated, and returns the position in clip space.
vec4 placeVertex(uint entry, int index) {
    Instance instance = instances[list[LIST_OFFSET + entry]];
    mat3 basis = mat3(instance.x.xyz, instance.y.xyz, instance.z.xyz);
    vec3 remainder = vec3(instance.x.w, instance.y.w, instance.z.w) - view.originRemainder.xyz;
    vec3 offset = vec3(instance.whole - view.originWhole.xyz) + remainder;
    uvec4 vertex = vertices[2 * index];
    vec3 position = basis * uintBitsToFloat(vertex.xyz) + offset;

    vec4 clip = view.toClip * vec4(position, 1.0);
    if (HAS(STROKED)) {
        uvec3 other = vertices[2 * (index ^ 2)].xyz;
        clip = widen(index, clip, view.toClip * vec4(basis * uintBitsToFloat(other) + offset, 1.0), other == vertex.xyz);
    }
    if (HAS(CASTING)) {
        // A caster nearer to the sun than the map reaches is laid flat on its near plane.
        clip.z = min(clip.z, 1.0);
    }

    if (HAS((FLAT | SHADOWED))) {
        place = view.toLightAndDepth * vec4(position, 0.0);
    }
    if (HAS(SMOOTH)) {
        // The cofactors are the inverse transpose times the determinant, and exist for a flattened instance too.
        mat3 cofactors = mat3(cross(basis[1], basis[2]), cross(basis[2], basis[0]), cross(basis[0], basis[1]));
        normal = mat3(view.toLightAndDepth) * (NORMAL_SIGN * direction(cofactors * unpackNormal(vertex.w)));
    }
    if (!HAS(CASTING) || HAS(MASKED)) {
        uvec4 more = vertices[2 * index + 1];
        vec4 tint = unpackUnorm4x8(instance.tint).bgra;
        color = BASE_COLOR * vec4(unpackUnorm2x16(more.z), unpackUnorm2x16(more.w));
        if (instance.tint != 0xFFFFFFFFu) {
            color.rgb *= toLinear(tint.rgb);
        }
        if (HAS(BLENDED)) {
            opacity = tint.a;
        }
        if (HAS((TEXTURED | GLOWING))) {
            vec2 uv = uintBitsToFloat(more.xy);
            uvs = uv.x * UV_ALONG_X + uv.y * UV_ALONG_Y + UV_OFFSET;
        }
    }
    return clip;
}
