package dev.sheaf.assets.internal;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A BMFont in any of its forms, with an element for each line of the text form. Characters and kerning pairs may be read anew
 * each time that they are asked for: kept as a tree, a million of them took the collector longer than all the rest of the load.
 *
 * @param font has the other lines as its children
 */
public record FontEntries(Element font, List<Element> characters, List<Element> pairs) {
    /** Returns a list that reads an element whenever it is asked for one. */
    static List<Element> lazy(int count, IntFunction<Element> read) {
        return new AbstractList<>() {
            @Override
            public Element get(int index) {
                return read.apply(index);
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
