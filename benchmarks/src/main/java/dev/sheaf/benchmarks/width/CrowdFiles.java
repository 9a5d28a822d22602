package dev.sheaf.benchmarks.width;

import static dev.sheaf.benchmarks.race.Scene.HEIGHT;
import static dev.sheaf.benchmarks.race.Scene.WIDTH;

import dev.sheaf.Image;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes a crowd as a file that {@code sheaf render} reads. */
final class CrowdFiles {
    private CrowdFiles() {}

    static Path svg(Crowd crowd, Path folder) throws IOException {
        String[] elements = new String[Math.min(crowd.count, Feature.KINDS)];
        Arrays.setAll(elements, crowd.feature::svg);
        Path file = folder.resolve("crowd.svg");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("""
                    <svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='%1$s' height='%2$s'>
                    <rect width='%1$s' height='%2$s' fill='#%3$06x'/><defs>
                    """.formatted(WIDTH, HEIGHT, Crowd.GROUND & 0xFFFFFF));
            for (int kind = 0; kind < elements.length; kind++) {
                out.write(crowd.feature.svgDefinition(kind));
            }
            out.write("</defs>\n");
            for (int item = 0; item < crowd.count; item++) {
                String element = elements[item % Feature.KINDS];
                int name = element.indexOf(' ');
                out.append(element, 0, name)
                        .append(" transform='translate(" + brief(crowd.x(item)) + " " + brief(crowd.y(item)) + ")'")
                        .append(element, name, element.length())
                        .append('\n');
            }
            out.write("</svg>\n");
        }
        return file;
    }

    /** Writes a Tiled map whose objects are tiles that each turn into the next one and back. The last tile is the ground. */
    static Path animatedMap(Crowd crowd, Image[] images, int side, Path folder) throws IOException {
        Path file = folder.resolve("crowd.tmx");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("""
                    <map orientation='orthogonal' width='1' height='1' tilewidth='%s' tileheight='%s'>
                    <tileset firstgid='1' tilewidth='1' tileheight='1' columns='0' objectalignment='topleft'>
                    """.formatted(WIDTH, HEIGHT));
            for (int tile = 0; tile < images.length; tile++) {
                images[tile].write(folder.resolve(tile + ".png"));
                out.write("""
                        <tile id='%1$s'><image source='%1$s.png'/><animation>
                        <frame tileid='%1$s' duration='1000'/><frame tileid='%2$s' duration='1000'/></animation></tile>
                        """.formatted(tile, (tile + 1) % images.length));
            }
            Image.ofArgb(1, 1, new int[] {Crowd.GROUND}).write(folder.resolve("ground.png"));
            out.write("<tile id='" + images.length + "'><image source='ground.png'/></tile></tileset>\n");
            out.write("<objectgroup draworder='index'>\n" + object(images.length, 0, 0, WIDTH, HEIGHT));
            for (int item = 0; item < crowd.count; item++) {
                out.write(object(item % Feature.KINDS, crowd.x(item), crowd.y(item), side, side));
            }
            out.write("</objectgroup></map>\n");
        }
        return file;
    }

    /** Rounds to hundredths, as editors do. */
    private static float brief(float number) {
        return Math.round(100 * number) / 100f;
    }

    private static String object(int tile, float x, float y, int width, int height) {
        return "<object gid='" + (tile + 1) + "' x='" + brief(x) + "' y='" + brief(y) + "' width='" + width
                + "' height='" + height + "'/>\n";
    }
}
