package dev.sheaf.assets.internal;

import dev.sheaf.assets.Asset;
import dev.sheaf.assets.AssetException;
import dev.sheaf.assets.internal.Attributes.Items;
import dev.sheaf.assets.internal.Attributes.Literal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One element of XML, or one object of JSON. The readers of its attributes check what they return, and take an empty value for an
 * absent one. A loader may edit the tree, to give two syntaxes of one format the same shape.
 */
public final class Element {
    /** The greatest size of any number: far beyond real files, and small enough for exact arithmetic on doubles. */
    public static final int MAX_NUMBER = 1 << 24;

    /** The line of an element in a binary file. */
    static final int NO_LINE = 0;

    /** What a decoder puts in place of bytes that are not in its encoding. */
    private static final String UNDECODED = "\uFFFD";

    private static final Map<String, Boolean> TRUTHS = Map.of("0", false, "1", true, "false", false, "true", true);

    private final Asset file;
    private final int line;
    private String name;
    private @Nullable String ownName;
    private @Nullable Attributes attributes;
    private List<Element> children = List.of();
    private String text = "";

    Element(Asset file, int line, String name) {
        this.file = file;
        this.line = line;
        this.name = name;
    }

    /** Returns the file that holds this element. */
    public Asset file() {
        return file;
    }

    /** Returns the tag. */
    public String name() {
        return name;
    }

    /** Returns what messages call it. */
    public String title() {
        return ownName == null ? name : Texts.quote(ownName) + " " + name;
    }

    /** Returns the characters of an XML element that has no children, as they were written. */
    public String text() {
        return text;
    }

    /** Returns the children in order. */
    public List<Element> children() {
        return List.copyOf(children);
    }

    /** Returns the children with a tag, in order. */
    public List<Element> children(String tag) {
        return hasChild(tag)
                ? children.stream().filter(child -> child.name.equals(tag)).toList()
                : List.of();
    }

    /** Returns the first child with a tag, or an empty element at this place, whose attributes are all absent. */
    public Element child(String tag) {
        int at = indexOf(tag);
        return at < 0 ? blank(tag) : children.get(at);
    }

    /** Returns whether there is a child with a tag. */
    public boolean hasChild(String tag) {
        return indexOf(tag) >= 0;
    }

    /** Returns the names of the attributes, in order, including those with an empty value. */
    public List<String> attributes() {
        return attributes == null ? List.of() : attributes.names();
    }

    /** Returns whether an attribute has a value. */
    public boolean has(String attribute) {
        return !string(attribute).isBlank();
    }

    /** Returns an attribute as it was written, or an empty string. */
    public String string(String attribute) {
        Object value = value(attribute);
        return value instanceof Literal literal
                ? literal.text()
                : value instanceof Items items ? items.text() : (String) value;
    }

    /** Returns whether an attribute was a number or a truth value in JSON, and not a string. */
    public boolean isLiteral(String attribute) {
        return value(attribute) instanceof Literal;
    }

    /** Returns whether an attribute was a list in JSON, of scalars, of objects or of nothing. */
    public boolean isList(String attribute) {
        return value(attribute) instanceof Items;
    }

    /** Returns the strings in a list, which may have commas of their own. */
    public List<String> strings(String attribute) {
        return value(attribute) instanceof Items items ? items.strings() : List.of();
    }

    /** Returns a number no larger than {@link #MAX_NUMBER}. */
    public double number(String attribute, double absent) throws AssetException {
        String text = string(attribute);
        return text.isBlank() ? absent : number(attribute, text);
    }

    /** Returns such a number from a part of an attribute's value. */
    public double number(String attribute, String part) throws AssetException {
        return parse(attribute, part, -MAX_NUMBER, MAX_NUMBER, false);
    }

    /** Returns a whole number no larger than {@link #MAX_NUMBER}. */
    public int integer(String attribute, int absent) throws AssetException {
        return has(attribute) ? atLeast(attribute, -MAX_NUMBER) : absent;
    }

    /** Returns a whole number that must be there. */
    public int atLeast(String attribute, int least) throws AssetException {
        return (int) parse(attribute, string(attribute), least, MAX_NUMBER, true);
    }

    /** Returns a whole number that is not negative, or 0. */
    public int count(String attribute) throws AssetException {
        return has(attribute) ? atLeast(attribute, 0) : 0;
    }

