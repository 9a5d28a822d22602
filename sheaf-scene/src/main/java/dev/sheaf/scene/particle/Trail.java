package dev.sheaf.scene.particle;

import dev.sheaf.scene.internal.Extent;

/**
 * Bounds an emitter's particles from where it has lately been, without looking at any of them. It keeps two boxes, each
 * for at least the longest life, so it forgets a place within two lives.
 */
final class Trail {
    /** Covers the rounding of positions to floats. */
    private static final double SLACK = 0.01;

    private final Extent centres;
    private final double centresRadius;
    private final double spriteRadius;
    private final double longestLife;

    private final Extent older = new Extent();
    private final Extent recent = new Extent();
    private double recentSince;

    /** Takes a box, in the emitter's coordinates, that no particle's centre leaves. */
    Trail(Emitter emitter, Extent centres) {
        this.centres = centres;
        centresRadius = centres.radius();
        Spread endSize = emitter.endSize() == null ? emitter.startSize() : emitter.endSize();
        double width = Math.max(0, Math.max(emitter.startSize().max(), endSize.max()));
        spriteRadius = width * Math.hypot(1, emitter.aspect()) / 2 + SLACK * (1 + centresRadius / 100);
        longestLife = emitter.life().max();
    }

    /** Forgets every place but one. */
    void reset(Pose pose, double time) {
        older.clear();
        recent.clear();
        recentSince = time;
        add(pose);
    }

    /** Notes a move that began at a time. */
    void extend(Pose from, Pose to, double start) {
        if (start - recentSince >= longestLife) {
            older.clear();
            older.add(recent);
            recent.clear();
            recentSince = start;
        }
        if (from.hasAxesOf(to)) {
            add(from);
            add(to);
        } else {
            double reach = (centresRadius + spriteRadius) * Math.max(from.greatestScale(), to.greatestScale());
            recent.addAround(from.x, from.y, reach, reach);
            recent.addAround(to.x, to.y, reach, reach);
        }
    }

    void addTo(Extent bounds) {
        bounds.add(older);
        bounds.add(recent);
    }

    private void add(Pose pose) {
        double margin = spriteRadius * pose.greatestScale();
        double x = (centres.left + centres.right) / 2;
        double y = (centres.top + centres.bottom) / 2;
        double halfWidth = centres.right - x;
        double halfHeight = centres.bottom - y;
        recent.addAround(
                pose.x + pose.alongX(x, y),
                pose.y + pose.alongY(x, y),
                Math.abs(pose.a) * halfWidth + Math.abs(pose.c) * halfHeight + margin,
                Math.abs(pose.b) * halfWidth + Math.abs(pose.d) * halfHeight + margin);
    }
}
