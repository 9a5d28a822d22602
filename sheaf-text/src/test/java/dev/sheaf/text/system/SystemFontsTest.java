package dev.sheaf.text.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sheaf.text.Tables;
import dev.sheaf.text.TestFont;
import dev.sheaf.text.Typeface;
import dev.sheaf.text.face.Face;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemFontsTest {
    @TempDir
    Path folder;

    @Test
    void findsFamiliesByAnyOfTheirNames() throws IOException {
        Files.writeString(folder.resolve("broken.ttf"), "not a font");
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        SystemFonts fonts = install(TestFont.DEJAVU, TestFont.DEJAVU_MONO, TestFont.MICRO_HEI);

        assertThat(fonts.families())
                .containsExactly("DejaVu Sans", "DejaVu Sans Mono", "WenQuanYi Micro Hei", "WenQuanYi Micro Hei Mono");
        assertThat(fonts.find("dejavusans", 400, false)).hasToString("DejaVu Sans");
        assertThat(fonts.find("文泉驿等宽微米黑", 400, false)).hasToString("WenQuanYi Micro Hei Mono");
        assertThat(fonts.find("'No Such', monospace", 400, false)).hasToString("DejaVu Sans Mono");
        assertThat(fonts.find("DejaVu Sans", 400, false)).isSameAs(fonts.find("sans-serif", 400, false));
        assertThat(fonts.find("No Such", 400, false)).isNull();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Typeface.system("No Such"))
                .withMessageContaining("\"No Such, sans-serif\"");
    }

    @Test
    void listsTheInstalledFamilies() {
        assertThat(Typeface.systemFamilies()).containsSubsequence("DejaVu Sans", "WenQuanYi Micro Hei");
    }

    @Test
    void matchesStylesAsCssDoes() throws IOException {
        for (int weight : new int[] {300, 500, 700}) {
            Files.write(folder.resolve(weight + ".TTF"), new Tables(Typeface.standard(weight, false)).bytes());
        }
        Files.write(folder.resolve("italic.ttf"), new Tables(Typeface.standard(400, true)).bytes());
        SystemFonts fonts = install(TestFont.INTER);

        assertThat(List.of(100, 390, 400, 510, 900).stream()
                        .map(w -> fonts.find("Roboto", w, false).weight()))
                .containsExactly(300, 300, 500, 700, 700);
        assertThat(fonts.find("Roboto", 700, true).isItalic()).isTrue();
        assertThat(fonts.find("Inter", 650, true)).hasToString("Inter [650.0, -10.0]");
    }

    @Test
    void aMachineWithNoFontsHasTheStandardOne() {
        SystemFonts none = new SystemFonts(List.of("", folder.resolve("missing").toString()));
        assertThat(none.families()).isEmpty();
        assertThat(none.find("serif", 700, false)).isSameAs(StandardFaces.nearest(700, false));
        assertThat(none.fallback(400, false, Locale.ROOT).find(new int[] {'中'}, false))
                .isNull();
    }

    @Test
    void fallbackMatchesStyleAndColourAndReadsEachFileOnce() throws IOException {
        SystemFonts fonts = install(TestFont.DEJAVU, TestFont.DEJAVU_BOLD, TestFont.EMOJI, TestFont.LOHIT);
        SystemFallback bold = fonts.fallback(700, false, Locale.ROOT);
        Face hebrew = bold.find(new int[] {0x5D0}, false);

        assertThat(hebrew.weight()).isEqualTo(700);
        assertThat(bold.find(new int[] {0x1F600}, true)).hasToString("Noto Color Emoji");
        assertThat(bold.find(new int[] {'中'}, false)).isNull();
        Files.delete(folder.resolve("DEJAVU_BOLD.ttf"));
        Files.delete(folder.resolve("LOHIT.ttf"));
        assertThat(bold.find(new int[] {0x5D1}, false)).isSameAs(hebrew);
        assertThat(bold.find(new int[] {0x915}, false))
                .as("gone before it was loaded")
                .isNull();
    }

    @Test
    void knowsTheFoldersOfEachSystem() {
        assertThat(FontFolders.of("Windows 11", "C:\\Users\\a", Map.of("SystemRoot", "D:\\Win")))
                .containsExactly("C:\\Users\\a\\AppData\\Local\\Microsoft\\Windows\\Fonts", "D:\\Win\\Fonts");
        assertThat(FontFolders.of("Mac OS X", "/Users/a", Map.of()))
                .contains("/Users/a/Library/Fonts", "/System/Library/Fonts");
        assertThat(FontFolders.of("Linux", "/home/a", Map.of("XDG_DATA_DIRS", "/opt/share:")))
                .contains("/home/a/.local/share/fonts", "/opt/share/fonts", "/usr/share/fonts");
    }

    private SystemFonts install(TestFont... fonts) throws IOException {
        for (TestFont font : fonts) {
            Files.copy(font.path(), folder.resolve(font + ".ttf"));
        }
        return new SystemFonts(List.of(folder.toString()));
    }
}
