package dev.sheaf.text.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Where each operating system keeps its fonts. */
final class FontFolders {
    /** The system property that replaces the folders, with a list that is written like a class path. */
    static final String PROPERTY = "sheaf.fonts";

    private static final Pattern FONT = Pattern.compile("(?i).*\\.[ot]t[fc]");
    private static final int MAX_DEPTH = 12;

    private FontFolders() {}

    static List<String> ofThisMachine() {
        String chosen = System.getProperty(PROPERTY);
        return chosen != null
                ? List.of(chosen.split(File.pathSeparator, -1))
                : of(System.getProperty("os.name"), System.getProperty("user.home"), System.getenv());
    }

    /** Returns the folders, with the user's own first. */
    static List<String> of(String system, String home, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return List.of(
                    environment.getOrDefault("LOCALAPPDATA", home + "\\AppData\\Local") + "\\Microsoft\\Windows\\Fonts",
                    environment.getOrDefault("SystemRoot", "C:\\Windows") + "\\Fonts");
        }
        if (system.startsWith("Mac")) {
            return List.of(
                    home + "/Library/Fonts",
                    "/Library/Fonts",
                    "/System/Library/Fonts",
                    // Since macOS 10.15, PingFang and the fonts that Font Book downloads are assets.
                    "/System/Library/AssetsV2/com_apple_MobileAsset_Font6",
                    "/System/Library/AssetsV2/com_apple_MobileAsset_Font7",
                    "/System/Library/AssetsV2/com_apple_MobileAsset_Font8");
        }
        List<String> folders = new ArrayList<>();
        folders.add(environment.getOrDefault("XDG_DATA_HOME", home + "/.local/share") + "/fonts");
        folders.add(home + "/.fonts");
        for (String data : environment.getOrDefault("XDG_DATA_DIRS", "").split(":", -1)) {
            if (!data.isEmpty()) {
                folders.add(data + "/fonts");
            }
        }
        // The last is where Flatpak shows the host's fonts.
        folders.addAll(List.of("/usr/local/share/fonts", "/usr/share/fonts", "/run/host/fonts"));
        return folders;
    }

    /** Returns the font files under a folder in a fixed order, less any that cannot be reached. */
    static Set<Path> files(String folder) {
        Set<Path> files = new TreeSet<>();
        if (folder.isEmpty()) {
            return files;
        }
        try {
            Files.walkFileTree(
                    Path.of(folder), Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (FONT.matcher(file.toString()).matches()) {
                                files.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException e) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException | InvalidPathException e) {
            SystemFonts.skip(folder, e);
        }
        return files;
    }
}
