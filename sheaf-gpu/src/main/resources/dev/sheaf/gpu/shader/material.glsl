// What a user's material can call. Its images are patterns, so they need no samplers of their own.

struct sheaf_Image {
    uint paint;
    vec2 size;
};

uint sheaf_payload = 0u;

// Reads a row that is the same for the whole draw. On Mesa 22's software drivers, the pixels just outside a triangle
// that run only to give derivatives read zeros from a buffer. Here they take their neighbour's value instead.
vec4 sheaf_sharedRow(uint row) {
    vec2 towardsNeighbour = 1.0 - 2.0 * mod(floor(gl_FragCoord.xy), 2.0);
    vec4 value = floatsAt(row);
    value = mix(value, towardsNeighbour.x * dFdx(value), equal(value, vec4(0.0)));
    return mix(value, towardsNeighbour.y * dFdy(value), equal(value, vec4(0.0)));
}

vec4 sheaf_row(uint row) {
    return sheaf_sharedRow(sheaf_payload + row);
}

// Returns the position that the material shades.
vec2 sheaf_begin(uint paint, vec2 point) {
    sheaf_payload = dataAt(paint).y;
    mat3 matrix = mat3(sheaf_sharedRow(paint + 1u).xyz, sheaf_sharedRow(paint + 2u).xyz, sheaf_sharedRow(paint + 3u).xyz);
    vec3 projected = vec3(point, 1.0) * matrix;
    return projected.xy / projected.z;
}

sheaf_Image sheaf_image(uint row) {
    return sheaf_Image(dataAt(sheaf_payload + row).x, sheaf_row(row).yz);
}

vec4 sheaf_texture(sheaf_Image image, vec2 uv) {
    vec2 point = uv * image.size;
    return patternColor(image.paint, point, mat2(dFdx(point), dFdy(point)));
}

vec4 sheaf_textureLod(sheaf_Image image, vec2 uv, float level) {
    return patternColor(image.paint, uv * image.size, mat2(exp2(level)));
}

vec4 sheaf_texelFetch(sheaf_Image image, ivec2 texel) {
    return patternColor(image.paint, vec2(texel) + 0.5, mat2(1.0));
}

vec4 sheaf_source(vec2 point) {
    uint paint = dataAt(sheaf_payload).x;
    mat2 steps = mat2(dFdx(point), dFdy(point));
    return paint == PAINT_PLAIN ? vec4(0.0) : patternColor(paint, point, steps);
}

// A layer's surface is always sampled linearly. Drivers inline every call, so leaving out the other filters matters.
vec4 sheaf_surface(uint paint, vec2 point) {
    if (paint == PAINT_PLAIN) {
        return vec4(0.0);
    }
    Region region = regionAt(dataAt(paint).y);
    vec2 at = region.source.xy + (vec3(point, 1.0) * toBrush(paint)).xy;
    return boundedTexels(windowOf(region), at, equal(tilingOf(dataAt(paint).x), uvec2(PAINT_DECAL)));
}

vec4 sheaf_content(vec2 point) {
    return sheaf_surface(dataAt(sheaf_payload).y, point);
}

vec4 sheaf_backdrop(vec2 point) {
    return sheaf_surface(dataAt(sheaf_payload).z, point);
}

#define sampler2D sheaf_Image
#define texture(image, uv) sheaf_texture(image, uv)
#define textureLod(image, uv, level) sheaf_textureLod(image, uv, level)
#define texelFetch(image, texel, level) sheaf_texelFetch(image, texel)
#define textureSize(image, level) ivec2((image).size)
