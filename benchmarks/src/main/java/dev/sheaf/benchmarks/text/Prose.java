package dev.sheaf.benchmarks.text;

import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Lines of made-up words, whose letters and whose recurrence are about those of English, with a number now and then. */
final class Prose {
    static final int LINE_LENGTH = 100;

    /** Of which about this many are not spaces. */
    static final int GLYPHS_IN_LINE = 84;

    private static final String LETTERS =
            "eeeeeeeeeeeetttttttttaaaaaaaaooooooooiiiiiiinnnnnnnsssssshhhhhhrrrrrrddddllllcccuuummwwffggyyppbvkjxqz";

    private static final int VOCABULARY = 5000;

    private Prose() {}

    static String[] lines(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        // The peers make no ligatures, so there are none to make.
        String[] words = Stream.generate(() -> word(random))
                .filter(word -> !word.matches(".*f[fil].*"))
                .limit(VOCABULARY)
                .toArray(String[]::new);
        return Stream.generate(() -> line(words, random)).limit(count).toArray(String[]::new);
    }

    private static String word(SplittableRandom random) {
        StringBuilder word = new StringBuilder();
        random.ints(2 + random.nextInt(4) + random.nextInt(4), 0, LETTERS.length())
                .forEach(letter -> word.append(LETTERS.charAt(letter)));
        if (random.nextInt(8) == 0) {
            word.setCharAt(0, Character.toUpperCase(word.charAt(0)));
        }
        if (random.nextInt(8) == 0) {
            word.append(random.nextBoolean() ? ',' : '.');
        }
        return word.toString();
    }

    /** A word's chance falls as one over its rank, by Zipf's law. */
    private static String line(String[] words, SplittableRandom random) {
        StringBuilder line = new StringBuilder();
        while (line.length() < LINE_LENGTH - 3) {
            String word = words[(int) Math.pow(words.length, random.nextDouble()) - 1];
            line.append(random.nextInt(32) == 0 ? String.valueOf(random.nextInt(1000)) : word)
                    .append(' ');
        }
        return line.toString().strip();
    }
}
