package tetris.frontend.drill;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tetris.core.Tetris;
import tetris.core.rules.Rules;

class DrillSolverTest {
    /** As the editor saves it when the queue is random: nothing limits the pieces. */
    private static final DrillFile SHAPE = DrillFile.parse("shape", """
            [target]
            ...JJJ....
            L..ZZJS...
            L...ZZSSOO
            LL.IIIISOO
            """, Rules::named);

    @Test
    void aQueueThatCannotBuildATargetLeavesBudgetForTheNext() {
        DrillSolver finder = new DrillSolver(SHAPE.start().rules(), 1000);

        assertThat(finder.find(Tetris.start(SHAPE.start().withQueue("JTZSLOI")), SHAPE.success()))
                .isEmpty();
        assertThat(finder.gaveUp()).isFalse();
        assertThat(finder.find(Tetris.start(SHAPE.start().withQueue("ILOSZJT")), SHAPE.success()))
                .hasValueSatisfying(way -> assertThat(way).hasSize(6));
    }
}
