package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Tells the three forms of a BMFont apart, and reads them. */
final class BmFontSyntax {
    private BmFontSyntax() {}

    static FontEntries parse(Asset file, InputStream in) throws IOException {
        byte[] bytes = in.readAllBytes();
        if (bytes.length > 3 && bytes[0] == 'B' && bytes[1] == 'M' && bytes[2] == 'F') {
            return BmFontBlocks.parse(file, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        }
        String text = AtlasSyntax.decode(bytes);
        if (!text.stripLeading().startsWith("<")) {
            return new BmFontLines(file, text).read();
        }
        Element font = XmlSyntax.parse(file, new ByteArrayInputStream(bytes), Documents.Folding.NONE);
        for (String list : List.of("pages", "chars", "kernings")) {
            font.take(list).forEach(items -> items.children().forEach(font::add));
        }
        return new FontEntries(font, font.take("char"), font.take("kerning"));
    }
}
