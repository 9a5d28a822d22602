package dev.sheaf.gpu.inspect;

import dev.sheaf.internal.recording.Pass;
import dev.sheaf.internal.recording.Words;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The corners of the quads that the page can highlight, in order around each. */
public final class Outlines {
    /** These make 21 MB of a page. Of later quads it has only the bounds of their calls. */
    private static final int MAX_QUADS = 500_000;

    private static final int[] AROUND = {0, 1, 3, 2};

    private final Words corners = new Words("outlines", 2 * AROUND.length);

    int count() {
        return corners.rows();
    }

    /** Adds a quad that lies on a pass's surface, if there is room. */
    void add(PlacedQuad quad, Pass pass) {
        if (count() < MAX_QUADS) {
            int at = corners.addRow();
            for (int corner : AROUND) {
                corners.array()[at++] = Words.bits(quad.x(corner) / pass.scaleX);
                corners.array()[at++] = Words.bits(quad.y(corner) / pass.scaleY);
            }
        }
    }

    /** Returns them as the bytes of a Float32Array. */
    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(corners.length() * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(corners.array(), 0, corners.length());
        return bytes.array();
    }
}
