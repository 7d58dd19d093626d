package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;
import tetris.frontend.text.Language;
import tetris.frontend.view.CharGrid;

/** The five classic games look as their originals do, and stay usable where those never had to. */
class ClassicScreensTest {
    private static final List<String> GAMES = List.of("console", "coursework", "vt100", "tiny", "curses");

    @TempDir
    Path home;

    private Sitting sit(Language language, String options) {
        return new Sitting(home, language, "--seed 3 --rules " + options);
    }

    private String screen(String options, String script) {
        return sit(Language.ENGLISH, options).play(script).paint(80, 24).toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            console-title    | 24 | SIMPLIFIED_CHINESE  | console    | 1s
            console-title-en | 24 | ENGLISH             | console    | Down
            console-keys     | 24 | SIMPLIFIED_CHINESE  | console    | 2
            console-rules    | 24 | SIMPLIFIED_CHINESE  | console    | 3
            console-play     | 24 | SIMPLIFIED_CHINESE  | console    | 1 Left Left Left 8s
            console-paused   | 24 | SIMPLIFIED_CHINESE  | console    | 1 2s Space 5s
            console-end      | 24 | SIMPLIFIED_CHINESE  | console    | 1 60s
            coursework-play  | 24 | TRADITIONAL_CHINESE | coursework | 9s
            coursework-menu  | 24 | ENGLISH             | coursework | 9s Space Enter
            coursework-end   | 24 | TRADITIONAL_CHINESE | coursework | 60s
            vt100-start      | 28 | SIMPLIFIED_CHINESE  | vt100      | 5s
            vt100-play       | 28 | SIMPLIFIED_CHINESE  | vt100      | x Left Left Enter Right Enter 3s
            vt100-short      | 24 | ENGLISH             | vt100      | x Left Left Enter Right Enter 3s
            vt100-end        | 28 | SIMPLIFIED_CHINESE  | vt100      | x 200s
            tiny-play        | 24 | ENGLISH             | tiny       | s s s s 2s
            curses-play      | 30 | ENGLISH             | curses     | 20s
            curses-short     | 24 | ENGLISH             | curses     | 20s
            """)
    void eachScreenHasItsCharactersAndColours(String name, int rows, Language language, String game, String script)
            throws IOException {
        Canvas screen = sit(language, game).play(script).paint(80, rows);
        PainterTest.assertSnapshot("classic/" + name, screen + colours(screen));
    }

    /** Draws the screen again with a letter for each ink, and lists what the letters stand for. */
    private static String colours(Canvas screen) {
        List<Ink> inks = new ArrayList<>();
        StringBuilder text = new StringBuilder("-".repeat(screen.width()) + "\n");
        for (int y = 0; y < screen.height(); y++) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < screen.width(); x++) {
                Ink ink = screen.ink(x, y);
                boolean blank = screen.glyph(x, y) == ' ' && ink.leavesSpaceBlank();
                if (!blank && !inks.contains(ink)) {
                    inks.add(ink);
                }
                line.append(blank ? ' ' : (char) ('a' + inks.indexOf(ink)));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        for (Ink ink : inks) {
            text.append("%c: %s on %s, %s\n"
                    .formatted('a' + inks.indexOf(ink), name(ink.foreground()), name(ink.background()), ink.weight()));
        }
        return text.toString();
    }

    private static String name(Colour colour) {
        return colour.equals(Colour.PLAIN) ? "plain" : "ANSI %d #%06x".formatted(colour.ansi(), colour.rgb());
    }

    @ParameterizedTest
    @EnumSource
    void theKitAndTheTerminalAgreeOnTheWidthOfEveryCharacter(Language language) {
        for (String game : GAMES) {
            for (String script : List.of("", "2", "3", "1 1s", "1 p Enter")) {
                assertThat(sit(language, game)
                                .play(script)
                                .scene()
                                .grid()
                                .orElseThrow()
                                .cells())
                        .allMatch(cell -> CharGrid.width(cell.character()) == TextWidth.width(cell.character()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"console", "coursework", "vt100", "tiny", "curses"})
    void whatAModeAddsIsShownBesideTheOriginal(String game) {
        Sitting sprint = sit(Language.ENGLISH, game + " --mode sprint").play("1 3s");
        assertThat(sprint.scene().grid()).isPresent();
        assertThat(sprint.paint(80, 30).toString()).contains("Lines", "40", "Time:0:03");
        Sitting practice = sit(Language.ENGLISH, game + " --mode practice").play("1 1s h 1s");
        assertThat(practice.scene().grid()).isPresent();
        assertThat(practice.paint(80, 30).toString()).containsPattern("(?<!Soft |Hard )[Dd]rop");
    }

    @Test
    void theKeysShownAreThoseThatWork() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "keys.cw = K\nkeys.left = Up Left\nkeys.right = Space");
        assertThat(screen("console", "1 1s"))
                .contains("K key turns", "P: pause game", "Esc:quit game")
                .doesNotContain("↑", "Space");
    }

    @Test
    void withoutColourSolidCellsAreStillSeen() {
        Sitting game = sit(Language.ENGLISH, "tiny --queue I").play("1s");
        assertThat(new Painter(80, 24, false).paint(game.scene()).orElseThrow().toString())
                .contains("██");
    }

    @Test
    void theColourBlindPaletteMarksEachPiece() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "palette = colour-blind");
        assertThat(screen("tiny --queue O", "1s")).contains("OOOO");
    }
}
