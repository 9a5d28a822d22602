package dev.sheaf.scene.sprite;

import dev.sheaf.Canvas;
import dev.sheaf.Color;
import dev.sheaf.Mesh;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.Sampling;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A frame cut to a polygon, and drawn as a mesh, which shares a draw call with the sprites around it. */
final class Cutout implements Shape {
    /** A mesh takes its tint from its vertices. Frames are shared between threads, so each thread fills in its own. */
    private static final class Scratch {
        final Mesh mesh = Mesh.triangles();
        int[] colors = new int[0];
    }

    /** The mesh that a list takes. */
    private record Listed(Mesh mesh, Rect bounds) {}

    private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

    private final Packing packing;
    private final float[] vertices;
    private final float[] texCoords;
    private final int[] triangles;

    /** A sheet may have thousands of frames, so it is made on demand. */
    private volatile @Nullable Listed listed;

    Cutout(Packing packing, float[] vertices, int[] triangles) {
        this.packing = packing;
        this.vertices = vertices.clone();
        this.triangles = triangles.clone();
        this.texCoords = new float[vertices.length];
        check();
        for (int at = 0; at < vertices.length; at += 2) {
            Point texel = packing.onRegion(vertices[at], vertices[at + 1]);
            texCoords[at] = (float) (texel.x() / packing.region().width());
            texCoords[at + 1] = (float) (texel.y() / packing.region().height());
        }
    }

    float[] corners() {
        float[] corners = new float[2 * triangles.length];
        for (int at = 0; at < corners.length; at++) {
            corners[at] = vertices[2 * triangles[at / 2] + at % 2];
        }
        return corners;
    }

    @Override
    public void draw(Canvas canvas, double x, double y, double width, double height, int tint, Paint paint) {
        Scratch scratch = SCRATCH.get();
        int count = vertices.length / 2;
        if (scratch.colors.length < count) {
            scratch.colors = new int[count];
        }
        Arrays.fill(scratch.colors, 0, count, Color.premultiply(tint));
        Mesh mesh = scratch.mesh.positions(vertices).texCoords(texCoords).indices(triangles);
        mesh.colors(scratch.colors).limit(count, triangles.length).texture(packing.region());
        canvas.save();
        try {
            canvas.concat(width / packing.width(), 0, 0, height / packing.height(), x, y);
            canvas.draw(mesh, paint);
        } finally {
            canvas.restore();
            // Or the thread would keep the whole page alive.
            mesh.texture(null);
        }
    }

    @Override
    public int quads() {
        return QuadList.entriesFor(listed().mesh, Sampling.LINEAR);
    }

    @Override
    public void write(
            QuadList list, int first, double x, double y, double width, double height, int tint, Paint paint) {
        Rect box = listed().bounds;
        double across = width / packing.width();
        double down = height / packing.height();
        list.setMesh(
                first,
                listed().mesh,
                x + across * box.left(),
                y + down * box.top(),
                across * box.width(),
                down * box.height(),
                tint,
                paint);
    }

    private Listed listed() {
        Listed known = listed;
        if (known == null) {
            Mesh mesh = Mesh.triangles(vertices).texCoords(texCoords).indices(triangles);
            known = new Listed(mesh.texture(packing.region()).copy(), mesh.bounds());
            listed = known;
        }
        return known;
    }

    private void check() {
        if (vertices.length % 2 != 0 || triangles.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "A polygon takes 2 numbers for a vertex and 3 for a triangle, but got %d and %d in all"
                            .formatted(vertices.length, triangles.length));
        }
        for (int index : triangles) {
            if (index < 0 || index >= vertices.length / 2) {
                throw new IllegalArgumentException(
                        "A triangle uses vertex %d of a polygon that has %d".formatted(index, vertices.length / 2));
            }
        }
        for (int at = 0; at < vertices.length; at += 2) {
            float x = vertices[at];
            float y = vertices[at + 1];
            if (!(x >= 0 && y >= 0 && x <= packing.width() && y <= packing.height())) {
                throw new IllegalArgumentException("A polygon's vertex (%s, %s) is not inside its frame of %s x %s"
                        .formatted(x, y, packing.width(), packing.height()));
            }
        }
    }
}
