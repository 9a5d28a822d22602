// What both stages of a mesh's pipeline are given.

VARIANT(0, variant);

CONSTANTS(LOOK_ROWS);

#define LOOK(row) constants[row]

// A look with no texture has room for the light among its constants, which a software driver reads much faster.
#define LIGHT(row) (HAS((TEXTURED | GLOWING)) ? view.light[row] : uintBitsToFloat(constants[LIGHT_CONSTANTS + row]))

layout(location = 0) VARYING vec4 color;
// The position in the light's space, and the depth in the view.
layout(location = 1) VARYING vec4 place;
layout(location = 2) VARYING vec3 normal;
// The positions in the base texture and in the emissive one.
layout(location = 3) VARYING vec4 uvs;
layout(location = 4) flat VARYING float opacity;

#define SAMPLE(image, at, pair) texture(image, at.pair)
#define PLACE_ALONG_X dFdx(place.xyz)
#define PLACE_ALONG_Y dFdy(place.xyz)
#define IS_FRONT gl_FrontFacing
#define CUT_OUT discard
