package dev.sheaf.scene.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sheaf.Batch;
import dev.sheaf.Edges;
import dev.sheaf.Flip;
import dev.sheaf.Image;
import dev.sheaf.ImageRegion;
import dev.sheaf.Paint;
import dev.sheaf.Rect;
import dev.sheaf.scene.sprite.SpriteFrame.Margins;
import dev.sheaf.testing.Garbage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What frames look like is tested with the loader of sheets, which has a GPU. */
class SpriteFrameTest {
    private static final Image PAGE = Image.blank(64, 64);
    private static final ImageRegion REGION = PAGE.region(10, 20, 8, 6);
    private static final SpriteFrame PLAIN = SpriteFrame.of(REGION, Flip.DIAGONAL_VERTICAL, 1, 2, 12, 14);
    private static final SpriteFrame PATCH = PLAIN.withSplits(new Margins(3, 4, 6, 6));
    private static final SpriteFrame POLYGON = PLAIN.withPolygon(new float[] {1, 2, 7, 2, 1, 10}, new int[] {2, 0, 1});

    @Test
    void measuresTheUprightPicture() {
        assertThat(PLAIN.trimmed()).isEqualTo(Rect.of(1, 2, 6, 8));
        assertThat(PLAIN.isPlain()).isTrue();
        assertThat(PATCH.isPlain()).isFalse();
        assertThat(POLYGON.polygon().orElseThrow()).containsExactly(1, 10, 1, 2, 7, 2);
    }

    @Test
    void cutsAPartOutOfTheTurnedRegion() {
        // The picture's top left corner was packed at the region's top right.
        SpriteFrame corner = PLAIN.part(0, 0, 3, 5);

        assertThat(corner.region()).isEqualTo(PAGE.region(15, 20, 3, 2));
        assertThat(corner.trimmed()).isEqualTo(Rect.of(1, 2, 2, 3));
        assertThat(PLAIN.part(8, 0, 3, 5).region().image()).isNotSameAs(PAGE);
    }

    @Test
    void sharesOneDrawCallAmongAllKinds() {
        Batch batch = new Batch(100, 100);

        drawAll(batch, Paint.DEFAULT);

        assertThat(batch.plan()).hasSize(1);
    }

    @Test
    void drawsWithoutAllocating() {
        Paint smooth = Paint.DEFAULT.withEdges(Edges.SMOOTH);
        FrameAnimation animation = FrameAnimation.of(List.of(PLAIN, PATCH), 0.1);
        Batch batch = new Batch(100, 100);
        long least = Garbage.least(5, round -> {
            batch.reset(100, 100);
            drawAll(batch, Paint.DEFAULT);
            drawAll(batch, smooth);
            animation.frameAt(animation.nextChange(round)).draw(batch.canvas(), 0, 0);
        });

        assertThat(batch.size()).isGreaterThan(20);
        assertThat(least).isZero();
    }

    @Test
    void refusesWhatDoesNotFit() {
        float[] triangle = {0, 0, 5, 0, 0, 5};

        assertThatIllegalArgumentException().isThrownBy(() -> SpriteFrame.of(REGION, Flip.NONE, 5, 0, 12, 14));
        assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withSplits(new Margins(7, 0, 6, 0)));
        assertThatIllegalArgumentException().isThrownBy(() -> new Margins(-1, 0, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withPivot(Double.NaN, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withPolygon(triangle, new int[] {0, 1, 3}));
        assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withPolygon(triangle, new int[] {0, 1}));
        assertThatIllegalArgumentException().isThrownBy(() -> PLAIN.withPolygon(new float[] {13, 0}, new int[0]));
        assertThatIllegalArgumentException().isThrownBy(() -> POLYGON.part(0, 0, 1, 1));
    }

    private static void drawAll(Batch batch, Paint paint) {
        PLAIN.draw(batch.canvas(), 0, 0, 30, 30, 0x80FF8040, paint);
        PATCH.draw(batch.canvas(), 5, 5, 30, 30, 0x80FF8040, paint);
        POLYGON.draw(batch.canvas(), 9, 9, 30, 30, 0x80FF8040, paint);
        PLAIN.draw(batch.canvas(), 9, 9, 30, 30, 0x80FF8040, paint);
    }
}
