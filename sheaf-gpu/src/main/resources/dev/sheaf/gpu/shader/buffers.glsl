// The frame's tables, as storage buffers. A stage declares only its own, since a device may allow it just four.

#ifdef PLACING
STORAGE(0) readonly buffer Quads { Quad quads[]; };
STORAGE(1) readonly buffer States { State states[]; };
#else
STORAGE(3) readonly buffer Pairs { uvec2 pairs[]; };
#endif
STORAGE(2) readonly buffer Regions { Region regions[]; };
STORAGE(3) readonly buffer Data { uvec4 data[]; };

// As functions, these would read the whole of a row where a part is wanted.
#define quadAt(index) quads[index]
#define stateAt(index) states[index]
#define regionAt(index) regions[index]
#define dataAt(row) data[row]
#define pairAt(index) pairs[index]