    /** Returns a number of 32 bits, or 0. Some tools write them with a sign. */
    public int bits(String attribute) throws AssetException {
        String text = string(attribute);
        return text.isBlank() ? 0 : (int) (long) parse(attribute, text, Integer.MIN_VALUE, 0xFFFF_FFFFL, true);
    }

    /** Returns a truth value. */
    public boolean flag(String attribute, boolean absent) throws AssetException {
        return choice(attribute, TRUTHS, absent);
    }

    /** Returns a colour as ARGB. It is written {@code #RRGGBB} or {@code #AARRGGBB}, with or without the sign. */
    public int color(String attribute, int absent) throws AssetException {
        if (!has(attribute)) {
            return absent;
        }
        return Texts.argb(string(attribute))
                .orElseThrow(() -> invalid(attribute, string(attribute), "a colour, #RRGGBB or #AARRGGBB"));
    }

    /** Returns what an attribute's word stands for. */
    public <T> T choice(String attribute, Map<String, T> meanings, T absent) throws AssetException {
        T meaning = has(attribute) ? meanings.get(string(attribute).strip()) : absent;
        if (meaning == null) {
            throw invalid(
                    attribute, string(attribute), "one of " + String.join(", ", new TreeSet<>(meanings.keySet())));
        }
        return meaning;
    }

    /**
     * Returns the file that an attribute names, relative to the element's own file, once it is known to be there.
     *
     * @param kind says in a message what the file is, such as {@code image}
     */
    public Asset reference(String attribute, String kind) throws AssetException {
        if (string(attribute).contains(UNDECODED)) {
            throw error("the name of the %s %s is not UTF-8; save this file as UTF-8, or use a name without accents"
                    .formatted(kind, Texts.quote(string(attribute))));
        }
        Asset target;
        try {
            target = file.resolve(string(attribute));
        } catch (AssetException e) {
            throw error("the " + kind + " " + e.problem(), e);
        }
        try {
            target.open().close();
        } catch (IOException e) {
            throw error("cannot read the " + kind + " " + e.getMessage(), e);
        }
        return target;
    }

    /** Returns the exception for a problem with this element. */
    public AssetException error(String problem) {
        return error(problem, null);
    }

    /** Returns the exception for a problem with this element that another exception revealed. */
    public AssetException error(String problem, @Nullable Throwable cause) {
        return new AssetException(line == NO_LINE ? file.toString() : file + ":" + line, problem, cause);
    }

    /** Returns a new element at this place, which is in no tree. */
    public Element blank(String tag) {
        return new Element(file, line, tag);
    }

    /** Changes the tag. */
    public void rename(String tag) {
        name = tag;
    }

    /** Changes the tag, and has messages put a name of the element's own before it. */
    public void describe(String ownName, String tag) {
        this.ownName = ownName;
        name = tag;
    }

    /** Sets an attribute. */
    public void set(String attribute, String value) {
        put(attribute, value);
    }

    /** Sets an attribute to any of the values that {@link Attributes} holds. */
    void put(String attribute, Object value) {
        attributes = attributes == null ? new Attributes() : attributes;
        attributes.set(attribute, value);
    }

    /** Replaces the text. */
    public void setText(String text) {
        this.text = text;
    }

    /** Appends a child. */
    public void add(Element child) {
        children = children.isEmpty() ? new ArrayList<>(2) : children;
        children.add(child);
    }

    /** Removes the children with a tag, and returns them. */
    public List<Element> take(String tag) {
        List<Element> taken = children(tag);
        if (!taken.isEmpty()) {
            children.removeIf(child -> child.name.equals(tag));
        }
        return taken;
    }

    private int indexOf(String tag) {
        for (int at = 0; at < children.size(); at++) {
            if (children.get(at).name.equals(tag)) {
                return at;
            }
        }
        return -1;
    }

    private Object value(String attribute) {
        return attributes == null ? "" : attributes.get(attribute);
    }

    private double parse(String attribute, String text, long least, long greatest, boolean whole)
            throws AssetException {
        if (text.isBlank()) {
            throw error("the " + title() + " has no " + attribute);
        }
        double number = Texts.decimal(text);
        if (number >= least && number <= greatest && (!whole || number == Math.rint(number))) {
            return number;
        }
        throw invalid(attribute, text, (whole ? "a whole number" : "a number") + " from " + least + " to " + greatest);
    }

    private AssetException invalid(String attribute, String value, String expected) {
        return error("the " + title() + "'s " + attribute + " is " + Texts.quote(value) + ", but must be " + expected);
    }
}
