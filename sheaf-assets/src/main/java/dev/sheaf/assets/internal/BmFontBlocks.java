package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads the binary form of a BMFont into the tree of its text form. */
final class BmFontBlocks {
    private static final int VERSION = 3;

    private BmFontBlocks() {}

    static Element parse(Asset file, ByteBuffer bytes) throws AssetException {
        TreeBuilder tree = new TreeBuilder(file);
        Element font = tree.open("font", Element.NO_LINE);
        if (bytes.get(3) != VERSION) {
            throw font.error(
                    "version %d of binary BMFont is not supported; export it as text, or with BMFont 1.10 or later"
                            .formatted(bytes.get(3)));
        }
        bytes.position(4);
        try {
            while (bytes.hasRemaining()) {
                int type = bytes.get();
                int size = bytes.getInt();
                if (size < 0 || size > bytes.remaining()) {
                    throw new BufferUnderflowException();
                }
                block(tree, type, bytes.slice(bytes.position(), size).order(ByteOrder.LITTLE_ENDIAN));
                bytes.position(bytes.position() + size);
            }
        } catch (BufferUnderflowException e) {
            throw font.error("a block near byte " + bytes.position() + " is cut short; the file is damaged", e);
        }
        return font;
    }

    /** The specification numbers the bits of a flag from the top, and some writers from the bottom. Both are taken. */
    private static void block(TreeBuilder tree, int type, ByteBuffer block) throws AssetException {
        switch (type) {
            case 1 -> {
                Element info = fields(tree, "info", block, "size:s bits:B charset:B");
                info.set("unicode", (info.integer("bits", 0) & 0x42) == 0 ? "0" : "1");
                block.get(new byte[10]);
                info.set("face", string(block));
            }
            case 2 -> {
                Element common = fields(
                        tree, "common", block, "lineHeight:S base:S scaleW:S scaleH:S pages:S bits:B alphaChnl:B");
                common.set("packed", (common.integer("bits", 0) & 0x81) == 0 ? "0" : "1");
            }
            case 3 -> {
                for (int id = 0; block.hasRemaining(); id++) {
                    Element page = tree.open("page", Element.NO_LINE);
                    page.set("id", Integer.toString(id));
                    page.set("file", string(block));
                    tree.close();
                }
            }
            case 4 -> {
                while (block.hasRemaining()) {
                    fields(
                            tree,
                            "char",
                            block,
                            "id:i x:S y:S width:S height:S xoffset:s yoffset:s xadvance:s page:B chnl:B");
                }
            }
            case 5 -> {
                while (block.hasRemaining()) {
                    fields(tree, "kerning", block, "first:i second:i amount:s");
                }
            }
            default -> {}
        }
    }

    /** Reads a record. Each name has a type: an int, a short, or in capitals an unsigned short or byte. */
    private static Element fields(TreeBuilder tree, String tag, ByteBuffer block, String layout) throws AssetException {
        Element element = tree.open(tag, Element.NO_LINE);
        for (String field : layout.split(" ", -1)) {
            int value = switch (field.charAt(field.length() - 1)) {
                case 'i' -> block.getInt();
                case 's' -> block.getShort();
                case 'S' -> Short.toUnsignedInt(block.getShort());
                default -> Byte.toUnsignedInt(block.get());
            };
            element.set(tree.shared(field.substring(0, field.length() - 2)), tree.shared(Integer.toString(value)));
        }
        tree.close();
        return element;
    }

    private static String string(ByteBuffer block) {
        int start = block.position();
        int length = 0;
        while (block.get() != 0) {
            length++;
        }
        return StandardCharsets.UTF_8.decode(block.slice(start, length)).toString();
    }
}
