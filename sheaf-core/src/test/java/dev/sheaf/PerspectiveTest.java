package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PerspectiveTest {
    private static final Perspective CAMERA = Perspective.camera(100, 50, 200);

    @Test
    void aCameraEnlargesWhatIsNearAboutItsCentre() {
        assertMaps(CAMERA, 130, 60, 0, 130, 60);
        assertMaps(CAMERA, 130, 60, 100, 160, 70);
        assertMaps(CAMERA, 130, 60, -200, 115, 55);
        assertThat(CAMERA.map(130, 60, 201)).isEmpty();
    }

    @Test
    void turnsAsCssDoes() {
        Perspective centred = CAMERA.translate(100, 50, 0);

        assertMaps(centred.rotateX(Math.PI / 2), 40, -200, 0, 120, 50);
        assertMaps(centred.rotateY(Math.PI / 2), 200, 40, 0, 100, 70);
        assertMaps(centred.rotateZ(Math.PI / 2).scale(2, 1, 1), 10, 0, 0, 100, 70);
    }

    @Test
    void quarterTurnsAreExact() {
        assertThat(Perspective.IDENTITY.rotateY(Math.PI)).isEqualTo(Perspective.IDENTITY.scale(-1, 1, -1));
        assertThat(Perspective.IDENTITY.rotateZ(Math.PI / 2).map(1e6, 0, 0)).contains(new Point(0, 1e6));
    }

    @Test
    void aMappingTakesCornersToCornersEitherWayRound() {
        Point[] quad = {new Point(3, 4), new Point(90, -7), new Point(70, 60), new Point(20, 45)};
        for (int way : new int[] {1, 3}) {
            Perspective mapping =
                    Perspective.mapping(Rect.of(10, 20, 30, 40), quad[0], quad[way], quad[2], quad[4 - way]);

            assertMaps(mapping, 10, 20, 0, 3, 4);
            assertMaps(mapping, 40, 20, 0, quad[way].x(), quad[way].y());
            assertMaps(mapping, 40, 60, 0, 70, 60);
            assertMaps(mapping, 10, 60, 0, quad[4 - way].x(), quad[4 - way].y());
        }
    }

    @Test
    void refusesWhatIsNoPerspective() {
        Point origin = new Point(0, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Perspective.mapping(
                        Rect.of(0, 0, 1, 1), origin, new Point(9, 0), new Point(2, 2), new Point(0, 9)))
                .withMessageContaining("convex");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Perspective.mapping(Rect.of(0, 0, 1, 1), origin, origin, origin, origin));
        assertThatIllegalArgumentException().isThrownBy(() -> Perspective.of(1, 2, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> Perspective.camera(0, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> CAMERA.rotateX(Double.NaN));
    }

    private static void assertMaps(Perspective perspective, double x, double y, double z, double toX, double toY) {
        Point point = perspective.map(x, y, z).orElseThrow();
        assertThat(new double[] {point.x(), point.y()}).containsExactly(new double[] {toX, toY}, within(1e-9));
    }
}
