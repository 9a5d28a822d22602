package dev.sheaf.scene3d;

import static java.util.Objects.requireNonNull;

import dev.sheaf.gpu.DeviceFrame;
import dev.sheaf.gpu.Optimization;
import dev.sheaf.gpu.device.Resource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A scene as one renderer holds it. It never refers to the scene or its nodes, so it is closed when they have gone. */
final class SceneCopy implements Resource {
    final List<Page> pages = new ArrayList<>();
    final BlendOrder blendOrder = new BlendOrder();

    private final SharedResources shared;
    private final ChangedSlots changes;

    /** By their ids. */
    private final List<@Nullable ResidentGroup> groups = new ArrayList<>();

    private final List<Look> textured = new ArrayList<>();
    private long layoutVersion = -1;
    private double widestLine;
    private boolean onlyOpaqueTriangles;
    private boolean anyReceives;

    // The frame of the latest draw, and the edits before that draw.
    private long drawnFrame = -1;
    private long drawnEdits;

    SceneCopy(DeviceFrame frame, Scene3D scene) {
        shared = SharedResources.of(frame);
        shared.sceneCame();
        changes = scene.table.follow();
    }

    ResidentGroup resident(Group group) {
        return requireNonNull(groups.get(group.id));
    }

    /** Returns the width of the widest line or point, by which it can show beyond its box. */
    double widestLine() {
        return widestLine;
    }

    boolean hasOnlyOpaqueTriangles() {
        return onlyOpaqueTriangles;
    }

    boolean anyReceivesShadows() {
        return anyReceives;
    }

    /** Refuses a draw that was meant to show other nodes than the one before it in its frame, since both show the latest. */
    void checkSameNodes(long frame, long edits) {
        if (frame == drawnFrame && edits != drawnEdits) {
            throw new IllegalStateException(
                    "The nodes of a Scene3D changed between two of its draws in one frame. Make the change before both,"
                            + " or render the first view on a Target of its own and draw that target's image");
        }
        drawnFrame = frame;
        drawnEdits = edits;
    }

    /** Catches up with a table that has settled. */
    void update(DeviceFrame frame, InstanceTable table, InstanceUploader uploader) {
        resizePages(frame, table);
        if (layoutVersion != table.groups.version()) {
            followGroups(frame, table.groups);
            pages.forEach(page -> page.layOut(frame, groups));
            layoutVersion = table.groups.version();
        }
        for (int i = 0; i < textured.size(); i++) {
            textured.get(i).refresh(frame);
        }
        if (!frame.uses(Optimization.RETAIN)) {
            changes.addBelow(table.size());
        }
        uploader.upload(frame, shared.pipelines.scatter(), table, changes, pages);
    }

    @Override
    public void close() {
        changes.abandon();
        pages.forEach(Page::close);
        groups.stream().filter(Objects::nonNull).forEach(group -> group.release(shared));
        shared.sceneWent();
    }

    private void resizePages(DeviceFrame frame, InstanceTable table) {
        int count = (table.size() + table.pageSlots - 1) / table.pageSlots;
        while (pages.size() > count) {
            pages.remove(pages.size() - 1).close();
        }
        for (int number = 0; number < count; number++) {
            if (number == pages.size()) {
                pages.add(new Page(number));
                layoutVersion = -1;
            }
            pages.get(number)
                    .resize(frame, Math.min(table.pageSlots, table.size() - number * table.pageSlots), table.pageSlots);
        }
    }

    private void followGroups(DeviceFrame frame, Groups current) {
        groups.addAll(Collections.nCopies(Math.max(0, current.limit() - groups.size()), null));
        textured.clear();
        widestLine = 0;
        onlyOpaqueTriangles = true;
        anyReceives = false;
        for (int id = 0; id < groups.size(); id++) {
            Group group = id < current.limit() ? current.get(id) : null;
            ResidentGroup old = groups.get(id);
            if (old == null || old.group != group) {
                groups.set(id, group == null ? null : new ResidentGroup(frame, shared, group));
                if (old != null) {
                    old.release(shared);
                }
            }
            if (group != null) {
                survey(resident(group));
            }
        }
        groups.subList(current.limit(), groups.size()).clear();
    }

    private void survey(ResidentGroup resident) {
        if (resident.look.has(MeshShaders.TEXTURED | MeshShaders.GLOWING)) {
            textured.add(resident.look);
        }
        if (resident.look.has(MeshShaders.STROKED)) {
            widestLine = Math.max(widestLine, resident.group.part.material().lineWidth());
        }
        onlyOpaqueTriangles &= !resident.look.has(MeshShaders.STROKED | MeshShaders.BLENDED);
        anyReceives |= resident.look.has(MeshShaders.SHADOWED);
    }
}
