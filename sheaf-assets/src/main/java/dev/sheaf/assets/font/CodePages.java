package dev.sheaf.assets.font;

import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The Windows character sets that number the glyphs of a font that was exported without Unicode. */
final class CodePages {
    /** The text forms have the name of a set, and the binary one its number. */
    private record CodePage(String name, String number, String encoding) {}

    private static final List<CodePage> ALL = List.of(
            new CodePage("ANSI", "0", "windows-1252"),
            new CodePage("EASTEUROPE", "238", "windows-1250"),
            new CodePage("RUSSIAN", "204", "windows-1251"),
            new CodePage("GREEK", "161", "windows-1253"),
            new CodePage("TURKISH", "162", "windows-1254"),
            new CodePage("HEBREW", "177", "windows-1255"),
            new CodePage("ARABIC", "178", "windows-1256"),
            new CodePage("BALTIC", "186", "windows-1257"),
            new CodePage("VIETNAMESE", "163", "windows-1258"),
            new CodePage("THAI", "222", "x-windows-874"));

    private CodePages() {}

    /** Returns what turns ids into code points. Hiero says that it does not use Unicode, names no set, and does use it. */
    static IntUnaryOperator of(Element info) throws AssetException {
        String set = info.string("charset");
        for (CodePage page : ALL) {
            if ((page.name.equalsIgnoreCase(set) || page.number.equals(set)) && !info.flag("unicode", true)) {
                Charset encoding = Charset.forName(page.encoding);
                return id -> id < 128 || id > 255 ? id : new String(new byte[] {(byte) id}, encoding).charAt(0);
            }
        }
        return id -> id;
    }
}
