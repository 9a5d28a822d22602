package dev.sheaf.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.gpu.Renderer;
import dev.sheaf.scene.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Draws whole maps with Sheaf and with Tiled's own tools. */
final class MapPictures {
    private MapPictures() {}

    static Image sheaf(Renderer renderer, Path file) throws IOException {
        return sheaf(renderer, TiledMap.read(file), 1, 0);
    }

    static Image sheaf(Renderer renderer, TiledMap map, double scale, double seconds) {
        TiledMap.Bounds bounds = map.bounds();
        Scene scene = scene(map.setParallax(false));
        scene.setTime(seconds);
        return renderer.render((int) (bounds.width() * scale), (int) (bounds.height() * scale), canvas -> {
            canvas.scale(scale);
            canvas.translate((double) -bounds.x(), (double) -bounds.y());
            scene.draw(canvas);
        });
    }

    static Scene scene(TiledMap map) {
        Scene scene = new Scene();
        scene.add(map.node());
        return scene;
    }

    static Image tmxrasterizer(Path file, double scale, int millis) throws IOException, InterruptedException {
        Path picture = file.resolveSibling("tmxrasterizer.png");
        run(
                file.getParent(),
                "tmxrasterizer",
                "--no-smoothing",
                "--scale=" + scale,
                "--advance-animations=" + millis,
                file.toString(),
                picture.toString());
        return Image.read(picture);
    }

    /** Has Tiled save a map as JSON. */
    static Path exportJson(Path file) throws IOException, InterruptedException {
        Path json = file.resolveSibling("exported.tmj");
        run(file.getParent(), "tiled", "--export-map", "json", file.toString(), json.toString());
        return json;
    }

    private static void run(Path folder, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("QT_QPA_PLATFORM", "offscreen");
        builder.environment().put("XDG_CONFIG_HOME", folder.toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
