package dev.sheaf.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Batch;
import dev.sheaf.Color;
import dev.sheaf.Effect;
import dev.sheaf.Layer;
import dev.sheaf.internal.recording.Box;
import dev.sheaf.internal.recording.Insides;
import dev.sheaf.internal.recording.Recording;
import dev.sheaf.internal.recording.Words;
import org.junit.jupiter.api.Test;

class AtlasesTest {
    private final Batch batch = new Batch(64, 64);

    @Test
    void plotsFollowAFullTableOfDataOnlyWhereTheDeviceSeesThatFar() {
        for (int i = 0; i < 20; i++) {
            batch.canvas().saveLayer(Layer.of(Effect.blur(1)));
            batch.canvas().fillCircle(3 * i, 8, 2, Color.WHITE);
            batch.canvas().restore();
        }
        assertThat(atlasesWith(Words.MAX_BINDING_BYTES)).isEqualTo(3);

        Words data = Insides.recording(batch).data().rows();
        data.addRows(data.room());

        assertThat(atlasesWith(Words.MAX_BINDING_BYTES)).isZero();
        assertThat(atlasesWith(1L << 32)).isEqualTo(3);
    }

    private int atlasesWith(long storageRange) {
        Recording recording = Insides.recording(batch);
        ViewCull cull = new ViewCull();
        cull.keepAll(recording);
        Box view = new Box();
        view.set(0, 0, batch.width(), batch.height());
        Atlases atlases = new Atlases(() -> Long.MAX_VALUE, storageRange, true, true);
        atlases.pack(recording, view, cull);
        return atlases.surfaces() - recording.passes().count();
    }
}
