// Places the triangles, lines and points of a mesh. The last two are quads as well, so all backends draw them alike.

// What has a smaller w than this, in proportion to its x and y, is cut off. It would be a million pixels away.
#define NEAREST_W 1e-6

struct MeshVertex {
    vec3 position; // x, y and w in the view
    vec2 at;       // where the paint is read
    vec4 color;
};

// Takes the mesh's first row, and that of its vertices. The position is in its own coordinates, less an origin.
MeshVertex localVertex(uvec4 header, uint vertices, float number, vec3 origin) {
    uint index = uint(number);
    uvec4 vertex = dataAt(vertices + index);
    vec3 position = uintBitsToFloat(vertex.xyz) - origin;
    vec2 at = position.xy;
    if ((header.x & MESH_AT_TEX_COORDS) != 0u) {
        vec4 two = floatsAt(vertices + header.w + index / 2u);
        at = (index & 1u) == 0u ? two.xy : two.zw;
    }
    return MeshVertex(position, at, unpackUnorm4x8(vertex.w).bgra);
}

MeshVertex readVertex(uint mesh, float number) {
    MeshVertex vertex = localVertex(dataAt(mesh), mesh + MESH_VERTICES, number, floatsAt(mesh + MESH_ORIGIN).xyz);
    uint matrix = mesh + MESH_MATRIX;
    vertex.position = vec4(vertex.position, 1.0) * mat3x4(floatsAt(matrix), floatsAt(matrix + 1u), floatsAt(matrix + 2u));
    vertex.position.xy -= viewCorner() * vertex.position.z;
    return vertex;
}

// For a mesh in a list. One that is not stretched keeps its very numbers, so it leaves no crack beside another.
MeshVertex pieceVertex(uint mesh, Quad quad, State state, int corner) {
    uvec4 header = dataAt(mesh);
    float number = floatsAt(mesh + MESH_PIECES + (quad.angle >> PIECE_SHIFT))[corner];
    MeshVertex vertex = localVertex(header, mesh + header.z, number, vec3(0.0));
    vec4 extent = floatsAt(mesh + MESH_EXTENT);
    vec2 stretched = mix(quad.corners.xy, quad.corners.zw, (vertex.position.xy - extent.xy) / (extent.zw - extent.xy));
    vertex.position = vec3(toView(state, quad.corners == extent ? vertex.position.xy : stretched), 1.0);
    return vertex;
}

float aheadOfViewer(vec3 position) {
    return position.z - NEAREST_W * (abs(position.x) + abs(position.y));
}

// Moves an end of a line towards the other, until it is in front of the viewer. If both are behind, they stay there.
MeshVertex inFront(MeshVertex end, MeshVertex other) {
    float here = aheadOfViewer(end.position);
    float there = aheadOfViewer(other.position);
    float along = here < 0.0 && there > 0.0 ? here / (here - there) : 0.0;
    return MeshVertex(
        mix(end.position, other.position, along), mix(end.at, other.at, along), mix(end.color, other.color, along));
}

// Returns a corner in clip space.
vec4 placeMesh(Quad quad, State state, uint kind, int corner) {
    uint mesh = kind == KIND_PIECE ? figureOf(quad) : quad.source;
    MeshVertex vertex;
    if (kind == KIND_PIECE) {
        vertex = pieceVertex(mesh, quad, state, corner);
    } else if (kind == KIND_TRIANGLES) {
        vertex = readVertex(mesh, quad.corners[corner]);
    } else {
        MeshVertex first = readVertex(mesh, quad.corners.x);
        MeshVertex last = readVertex(mesh, quad.corners.y);
        MeshVertex from = inFront(first, last);
        MeshVertex to = inFront(last, first);
        vec2 sides = 2.0 * vec2(corner & 1, corner >> 1) - 1.0;
        vec2 offset = sides;
        if (kind == KIND_SEGMENT) {
            vec2 span = to.position.xy * from.position.z - from.position.xy * to.position.z;
            offset = span == vec2(0.0) ? span : sides.y * normalize(vec2(-span.y, span.x));
        }
        vertex = from;
        if (sides.x > 0.0) {
            vertex = to;
        }
        vertex.position.xy += offset * (0.5 * uintBitsToFloat(dataAt(mesh).z) * vertex.position.z);
    }
    windowAndTint.xy = dataAt(mesh).xy;
    meshAt = vertex.at;
    meshColor = vertex.color;
    // With a depth of half of w, the rasteriser cuts off exactly what is behind the viewer.
    float w = vertex.position.z;
    return vec4(vertex.position.xy * (2.0 / viewSize()) - w, 0.5 * w, w);
}
