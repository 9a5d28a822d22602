// Blends a view's pixels onto a surface that is an image.

layout(local_size_x = COMPOSITE_GROUP, local_size_y = COMPOSITE_GROUP) in;

STORAGE_IMAGE uniform readonly highp image2D beneath;
STORAGE_IMAGE uniform writeonly highp image2D surface;

void main() {
    if (all(lessThan(gl_GlobalInvocationID.xy, constants[0].zw))) {
        ivec2 at = ivec2(gl_GlobalInvocationID.xy + constants[0].xy);
        vec4 source = clamp(resolve(ivec2(gl_GlobalInvocationID.xy)), 0.0, 1.0);
        imageStore(surface, at, source + (1.0 - source.a) * imageLoad(beneath, at));
    }
}
