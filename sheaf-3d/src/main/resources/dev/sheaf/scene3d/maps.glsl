// Shadow maps as cover.comp leaves them, one after another.

STORAGE(MAP_SLOT) readonly buffer Maps { float maps[]; };

// Does what a sampler would that compares and filters: at is the place in a map, the map's number, and a depth.
float litPart(vec4 at) {
    vec2 place = at.xy * float(MAP_SIZE) - 0.5;
    uvec4 texels = uvec4(clamp(floor(place).xyxy + vec4(0.0, 0.0, 1.0, 1.0), 0.0, float(MAP_SIZE - 1u)));
    uvec4 words = (uint(at.z) * MAP_SIZE + texels.yyww) * MAP_SIZE + texels.xzxz;
    vec4 lit = step(vec4(maps[words.x], maps[words.y], maps[words.z], maps[words.w]), vec4(at.w));
    vec2 rows = mix(lit.xz, lit.yw, fract(place.x));
    return mix(rows.x, rows.y, fract(place.y));
}
