package dev.sheaf.assets.particle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import dev.sheaf.scene.Camera;
import dev.sheaf.scene.Node;
import dev.sheaf.scene.ParticleNode;
import dev.sheaf.scene.Scene;
import dev.sheaf.scene.particle.Emitter;
import dev.sheaf.testing.EachBackend;
import dev.sheaf.testing.Gpu;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Emitters from files, in a scene, as pixels. */
class ParticlePixelsTest {
    private static final int BACKGROUND = 0xFF204060;
    private static final String SQUARE = "textureFileName=square.png startParticleSize=8 finishParticleSize=-1 "
            + "startColorRed=1 startColorGreen=0.6 startColorAlpha=0.5 finishColorRed=1 finishColorGreen=0.6 finishColorAlpha=0.5 ";

    private final EmitterFiles files;
    private final Scene scene = new Scene();
    private final Camera camera = new Camera(64, 64).setPosition(0, 0);

    ParticlePixelsTest(@TempDir Path folder) throws IOException {
        files = new EmitterFiles(folder);
        Image.ofArgb(1, 1, new int[] {0xCCFFFFFF}).write(folder.resolve("square.png"));
    }

    /** The source is (255, 153, 0) at an alpha of 0.4, and the expected colours are OpenGL's for that. */
    @EachBackend
    void blendsAsTheFactorsSay(Gpu gpu) throws IOException {
        scene.add(new ParticleNode(files.plist(SQUARE + "blendFuncDestination=1")))
                .setPosition(-16, 0);
        scene.add(new ParticleNode(files.plist(SQUARE + "blendFuncDestination=771")));
        scene.add(new ParticleNode(files.plist(SQUARE + "blendFuncSource=0 blendFuncDestination=771")))
                .setPosition(16, 0);
        scene.advance(1);

        Image picture = look(gpu);

        assertThat(Pictures.distance(picture.argb(16, 32), Color.rgb(134, 125, 96)))
                .isLessThanOrEqualTo(1);
        assertThat(Pictures.distance(picture.argb(32, 32), Color.rgb(121, 100, 58)))
                .isLessThanOrEqualTo(1);
        assertThat(Pictures.distance(picture.argb(48, 32), Color.rgb(19, 38, 58)))
                .isLessThanOrEqualTo(1);
    }

    @EachBackend
    void aBurstEndsUnseen(Gpu gpu) throws IOException {
        Emitter burst = files.plist(SQUARE + "maxParticles=50 particleLifespan=1 duration=1");
        scene.add(new ParticleNode(burst)).setPosition(900, 0);
        look(gpu);
        scene.advance(2);
        camera.setPosition(900, 0);

        assertThat(look(gpu).toArgb()).containsOnly(BACKGROUND);
        scene.setTime(1.5);
        assertThat(look(gpu).argb(32, 32)).isNotEqualTo(BACKGROUND);
    }

    @EachBackend
    void freeParticlesIgnoreTheMoveOfARotatedEmitter(Gpu gpu) throws IOException {
        Node node = scene.add(new ParticleNode(files.plist(SQUARE + "maxParticles=4 speed=16")))
                .setRotation(Math.PI / 2);
        scene.advance(1.5);
        Image before = look(gpu);

        node.setPosition(-20, 10);

        assertThat(before.argb(32, 56)).isNotEqualTo(BACKGROUND);
        Pictures.assertIdentical(gpu + " moved emitter", look(gpu), before);
    }

    private Image look(Gpu gpu) {
        return gpu.shared().render(64, 64, canvas -> {
            canvas.clear(BACKGROUND);
            scene.draw(canvas, camera);
        });
    }
}
