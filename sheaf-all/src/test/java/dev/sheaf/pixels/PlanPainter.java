package dev.sheaf.pixels;

import dev.sheaf.Canvas;
import dev.sheaf.Clip;
import dev.sheaf.ClipMode;
import dev.sheaf.Color;
import dev.sheaf.Flip;
import dev.sheaf.Font;
import dev.sheaf.ImageRegion;
import dev.sheaf.Layer;
import dev.sheaf.Paint;
import dev.sheaf.Point;
import dev.sheaf.QuadList;
import dev.sheaf.Rect;
import dev.sheaf.RoundRect;
import dev.sheaf.Stroke;
import dev.sheaf.Transform;
import dev.sheaf.VectorPath;
import dev.sheaf.pixels.NodePlan.Kind;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.particle.PositionMode;
import dev.sheaf.scene.sprite.SpriteFrame;
import dev.sheaf.scene.tile.TileLayer;
import dev.sheaf.text.Paragraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the description of a scene straight on a canvas, by recursion, from the rules in the nodes' documentation. */
final class PlanPainter {
    /** Something to draw, with all that it inherits. */
    private record Item(int globalZ, Transform transform, Clip clip, Runnable drawing) {}

    private final Canvas canvas;
    private final Camera camera;
    private final double time;
    private final Point centre;
    private @Nullable Paint marker;

    PlanPainter(Canvas canvas, Camera camera, double time) {
        this.canvas = canvas;
        this.camera = camera;
        this.time = time;
        Rect view = camera.viewport();
        this.centre = new Point(view.x() + view.width() / 2, view.y() + view.height() / 2);
    }

    /** Has it trace, in a colour, the edges of the shapes that a list holds as paths. */
    PlanPainter marking(int color) {
        marker = Paint.of(color);
        return this;
    }

    /** Tells whether the rules settle the picture, which they do not for a layer that repeats what has no bounds. */
    static boolean canDraw(NodePlan root) {
        return root.all().stream()
                .filter(plan -> !plan.repeat.equals(NodePlan.ZERO))
                .flatMap(plan -> plan.all().stream().skip(1))
                .allMatch(PlanPainter::staysNear);
    }

    private static boolean staysNear(NodePlan plan) {
        return switch (plan.kind) {
            case PARALLAX -> false;
            case CANVAS, GPU -> plan.extent != null;
            case PARTICLES -> plan.particles().emitter().positionMode() == PositionMode.GROUPED;
            default -> true;
        };
    }

    void draw(NodePlan root) {
        Rect view = camera.viewport();
        canvas.clipRect(view.x(), view.y(), view.width(), view.height(), ClipMode.HARD_INTERSECT);
        canvas.translate(centre.x(), centre.y());
        canvas.scale(camera.zoom());
        canvas.rotate(-camera.rotation());
        canvas.translate(-camera.x(), -camera.y());
        snap();
        place(root);
        drawQueue(root, tinted(root, Color.WHITE));
    }

    private void drawQueue(NodePlan top, int tint) {
        List<Item> queue = new ArrayList<>();
        addInside(top, tint, 0, queue);
        queue.sort(Comparator.comparingInt(Item::globalZ));
        for (Item item : queue) {
            canvas.save();
            canvas.setClip(item.clip);
            canvas.setTransform(1, 0, 0, 1, 0, 0);
            canvas.concat(item.transform);
            item.drawing.run();
            canvas.restore();
        }
    }

    private void add(NodePlan plan, int inherited, int parentZ, List<Item> queue) {
        if (!plan.visible || plan.scale.x() * plan.scale.y() == 0) {
            return;
        }
        int tint = tinted(plan, inherited);
        int z = plan.globalZ == 0 ? parentZ : plan.globalZ;
        canvas.save();
        if (plan.kind == Kind.PARALLAX) {
            Point middle = localCentre();
            canvas.translate(
                    (middle.x() - plan.origin.x()) * (1 - plan.factor.x()),
                    (middle.y() - plan.origin.y()) * (1 - plan.factor.y()));
            snap();
        }
        place(plan);
        switch (plan.kind) {
            case GROUP -> queue.add(item(z, () -> drawQueue(plan, tint)));
            case LAYER ->
                queue.add(item(z, () -> {
                    canvas.saveLayer(plan.layer.withOpacity(plan.layer.opacity() * Color.alpha(tint) / 255));
                    drawQueue(plan, tint | Color.BLACK);
                    canvas.restore();
                }));
            case PARALLAX -> addCopies(plan, tint, z, queue);
            default -> {
                clip(plan);
                addInside(plan, tint, z, queue);
            }
        }
        canvas.restore();
    }

