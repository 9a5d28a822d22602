package dev.sheaf.gdx;

import static dev.sheaf.gdx.InApplication.HEIGHT;
import static dev.sheaf.gdx.InApplication.WIDTH;
import static dev.sheaf.gdx.InApplication.keep;
import static org.lwjgl.opengl.GL11C.GL_DST_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL11C.GL_ONE;
import static org.lwjgl.opengl.GL11C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glScissor;
import static org.lwjgl.opengl.GL20C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL20C.glGetUniformfv;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.PolygonBatch;
import com.badlogic.gdx.graphics.g2d.PolygonRegion;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.NumberUtils;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded calls on a batch, and on OpenGL in between, with no more flushing than a stock batch needs to be predictable. */
final class RandomCalls {
    private static final int[] FACTORS = {GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_COLOR, GL_DST_ALPHA};

    /** The state at each point at which the application could look. */
    final List<Map<String, String>> states = new ArrayList<>();

    private final Batch batch;
    private final SplittableRandom random;
    private final ShaderProgram custom;
    private final List<Texture> textures = new ArrayList<>();
    private final float[] vertices = new float[20 * 30];
    private Texture latest;

    RandomCalls(Batch batch, ShaderProgram custom, long seed) {
        this.batch = batch;
        this.custom = custom;
        random = new SplittableRandom(seed);
        IntStream.range(0, 4).forEach(i -> textures.add(InApplication.texture(random.nextLong())));
        latest = textures.get(0);
    }

    void run(int steps) {
        latest.bind();
        batch.begin();
        for (int step = 0; step < steps; step++) {
            int choice = random.nextInt(100);
            if (choice < 65) {
                draw();
            } else if (choice < 90) {
                setBatchState();
            } else {
                callOpenGl();
            }
        }
        batch.end();
        look();
    }

    private void draw() {
        latest = random.nextBoolean() ? latest : anyTexture();
        TextureRegion region = new TextureRegion(latest, 1, 2, 6, 5);
        float x = random.nextFloat(WIDTH);
        float y = random.nextFloat(HEIGHT);
        float size = random.nextFloat(-20, 60);
        float angle = random.nextFloat(360);
        switch (random.nextInt(batch instanceof PolygonBatch ? 14 : 12)) {
            case 0 -> batch.draw(latest, x, y);
            case 1 -> batch.draw(latest, x, y, size, 30);
            case 2 -> batch.draw(latest, x, y, -4, -4, 30, 20);
            case 3 -> batch.draw(latest, x, y, size, 30, -1f, 0f, 2f, 1f);
            case 4 -> batch.draw(latest, x, y, size, 30, 1, 1, 5, 6, true, false);
            case 5 -> batch.draw(latest, x, y, 4, 9, size, 30, 1.5f, 0.5f, angle, 1, 1, 5, 6, false, true);
            case 6 -> batch.draw(region, x, y);
            case 7 -> batch.draw(region, x, y, size, 30);
            case 8 -> batch.draw(region, x, y, 4, 9, size, 30, 1, -1, angle);
            case 9 -> batch.draw(region, x, y, 4, 9, size, 30, 1, 1, angle, random.nextBoolean());
            case 10 ->
                batch.draw(region, size, 30, new Affine2().translate(x, y).shear(0.3f, 0.6f));
            case 11 -> batch.draw(latest, scatter(x, y), 20, 20 * random.nextInt(29));
            case 12 ->
                ((PolygonBatch) batch).draw(latest, scatter(x, y), 5, 25, new short[] {9, 0, 1, 2, 4, 3, 0}, 1, 6);
            default ->
                ((PolygonBatch) batch)
                        .draw(
                                new PolygonRegion(region, new float[] {0, 0, 6, 1, 2, 5}, new short[] {0, 1, 2}),
                                x,
                                y,
                                size,
                                40);
        }
    }

    /** Overwrites the one array of raw vertices, each with a colour of its own. */
    private float[] scatter(float x, float y) {
        for (int at = 0; at < vertices.length; at += 5) {
            vertices[at] = x + random.nextFloat(40);
            vertices[at + 1] = y + random.nextFloat(40);
            vertices[at + 2] = NumberUtils.intToFloatColor(random.nextInt());
            vertices[at + 3] = random.nextFloat();
            vertices[at + 4] = random.nextFloat();
        }
        return vertices;
    }

