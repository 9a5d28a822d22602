// Fills what no surface has covered with one colour.

CONSTANTS(1);

layout(location = 0) out vec4 result;

void main() {
    result = uintBitsToFloat(constants[0]);
}