    private void addCopies(NodePlan plan, int tint, int z, List<Item> queue) {
        double reach = radius(plan);
        for (double y : shifts(plan.repeat.y(), canvas.visibleTop() - reach, canvas.visibleBottom() + reach)) {
            for (double x : shifts(plan.repeat.x(), canvas.visibleLeft() - reach, canvas.visibleRight() + reach)) {
                canvas.save();
                canvas.translate(x, y);
                addInside(plan, tint, z, queue);
                canvas.restore();
            }
        }
    }

    private static double[] shifts(double period, double least, double most) {
        return period == 0
                ? new double[1]
                : IntStream.rangeClosed((int) (least / period) - 1, (int) (most / period) + 1)
                        .mapToDouble(i -> i * period)
                        .toArray();
    }

    /** Returns more than any of a subtree can lie from its origin. */
    private static double radius(NodePlan plan) {
        double radius = plan.crowd ? 40 : plan.kind == Kind.LABEL ? 350 : 90;
        for (NodePlan child : plan.children) {
            double scale = Math.max(Math.abs(child.scale.x()), Math.abs(child.scale.y()))
                    * (1 + Math.abs(Math.tan(child.skew.x())) + Math.abs(Math.tan(child.skew.y())));
            radius = Math.max(
                    radius, 20 + Math.hypot(child.position.x(), child.position.y()) + scale * (radius(child) + 12));
        }
        return radius;
    }

    private void addInside(NodePlan plan, int tint, int z, List<Item> queue) {
        List<NodePlan> sorted = new ArrayList<>(plan.children);
        sorted.sort(Comparator.<NodePlan>comparingInt(child -> child.z)
                .thenComparingDouble(child -> plan.ySorted ? child.position.y() : 0));
        sorted.stream().filter(child -> child.z < 0).forEach(child -> add(child, tint, z, queue));
        queue.add(item(z, () -> drawOwn(plan, tint)));
        sorted.stream().filter(child -> child.z >= 0).forEach(child -> add(child, tint, z, queue));
    }

    private void drawOwn(NodePlan plan, int tint) {
        Paint paint = tinted(plan.paint, tint);
        switch (plan.kind) {
            case SPRITE -> {
                SpriteFrame frame = plan.animation == null ? plan.frame : plan.animation.frameAt(time - plan.start);
                Point size = plan.size == null ? new Point(frame.width(), frame.height()) : plan.size;
                Point pivot = plan.pivot == null ? new Point(0.5, 0.5) : plan.pivot;
                frame.draw(
                        canvas, -size.x() * pivot.x(), -size.y() * pivot.y(), size.x(), size.y(), Color.WHITE, paint);
            }
            case SHAPE -> drawShape(plan, paint, tinted(plan.strokePaint, tint));
            case LABEL -> drawLabel(plan, paint, tinted(plan.strokePaint, tint));
            case MESH -> canvas.draw(plan.mesh, paint);
            case TILE -> drawTile(plan, paint);
            case TILES -> {
                TileLayer layer = plan.tiles().build();
                layer.setRetained(false);
                layer.draw(canvas, time, paint);
            }
            case PARTICLES ->
                plan.particleSpace().inverse().ifPresent(toNode -> {
                    canvas.concat(toNode);
                    plan.particles().draw(canvas, tint, plan.paint);
                });
            case CANVAS, GPU -> {
                if (plan.extent != null) {
                    canvas.clipRect(plan.extent.x(), plan.extent.y(), plan.extent.width(), plan.extent.height());
                }
                if (tint == Color.WHITE && plan.paint.equals(Paint.DEFAULT)) {
                    canvas.save();
                } else {
                    canvas.saveLayer(Layer.DEFAULT.withPaint(paint));
                }
                if (plan.kind == Kind.GPU) {
                    canvas.run(NodePlan.CODE);
                } else {
                    NodePlan.doodle(canvas);
                }
                canvas.restore();
            }
            default -> {
                for (NodePlan.Sprite each : plan.sprites) {
                    double left = each.at().x() - each.width() / 2;
                    double top = each.at().y() - each.height() / 2;
                    canvas.draw(
                            each.region(),
                            left,
                            top,
                            each.width(),
                            each.height(),
                            each.angle(),
                            Flip.NONE,
                            each.tint(),
                            tinted(each.paint(), tint));
                }
            }
        }
    }

