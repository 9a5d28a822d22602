package dev.sheaf.scene;

import static java.util.Objects.requireNonNull;

import dev.sheaf.Color;
import java.util.ArrayList;
import java.util.List;

/**
 * The groups of a scene that have targets of their own. They are drawn before the picture and apart from its walk, which
 * would skip one under a clip that is out of sight, and repeat one in a parallax layer.
 */
final class TargetGroups {
    private final List<GroupNode> groups = new ArrayList<>();

    /** A copy, since a drawing may change the other. */
    private final List<GroupNode> due = new ArrayList<>();

    void add(GroupNode group) {
        groups.add(group);
    }

    void remove(GroupNode group) {
        groups.remove(group);
    }

    /** Draws those that are visible, each after any within it, whose images it may show. */
    void draw(Player player) {
        for (int i = 1; i < groups.size(); i++) {
            if (compare(groups.get(i - 1), groups.get(i)) > 0) {
                groups.sort(TargetGroups::compare);
            }
        }
        for (int i = 0; i < groups.size(); i++) {
            due.add(groups.get(i));
        }
        try {
            for (int i = 0; i < due.size(); i++) {
                draw(due.get(i), player);
            }
        } finally {
            due.clear();
        }
    }

    private static void draw(GroupNode group, Player player) {
        int tint = Color.WHITE;
        for (Node each = group; each != null; each = each.parent) {
            if (!each.isVisible()) {
                return;
            }
            tint = each.tinted(tint);
        }
        player.drawOnTarget(group, tint);
    }

    private static int compare(Node first, Node second) {
        int deeper = depth(first) - depth(second);
        Node one = ancestor(first, deeper);
        Node other = ancestor(second, -deeper);
        if (one == other) {
            return -deeper;
        }
        while (one.parent != other.parent) {
            one = ancestor(one, 1);
            other = ancestor(other, 1);
        }
        return Children.ORDER.compare(one, other);
    }

    private static int depth(Node node) {
        int depth = 0;
        for (Node each = node.parent; each != null; each = each.parent) {
            depth++;
        }
        return depth;
    }

    private static Node ancestor(Node node, int steps) {
        Node each = node;
        for (int i = 0; i < steps; i++) {
            each = requireNonNull(each.parent);
        }
        return each;
    }
}