    private void setBatchState() {
        switch (random.nextInt(16)) {
            case 0, 1 -> batch.setPackedColor(NumberUtils.intToFloatColor(random.nextInt() | 0x80808080));
            case 2 -> batch.setColor(1, 1, 1, 1);
            case 3 -> batch.setBlendFunctionSeparate(factor(), factor(), factor(), factor());
            case 4 -> batch.setBlendFunction(-1, -1);
            case 5 -> batch.setBlendFunction(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            case 6 -> batch.disableBlending();
            case 7, 8 -> batch.enableBlending();
            case 9 -> batch.setShader(random.nextInt(4) == 0 ? custom : null);
            case 10 -> batch.setProjectionMatrix(projection());
            // Until the next setter, this must change nothing.
            case 11 -> batch.getTransformMatrix().translate(5, 5, 0);
            default ->
                batch.setTransformMatrix(new Matrix4()
                        .translate(random.nextFloat(50), 0, -0.5f)
                        .rotate(0, 0, 1, random.nextFloat(-20, 20)));
        }
    }

    private Matrix4 projection() {
        if (random.nextBoolean()) {
            return new Matrix4().setToOrtho(0, WIDTH, HEIGHT, 0, -100, 100);
        }
        return new Matrix4()
                .setToProjection(10, 1000, 60, 1.3f)
                .rotate(1, 0, 0, -30)
                .translate(-200, 0, -300);
    }

    private void callOpenGl() {
        Texture texture = anyTexture();
        switch (random.nextInt(10)) {
            case 0 -> texture.draw(InApplication.noise(4, random.nextLong()), 2, 2);
            // A software driver compiles a shader for each mix of samplers, so only the first one's varies.
            case 1 ->
                textures.get(0)
                        .setFilter(
                                TextureFilter.Nearest,
                                random.nextBoolean() ? TextureFilter.Linear : TextureFilter.Nearest);
            case 2 -> replace(texture);
            case 3 -> Gdx.gl.glBlendFunc(factor(), factor());
            case 4 -> Gdx.gl.glViewport(random.nextInt(20), 0, WIDTH - 10, HEIGHT - random.nextInt(20));
            case 5 -> {
                batch.flush();
                glEnable(GL_SCISSOR_TEST);
                glScissor(random.nextInt(100), random.nextInt(100), 300, 200);
            }
            case 6 -> Gdx.gl20.glDisable(GL_SCISSOR_TEST);
            case 7 -> {
                batch.end();
                look();
                batch.begin();
            }
            default -> batch.flush();
        }
        look();
    }

    /** The new texture may well get the old one's name. The batch's current one is spared, as even a stock batch would lose it. */
    private void replace(Texture texture) {
        Gdx.gl.glFlush();
        if (texture != latest) {
            texture.dispose();
            textures.set(textures.indexOf(texture), keep(new Texture(InApplication.noise(8, random.nextLong()))));
        }
    }

    /** Names differ from run to run, so they are replaced by what they stand for. */
    private void look() {
        Map<String, String> state = GlState.read();
        int bound = glGetInteger(GL_TEXTURE_BINDING_2D);
        // NVIDIA's driver also gives the program under the name of each stage.
        state.keySet().removeIf(name -> name.equals("GL_TEXTURE_BINDING_2D") || name.endsWith("_SHADER"));
        state.put(
                "unit 0",
                "texture "
                        + textures.stream()
                                .map(Texture::getTextureObjectHandle)
                                .toList()
                                .indexOf(bound));
        ShaderProgram shader = batch.getShader();
        state.put("GL_CURRENT_PROGRAM", "the batch's: " + (glGetInteger(GL_CURRENT_PROGRAM) == shader.getHandle()));
        float[] matrix = new float[16];
        glGetUniformfv(shader.getHandle(), shader.getUniformLocation("u_projTrans"), matrix);
        state.put("u_projTrans", Arrays.toString(matrix));
        states.add(state);
    }

    private Texture anyTexture() {
        return textures.get(random.nextInt(textures.size()));
    }

    private int factor() {
        return FACTORS[random.nextInt(FACTORS.length)];
    }
}
