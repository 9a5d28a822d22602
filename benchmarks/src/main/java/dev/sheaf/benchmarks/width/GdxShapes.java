package dev.sheaf.benchmarks.width;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import com.badlogic.gdx.math.MathUtils;
import java.util.Arrays;

/** Items from libGDX's {@code ShapeRenderer}, which has no anti-aliasing and no joins, and so has less to do than the others. */
abstract class GdxShapes implements GdxItems {
    final ShapeRenderer shapes = new ShapeRenderer(1 << 16);

    private final ShapeType type;

    private GdxShapes(ShapeType type) {
        this.type = type;
    }

    /** Returns the solid {@link Strokes}, as wide lines. */
    static GdxItems curves(Squiggles paths, float side, float width) {
        int segments = segments(side) / 2;
        Color color = new Color();
        return new GdxShapes(ShapeType.Line) {
            @Override
            public void begin(Batch batch) {
                Gdx.gl.glLineWidth(width);
                super.begin(batch);
            }

            @Override
            public void draw(Batch batch, int item, float x, float y) {
                float[] p = paths.controls[item % Feature.KINDS];
                shapes.setColor(GdxItems.color(item, color));
                shapes.curve(x, y, x + p[0], y + p[1], x + p[2], y + p[3], x + side, y + side, segments);
                shapes.curve(x + side, y + side, x + p[4], y + p[5], x + p[6], y + p[7], x, y, segments);
            }
        };
    }

    /** Returns the {@link Discs} with gradients, as fans of triangles with a colour at each corner. */
    static GdxItems gradients(int kinds, float radius) {
        int segments = segments(2 * radius);
        // The rim from its start to its start again, and then the centre.
        float[] xs = new float[segments + 2];
        float[] ys = new float[segments + 2];
        for (int at = 0; at < xs.length; at++) {
            float reach = at <= segments ? radius : 0;
            xs[at] = radius + reach * MathUtils.cos(MathUtils.PI2 * at / segments);
            ys[at] = radius + reach * MathUtils.sin(MathUtils.PI2 * at / segments);
        }
        Color[][] colors = new Color[kinds][xs.length];
        for (int i = 0; i < kinds; i++) {
            Color from = GdxItems.color(i, new Color());
            Arrays.setAll(colors[i], at -> from.cpy().lerp(Color.WHITE, (xs[at] + ys[at]) / (4 * radius)));
        }
        return new GdxShapes(ShapeType.Filled) {
            @Override
            public void draw(Batch batch, int item, float x, float y) {
                Color[] c = colors[item % Feature.KINDS];
                for (int a = 0, b = 1; a < segments; a++, b++) {
                    shapes.triangle(
                            x + xs[a],
                            y + ys[a],
                            x + xs[b],
                            y + ys[b],
                            x + radius,
                            y + radius,
                            c[a],
                            c[b],
                            c[segments + 1]);
                }
            }
        };
    }

    /** Returns how many sides libGDX itself gives a circle of this width. */
    private static int segments(float width) {
        return (int) (6 * Math.cbrt(width / 2));
    }

    @Override
    public void begin(Batch batch) {
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(batch.getBlendSrcFunc(), batch.getBlendDstFunc());
        shapes.setProjectionMatrix(batch.getProjectionMatrix());
        shapes.begin(type);
    }

    @Override
    public final void end(Batch batch) {
        shapes.end();
    }

    @Override
    public final void dispose() {
        shapes.dispose();
    }
}
