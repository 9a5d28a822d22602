// Finds a triangle by its number, and works out at a point what the rasteriser would interpolate.

// Whether textures and holes count. Only holes matter to what a triangle covers, and only textures to its colour.
VARIANT(1, RICH);

// The draws that share the bound textures, the number of the bound buffer of meshes, and the bits that a variant may have.
#define FIRST_DRAW constants[2].x
#define END_DRAW constants[2].y
#define ARENA constants[2].z
#define ALLOWED int(constants[2].w)

#define FIRST_TRIANGLE draws[FIRST_DRAW].first
#define END_TRIANGLE draws[END_DRAW].first

// Within this many pixels, a float holds a position to 1/256 of one.
const float SNAPPED_REACH = 16384.0;

// Each member has the three corners. They are homogeneous, with x and y in pixels, so that one behind the eye needs no clipping.
struct Triangle {
    vec3 x;
    vec3 y;
    vec3 z;
    vec3 w;
};

// What each corner of the latest triangle was multiplied by, and has to interpolate.
vec3 scales;
mat3x4 colors;
mat3x4 places;
mat3 normals;
mat3x4 cornerUvs;

// Makes a triangle's draw the current one, and tells whether its mesh is bound.
bool findDraw(uint number) {
    draw = FIRST_DRAW;
    for (uint end = END_DRAW; end - draw > 1u; ) {
        uint middle = (draw + end) / 2u;
        bool before = number < draws[middle].first;
        end = before ? middle : end;
        draw = before ? draw : middle;
    }
    variant = draws[draw].bits & ALLOWED & (SMOOTH | FLAT | SHADOWED | CASTING | (RICH != 0 ? TEXTURED | GLOWING | MASKED : 0));
    return draws[draw].arena == ARENA;
}

// Places a triangle of the current draw. Its corners are rounded as a rasteriser does.
Triangle placeTriangle(uint number) {
    uint inDraw = number - draws[draw].first;
    uint entry = inDraw / draws[draw].triangles;
    uint firstIndex = draws[draw].firstIndex + 3u * (inDraw - entry * draws[draw].triangles);

    Triangle triangle;
    for (int corner = 0; corner < 3; corner++) {
        uint at = firstIndex + uint(corner);
        vec4 clip = placeVertex(entry, draws[draw].baseVertex + int(vertices[at / 4u][at % 4u]));
        vec2 scaled = (clip.xy + clip.w) * view.halfSize;
        float reach = max(abs(scaled.x), abs(scaled.y));
        bool snaps = reach < SNAPPED_REACH * clip.w;
        scales[corner] = 1.0 / (snaps ? clip.w : max(reach, abs(clip.w)));
        vec2 pixel = round(256.0 * (clip.xy * scales[corner] * view.halfSize + view.halfSize)) / 256.0;
        triangle.x[corner] = snaps ? pixel.x : scaled.x * scales[corner];
        triangle.y[corner] = snaps ? pixel.y : scaled.y * scales[corner];
        triangle.z[corner] = clip.z * scales[corner];
        triangle.w[corner] = snaps ? 1.0 : clip.w * scales[corner];
        colors[corner] = color;
        places[corner] = place;
        normals[corner] = normal;
        cornerUvs[corner] = uvs;
    }
    return triangle;
}

// Returns the two products of a cross product. Neighbours get the same two for their common edge, so comparing them leaves no seam.
mat2x3 products(vec3 a, vec3 b) {
    return mat2x3(a.yzx * b.zxy, a.zxy * b.yzx);
}

vec3 difference(mat2x3 pair) {
    return pair[0] - pair[1];
}

// Their differences are in proportion to the corners' weights at a point, and all positive inside a clockwise triangle.
mat2x3 edgesAt(Triangle triangle, vec2 point) {
    return products(triangle.x - point.x * triangle.w, triangle.y - point.y * triangle.w);
}

// Returns a positive number if it is clockwise. It is worked out at a corner where it can be, which keeps a small one's precision.
float winding(Triangle triangle) {
    vec2 near = triangle.w[0] == 1.0 ? vec2(triangle.x[0], triangle.y[0]) : vec2(0.0);
    return dot(difference(edgesAt(triangle, near)), triangle.w);
}

bool showsFront(Triangle triangle) {
    return winding(triangle) * NORMAL_SIGN * view.handedness < 0.0;
}

vec3 weightsAt(Triangle triangle, uvec2 pixel) {
    vec3 weights = difference(edgesAt(triangle, vec2(pixel) + 0.5)) * scales;
    return weights / (weights.x + weights.y + weights.z);
}

// Returns the light of a triangle of the current draw at a pixel's centre, and sets isHole. Derivatives are differences in a square
// of 2 x 2 pixels, as a rasteriser's are.
vec3 shadeTriangle(uint number, uvec2 pixel) {
    Triangle triangle = placeTriangle(number);
    vec3 weights = weightsAt(triangle, pixel);
    color = colors * weights;
    place = places * weights;
    normal = normals * weights;
    uvs = cornerUvs * weights;
    if (HAS((FLAT | TEXTURED | GLOWING))) {
        uvec2 corner = pixel & ~1u;
        vec3 first = weightsAt(triangle, corner);
        vec3 right = weightsAt(triangle, corner + uvec2(1u, 0u));
        vec3 below = weightsAt(triangle, corner + uvec2(0u, 1u));
        mat3 sides = mat3(vec3(0.0), places[1].xyz - places[0].xyz, places[2].xyz - places[0].xyz);
        placeSteps = sides * mat2x3(right - first, below - first);
        vec4 start = confined(cornerUvs * first);
        uvSteps = mat2x4(confined(cornerUvs * right) - start, confined(cornerUvs * below) - start);
    }
    isFront = showsFront(triangle);
    isHole = false;
    return shadeSurface().rgb;
}
