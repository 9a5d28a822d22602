layout(location = 0) in vec3 fromEye;
layout(location = 1) in vec3 tint;
layout(location = 0) out vec4 color;

void main() {
    const vec3 SUN = vec3(0.48, 0.64, 0.6);
    const vec3 HAZE = vec3(0.45, 0.34, 0.95);
    vec3 facet = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    float light = 0.7 + 0.4 * dot(faceforward(facet, fromEye, facet), SUN);
    color = vec4(mix(HAZE, light * tint, exp(-0.006 * length(fromEye.xz))), 1.0);
}
