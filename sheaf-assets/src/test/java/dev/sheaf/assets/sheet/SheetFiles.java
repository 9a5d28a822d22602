package dev.sheaf.assets.sheet;

import dev.sheaf.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small sheets, in a shorthand that keeps each on a line or two. */
final class SheetFiles {
    private SheetFiles() {}

    /** Writes the page as {@code sheet.png}, and reads a description of it. */
    static SpriteSheet read(Path folder, Image page, String extension, String shorthand) throws IOException {
        page.write(folder.resolve("sheet.png"));
        return SpriteSheet.read(Files.writeString(folder.resolve("sheet." + extension), expand(extension, shorthand)));
    }

    /**
     * An atlas has semicolons for line ends, and JSON no quotes around its keys and single ones around its strings. A
     * property list has {@code key=value} and {@code key( )}.
     */
    static String expand(String extension, String shorthand) {
        return switch (extension) {
            case "json" -> shorthand.replaceAll("(?<=[{, ])(\\w+):", "\"$1\":").replace('\'', '"');
            case "plist" ->
                "<plist><dict>%s</dict></plist>"
                        .formatted(shorthand
                                .replaceAll("(\\w+)=(true|false)", "<key>$1</key><$2/>")
                                .replaceAll("(\\w+)=([^\\s)]+)", "<key>$1</key><string>$2</string>")
                                .replaceAll("([\\w.]+)\\(", "<key>$1</key><dict>")
                                .replace(")", "</dict>"));
            default -> shorthand.replace(';', '\n');
        };
    }
}
