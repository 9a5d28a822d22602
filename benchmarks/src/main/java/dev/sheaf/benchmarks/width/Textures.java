package dev.sheaf.benchmarks.width;

import dev.sheaf.Canvas;
import dev.sheaf.Image;
import dev.sheaf.Paint;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.SpriteNode;
import io.github.humbleui.skija.ColorAlphaType;
import io.github.humbleui.skija.ColorType;
import io.github.humbleui.skija.ImageInfo;
import io.github.humbleui.skija.SamplingMode;
import io.github.humbleui.types.Rect;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.function.Supplier;

/** Thousands of separate small images, which stay as they are, or of which each gets new pixels for every frame. */
final class Textures implements Feature {
    static final int SIZE = 32;

    private static final Rect WHOLE = Rect.makeWH(SIZE, SIZE);
    private static final ImageInfo INFO = new ImageInfo(SIZE, SIZE, ColorType.BGRA_8888, ColorAlphaType.UNPREMUL);

    private final boolean changing;
    private final int side;
    private final Rect place;
    private final Image[] sheaf;
    private final io.github.humbleui.skija.Image[] skia;
    private final BufferedImage[] awt;
    private final int[] pixels = new int[SIZE * SIZE];
    private final ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.length).order(ByteOrder.LITTLE_ENDIAN);

    Textures(int kinds, float side, boolean changing) {
        this.changing = changing;
        this.side = Math.round(side);
        place = Rect.makeWH(this.side, this.side);
        sheaf = new Image[kinds];
        skia = new io.github.humbleui.skija.Image[kinds];
        awt = new BufferedImage[kinds];
        for (int i = 0; i < kinds; i++) {
            Arrays.fill(pixels, Feature.color(i));
            sheaf[i] = Image.ofArgb(SIZE, SIZE, pixels);
            skia[i] = toSkia();
            awt[i] = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
            awt[i].getRaster().setDataElements(0, 0, SIZE, SIZE, pixels);
        }
    }

    @Override
    public void change(int frame, Class<?> vocabulary) {
        for (int i = 0; changing && i < sheaf.length; i++) {
            Arrays.fill(pixels, Feature.color(i + frame));
            if (vocabulary == Canvas.class) {
                sheaf[i].update(0, 0, SIZE, SIZE, pixels);
            } else if (vocabulary == Graphics2D.class) {
                awt[i].getRaster().setDataElements(0, 0, SIZE, SIZE, pixels);
            } else {
                skia[i].close();
                skia[i] = toSkia();
            }
        }
    }

    @Override
    public void draw(Canvas canvas, int item) {
        canvas.draw(sheaf[item % KINDS], 0, 0, side, side, Paint.DEFAULT);
    }

    @Override
    public Node node(int item) {
        return new SpriteNode(sheaf[item % KINDS]).setSize(side, side).setPivot(0, 0);
    }

    @Override
    public void draw(io.github.humbleui.skija.Canvas canvas, int item) {
        canvas.drawImageRect(skia[item % KINDS], WHOLE, place, SamplingMode.LINEAR, null, false);
    }

    @Override
    public void draw(Graphics2D graphics, int item) {
        graphics.drawImage(awt[item % KINDS], 0, 0, side, side, null);
    }

    @Override
    public String svg(int kind) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            sheaf[kind].write(png, "png");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "<image width='%s' height='%<s' xlink:href='data:image/png;base64,%s'/>"
                .formatted(side, Base64.getEncoder().encodeToString(png.toByteArray()));
    }

    /** Skija gives its SVG no way to load an image. */
    @Override
    public boolean inSkiasSvg() {
        return false;
    }

    /** The nearest that a file comes to images that change is a map of animated tiles. */
    @Override
    public Path write(Crowd crowd, Path folder) throws IOException {
        return changing ? CrowdFiles.animatedMap(crowd, sheaf, side, folder) : CrowdFiles.svg(crowd, folder);
    }

    @Override
    public Optional<Supplier<GdxItems.Sprites>> inBatch() {
        return Optional.of(() -> new GdxTextures(sheaf.length, side, changing));
    }

    private io.github.humbleui.skija.Image toSkia() {
        bytes.asIntBuffer().put(pixels);
        return io.github.humbleui.skija.Image.makeRasterFromBytes(INFO, bytes.array(), 4L * SIZE);
    }
}
