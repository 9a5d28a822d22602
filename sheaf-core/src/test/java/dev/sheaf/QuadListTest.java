package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QuadListTest {
    @Test
    void aListFindsTheLastEntryThatTouchesAnArea() {
        QuadList list = new QuadList().resize(3);
        list.setRoundRect(0, 0, 0, 20, 20, 0, Color.WHITE, Paint.DEFAULT);
        list.setRoundRect(1, 10, 10, 20, 20, 0, Color.WHITE, Paint.DEFAULT);

        assertThat(list.lastTouching(0, 3, Rect.of(10, 10, 0, 0))).isOne();
        assertThat(list.lastTouching(0, 3, Rect.of(9, 9, -5, -5))).isZero();
        assertThat(list.lastTouching(0, 3, Rect.of(31, 0, 5, 50))).isEqualTo(-1);
        assertThat(list.lastTouching(0, 3, Rect.of(Double.NaN, 10, 5, 5))).isEqualTo(-1);
    }
}
