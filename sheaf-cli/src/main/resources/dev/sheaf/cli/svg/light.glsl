uniform vec4 color;
uniform bool isLinear;
uniform bool isSpecular;
uniform float height;
uniform float strength;
uniform float gloss;

// A distant light (0) has angles, a point light (1) a place, and a spot light (2) the rest too.
uniform int kind;
uniform vec2 angles;
uniform vec3 place;
uniform vec3 aim;
uniform float focus;
uniform float cone;

vec4 shade(vec2 p) {
    mat2 pixel = mat2(dFdx(p), dFdy(p));
    vec2 slope = vec2(0.0);
    float alpha = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 tap = vec2(i % 3 - 1, i / 3 - 1);
        float level = source(p + pixel * tap).a;
        slope += level * tap * (2.0 - abs(tap.yx)) / 4.0;
        alpha = i == 4 ? level : alpha;
    }
    vec3 normal = normalize(vec3(-height * slope, 1.0));

    vec3 light = color.rgb;
    if (isLinear) {
        light = mix(light / 12.92, pow((light + 0.055) / 1.055, vec3(2.4)), step(0.04045, light));
    }
    vec3 toLight = vec3(vec2(cos(angles.x), sin(angles.x)) * cos(angles.y), sin(angles.y));
    if (kind > 0) {
        toLight = normalize(place - vec3(p, height * alpha * length(pixel[0])));
    }
    if (kind == 2) {
        float along = dot(toLight, normalize(place - aim));
        light *= along > max(cone, 0.0) ? pow(along, focus) : 0.0;
    }

    if (!isSpecular) {
        return vec4(clamp(strength * dot(normal, toLight) * light, 0.0, 1.0), 1.0);
    }
    float facing = max(dot(normal, normalize(toLight + vec3(0.0, 0.0, 1.0))), 1e-6);
    light = clamp(strength * pow(facing, gloss) * light, 0.0, 1.0);
    return vec4(light, max(light.r, max(light.g, light.b)));
}
