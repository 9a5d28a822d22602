// A view's samples, as the rasteriser leaves them.

// Where the view's corner lies on the surface, and its size.
CONSTANTS(1);

#if SAMPLES > 1
TEXTURE(0) uniform highp sampler2DMS picture;
#else
TEXTURE(0) uniform highp sampler2D picture;
#endif

vec4 sampleAt(ivec2 inView, int index) {
    return texelFetch(picture, inView, index);
}
