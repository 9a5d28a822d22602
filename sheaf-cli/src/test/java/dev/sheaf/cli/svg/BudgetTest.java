package dev.sheaf.cli.svg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sheaf.Image;
import dev.sheaf.assets.Asset;
import dev.sheaf.testing.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class BudgetTest {
    @Test
    void theImagesOfANestedDrawingCountWithThoseAroundIt() throws IOException {
        byte[] png = Pictures.encode(Image.blank(2, 2), "png");
        Source source = new Source(Asset.of(Path.of("a.svg")), null, Assertions::fail);
        source.budget.addPixels("a.svg", Budget.MAX_PIXELS - 3);

        assertThatThrownBy(() -> Builder.build(source, showing(showing(png))))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("more pixels than the limit");
    }

    private static byte[] showing(byte[] image) {
        return "<svg width='2' height='2'><image href='data:;base64,%s'/></svg>"
                .formatted(Base64.getEncoder().encodeToString(image))
                .getBytes(UTF_8);
    }
}
