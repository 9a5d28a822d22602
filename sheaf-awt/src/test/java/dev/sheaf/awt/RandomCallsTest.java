package dev.sheaf.awt;

import dev.sheaf.testing.AnyBackend;
import dev.sheaf.testing.Gpu;

class RandomCallsTest {
    @AnyBackend
    void seededSequencesLookAsInJava2D(Gpu gpu) {
        for (int seed = 0; seed < 8; seed++) {
            long own = seed;
            Beside.assertAlike(
                    gpu,
                    "calls-" + seed,
                    RandomCalls.SIDE,
                    RandomCalls.SIDE,
                    g -> new RandomCalls(own).sequence(g, 60));
        }
    }
}
