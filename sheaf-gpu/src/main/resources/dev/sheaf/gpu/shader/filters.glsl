// Runs the steps of a colour filter.

vec3 toLinear(vec3 encoded) {
    vec3 curved = pow((max(encoded, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(encoded / 12.92, curved, greaterThan(encoded, vec3(0.04045)));
}

vec3 toSrgb(vec3 light) {
    vec3 curved = 1.055 * pow(max(light, 1e-9), vec3(1.0 / 2.4)) - 0.055;
    return mix(light * 12.92, curved, greaterThan(light, vec3(0.0031308)));
}

vec4 filterColor(uint row, vec4 color) {
    for (uvec4 action = dataAt(row); action.x != PAINT_FILTER_END; action = dataAt(++row)) {
        vec4 straight = unpremultiplied(color);
        if (action.x == PAINT_FILTER_BLEND) {
            color = min(blend(action.z, premultiplied(unpackUnorm4x8(action.y).bgra), color), max(color, 1.0));
        } else if (action.x == PAINT_FILTER_MATRIX) {
            mat4 matrix = mat4(floatsAt(row + 1u), floatsAt(row + 2u), floatsAt(row + 3u), floatsAt(row + 4u));
            row += 5u;
            color = premultiplied(clamp(matrix * straight + floatsAt(row), 0.0, 1.0));
        } else {
            color.rgb = straight.a * (action.x == PAINT_FILTER_TO_LINEAR ? toLinear(straight.rgb) : toSrgb(straight.rgb));
        }
    }
    return color;
}
