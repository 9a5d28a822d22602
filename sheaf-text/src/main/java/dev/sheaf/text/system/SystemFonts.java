package dev.sheaf.text.system;

import dev.sheaf.text.face.Face;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The fonts in some folders, by family. A file that cannot be read is left out, so that one bad font harms no other. */
public final class SystemFonts {
    private static final class Installed {
        static final SystemFonts FONTS = new SystemFonts(FontFolders.ofThisMachine());
    }

    private record Style(int weight, boolean italic, Families.Han han) {}

    private final List<InstalledFont> fonts = new ArrayList<>();
    private final Map<String, List<InstalledFont>> byFamily = new HashMap<>();
    private final Map<Style, SystemFallback> fallbacks = new ConcurrentHashMap<>();

    SystemFonts(List<String> folders) {
        Set<Path> files = new LinkedHashSet<>();
        folders.forEach(folder -> files.addAll(FontFolders.files(folder)));
        for (Path file : files) {
            try {
                fonts.addAll(InstalledFont.list(file));
            } catch (IOException e) {
                skip(file, e);
            }
        }
        for (InstalledFont font : fonts) {
            for (String family : font.description.families()) {
                byFamily.computeIfAbsent(Families.key(family), key -> new ArrayList<>())
                        .add(font);
            }
        }
        byFamily.remove("");
    }

    public static SystemFonts installed() {
        return Installed.FONTS;
    }

    static void skip(Object place, Exception cause) {
        System.getLogger("dev.sheaf.text")
                .log(System.Logger.Level.DEBUG, "Skipping {0}: {1}", place, cause.getMessage());
    }

    /** Returns the families in alphabetical order, less those that macOS hides behind a dot. */
    public List<String> families() {
        return fonts.stream()
                .map(font -> font.description.family())
                .filter(family -> !family.isEmpty() && !family.startsWith("."))
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Returns the nearest face of the first family in a list that is installed or generic, or null if none is. */
    public @Nullable Face find(String families, int weight, boolean italic) {
        for (String key : Families.keys(families)) {
            Face face = Families.GENERIC.containsKey(key)
                    ? generic(key, weight, italic)
                    : nearest(family(key), weight, italic);
            if (face != null) {
                return face;
            }
            if (key.equals(Families.key(StandardFaces.FAMILY))) {
                return StandardFaces.nearest(weight, italic);
            }
        }
        return null;
    }

    /** Returns the search for characters that a font of a style lacks. */
    public SystemFallback fallback(int weight, boolean italic, Locale language) {
        int rounded = Math.max(1, Math.min(Math.round(weight / 100f), 9)) * 100;
        return fallbacks.computeIfAbsent(new Style(rounded, italic, Families.Han.of(language)), style -> {
            Comparator<InstalledFont> byStyle = byDistance(style.weight, style.italic);
            Set<InstalledFont> order = new LinkedHashSet<>();
            for (String key : Families.fallbacks(style.han)) {
                family(key).stream().sorted(byStyle).forEach(order::add);
            }
            fonts.stream()
                    // This family has a placeholder for every character.
                    .filter(font -> !Families.key(font.description.family()).equals("lastresort"))
                    .sorted(byStyle.thenComparing(
                            font -> !font.description.family().contains("Sans")))
                    .forEach(order::add);
            return new SystemFallback(List.copyOf(order), style.weight, style.italic);
        });
    }

    private Face generic(String key, int weight, boolean italic) {
        List<String> families = Families.GENERIC.getOrDefault(key, List.of());
        for (String family : families) {
            Face face = nearest(family(family), weight, italic);
            if (face != null) {
                return face;
            }
        }
        Face any = null;
        if (families.equals(Families.GENERIC.get("monospace"))) {
            List<InstalledFont> fixed = fonts.stream()
                    .filter(font ->
                            font.description.monospaced() && font.repertoire().has('m'))
                    .toList();
            any = nearest(fixed, weight, italic);
        }
        return any != null ? any : StandardFaces.nearest(weight, italic);
    }

    private List<InstalledFont> family(String key) {
        return byFamily.getOrDefault(key, List.of());
    }

    private static @Nullable Face nearest(List<InstalledFont> family, int weight, boolean italic) {
        for (InstalledFont font :
                family.stream().sorted(byDistance(weight, italic)).toList()) {
            Face face = font.face(weight, italic);
            if (face != null) {
                return face;
            }
        }
        return null;
    }

    private static Comparator<InstalledFont> byDistance(int weight, boolean italic) {
        return Comparator.comparingInt(font -> font.distance(weight, italic));
    }
}
