package dev.sheaf.benchmarks.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StopwatchTest {
    private static final Phase PHASE = new Phase("zoom", 1000, 7, 0);

    @Test
    void timesWholeLapsAndNeverRepeatsAFrame() {
        List<Integer> frames = new ArrayList<>();
        List<Integer> finishes = new ArrayList<>();
        Contender recorder = (Contender) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Contender.class},
                (proxy, method, args) -> switch (method.getName()) {
                    case "frame" -> frames.add((Integer) args[0]);
                    case "finish" -> finishes.add(frames.size());
                    default -> 0L;
                });
        Stopwatch watch = new Stopwatch(recorder, PHASE);

        for (int round = 0; round < 3; round++) {
            finishes.clear();
            watch.round(100_000, 200_000);

            List<Integer> timed = frames.subList(finishes.get(0), finishes.get(1));
            assertThat((timed.get(0) - PHASE.first()) % PHASE.lap()).isZero();
            assertThat(timed.size() % PHASE.lap()).isZero();
        }
        assertThat(frames).isSorted().doesNotHaveDuplicates();
    }
}
