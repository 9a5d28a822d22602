package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.sheaf.ThreadGuard.Turn;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ThreadGuardTest {
    @Test
    void aStepThatIsNotCountedFindsThatItWasOvertaken() {
        ThreadGuard guard = new ThreadGuard("this");
        Turn turn = guard.peek();
        guard.confirm(turn);
        CompletableFuture.runAsync(() -> guard.enter().close(), task -> new Thread(task).start())
                .join();

        assertThatIllegalStateException()
                .isThrownBy(() -> guard.confirm(turn))
                .withMessageContaining("One thread at a time may use this");
        assertThat(guard.hasClashed()).isTrue();
    }
}
