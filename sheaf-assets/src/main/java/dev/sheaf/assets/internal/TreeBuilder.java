package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Grows a tree for any of the parsers, and holds it to the limits. */
final class TreeBuilder {
    private static final int MAX_DEPTH = 100;
    private static final int MAX_ELEMENTS = 2_000_000;

    private final Asset file;
    private final Element top;
    private final Deque<Element> open = new ArrayDeque<>();
    private final Object[] recent = new Object[1024];
    private int count;

    TreeBuilder(Asset file) {
        this.file = file;
        top = new Element(file, 1, "");
        open.push(top);
    }

    Element open(String name, int line) throws AssetException {
        Element element = new Element(file, line, name);
        if (open.size() > MAX_DEPTH) {
            throw element.error("elements are nested deeper than the limit of " + MAX_DEPTH);
        }
        count(1, line);
        current().add(element);
        open.push(element);
        return element;
    }

    /** Holds elements to the limit, which need not be in the tree. */
    void count(int more, int line) throws AssetException {
        count += more;
        if (count > MAX_ELEMENTS) {
            throw new Element(file, line, "").error("the file has more elements than the limit of " + MAX_ELEMENTS);
        }
    }

    /** Returns an equal name or value that was met lately, or else this one. Most recur, and one object serves for all. */
    @SuppressWarnings("unchecked") // Equal values here are of one class.
    <T> T shared(T value) {
        int slot = value.hashCode() & (recent.length - 1);
        if (!value.equals(recent[slot])) {
            recent[slot] = value;
        }
        return (T) recent[slot];
    }

    Element current() {
        return open.element();
    }

    void close() {
        open.pop();
    }

    Element root() {
        return top.children().get(0);
    }
}
