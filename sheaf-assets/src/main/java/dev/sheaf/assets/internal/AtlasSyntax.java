package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;

/** Reads the lines of a libGDX atlas into the tree that {@link Documents#atlas} describes. */
final class AtlasSyntax {
    private AtlasSyntax() {}

    static Element parse(Asset file, InputStream in) throws IOException {
        TreeBuilder tree = new TreeBuilder(file);
        Element owner = tree.open("atlas", 1);
        boolean inPage = false;
        Iterator<String> lines = decode(in.readAllBytes()).lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            int colon = line.indexOf(':');
            if (line.isEmpty()) {
                if (inPage) {
                    tree.close();
                }
                inPage = false;
            } else if (colon >= 0) {
                owner.set(
                        tree.shared(line.substring(0, colon).strip()),
                        tree.shared(line.substring(colon + 1).strip()));
            } else {
                owner = tree.open(inPage ? "region" : "page", number);
                owner.setText(line);
                if (inPage) {
                    tree.close();
                }
                inPage = true;
            }
        }
        return tree.root();
    }

    /** Decodes UTF-8, or UTF-16 that has a byte order mark. */
    static String decode(byte[] bytes) {
        // No UTF-8 starts with FE or FF, and UTF-16's byte order marks do.
        boolean wide = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
        return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8).replace("\uFEFF", "");
    }
}
