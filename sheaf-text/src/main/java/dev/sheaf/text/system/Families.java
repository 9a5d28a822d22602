package dev.sheaf.text.system;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The families that Windows, macOS and Linux distributions usually have, for each purpose, with the best first. */
final class Families {
    private static final List<String> SANS =
            keys("Segoe UI, Helvetica Neue, Noto Sans, DejaVu Sans, Liberation Sans, Arial");
    private static final List<String> SERIF =
            keys("Times New Roman, Times, Noto Serif, DejaVu Serif, Liberation Serif, FreeSerif");
    private static final List<String> MONOSPACE =
            keys("Consolas, Menlo, DejaVu Sans Mono, Noto Sans Mono, Liberation Mono, Ubuntu Mono, Courier New");
    private static final List<String> EMOJI = keys("Apple Color Emoji, Segoe UI Emoji, Noto Color Emoji, Twemoji");

    /** The generic names of CSS, and the logical names of AWT, under their keys. */
    static final Map<String, List<String>> GENERIC = Map.of(
            "sansserif", SANS,
            "systemui", SANS,
            "dialog", SANS,
            "serif", SERIF,
            "monospace", MONOSPACE,
            "monospaced", MONOSPACE,
            "dialoginput", MONOSPACE,
            "cursive", keys("Comic Sans MS, Apple Chancery, Comic Neue, Z003"),
            "fantasy", keys("Impact, Papyrus"),
            "emoji", EMOJI);

    /** Han characters are drawn differently in each of these places, and a font has one place's forms. */
    enum Han {
        SIMPLIFIED(
                "Microsoft YaHei, PingFang SC, Hiragino Sans GB, Noto Sans CJK SC, Noto Sans SC, Source Han Sans SC"),
        TRADITIONAL("Microsoft JhengHei, PingFang TC, Heiti TC, Noto Sans CJK TC, Noto Sans TC, Source Han Sans TC"),
        JAPANESE("Yu Gothic, Meiryo, Hiragino Sans, Noto Sans CJK JP, Noto Sans JP, Source Han Sans, IPAGothic"),
        KOREAN("Malgun Gothic, Apple SD Gothic Neo, Noto Sans CJK KR, Noto Sans KR, Source Han Sans K, NanumGothic");

        private final String families;

        Han(String families) {
            this.families = families;
        }

        static Han of(Locale language) {
            boolean traditional = language.getScript().isEmpty()
                    ? List.of("TW", "HK", "MO").contains(language.getCountry())
                    : language.getScript().equals("Hant");
            return switch (language.getLanguage()) {
                case "ja" -> JAPANESE;
                case "ko" -> KOREAN;
                default -> traditional ? TRADITIONAL : SIMPLIFIED;
            };
        }
    }

    private static final List<String> SCRIPTS = keys("""
            Noto Sans Arabic, Noto Sans Hebrew, Noto Sans Devanagari, Noto Sans Thai, Nirmala UI, Leelawadee UI, \
            Geeza Pro, Kohinoor Devanagari, Thonburi""");

    private Families() {}

    /** Returns the keys of the families to try first for a missing character. */
    static List<String> fallbacks(Han han) {
        return Stream.of(
                        SCRIPTS,
                        SANS,
                        EMOJI,
                        keys(han.families),
                        Stream.of(Han.values())
                                .flatMap(h -> keys(h.families).stream())
                                .toList())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** Returns the keys of a list of names between commas. */
    static List<String> keys(String names) {
        return Stream.of(names.split(",", -1)).map(Families::key).toList();
    }

    /** Returns what is compared of a name: its letters and digits, in lower case. */
    static String key(String name) {
        StringBuilder key = new StringBuilder();
        name.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(key::appendCodePoint);
        return key.toString();
    }
}
