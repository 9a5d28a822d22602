// The frame's tables, for corners.comp. No corner depends on a region, so that slot takes the results, and four slots do.

STORAGE(0) readonly buffer Quads { Quad quads[]; };
STORAGE(1) readonly buffer States { State states[]; };
STORAGE(2) writeonly buffer Corners { vec4 placed[]; };
STORAGE(3) readonly buffer Data { uvec4 data[]; };

#define regionAt(index) Region(vec4(0.0, 0.0, 1.0, 1.0), uvec2(0u), 0u, 0u)
#define dataAt(row) data[row]
