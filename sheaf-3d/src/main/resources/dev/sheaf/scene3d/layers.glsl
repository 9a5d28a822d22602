// Shadow maps as the rasteriser leaves them, in the layers of a texture.

TEXTURE(SHADOW_SLOT) uniform highp sampler2DArrayShadow shadowMaps;

float litPart(vec4 at) {
    return texture(shadowMaps, at);
}
