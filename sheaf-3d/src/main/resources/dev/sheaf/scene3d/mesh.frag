// Shades what the rasteriser draws. In a shadow map it only cuts holes.

layout(location = 0) out vec4 result;

void main() {
    vec4 shaded = shadeSurface();
    if (!HAS(CASTING)) {
        result = shaded;
    }
}
