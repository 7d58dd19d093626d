package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;

class HeldKeyFilterTest {
    private static final long MILLI = 1_000_000;

    private final StringBuilder passed = new StringBuilder();
    private long screen;

    /** A letter is a tap, a number is a wait in milliseconds, and a slash is a change of screen. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            held through a top-out      | d 500 d 33 d / 33 d 33 d 0 d 150 d | DDD
            held, then struck afresh    | d 500 d 33 d / 33 d 300 d 33 d     | DDDDD
            held on a menu's item       | e / 500 e 40 e 40 e                | E
            held on one screen          | d 500 d 33 d 33 d                  | DDDD
            struck twice                | e / 300 e                          | EE
            struck twice, quickly       | e / 80 e / 80 e                    | EEE
            typed ahead                 | e / 300 e 0 e                      | EEE
            followed by another key     | e / 300 e 30 x                     | EEX
            """)
    void onlyAHeldKeyIsKeptFromTheNextScreen(String story, String script, String expected) {
        HeldKeyFilter filter = new HeldKeyFilter(() -> screen, tap -> passed.append(((Gesture.Tap) tap).key()));
        long now = 0;
        for (String step : script.split(" ", -1)) {
            if (step.equals("/")) {
                screen++;
            } else if (Character.isDigit(step.charAt(0))) {
                now += Long.parseLong(step) * MILLI;
                filter.expire(now);
            } else {
                filter.accept(new Gesture.Tap(Key.of(step.charAt(0))), now);
            }
        }
        filter.deadline().ifPresent(filter::expire);
        assertThat(passed).as(story).hasToString(expected);
    }
}
