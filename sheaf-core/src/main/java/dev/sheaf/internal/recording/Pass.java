package dev.sheaf.internal.recording;

import dev.sheaf.Stencil;
import java.util.ArrayList;
import java.util.List;

/**
 * What is drawn on one surface: the picture, a layer's content, or a step of a layer's effects. Other passes sample a
 * surface as a region, and that is all that orders them.
 */
public final class Pass {
    /** The number of the pass that draws the picture itself. */
    public static final int ROOT = 0;

    public static final int NONE = -1;

    /** The whole pixels of the surface. They are the picture's, times the scale. */
    public final Box bounds = new Box();

    public double scaleX;
    public double scaleY;

    /** How far from a pixel of the picture, in its pixels, a pixel of this surface can be and still affect it. */
    public double reach;

    /** The pass whose pixels so far this one is a copy of, in place of having records; or {@link #NONE}. */
    public int copyOf;

    final int number;
    private final List<Section> sections = new ArrayList<>(1);
    private int sectionCount;
    int occluders;
    double opaqueArea;

    /** The latest role that a program has given to its draws. */
    private Stencil role = Stencil.NONE;

    Pass(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }

    public int sectionCount() {
        return sectionCount;
    }

    public Section section(int index) {
        return sections.get(index);
    }

    /** Tells whether it lies in the picture's plane, as all do but for a layer in perspective and what is in that. */
    public boolean liesOnPicture() {
        return Double.isFinite(reach);
    }

    /** Returns how many {@link Occluders} it has. */
    public int occluders() {
        return occluders;
    }

    /** Returns about how many pixels of those lie beneath others, at the least, since they add up to more than it has. */
    public double opaqueOverlap() {
        return opaqueArea - bounds.area();
    }

    /** Notes a role for later draws, and refuses one that would read depths as planes, or planes as depths. */
    public void useStencil(Stencil next) {
        if (next.equals(Stencil.NONE)) {
            return;
        }
        if (!role.equals(Stencil.NONE) && role.usesPlanes() != next.usesPlanes()) {
            throw new IllegalStateException(
                    "The stencil of a picture or a layer holds either depths or planes, but %s follows %s"
                            .formatted(next, role));
        }
        role = next;
    }

    /** Finds the pixels of the surface that a view of the picture needs, of which there is at least one. */
    public void readNeeded(Box view, Box needed) {
        needed.set(view);
        if (number != ROOT) {
            needed.grow(reach, reach);
            needed.scale(scaleX, scaleY);
            needed.roundOut();
            needed.intersect(bounds);
            if (needed.isEmpty()) {
                needed.set(bounds.left, bounds.top, bounds.left + 1, bounds.top + 1);
            }
        }
    }

    void reset() {
        bounds.set(0, 0, 0, 0);
        scaleX = 1;
        scaleY = 1;
        reach = 0;
        copyOf = NONE;
        role = Stencil.NONE;
        dropSections();
    }

    void dropSections() {
        sectionCount = 0;
        occluders = 0;
        opaqueArea = 0;
    }

    void dropLastSection() {
        sectionCount--;
    }

    Section addSection() {
        if (sectionCount == sections.size()) {
            sections.add(new Section());
        }
        return sections.get(sectionCount++);
    }

    void set(Pass other) {
        bounds.set(other.bounds);
        scaleX = other.scaleX;
        scaleY = other.scaleY;
        reach = other.reach;
        copyOf = other.copyOf;
        role = other.role;
        dropSections();
        occluders = other.occluders;
        opaqueArea = other.opaqueArea;
        for (int i = 0; i < other.sectionCount; i++) {
            addSection().set(other.section(i));
        }
    }
}
