// The frame's tables, as texels of one texture; see the Java class TableTexture.

TEXTURE(10) uniform highp usampler2D tables;

// The first row of the records, the states, the regions and the data.
#define TABLE_STARTS constants[5]

uvec4 tableRow(uint row) {
    return texelFetch(tables, ivec2(row % TABLE_WIDTH, row / TABLE_WIDTH), 0);
}

Quad quadAt(uint index) {
    uvec4 rest = tableRow(TABLE_STARTS.x + 2u * index + 1u);
    return Quad(uintBitsToFloat(tableRow(TABLE_STARTS.x + 2u * index)), rest.x, rest.y, rest.z, rest.w);
}

State stateAt(uint index) {
    uvec4 rest = tableRow(TABLE_STARTS.y + 2u * index + 1u);
    return State(uintBitsToFloat(tableRow(TABLE_STARTS.y + 2u * index)), uintBitsToFloat(rest.xy), rest.z, rest.w);
}

Region regionAt(uint index) {
    uvec4 rest = tableRow(TABLE_STARTS.z + 2u * index + 1u);
    return Region(uintBitsToFloat(tableRow(TABLE_STARTS.z + 2u * index)), rest.xy, rest.z, rest.w);
}

uvec4 dataAt(uint row) {
    return tableRow(TABLE_STARTS.w + row);
}

uvec2 pairAt(uint index) {
    uvec4 row = dataAt(index / 2u);
    return (index & 1u) == 0u ? row.xy : row.zw;
}
