package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class GeometryValuesTest {
    @Test
    void aRectWithNegativeSizesExtendsBackwards() {
        Rect rect = Rect.of(10, 20, -4, -6);

        assertThat(List.of(rect.left(), rect.top(), rect.right(), rect.bottom()))
                .containsExactly(6.0, 14.0, 10.0, 20.0);
        assertThat(rect.contains(6, 14)).isTrue();
        assertThat(rect.contains(10, 15)).isFalse();
        assertThat(rect.inflated(1, 2)).isEqualTo(Rect.of(5, 12, 6, 10));
        assertThat(rect.inflated(-5, 0)).isEqualTo(Rect.of(8, 14, 0, 6));
        assertThat(rect.isEmpty()).isFalse();
        assertThat(Rect.of(0, 0, Double.NaN, 1).isEmpty()).isTrue();
    }

    @Test
    void radiiThatDoNotFitShrinkTogether() {
        assertThat(new RoundRect(0, 0, 100, 40, 60, 10, 0, 20)).isEqualTo(new RoundRect(0, 0, 100, 40, 30, 5, 0, 10));
        assertThat(RoundRect.of(100, 30, -100, -30, Double.POSITIVE_INFINITY))
                .isEqualTo(RoundRect.of(0, 0, 100, 30, 15));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RoundRect.of(0, 0, 1, 1, -2))
                .withMessageContaining("-2.0");
        assertThatIllegalArgumentException().isThrownBy(() -> RoundRect.of(0, 0, 1, 1, Double.NaN));
    }

    @Test
    void quarterTurnsAreExact() {
        assertThat(Transform.rotation(Math.PI / 2)).isEqualTo(new Transform(0, 1, -1, 0, 0, 0));
        assertThat(Transform.rotation(Math.toRadians(-540))).isEqualTo(Transform.scaling(-1));
        assertThat(Transform.rotation(2 * Math.PI)).isEqualTo(Transform.IDENTITY);
        assertThat(Transform.rotation(1e-20).b()).isEqualTo(1e-20);
    }

    @Test
    void transformsComposeInOrderAndInvert() {
        Transform both =
                Transform.translation(1, 2).then(Transform.scaling(4, 8)).then(Transform.rotation(Math.PI / 2));

        assertThat(new Point(both.mapX(1, 1), both.mapY(1, 1))).isEqualTo(new Point(-24, 8));
        assertThat(both.then(both.inverse().orElseThrow())).isEqualTo(Transform.IDENTITY);
        assertThat(Transform.scaling(1, 0).inverse()).isEmpty();
        assertThat(Transform.translation(Double.NaN, 0).inverse()).isEmpty();
    }
}
