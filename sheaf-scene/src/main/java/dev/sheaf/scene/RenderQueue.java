package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.GpuCode;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.QuadList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The commands of one view. A {@link ContentNode} adds its own, each of which takes the node's transform, tint, clips and
 * global Z. They are drawn later, in order of that Z, and share draw calls by themselves. What they refer to is read then.
 */
public final class RenderQueue {
    /** Up to this many nested boxes are made again after each jump in the order. */
    private static final int CHEAP_DEPTH = 8;

    final View view = new View();

    private final List<Command> commands = new ArrayList<>();
    private int count;
    private final List<ClipLink> links = new ArrayList<>();
    private int linkCount;

    /** Whether the commands are out of order as they are, and their order if so. */
    private boolean jumps;

    private final ZOrder order = new ZOrder();
    private boolean costlyClips;

    /** The node whose commands are being added. */
    private Visit source = new Visit();

    RenderQueue() {}

    /** Adds the quads of a list. */
    public void add(QuadList list, Paint paint) {
        add(list, 0, list.size(), paint);
    }

    /** Adds a range of a list, as {@link dev.sheaf.Canvas#draw(QuadList, int, int, int, Paint)} draws one. */
    public void add(QuadList list, int from, int to, Paint paint) {
        Objects.checkFromToIndex(from, to, list.size());
        requireNonNull(paint);
        Command command = next();
        command.list = list;
        command.from = from;
        command.to = to;
        command.paint = paint;
    }

    public void add(Mesh mesh, Paint paint) {
        requireNonNull(mesh);
        requireNonNull(paint);
        Command command = next();
        command.mesh = mesh;
        command.paint = paint;
    }

    /** Adds anything that a canvas can draw. Keep the painter in a field, so that a frame allocates nothing. */
    public void add(Painter painter) {
        requireNonNull(painter);
        next().painter = painter;
    }

    /** Adds your own OpenGL or Vulkan calls, as {@link dev.sheaf.Canvas#run} runs them. The tint is not applied to them. */
    public void addCustom(GpuCode code) {
        requireNonNull(code);
        next().code = code;
    }

    void setSource(Visit visit) {
        source = visit;
    }

    /** Adds a command that is as yet only a place in the order. */
    Command next() {
        if (count == commands.size()) {
            commands.add(new Command());
        }
        jumps |= count > 0 && source.globalZ < commands.get(count - 1).globalZ;
        Command command = commands.get(count++);
        command.matrix.set(source.matrix);
        command.tint = source.tint;
        command.globalZ = source.globalZ;
        command.clip = source.clip;
        command.node = source.node;
        return command;
    }

    ClipLink link(ClipNode node, Affine matrix, @Nullable ClipLink parent) {
        if (linkCount == links.size()) {
            links.add(new ClipLink());
        }
        ClipLink link = links.get(linkCount++);
        link.node = node;
        link.matrix.set(matrix);
        link.parent = parent;
        link.depth = parent == null ? 1 : parent.depth + 1;
        costlyClips |= !node.isBox() || link.depth > CHEAP_DEPTH;
        return link;
    }

    /** Orders the commands by their global Z. Ties keep the order in which they were added. */
    void sort() {
        if (jumps) {
            order.sort(commands, count);
        }
    }

    /** Tells whether sorting may have split the commands of a clip that is better not made twice. */
    boolean jumpsBetweenCostlyClips() {
        return jumps && costlyClips;
    }

    int size() {
        return count;
    }

    /** Returns a command by its place once sorted. */
    Command get(int index) {
        return commands.get(jumps ? order.indexAt(index) : index);
    }

    /** Empties the queue, and lets go of the nodes. */
    void clear() {
        while (count > 0) {
            commands.get(--count).forget();
        }
        while (linkCount > 0) {
            links.get(--linkCount).forget();
        }
        jumps = false;
        costlyClips = false;
    }
}
