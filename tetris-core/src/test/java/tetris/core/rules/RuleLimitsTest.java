package tetris.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each key takes both ends of its documented range, and nothing beyond them. */
class RuleLimitsTest {
    /** A game so plain that no other key narrows a range. A tick is a frame. */
    private static final String DOTS = "pieces = D\nshapes.D = #\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            field.width                 | 4; 64                | 3; 65                    |
            field.height                | 4; 128               | 3; 129                   |
            field.hidden                | 0; 64                | -1; 65                   |
            look                        | a-1                  | a b                      |
            deal.history                | D; DDDDDDDDDDDD      | none; DDDDDDDDDDDDD; Q   | deal = history
            deal.rolls                  | 1; 100               | 0; 101                   | deal = history; deal.history = D
            deal.ids                    | 0; 255               | -1; 256; 1 2             | deal = reroll
            deal.first                  | D                    | Q; DQ                    |
            deal.colours                | 0; 8                 | -1; 9                    |
            deal.previews               | 0; 12                | -1; 13                   |
            turn.spins                  | none                 | D; Q                     |
            turn.centre-column          | D                    | Q                        |
            entry.column                | 0; 9; any-from 9     | -1; 10; any-from -1; centre 3; any-from |
            entry.row                   | -19; 2               | -20; 3; 2147483647       | field.hidden = 2
            entry.delay                 | 0; 1000000f          | 1000001f                 |
            clear.delay                 | 0; 1000000f          | 1000001f                 |
            clear.beat                  | 0; 1000000f          | 1000001f                 |
            buttons                     | left                 | none                     |
            ghost                       | below 0; below 7     | below -1                 |
            shift.delay                 | 0; 1000000f          | 1000001f                 | shift = charging
            shift.interval              | 0; 1000000f          | 1000001f                 | shift = charging
            shift.flash                 | 0; 1000000f          | 1000001f                 | shift = charging
            shift.delay                 | 0; 1000000f          | 1000001f                 | shift = sticky
            shift.interval              | 0; 1000000f          | 1000001f                 | shift = sticky
            soft-drop.interval          | 1f; 1000000f         | 0; 1000001f              | soft-drop = pulse
            gravity                     | 20G; 0:9f 1:8f       | 0f; 1:9f 1:8f; -1:9f     |
            gravity.opening             | 0; 1000000f          | 1000001f                 |
            lock.delay                  | 1f; 1000000f         | 0; 1000001f              | lock = step-reset
            lock.delay                  | 1f; 1000000f         | 0; 1000001f              | lock = move-reset
            lock.moves                  | 1; 100               | 0; 101                   | lock = move-reset
            endings                     | none; top-row        | overlap; won             |
            level.start                 | 0; 0..9999           | -1; 10000; 3..2          |
            level.start                 | 29                   | 30                       | level = by-pieces; level.last = 30
            level.every                 | 1; 1000000           | 0; 1000001               | level = by-lines
            level.every                 | 1; 1000000           | 0; 1000001               | level = by-score
            level.every                 | 1; 1000000           | 0; 1000001               | level = by-pieces
            level.first-rise            | 0; 1000000           | -1; 1000001              | level = by-lines
            level.last                  | 2; 1000000           | 1; 1000001               | level = by-pieces
            points.plain                | 0; 1000000           | -1; 1000001              |
            points.mini                 | 0; 1000000           | -1; 1000001              |
            points.spin                 | 0; 1000000           | -1; 1000001              |
            points.perfect              | 0; 1000000           | -1; 1000001              |
            points.perfect-back-to-back | 0; 1000000           | -1; 1000001              |
            points.back-to-back-percent | 0; 1000              | -1; 1001                 |
            points.combo                | 0; 10000             | -1; 10001                |
            points.bravo                | 1; 100               | 0; 101                   | points = compound
            points.soft-drop            | 0; 10000             | -1; 10001                |
            points.hard-drop            | 0; 10000             | -1; 10001                |
            points.cap                  | 1; 999999999999999   | 0; 1000000000000000      |
            grades                      | 0:A; 0:ABCDEFG8      | 0:ABCDEFGH9; 0:A+        |
            grades.top                  | M; ABCDEFG8          | ABCDEFGH9                | grades = 0:A
            grades.checkpoints          | 0,0,0                | -1,0,0; 0,-1,0           | grades = 0:A
            attack.plain                | 0; 100               | -1; 101                  |
            attack.mini                 | 0; 100               | -1; 101                  |
            attack.spin                 | 0; 100               | -1; 101                  |
            attack.combo                | 0; 100               | -1; 101                  |
            attack.back-to-back         | 0; 100               | -1; 101                  |
            attack.perfect              | 0; 100               | -1; 101                  |
            garbage.wait                | 0; 1000000f          | 1000001f                 |
            garbage.cap                 | 1; 100               | 0; 101                   |
            garbage.new-hole-between    | 0; 100               | -1; 101                  |
            garbage.new-hole-within     | 0; 100               | -1; 101                  |
            kicks.D                     | -8,8; 8,-8           | -9,0; 0,9                |
            """)
    void aKeyTakesItsRangeAndNoMore(String key, String taken, String refused, String others) {
        String file =
                DOTS + "frame-rate = 60\n" + (others == null ? "" : others.replace(';', '\n')) + "\n" + key + " = ";
        for (String value : taken.split(";", -1)) {
            assertTaken(file + value);
        }
        for (String value : refused.split(";", -1)) {
            assertRefused(file + value, key);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kicks.D            | 32 | 1,0
            grades.checkpoints | 16 | 1,0,1s
            """)
    void aListHasALongestLength(String key, int most, String item) {
        String file = DOTS + "grades = 0:A\n" + key + " =" + (" " + item).repeat(most);
        assertTaken(file);
        assertRefused(file + " " + item, key);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.99", "1000, 1000.01"})
    void aGameRunsAtOneToAThousandFramesASecond(String taken, String refused) {
        assertTaken(DOTS + "frame-rate = " + taken);
        assertRefused(DOTS + "frame-rate = " + refused, "frame-rate");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pieces    | pieces = DD; shapes.D = #
            shapes.D  | pieces = D; shapes.D = # # # # #
            entry.row | pieces = D; shapes.D = #/#; entry.row = 1
            entry.column | pieces = D; shapes.D = #/# ##; entry.column = 9; deal.any-turn = yes
            """)
    void piecesDifferAndFitTheField(String key, String file) {
        assertRefused(file.replace(';', '\n'), key);
    }

    private static void assertTaken(String file) {
        Rules rules = Rules.parse("mine", file);
        assertThat(Rules.parse("mine", rules.text())).as(file).isEqualTo(rules);
    }

    private static void assertRefused(String file, String key) {
        assertThatIllegalArgumentException()
                .as(file)
                .isThrownBy(() -> Rules.parse("mine", file))
                .withMessageMatching("(?i)line \\d+: " + key + ": .*");
    }
}
