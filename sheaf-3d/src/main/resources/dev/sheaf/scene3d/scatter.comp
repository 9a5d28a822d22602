// Puts changed instances, and their boxes, in their slots. Each invocation moves one row.

layout(local_size_x = SCATTER_GROUP) in;

CONSTANTS(1);

STORAGE(0) readonly buffer Records { uvec4 records[]; };
STORAGE(1) readonly buffer Slots { uint slots[]; };
STORAGE(2) writeonly buffer Instances { uvec4 instances[]; };
STORAGE(3) writeonly buffer Boxes { uvec4 boxes[]; };

void main() {
    int index = int(gl_GlobalInvocationID.x);
    int record = index / (INSTANCE_ROWS + BOX_ROWS);
    int row = index % (INSTANCE_ROWS + BOX_ROWS);
    if (record < int(constants[0].x)) {
        int slot = int(slots[record]);
        if (row < INSTANCE_ROWS) {
            instances[slot * INSTANCE_ROWS + row] = records[index];
        } else {
            boxes[slot * BOX_ROWS + row - INSTANCE_ROWS] = records[index];
        }
    }
}
