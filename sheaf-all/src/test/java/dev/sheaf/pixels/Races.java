package dev.sheaf.pixels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.Image;
import dev.sheaf.testing.Pictures;
import dev.sheaf.testing.Threads;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Two threads that work on the pixels of one picture at once. The property {@code sheaf.races} sets how often. */
final class Races {
    static final String REFUSAL = "One thread at a time";
    static final int SIDE = 64;
    static final int ROUNDS = Integer.getInteger("sheaf.races", 20);
    static final Image DOT = Pictures.noise(1, 1, 1);

    private Races() {}

    /** Has two threads share the numbers of all pixels, and returns how many were refused. Any other failure is thrown. */
    static int race(IntConsumer call) {
        AtomicInteger waiting = new AtomicInteger(2);
        AtomicInteger refused = new AtomicInteger();
        IntConsumer half = first -> {
            for (waiting.decrementAndGet(); waiting.get() > 0; ) {
                Thread.onSpinWait();
            }
            for (int i = first; i < SIDE * SIDE; i += 2) {
                try {
                    call.accept(i);
                } catch (IllegalStateException refusal) {
                    assertThat(refusal).hasMessageContaining(REFUSAL);
                    refused.incrementAndGet();
                }
            }
        };
        CompletableFuture<Void> other = Threads.start(() -> half.accept(1));
        half.accept(0);
        other.join();
        return refused.get();
    }

    static int x(int pixel) {
        return pixel % SIDE;
    }

    static int y(int pixel) {
        return pixel / SIDE;
    }
}
