package dev.sheaf.assets.gltf;

import de.javagl.jgltf.model.GltfConstants;
import java.util.Map;

/** The ways in which a primitive's vertices are joined, each as a plain list of points, lines or triangles. */
enum Assembly {
    POINTS(1),
    LINES(2),
    LINE_LOOP(2),
    LINE_STRIP(2),
    TRIANGLES(3),
    TRIANGLE_STRIP(3),
    TRIANGLE_FAN(3);

    static final Map<Integer, Assembly> MODES = Map.of(
            GltfConstants.GL_POINTS, POINTS,
            GltfConstants.GL_LINES, LINES,
            GltfConstants.GL_LINE_LOOP, LINE_LOOP,
            GltfConstants.GL_LINE_STRIP, LINE_STRIP,
            GltfConstants.GL_TRIANGLES, TRIANGLES,
            GltfConstants.GL_TRIANGLE_STRIP, TRIANGLE_STRIP,
            GltfConstants.GL_TRIANGLE_FAN, TRIANGLE_FAN);

    /** The corners of one point, line or triangle. */
    final int corners;

    Assembly(int corners) {
        this.corners = corners;
    }

    /** Returns the length of the list that some vertices make. As in OpenGL, those that are left over are dropped. */
    long length(int count) {
        long shapes = switch (this) {
            case POINTS, LINES, TRIANGLES -> count / corners;
            case LINE_LOOP -> count < 2 ? 0 : count;
            case LINE_STRIP, TRIANGLE_STRIP, TRIANGLE_FAN -> Math.max(0, count - corners + 1);
        };
        return shapes * corners;
    }

    /** Returns which of a number of vertices is at a place in the list. */
    int vertex(int place, int count) {
        int shape = place / corners;
        int corner = place % corners;
        return switch (this) {
            case POINTS, LINES, TRIANGLES -> place;
            case LINE_LOOP, LINE_STRIP -> (shape + corner) % count;
            // Every other triangle swaps two corners, so that all face the same way.
            case TRIANGLE_STRIP -> shape + (shape % 2 == 0 ? corner : (3 - corner) % 3);
            case TRIANGLE_FAN -> corner == 2 ? 0 : shape + corner + 1;
        };
    }
}
