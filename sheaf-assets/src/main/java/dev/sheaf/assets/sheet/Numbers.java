package dev.sheaf.assets.sheet;

import dev.sheaf.Rect;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Element;
import dev.sheaf.assets.internal.Texts;
import java.util.Arrays;

/** Reads the groups of numbers in a sheet, whether written as {@code {{1,2},{3,4}}}, {@code 1, 2} or {@code 1 2}. */
final class Numbers {
    private Numbers() {}

    /** Returns as many numbers as there are. */
    static double[] all(Element owner, String attribute) throws AssetException {
        String text = owner.string(attribute);
        double[] numbers = new double[4];
        int count = 0;
        for (int start = 0, end = 0; end <= text.length(); end++) {
            if (end == text.length() || isSeparator(text.charAt(end))) {
                if (end > start) {
                    numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * count);
                    numbers[count++] = owner.number(attribute, text.substring(start, end));
                }
                start = end + 1;
            }
        }
        return Arrays.copyOf(numbers, count);
    }

    /** Returns a group that must be there. */
    static double[] exactly(int count, Element owner, String attribute) throws AssetException {
        require(owner, attribute);
        double[] numbers = all(owner, attribute);
        if (numbers.length != count) {
            throw owner.error("the %s's %s is %s, but must be %d numbers"
                    .formatted(owner.title(), attribute, Texts.quote(owner.string(attribute)), count));
        }
        return numbers;
    }

    /** Returns a group with as many numbers as stand in for it if it is absent. */
    static double[] or(Element owner, String attribute, double... absent) throws AssetException {
        return owner.has(attribute) ? exactly(absent.length, owner, attribute) : absent;
    }

    /** Returns one number that must be there. */
    static double one(Element owner, String attribute) throws AssetException {
        require(owner, attribute);
        return owner.number(attribute, 0);
    }

    /** Returns a child with {@code x}, {@code y}, {@code w} and {@code h} that must be there. */
    static Rect box(Element owner, String key) throws AssetException {
        if (!owner.hasChild(key)) {
            throw owner.error("the " + owner.title() + " has no " + key + " rectangle");
        }
        Element box = owner.child(key);
        return Rect.of(one(box, "x"), one(box, "y"), one(box, "w"), one(box, "h"));
    }

    private static boolean isSeparator(char c) {
        return switch (c) {
            case ' ', '\t', '\r', '\n', ',', '{', '}', '[', ']' -> true;
            default -> false;
        };
    }

    private static void require(Element owner, String attribute) throws AssetException {
        if (!owner.has(attribute)) {
            throw owner.error("the " + owner.title() + " has no " + attribute);
        }
    }
}
