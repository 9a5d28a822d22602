package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What a clip is, and what it costs, before any pixel is drawn. */
class ClipTest {
    private final Batch batch = new Batch(100, 100);
    private final Canvas canvas = batch.canvas();

    @Test
    void aCapturedClipKnowsItsPixels() {
        assertThat(canvas.captureClip().bounds()).isEqualTo(Rect.of(0, 0, 100, 100));
        canvas.scale(-2, 2);
        canvas.clipRect(-5.2, 5.2, -90, 20);
        assertThat(canvas.captureClip().bounds()).isEqualTo(Rect.of(10, 10, 90, 41));
        canvas.clipRect(-5.2, 5.2, -90, 20, ClipMode.HARD_INTERSECT);
        assertThat(canvas.captureClip().bounds()).isEqualTo(Rect.of(10, 10, 90, 40));
        canvas.clipEllipse(500, 500, 5, 5);
        assertThat(canvas.captureClip().bounds().isEmpty()).isTrue();
    }

    @Test
    void aCapturedClipServesOnlyItsOwnPicture() {
        Clip clip = canvas.captureClip();
        canvas.clear(Color.WHITE);
        canvas.setClip(clip);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> batch.copy().canvas().setClip(clip))
                .withMessageContaining("another canvas");
        batch.clear();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> canvas.setClip(clip))
                .withMessageContaining("earlier picture");
    }

    @Test
    void anEmptyClipStaysEmptyWhenItIsSetAgain() {
        Clip none = canvas.captureClip();
        canvas.clipRoundRect(-50, -50, 200, 200, 10, ClipMode.DIFFERENCE);
        Clip empty = canvas.captureClip();
        canvas.setClip(none);
        canvas.setClip(empty);
        canvas.fill(Paint.DEFAULT);

        assertThat(batch.size()).isZero();
    }

    @Test
    void clipsWithNoContentDrawNothing() {
        for (int i = 0; i < 100; i++) {
            canvas.clipEllipse(50, 50, 50 - 0.1 * i, 40);
        }

        assertThat(batch.plan()).isEmpty();
    }

    @Test
    void siblingsShareTheSurfaceOfALongChain() {
        for (int i = 0; i < 16; i++) {
            canvas.clipEllipse(50, 50, 50 - i, 40);
        }
        for (int i = 0; i < 100; i++) {
            canvas.save();
            canvas.clipEllipse(25 + i / 2.0, 50, 5, 5);
            canvas.fill(Paint.DEFAULT);
            canvas.restore();
        }

        assertThat(batch.plan()).extracting(PlannedRun::inLayer).containsExactly(true, false);
    }

    @Test
    void settingAClipAgainAddsNothingToTheTables() {
        canvas.clipEllipse(50, 50, 30, 20);
        Clip clip = canvas.captureClip();
        int rows = batch.recording().data().rows().rows();

        for (int i = 0; i < 100; i++) {
            canvas.setClip(clip);
        }

        assertThat(batch.recording().data().rows().rows()).isEqualTo(rows);
    }

    @Test
    void onlyWholeTrianglesCanClip() {
        for (Mesh mesh : List.of(
                Mesh.lines(0, 0, 9, 9),
                Mesh.points(1, 1),
                Mesh.triangles(0, 0, 9, 0, 0, 9).indices(0, 1, 3),
                Mesh.triangles(0, 0, 9, 0))) {
            assertThatIllegalArgumentException().isThrownBy(() -> canvas.clip(mesh));
        }
        assertThat(canvas.captureClip().bounds()).isEqualTo(Rect.of(0, 0, 100, 100));

        canvas.clip(Mesh.triangles());
        assertThat(canvas.captureClip().bounds().isEmpty()).isTrue();
    }

    @Test
    void modesAreValues() {
        ClipMode mode = ClipMode.HARD_DIFFERENCE.named("hole").expendable();

        assertThat(mode)
                .isEqualTo(ClipMode.HARD_DIFFERENCE.expendable().named("hole"))
                .hasSameHashCodeAs(mode.expendable());
        assertThat(mode).isNotEqualTo(mode.named("gap")).isNotEqualTo(ClipMode.HARD_DIFFERENCE.named("hole"));
        assertThat(List.of(mode.isHard(), mode.isDifference(), mode.isExpendable()))
                .containsOnly(true);
    }
}
