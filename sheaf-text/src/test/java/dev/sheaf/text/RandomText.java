package dev.sheaf.text;

import dev.sheaf.Font;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Seeded text that mixes scripts, directions and everything that is hard to break. */
final class RandomText {
    static final Font FONT = Typeface.standard().font(16);

    private static final List<String> WORDS = List.of(
            "a",
            "office",
            "AVATAR",
            "To",
            "well-known",
            "shuffling",
            "(x)",
            "12.5",
            "e\u0301te\u0301",
            "שלום",
            "עולם",
            "مرحبا",
            "بالعالم",
            "لا",
            "नमस्ते",
            "क्षत्रिय",
            "日本語",
            "です。",
            "👩‍🚀",
            "🇧🇷🇯🇵",
            "👋🏽");
    private static final List<String> GAPS =
            List.of(" ", " ", " ", " ", "", "  ", ", ", "\u00A0", "\t", "\n", "\r\n", "\u2028");

    private RandomText() {}

    static String mixed(Random random) {
        return of(random, GAPS);
    }

    /** Returns words with single spaces between them. */
    static String words(Random random) {
        return of(random, List.of(" ")).strip();
    }

    /** Returns a paragraph with random spans and settings, none of which cuts it short. */
    static Paragraph paragraph(Random random) {
        String text = mixed(random);
        StyledText.Builder styled = StyledText.builder(SpanStyle.of(FONT)).append(text);
        for (int i = random.nextInt(3); i > 0; i--) {
            int start = random.nextInt(text.length());
            styled.restyle(start, random.nextInt(start, text.length()), style -> style.withSize(22));
        }
        return Paragraph.of(styled.build(), pick(random, List.of(TextDirection.values())))
                .withWidth(random.nextDouble(random.nextBoolean() ? 60 : 300))
                .withAlign(pick(random, List.of(TextAlign.values())));
    }

    /** Returns the boundaries of graphemes, with both ends. */
    static List<Integer> graphemes(String text) {
        return Stream.concat(
                        Stream.of(0),
                        Pattern.compile("\\X").matcher(text).results().map(MatchResult::end))
                .toList();
    }

    static List<String> lines(Paragraph paragraph) {
        return paragraph.lines().stream()
                .map(line -> paragraph.text().text().substring(line.start(), line.end()))
                .toList();
    }

    private static String of(Random random, List<String> gaps) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(1, 16); i > 0; i--) {
            text.append(pick(random, WORDS)).append(pick(random, gaps));
        }
        return text.toString();
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
