package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Color;
import dev.sheaf.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderEmitterTest {
    /** Its one particle is 10 px wide, and flies 100 px up. */
    @Test
    void framesTheWholeFlightAndShowsAdditiveLightOnNoBackground(@TempDir Path folder) throws IOException {
        Image.ofArgb(1, 1, new int[] {Color.WHITE}).write(folder.resolve("white.png"));
        Path file = Files.writeString(folder.resolve("spark.PEX"), """
                <particleEmitterConfig>
                  <texture name="white.png"/><maxParticles value="1"/><particleLifeSpan value="2"/><duration value="2"/>
                  <angle value="270"/><speed value="49.9"/><startParticleSize value="9.9"/><finishParticleSize value="-1"/>
                  <startColor red="1" alpha="1"/><finishColor red="1" alpha="0"/><blendFuncDestination value="1"/>
                </particleEmitterConfig>
                """);
        Path out = folder.resolve("out.png");

        assertThat(new Terminal().run("render", file.toString(), "--time", "1", "-o", out.toString()))
                .isZero();

        Image picture = Image.read(out);
        assertThat(picture).hasToString("Image[26 x 121]");
        assertThat(picture.argb(13, 63)).isEqualTo(0x80FF0000);
        assertThat(picture.argb(13, 69)).isEqualTo(Color.TRANSPARENT);
    }
}
