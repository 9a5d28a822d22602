package dev.sheaf.scene3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sheaf.Rect;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class CascadesTest {
    private static final int SIZE = 1024;

    private final Viewpoint view = new Viewpoint();
    private final Lighting3D lighting = new Lighting3D();
    private final LightAxes light = new LightAxes();
    private final Cascades cascades = new Cascades();
    private final Extent scene = new Extent();

    @Test
    void everyPointInViewHasAMapThatHoldsItAndAllThatCanShadeIt() {
        SplittableRandom random = new SplittableRandom(1);
        int checked = 0;
        for (int round = 0; round < 1000; round++) {
            scene.clear();
            scene.include(-100, 0, -100);
            scene.include(random.nextDouble(-90, 100), round % 3 == 0 ? 0 : random.nextDouble(50), 100);
            view.camera.lookAt(point(random).add(0, random.nextDouble(1, 60), 0), point(random));
            view.camera.setPerspective(random.nextDouble(0.1, 2.5));
            if (round % 4 == 0) {
                view.camera.setOrthographic(random.nextDouble(1, 300));
            }
            lighting.setDirection(random.nextGaussian(), -random.nextDouble(), random.nextGaussian())
                    .setCascades(random.nextInt(1, 5))
                    .setShadowDistance(random.nextBoolean() ? Double.POSITIVE_INFINITY : random.nextDouble(5, 200));
            if (round % 50 < 2) {
                lighting.setShadowDistance(Double.MAX_VALUE);
            }
            fit(random.nextDouble(0.3, 3));
            for (int i = 0; i < 100; i++) {
                checked += check(point(random), random) ? 1 : 0;
            }
        }
        assertThat(checked).isGreaterThan(10_000);
    }

    @Test
    void texelsStayPutAsTheCameraMovesAndTurns() {
        SplittableRandom random = new SplittableRandom(2);
        scene.include(-1000, 0, -1000);
        scene.include(1000, 20, 1000);
        lighting.setShadowDistance(100);
        Set<Double> sizes = new HashSet<>();
        for (int round = 0; round < 100; round++) {
            view.camera.lookAt(point(random).mul(0.5), point(random));
            fit(1.5);
            assertThat(cascades.count()).isEqualTo(4);
            for (int index = 0; index < 4; index++) {
                Cascade cascade = cascades.get(index);
                double texels = (cascade.origin.x + view.camera.eye().dot(light.x)) / cascade.texel;
                assertThat(texels).isCloseTo(Math.rint(texels), within(1e-6));
                sizes.add(cascade.texel);
            }
        }
        assertThat(sizes).hasSize(4);
    }

    @Test
    void castersOverFlatLandAreFewMoreThanWhatIsInView() {
        SplittableRandom random = new SplittableRandom(3);
        scene.include(-200, 0, -200);
        scene.include(200, 3, 200);
        lighting.setCascades(1).setShadowDistance(150);
        for (int round = 0; round < 20; round++) {
            view.camera.lookAt(0, 5, 0, Math.cos(round), 4.9, Math.sin(round));
            fit(1.5);
            double footprint = 150 * 150 * 1.5 * Math.tan(Math.PI / 8);
            long kept = Stream.generate(() -> point(random))
                    .limit(20_000)
                    .filter(point -> casts(cascades.get(0), point))
                    .count();
            assertThat(kept / 20_000.0 * 400 * 400).isBetween(0.9 * footprint, 1.3 * footprint);
        }
    }

    private boolean check(Vector3d point, SplittableRandom random) {
        Rect rect = Rect.of(0, 0, view.aspect, 1);
        Vector3d fromEye = point.sub(view.camera.eye(), new Vector3d());
        double depth = fromEye.dot(view.camera.forward);
        if (depth >= lighting.shadowDistance()
                || view.camera
                        .toCanvas(point, rect)
                        .filter(at -> rect.contains(at.x(), at.y()))
                        .isEmpty()) {
            return false;
        }
        int first = (int) IntStream.range(0, cascades.count())
                .filter(i -> cascades.get(i).end <= depth)
                .count();
        assertThat(first).isLessThan(cascades.count());
        int last = depth > cascades.get(first).fadeStart ? first + 1 : first;
        if (last == cascades.count()) {
            assertThat(cascades.get(first).end).as("where shadows fade out").isEqualTo(lighting.shadowDistance());
            last--;
        }
        for (Cascade cascade : List.of(cascades.get(first), cascades.get(last))) {
            Vector3d inMap = light.toLight(new Vector3d(fromEye)).sub(cascade.origin);
            assertThat(Math.max(Math.abs(inMap.x), Math.abs(inMap.y)))
                    .isLessThan(cascade.width / 2 - 4 * cascade.texel);
            assertThat(inMap.z).isBetween(0.0, cascade.reach);
            assertThat(casts(cascade, point.fma(random.nextDouble(500), light.z, new Vector3d())))
                    .isTrue();
        }
        return true;
    }

    private boolean casts(Cascade cascade, Vector3d point) {
        Extent box = new Extent();
        box.include(point.x, point.y, point.z);
        return cascade.casters.touches(box, 0, view.camera.eye());
    }

    private void fit(double aspect) {
        view.aspect = aspect;
        scene.min.sub(view.camera.eye(), view.bounds.min);
        scene.max.sub(view.camera.eye(), view.bounds.max);
        light.set(lighting.direction());
        cascades.fit(view, lighting, light, SIZE);
    }

    private Vector3d point(SplittableRandom random) {
        Vector3d along = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble());
        return along.mul(scene.max.sub(scene.min, new Vector3d())).add(scene.min);
    }
}
