// What a compute shader has in place of a pipeline's variant, constants and interpolated values.

// Written by DrawTable, but for the number of its first triangle. A last one has only that.
struct Draw {
    uvec4 look[LOOK_ROWS];
    uint group;
    uint triangles;
    uint firstIndex;
    int baseVertex;
    int bits;
    uint twoSided;
    uint arena;
    uint first;
};

STORAGE(DRAW_SLOT) DRAW_ACCESS buffer Draws { Draw draws[]; };

uint draw = 0u;
int variant = 0;

#define LOOK(row) draws[draw].look[row]
#define LIGHT(row) view.light[row]

vec4 color = vec4(0.0);
vec4 place = vec4(0.0);
vec3 normal = vec3(0.0);
vec4 uvs = vec4(0.0);
float opacity = 1.0;

mat2x3 placeSteps = mat2x3(0.0);
mat2x4 uvSteps = mat2x4(0.0);
bool isFront = true;
bool isHole = false;

#define SAMPLE(image, at, pair) textureGrad(image, at.pair, uvSteps[0].pair, uvSteps[1].pair)
#define PLACE_ALONG_X placeSteps[0]
#define PLACE_ALONG_Y placeSteps[1]
#define IS_FRONT isFront
#define CUT_OUT isHole = true
