package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.GameView;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.Tile;

/** How the classic games start, pause and end. */
class ClassicFlowTest {
    @TempDir
    Path home;

    private Driver start(String game) {
        return Driver.open(home, "--seed 3 --rules " + game).tap("1");
    }

    private static CharGrid grid(Driver game) {
        return game.scene().grid().orElseThrow();
    }

    /** Waits for the game to be lost, which is when the grid first shows a hint. */
    private static Driver lose(Driver game) {
        while (!grid(game).showsHints()) {
            game.tap("Down").pass(200);
        }
        return game;
    }

    @ParameterizedTest
    @CsvSource({"console, Space", "coursework, Space", "vt100, p", "tiny, Esc", "curses, p"})
    void aPauseFreezesTheBoardInViewAndPlayResumesAtOnce(String name, String key) {
        Driver game = start(name).pass(2000);
        List<CharGrid.Cell> before = grid(game).cells();
        int column = game.column();
        assertThat(grid(game.tap(key + " Left a").pass(5000)).cells()).isEqualTo(before);
        assertThat(game.tap(key).well().banner()).isEmpty();
        assertThat(grid(game.pass(800)).cells()).isNotEqualTo(before);
        assertThat(game.column()).isEqualTo(column);
    }

    @Test
    void enterInAPauseOpensTheMenuWhoseRowsCanBeClicked() {
        Driver game = start("coursework").tap("Space Enter");
        assertThat(grid(game).targets()).hasSameSizeAs(game.menu().rows());
        assertThat(game.send(grid(game).targets().get(0).gesture()).isPaused()).isFalse();
        assertThat(game.tap("Space Enter").choose("Main menu").scene().grid()).isEmpty();
    }

    @Test
    void aPlayerWhoPausesWithEnterOpensTheMenuWithTab() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "keys.pause = Enter");
        Driver game = start("tiny").tap("Enter Enter");
        assertThat(grid(game).showsHints()).isFalse();
        assertThat(game.isPaused()).isFalse();
        assertThat(game.tap("Enter Tab").isPaused()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"console", "coursework", "vt100", "tiny", "curses"})
    void theEndingWaitsForAKeyThatIsNotBeingMashed(String name) {
        Driver game = lose(start(name));
        CharGrid ending = grid(game);
        game.tap("x");
        for (int i = 0; i < 30; i++) {
            game.tap("Left").pass(150);
        }
        assertThat(grid(game.pass(60_000))).isEqualTo(ending);
        assertThat(game.tap("Left").scene().view()).isInstanceOf(ResultsView.class);
    }

    @Test
    void theEndScreenPlaysAgainAt1AndQuitsAt2() {
        Driver game = lose(start("console")).tap("1");
        assertThat(game.scene().view()).isInstanceOf(GameView.class);
        assertThat(game.stack()).isEmpty();
        assertThat(lose(game).tap("2").hasLeft()).isTrue();
    }

    @Test
    void theLastPieceOfPracticeCanBeUndoneFromTheEnding() {
        Driver game = start("tiny --mode practice");
        while (game.well().banner().isEmpty()) {
            game.tap("s").pass(50);
        }
        assertThat(game.tap("u").tiles(Tile.Kind.ACTIVE)).isNotEmpty();
        assertThat(game.well().banner()).isEmpty();
    }

    @Test
    void theFieldIsEmptyUntilAKeyIsPressed() {
        Driver game = Driver.open(home, "--rules vt100").pass(5000);
        assertThat(game.well().tiles()).isEmpty();
        assertThat(game.tap("x").tiles(Tile.Kind.ACTIVE)).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "guideline --look tiny",
                "nes --look tiny",
                "tiny --look vt100",
                "guideline --look console --mode versus"
            })
    void whatTheGridCannotHoldHasOnlyItsView(String options) {
        assertThat(start(options).pass(2000).scene().grid()).isEmpty();
    }
}
