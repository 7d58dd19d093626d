package tetris.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Guards the hot paths by the bytes that they allocate, which are steady where time is not. Escape analysis is off, so
 * each figure is the most that the code can allocate, and a benchmark may show less.
 */
class AllocationTest {
    private static final int CALLS = Stacks.COUNT;

    record Budget(String work, long bytes, Runnable call) {
        @Override
        public String toString() {
            return work;
        }
    }

    static List<Budget> budgets() {
        StepBench step = new StepBench();
        MovesBench moves = new MovesBench();
        return List.of(
                new Budget("shift", 176, step::shift),
                new Budget("turn", 192, step::turn),
                new Budget("fall", 184, step::fall),
                new Budget("hold", 496, step::hold),
                new Budget("garbage", 352, step::garbage),
                new Budget("hard drop", 928, step::hardDrop),
                new Budget("whole placement", 832, step::place),
                new Budget("line clear", 136, new BoardBench()::lineClear),
                new Budget("colourless lock", 267, moves::place),
                new Budget("generation", 0, moves::generate),
                new Budget("generation in caves", 0, moves::generateInCaves),
                new Budget("generation on a wide field", 0, moves::generateWide));
    }

    @ParameterizedTest
    @MethodSource("budgets")
    void workStaysWithinItsBudget(Budget budget) {
        // The first round loads classes and grows buffers.
        bytesACall(budget.call);
        assertThat(bytesACall(budget.call)).as("bytes for one %s", budget).isLessThanOrEqualTo(budget.bytes);
    }

    @Test
    void workThatAllocatesMoreFails() {
        Budget shift = budgets().get(0);
        assertThatThrownBy(() -> workStaysWithinItsBudget(new Budget("shift", shift.bytes, new StepBench()::hold)))
                .hasMessageContaining("bytes for one shift");
    }

    private static long bytesACall(Runnable call) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < CALLS; i++) {
            call.run();
        }
        return (thread.getCurrentThreadAllocatedBytes() - before) / CALLS;
    }
}
