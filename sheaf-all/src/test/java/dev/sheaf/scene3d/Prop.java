package dev.sheaf.scene3d;

import dev.sheaf.Color;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A shape that is known both as a mesh and by its formula. In its own coordinates it spans from -1 to 1. */
record Prop(Prop.Form form, Matrix4dc toScene, Material3D material, int tint, boolean casts, boolean receives) {
    enum Form {
        BOX(Mesh3D.box(2, 2, 2)),
        BALL(Mesh3D.sphere(1, 96)),
        SHEET(Mesh3D.plane(2, 2)),
        /** A sheet that has no normals. */
        BARE_SHEET(Mesh3D.triangles(-1, 0, -1, 1, 0, -1, -1, 0, 1, 1, 0, 1)
                .indices(0, 2, 1, 1, 2, 3)
                .build());

        @SuppressWarnings("ImmutableEnumChecker")
        final Mesh3D mesh;

        Form(Mesh3D mesh) {
            this.mesh = mesh;
        }
    }

    /** A place where a ray crosses the surface, with the unit normal of the front there. */
    record Hit(Prop prop, double distance, Vector3d local, Vector3d normal, int face) {}

    static Prop of(Form form, Matrix4dc toScene, Material3D material) {
        return new Prop(form, toScene, material, Color.WHITE, true, true);
    }

    static Prop of(Form form, Matrix4dc toScene, int color) {
        return of(form, toScene, Material3D.of(color));
    }

    static Matrix4d at(double x, double y, double z) {
        return new Matrix4d().translation(x, y, z);
    }

    /** Returns a sheet that stands upright, and faces positive z. */
    static Matrix4d upright(double x, double y, double z) {
        return at(x, y, z).rotateX(Math.PI / 2);
    }

    static Prop ground(double radius) {
        return of(Form.SHEET, new Matrix4d().scale(radius), 0xFFD8D0C0);
    }

    Prop tinted(int color) {
        return new Prop(form, toScene, material, color, casts, receives);
    }

    Prop withShadows(boolean casting, boolean receiving) {
        return new Prop(form, toScene, material, tint, casting, receiving);
    }

    Node3D toNode() {
        return new MeshNode3D(form.mesh, material)
                .setCastsShadow(casts)
                .setReceivesShadow(receives)
                .setTransform(toScene)
                .setTint(tint);
    }

    /** Adds the crossings of a ray that lie ahead of its start. */
    void cross(Matrix4dc fromScene, Vector3dc start, Vector3dc way, List<Hit> hits) {
        Vector3d from = fromScene.transformPosition(start, new Vector3d());
        Vector3d along = fromScene.transformDirection(way, new Vector3d());
        if (form == Form.BALL) {
            double middle = -from.dot(along) / along.lengthSquared();
            double half = Math.sqrt(middle * middle - (from.lengthSquared() - 1) / along.lengthSquared());
            for (double distance : new double[] {middle - half, middle + half}) {
                Vector3d point = from.fma(distance, along, new Vector3d());
                add(fromScene, distance, point, new Vector3d(point), 0, hits);
            }
            return;
        }
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            int sign = face % 2 * 2 - 1;
            if (form == Form.BOX || face == 3) {
                double distance = ((form == Form.BOX ? sign : 0) - from.get(axis)) / along.get(axis);
                Vector3d point = from.fma(distance, along, new Vector3d());
                if (Math.abs(point.get((axis + 1) % 3)) <= 1 && Math.abs(point.get((axis + 2) % 3)) <= 1) {
                    add(fromScene, distance, point, new Vector3d().setComponent(axis, sign), face, hits);
                }
            }
        }
    }

    private void add(Matrix4dc fromScene, double distance, Vector3d point, Vector3d normal, int face, List<Hit> hits) {
        if (distance > 1e-6) {
            Vector3d turned = normal.mulTranspose(fromScene.get3x3(new Matrix3d()));
            hits.add(new Hit(this, distance, point, turned.normalize(), face));
        }
    }
}
