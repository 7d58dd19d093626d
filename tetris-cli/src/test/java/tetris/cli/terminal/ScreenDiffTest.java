package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.cli.draw.Canvas;
import tetris.cli.draw.Sitting;
import tetris.frontend.text.Language;

class ScreenDiffTest {
    @TempDir
    Path home;

    private Sitting game(String options) {
        return new Sitting(home, Language.ENGLISH, "--seed 1 " + options).play("1 2s");
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline", "curses", "nes"})
    void sendingOnlyTheChangesLeavesTheSameScreenAsDrawingItWhole(String rules) {
        Sitting game = game("--rules " + rules);
        ScreenDiff diff = new ScreenDiff(ColourDepth.INDEXED_256);
        Emulator terminal = new Emulator();
        List<String> moves = List.of("Left", "Right", "x", "c", "Space", "1s", "p", "Down");
        Random random = new Random(1);
        for (int move = 0; move < 150; move++) {
            Canvas screen = game.play(moves.get(random.nextInt(moves.size()))).paint(80, 24);
            terminal.write(diff.update(screen, false));
            assertThat(terminal.text()).isEqualTo(screen.toString());
        }
    }

    @Test
    void aMoveSendsLittleAndNoChangeSendsNothing() {
        Sitting game = game("--queue T");
        ScreenDiff diff = new ScreenDiff(ColourDepth.INDEXED_256);
        diff.update(game.paint(80, 24), false);
        assertThat(diff.update(game.paint(80, 24), false)).isEmpty();
        assertThat(diff.update(game.play("Left").paint(80, 24), false).getBytes(StandardCharsets.UTF_8))
                .hasSizeBetween(20, 195);
    }

    @ParameterizedTest
    @CsvSource({"marathon, Down, 89", "sprint, 1s, 87"})
    void whatHappensMostOftenStaysWithinItsBytes(String mode, String step, int budget) {
        Sitting game = game("--mode " + mode);
        ScreenDiff diff = new ScreenDiff(ColourDepth.INDEXED_256);
        diff.update(game.paint(80, 24), false);
        int steps = 12;
        int bytes = 0;
        for (int i = 0; i < steps; i++) {
            bytes += diff.update(game.play(step).paint(80, 24), false).getBytes(StandardCharsets.UTF_8).length;
        }
        assertThat(bytes / steps).isBetween(20, budget);
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline", "nes", "tgm", "vt100", "curses", "coursework"})
    void inAsciiNothingElseIsSent(String rules) {
        Sitting game = game("--rules " + rules);
        ScreenDiff diff = new ScreenDiff(ColourDepth.NONE);
        for (String script : List.of("Left", "p", "Down Down Enter", "Enter p 900s")) {
            assertThat(diff.update(game.play(script).paint(80, 24), true)).matches("\\p{ASCII}+");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "256, '', truecolor, '0;38;2;180;92;224m'",
        "256, '', '', '0;38;5;134m'",
        "8, '', '', '0;35m'",
        "256, 1, truecolor, ''",
        "0, '', truecolor, ''"
    })
    void colourFollowsWhatTheTerminalHas(int colours, String noColour, String claimed, String purple) {
        ColourDepth depth = ColourDepth.of(Map.of("NO_COLOR", noColour, "COLORTERM", claimed), colours);
        String codes = new ScreenDiff(depth).update(game("--queue T").paint(80, 24), false);
        if (purple.isEmpty()) {
            assertThat(codes).doesNotContainPattern("\\[[\\d;]*\\d\\d[\\d;]*m");
        } else {
            assertThat(codes).contains("\033[" + purple + "██");
        }
    }
}
