package dev.sheaf.cli.svg;

import java.util.ArrayList;
import java.util.List;

/** Cuts CSS into its statements, so that a fault in one loses no other. Batik's parser would lose the rest. */
final class CssText {
    private CssText() {}

    /**
     * A declaration or a rule, with no comments.
     *
     * @param head all of it, or what comes before its braces
     * @param block what is between its braces, if it has any
     */
    record Statement(String head, String block) {}

    static List<Statement> statements(String text) {
        List<Statement> statements = new ArrayList<>();
        StringBuilder head = new StringBuilder();
        StringBuilder block = new StringBuilder();
        int braces = 0;
        int brackets = 0;
        int next = 0;
        while (next < text.length()) {
            int start = next;
            next = endOfToken(text, start);
            char c = text.charAt(start);
            brackets = Math.max(0, brackets + (c == '(' ? 1 : c == ')' ? -1 : 0));
            boolean ends = braces == 0 ? c == ';' && brackets == 0 : c == '}' && --braces == 0;
            if (ends) {
                statements.add(new Statement(head.toString().strip(), block.toString()));
                head.setLength(0);
                block.setLength(0);
                brackets = 0;
            } else if (!text.startsWith("/*", start) && (c != '{' || braces++ > 0)) {
                (braces == 0 ? head : block).append(text, start, next);
            }
        }
        statements.add(new Statement(head.toString().strip(), block.toString()));
        return statements;
    }

    /** A comment or a string is one token, and so is any other character. */
    private static int endOfToken(String text, int start) {
        char first = text.charAt(start);
        if (text.startsWith("/*", start)) {
            int end = text.indexOf("*/", start + 2);
            return end < 0 ? text.length() : end + 2;
        }
        int next = start + 1;
        if (first == '"' || first == '\'') {
            while (next < text.length() && text.charAt(next) != first && text.charAt(next) != '\n') {
                next += text.charAt(next) == '\\' ? 2 : 1;
            }
            next++;
        }
        return Math.min(next, text.length());
    }
}