    private void drawTile(NodePlan plan, Paint paint) {
        ImageRegion image = plan.cell.tile().animation().imageAt(time);
        canvas.concat(plan.cell.placement(image.width(), image.height(), plan.box));
        canvas.draw(image, 0, 0, image.width(), image.height(), 0, Flip.NONE, Color.WHITE, paint);
    }

    private void drawShape(NodePlan plan, Paint inside, Paint edge) {
        if (plan.filled && plan.shape instanceof RoundRect box) {
            canvas.fill(box, inside);
        } else if (plan.filled) {
            canvas.fill((VectorPath) plan.shape, inside);
        }
        if (plan.stroke != null && plan.shape instanceof RoundRect box) {
            canvas.stroke(box, plan.stroke, edge);
        } else if (plan.stroke != null) {
            canvas.stroke((VectorPath) plan.shape, plan.stroke, edge);
        }
        if (marker != null && plan.filled) {
            mark(plan.shape, null, marker);
        }
        if (marker != null && plan.stroke != null && !plan.stroke.isHairline()) {
            mark(plan.shape, plan.stroke, marker);
        }
    }

    private void mark(Object shape, @Nullable Stroke stroke, Paint paint) {
        if (!(shape instanceof RoundRect held && QuadList.holds(held, stroke))) {
            VectorPath path = shape instanceof RoundRect box
                    ? VectorPath.builder().roundRect(box).build()
                    : (VectorPath) shape;
            canvas.stroke(stroke == null ? path : path.stroked(stroke, 0.01), Stroke.HAIRLINE, paint);
        }
    }

    private void drawLabel(NodePlan plan, Paint inside, Paint edge) {
        Paragraph text = Paragraph.of(plan.text, Font.standard().withSize(plan.fontSize))
                .withWidth(plan.wrapWidth)
                .withAlign(plan.align);
        Point pivot = plan.pivot == null ? NodePlan.ZERO : plan.pivot;
        double x = -pivot.x() * text.width();
        double y = Math.floor(-pivot.y() * text.height());
        if (plan.stroke != null) {
            text.stroke(canvas, x, y, plan.stroke, edge);
        }
        text.draw(canvas, x, y, inside);
    }

    private void clip(NodePlan plan) {
        if (plan.kind != Kind.CLIP) {
            return;
        }
        if (plan.shape instanceof RoundRect box) {
            canvas.clip(box, plan.mode);
        } else if (plan.shape instanceof VectorPath path) {
            canvas.clip(path, plan.mode);
        } else {
            Rect mask = NodePlan.MASK;
            canvas.clip((ImageRegion) plan.shape, mask.x(), mask.y(), mask.width(), mask.height(), plan.mode);
        }
    }

    private void place(NodePlan plan) {
        canvas.translate(plan.position.x(), plan.position.y());
        canvas.rotate(plan.rotation);
        canvas.concat(1, Math.tan(plan.skew.y()), Math.tan(plan.skew.x()), 1, 0, 0);
        canvas.scale(plan.scale.x(), plan.scale.y());
        canvas.translate(-plan.anchor.x(), -plan.anchor.y());
    }

    /** A tie goes up, and so does what misses one by less than 1/1024. */
    private void snap() {
        Transform t = canvas.transform();
        if (camera.isPixelSnapping()) {
            canvas.setTransform(t.a(), t.b(), t.c(), t.d(), (double) Math.round(t.tx() + 0x1p-10), (double)
                    Math.round(t.ty() + 0x1p-10));
        }
    }

    private Point localCentre() {
        Transform inverse = canvas.transform().inverse().orElseThrow();
        return new Point(inverse.mapX(centre.x(), centre.y()), inverse.mapY(centre.x(), centre.y()));
    }

    private Item item(int z, Runnable drawing) {
        return new Item(z, canvas.transform(), canvas.captureClip(), drawing);
    }

    private static int tinted(NodePlan plan, int inherited) {
        return Color.multiply(inherited, Color.withOpacity(plan.tint, plan.opacity));
    }

    private static Paint tinted(Paint paint, int tint) {
        return paint.withColor(Color.multiply(paint.color(), tint));
    }
}
