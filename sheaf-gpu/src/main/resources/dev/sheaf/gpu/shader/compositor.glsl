// What the compositor's two steps share; see the Java class Compositor.

// The part of the view that is drawn, as a packed box; the number of records; and the masks in a line.
#define AREA unpackBox(constants[5].xy)
#define RECORDS constants[5].z
#define MASKS_PER_LINE constants[5].w

// Whether the surface has pixels to keep, and if not the colour to start from.
#define KEEPS (constants[6].x != 0u)
#define BACKGROUND constants[6].y

// The most small records that a tile may have, or zero if they are not counted.
#define PILE_LIMIT constants[6].z

// The indirect command that leaves the records to the rasteriser, and the counts.
STORAGE(5) buffer Piles {
    uint rasterisedIndices;
    uint restOfCommand[4];
    uint piles[];
};

// The rows of a record once it is placed. Those that it has no use for are never written.
#define PLACED_HEAD 0u     // its pixels, as a packed box; kindAndPaint; and whether it leaves out any of those pixels
#define PLACED_COLOR 1u    // windowAndTint, and the row of its clip
#define PLACED_STEPS 2u    // how inWindow changes with x and y; or frame
#define PLACED_START 3u    // inWindow and softInWindow at the box's corner; or centreAndHalfSize
#define PLACED_XS 4u       // its corners, clockwise
#define PLACED_YS 5u
#define PLACED_SOFT_STEPS 6u // the same for softInWindow; or the inWindow of a shape
#define PLACED_SOFT_WINDOW 7u

// The placed records are followed by the masks: a line for each column of tiles, and then one for each row of them.
uint maskAt(uint line, uint mask) {
    return RECORDS * COMPOSITOR_PLACED_ROWS + line * MASKS_PER_LINE + mask;
}

uvec2 tileCounts() {
    return (AREA.zw - AREA.xy + COMPOSITOR_TILE - 1u) / COMPOSITOR_TILE;
}
