// A column of the matrix in each of the first four, then the eye, then the batch's offset in the visible list.
CONSTANTS(6);

struct Box {
    vec3 low;
    uint batch;
    vec3 high;
    uint castsShadow;
};

STORAGE(0) readonly buffer Vertices { vec4 vertices[]; };
STORAGE(1) readonly buffer Boxes { Box boxes[]; };
STORAGE(2) readonly buffer Visible { uint visible[]; };

layout(location = 0) out vec3 fromEye;
layout(location = 1) out vec3 tint;

void main() {
    Box box = boxes[visible[constants[5].x + uint(INSTANCE_INDEX)]];

    // A crystal fills its box, so the box is all the data that an instance needs.
    vec3 corner = vertices[VERTEX_INDEX].xyz;
    vec3 position = mix(box.low, box.high, corner);
    mat4 toClip = mat4(
        uintBitsToFloat(constants[0]), uintBitsToFloat(constants[1]),
        uintBitsToFloat(constants[2]), uintBitsToFloat(constants[3]));
    gl_Position = CLIP_POSITION(toClip * vec4(position, 1.0));

    const vec3 TINTS[3] = vec3[](vec3(0.22, 0.84, 0.77), vec3(0.91, 0.31, 0.60), vec3(1.0, 0.78, 0.39));
    fromEye = position - uintBitsToFloat(constants[4].xyz);
    tint = TINTS[box.batch] * (0.35 + 0.85 * corner.y);
}
