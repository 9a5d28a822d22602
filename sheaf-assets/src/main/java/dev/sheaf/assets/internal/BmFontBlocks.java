package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Reads the binary form of a BMFont into the elements of its text form. */
final class BmFontBlocks {
    private static final int VERSION = 3;

    private static final String CHARACTER =
            "id:i x:S y:S width:S height:S xoffset:s yoffset:s xadvance:s page:B chnl:B";
    private static final String PAIR = "first:i second:i amount:s";

    /** A part of a record. Its type is an int, a short, or in capitals an unsigned short or byte. */
    private record Field(String name, char type) {
        static List<Field> all(String layout) {
            return Stream.of(layout.split(" ", -1))
                    .map(each -> new Field(each.substring(0, each.length() - 2), each.charAt(each.length() - 1)))
                    .toList();
        }

        int bytes() {
            return type == 'i' ? Integer.BYTES : type == 'B' ? Byte.BYTES : Short.BYTES;
        }
    }

    private final TreeBuilder tree;
    private final Element font;
    private List<Element> characters = List.of();
    private List<Element> pairs = List.of();

    private BmFontBlocks(Asset file) throws AssetException {
        tree = new TreeBuilder(file);
        font = tree.open("font", Element.NO_LINE);
    }

    static FontEntries parse(Asset file, ByteBuffer bytes) throws AssetException {
        return new BmFontBlocks(file).blocks(bytes);
    }

    private FontEntries blocks(ByteBuffer bytes) throws AssetException {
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
                block(type, bytes.slice(bytes.position(), size).order(ByteOrder.LITTLE_ENDIAN));
                bytes.position(bytes.position() + size);
            }
        } catch (BufferUnderflowException e) {
            throw font.error("a block near byte " + bytes.position() + " is cut short; the file is damaged", e);
        }
        return new FontEntries(font, characters, pairs);
    }

    /** The specification numbers the bits of a flag from the top, and some writers from the bottom. Both are taken. */
    private void block(int type, ByteBuffer block) throws AssetException {
        switch (type) {
            case 1 -> {
                Element info = child("info", block, "size:s bits:B charset:B");
                info.set("unicode", (info.integer("bits", 0) & 0x42) == 0 ? "0" : "1");
                block.get(new byte[10]);
                info.set("face", string(block));
            }
            case 2 -> {
                Element common =
                        child("common", block, "lineHeight:S base:S scaleW:S scaleH:S pages:S bits:B alphaChnl:B");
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
            case 4 -> characters = records(characters, "char", block, CHARACTER);
            case 5 -> pairs = records(pairs, "kerning", block, PAIR);
            default -> {}
        }
    }

    private List<Element> records(List<Element> earlier, String tag, ByteBuffer block, String layout)
            throws AssetException {
        List<Field> fields = Field.all(layout);
        int size = fields.stream().mapToInt(Field::bytes).sum();
        if (block.limit() % size != 0) {
            throw new BufferUnderflowException();
        }
        if (!earlier.isEmpty()) {
            throw font.error("it has two blocks of " + tag + " records; the file is damaged");
        }
        tree.count(block.limit() / size, Element.NO_LINE);
        return FontEntries.lazy(
                block.limit() / size, index -> read(font.blank(tag), block.position(index * size), fields));
    }

    private Element child(String tag, ByteBuffer block, String layout) throws AssetException {
        Element element = read(tree.open(tag, Element.NO_LINE), block, Field.all(layout));
        tree.close();
        return element;
    }

    private static Element read(Element element, ByteBuffer block, List<Field> fields) {
        for (Field field : fields) {
            int value = switch (field.type) {
                case 'i' -> block.getInt();
                case 's' -> block.getShort();
                case 'S' -> Short.toUnsignedInt(block.getShort());
                default -> Byte.toUnsignedInt(block.get());
            };
            element.set(field.name, Integer.toString(value));
        }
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
