package dev.sheaf.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DeviceThreadTest {
    private final DeviceThread thread = new DeviceThread();
    private final List<Integer> done = new ArrayList<>();

    @AfterEach
    void stop() {
        thread.stop();
    }

    @Test
    void jobsRunInOrder() {
        IntStream.range(0, 2000).forEach(i -> thread.start(() -> done.add(i)));
        thread.await();

        assertThat(done).isEqualTo(IntStream.range(0, 2000).boxed().toList());
    }

    @Test
    void aFailureReachesTheNextCallOnce() {
        thread.start(() -> {
            throw new GpuException("lost");
        });

        assertThatThrownBy(() -> thread.start(() -> done.add(1))).hasMessage("lost");
        thread.start(() -> done.add(2));
        thread.await();
        assertThat(done).containsExactly(2);
    }

    @Test
    void anInterruptedCallerStillWaitsAndStaysInterrupted() {
        thread.start(() -> {
            LockSupport.parkNanos(20_000_000);
            done.add(1);
        });
        Thread.currentThread().interrupt();

        thread.await();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(done).containsExactly(1);
    }
}
