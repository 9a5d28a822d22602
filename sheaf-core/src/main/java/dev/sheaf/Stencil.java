package dev.sheaf;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a draw does with the stencil, which holds eight bits for each pixel and starts out as zero. The canvas's clips use
 * it by themselves; these roles are for code that manages its own masks, through {@link Batch#setStencil}.
 *
 * <p>The bits are either a depth, which counts the masks that a pixel lies in, or eight {@linkplain StencilPlanes planes},
 * one for each mask. A mask changes no colour. It takes the pixels that it covers by half or more, whatever its paint.
 * So an image takes its whole rectangle, and a layer one that holds all its content. {@link Canvas#clear} zeroes the stencil.
 */
public final class Stencil {
    public static final int MAX_DEPTH = 255;

    private static final int VALUES = MAX_DEPTH + 1;

    /** Every stencil there is, by its code, so that choosing one allocates nothing and they compare by identity. */
    private static final List<Stencil> ALL = Stream.of(Role.values())
            .flatMap(role -> IntStream.range(0, VALUES).mapToObj(value -> new Stencil(role, value)))
            .toList();

    /** The draw ignores the stencil. */
    public static final Stencil NONE = of(Role.NONE, 0);

    /** The ways to use the stencil. */
    public enum Role {
        NONE,
        /** Draws where the depth is the reference. */
        CONTENT,
        /** A mask that adds one where the depth is the reference, so triangles that overlap count once. */
        NARROW,
        /** A mask that takes one away where the depth is the reference. */
        WIDEN,
        /** A mask that sets the reference's bit. */
        MARK_PLANE,
        /** Draws where all of the reference's bits are set. */
        WITHIN_PLANES
    }

    private final Role role;
    private final int reference;

    private Stencil(Role role, int reference) {
        this.role = role;
        this.reference = reference;
    }

    /** Returns the role of content inside this many masks. */
    public static Stencil content(int depth) {
        return of(Role.CONTENT, checkDepth("Content", depth, 0, MAX_DEPTH));
    }

    /** Returns the role of a mask inside this many others. Its content is one deeper. */
    public static Stencil narrow(int depth) {
        return of(Role.NARROW, checkDepth("A mask that narrows", depth, 0, MAX_DEPTH - 1));
    }

    /** Returns the role of a mask that undoes a narrowing, from the depth of that one's content. */
    public static Stencil widen(int depth) {
        return of(Role.WIDEN, checkDepth("A mask that widens", depth, 1, MAX_DEPTH));
    }

    /** Returns the role of the mask that owns a plane, from 0 to 7. */
    public static Stencil markPlane(int plane) {
        if (plane < 0 || plane >= StencilPlanes.COUNT) {
            throw new IllegalArgumentException("The stencil's planes run from 0 to 7, but got " + plane);
        }
        return of(Role.MARK_PLANE, 1 << plane);
    }

    /** Returns the role of content inside several masks, given as {@code 1 << plane} for each. */
    public static Stencil withinPlanes(int bits) {
        if (bits < 0 || bits >= VALUES) {
            throw new IllegalArgumentException("The stencil's planes are the bits of 0 to 255, but got " + bits);
        }
        return of(Role.WITHIN_PLANES, bits);
    }

    public Role role() {
        return role;
    }

    /** Returns the depth that it tests, or its planes as bits. */
    public int reference() {
        return reference;
    }

    /** Tells whether it changes the stencil, and no colour. */
    public boolean isMask() {
        return role == Role.NARROW || role == Role.WIDEN || role == Role.MARK_PLANE;
    }

    public boolean usesPlanes() {
        return role == Role.MARK_PLANE || role == Role.WITHIN_PLANES;
    }

    /** Returns the greatest depth that it tests or leaves, which is zero for planes. */
    public int depth() {
        return usesPlanes() ? 0 : reference + (role == Role.NARROW ? 1 : 0);
    }

    /** Returns a number that no other stencil has. */
    int code() {
        return code(role, reference);
    }

    @Override
    public String toString() {
        return role == Role.NONE ? role.name() : role + "(" + reference + ")";
    }

    private static Stencil of(Role role, int reference) {
        return ALL.get(code(role, reference));
    }

    @SuppressWarnings("EnumOrdinal") // the order in which ALL is made
    private static int code(Role role, int reference) {
        return role.ordinal() * VALUES + reference;
    }

    private static int checkDepth(String what, int depth, int least, int most) {
        if (depth < least || depth > most) {
            throw new IllegalArgumentException(
                    "%s needs a stencil depth from %d to %d, but got %d. The stencil counts %d levels; a canvas's clips nest without limit."
                            .formatted(what, least, most, depth, MAX_DEPTH));
        }
        return depth;
    }
}
