package tetris.core.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FifoTest {
    @Test
    void actsAsADequeAndEqualsAnyQueueWithTheSameItems() {
        Random random = new Random(1);
        Deque<Integer> expected = new ArrayDeque<>();
        Fifo<Integer> queue = Fifo.empty();
        for (int i = 0; i < 600; i++) {
            if (expected.isEmpty() || random.nextInt(600) > i) {
                expected.add(i);
                queue = queue.plus(i);
            } else {
                assertThat(queue.first()).isEqualTo(expected.remove());
                queue = queue.withoutFirst();
            }
            Fifo<Integer> rebuilt = Fifo.empty();
            for (int item : expected) {
                rebuilt = rebuilt.plus(item);
            }
            assertThat(queue.size()).isEqualTo(expected.size());
            assertThat(queue.isEmpty()).isEqualTo(expected.isEmpty());
            assertThat(queue).isEqualTo(rebuilt).hasSameHashCodeAs(rebuilt);
            assertThat(queue.plus(-1)).isNotEqualTo(rebuilt.plus(-2));
        }
    }
}
