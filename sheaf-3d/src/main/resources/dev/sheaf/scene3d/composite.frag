// Gives the blend unit a view's pixels.

layout(location = 0) out vec4 result;

void main() {
    result = resolve(ivec2(gl_FragCoord.xy) - ivec2(constants[0].xy));
}
