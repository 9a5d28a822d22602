package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.sheaf.Stroke.Cap;
import org.junit.jupiter.api.Test;

class StrokeTest {
    @Test
    void strokesAreValues() {
        double[] lengths = {1, 2, 3};
        Stroke dashed = Stroke.of(2).withDashes(1, lengths);
        lengths[0] = 9;

        Stroke same = Stroke.of(2).withDashes(1, 1, 2, 3, 1, 2, 3);
        assertThat(dashed).isEqualTo(same).hasSameHashCodeAs(same).isNotEqualTo(same.withCap(Cap.ROUND));
        assertThat(dashed.withDashes(5, 0, 0)).isEqualTo(Stroke.of(2));
        assertThat(Stroke.of(-0.0)).isEqualTo(Stroke.HAIRLINE);
    }

    @Test
    void badStrokesAreRefusedWithTheValue() {
        Stroke stroke = Stroke.of(1);

        assertThatIllegalArgumentException().isThrownBy(() -> Stroke.of(-3)).withMessageContaining("-3.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> stroke.withMiterLimit(0.5))
                .withMessageContaining("0.5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> stroke.withDashes(0, 1, -7))
                .withMessageContaining("-7.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> stroke.withDashes(Double.NaN, 1))
                .withMessageContaining("NaN");
    }
}
