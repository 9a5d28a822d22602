package dev.sheaf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ThreadGuardTest {
    @Test
    void aStepThatIsNotCountedFindsThatItWasOvertaken() {
        ThreadGuard guard = new ThreadGuard("this");
        assertThat(guard.isMine()).isTrue();
        guard.confirm();
        CompletableFuture.runAsync(() -> guard.enter().close(), task -> new Thread(task).start())
                .join();

        assertThatIllegalStateException()
                .isThrownBy(guard::confirm)
                .withMessageContaining("One thread at a time may use this");
        assertThat(guard.hasClashed()).isTrue();
    }
}
