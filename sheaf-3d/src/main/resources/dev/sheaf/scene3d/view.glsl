// What placing and shading both know. It follows stages.glsl or draws.glsl, which say where the variant and the look come from.

#define HAS(flag) ((variant & flag) != 0)
#define LIT HAS((SMOOTH | FLAT))

struct Cascade {
    vec2 offset;
    float scale;
    float texel;
    float depthScale;
    float depthOffset;
    vec2 unused;
};

// Written by ViewBlock. Positions are relative to the origin, which is the eye or the centre of a cascade. The light's space
// has the same origin, and z towards the sun.
STORAGE(VIEW_SLOT) readonly buffer View {
    mat4 toClip;
    ivec4 originWhole;
    vec4 originRemainder;
    mat4 toLightAndDepth;
    vec2 halfSize;
    float pixelsPerUnit;
    float handedness;
    vec4 light[LIGHT_ROWS];
    Cascade cascades[MAX_CASCADES];
} view;

// Written by Look.
#define LIST_OFFSET LOOK(0).x
#define NORMAL_SIGN uintBitsToFloat(LOOK(0).y)
#define LINE_WIDTH uintBitsToFloat(LOOK(0).z)
#define CUTOFF uintBitsToFloat(LOOK(0).w)
#define BASE_COLOR uintBitsToFloat(LOOK(1))
#define EMISSION uintBitsToFloat(LOOK(2).rgb)
#define UV_ALONG_X uintBitsToFloat(LOOK(3))
#define UV_ALONG_Y uintBitsToFloat(LOOK(4))
#define UV_OFFSET uintBitsToFloat(LOOK(5))
#define UV_LEAST uintBitsToFloat(LOOK(6))
#define UV_MOST uintBitsToFloat(LOOK(7))

#define SUN LIGHT(0).rgb
#define AMBIENT_MEAN LIGHT(1).rgb
#define AMBIENT_RISE LIGHT(2).rgb
// The top of the sky, which has no x in the light's space.
#define SKY_AXIS vec2(LIGHT(0).w, LIGHT(1).w)
#define CASCADE_COUNT int(LIGHT(2).w)
#define CASCADE_ENDS LIGHT(3)
#define FADE_STARTS LIGHT(4)

// Normalises a vector whose square may be beyond a float, and leaves one of no length finite.
vec3 direction(vec3 vector) {
    vec3 size = abs(vector);
    vec3 scaled = vector / max(max(size.x, size.y), max(size.z, 1e-37));
    return scaled * inversesqrt(max(dot(scaled, scaled), 1e-12));
}
