package dev.sheaf.internal.damage;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Goes between a reader's input and its bytes. */
final class Inputs {
    private Inputs() {}

    /** Returns all of an input, which cannot be read again. */
    static byte[] drain(ImageInputStream in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[8192];
        in.seek(0);
        for (int count = in.read(block); count >= 0; count = in.read(block)) {
            bytes.write(block, 0, count);
            in.flush();
        }
        return bytes.toByteArray();
    }

    static ImageInputStream of(byte[] bytes) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    }
}
