package tetris.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.rules;

import org.junit.jupiter.api.Test;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.testing.Scene;

/** The walls and the ceiling, for shapes that do not fill their boxes. */
class FieldEdgeTest {
    private static final Rules PUSHING =
            rules("nes").with("turn.push-from-wall", "yes").with("shapes.I", "..#./..#./..#./..#. ...../.####");

    @Test
    void aTurnIsPushedJustClearOfEitherWall() {
        assertThat(Scene.of(PUSHING, 0, "i.........\n".repeat(4))
                        .turned(Button.CW)
                        .draw(3))
                .isEqualTo("""
                iiii......
                ..........
                ..........
                """);
        assertThat(Scene.of(PUSHING, 0, ".........i\n".repeat(4))
                        .turned(Button.CW)
                        .draw(3))
                .isEqualTo("""
                ......iiii
                ..........
                ..........
                """);
    }

    @Test
    void aPieceFitsUpToRowThirtyNineAndNoHigher() {
        Rules rules = rules("guideline");
        Position empty = Position.of(rules, rules.board(""));
        Placement highest = new Placement(rules.piece('T'), 0, 3, 39);
        assertThat(empty.fits(highest)).isTrue();
        assertThat(empty.canMove(highest, 0, 1)).isFalse();
    }
}
