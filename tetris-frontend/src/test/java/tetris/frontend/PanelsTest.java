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
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.Tile;

/** What stands beside the well in each mode and game, and in the results. */
class PanelsTest {
    /** In a field four wide, four of these make a tetris. */
    private static final String UPRIGHT_BARS =
            "Up Left Left Left Space Up Left Left Left Right Space Up Right Right Right Left Space Up Right Right Right Space ";

    @TempDir
    Path home;

    private String rules(String keys) throws IOException {
        return "--rules "
                + Files.writeString(home.resolve("own.properties"), "base = guideline\nfield.width = 4\n" + keys);
    }

    private static List<Panel.Figure> figures(Driver game) {
        return game.panels().stream()
                .filter(Panel.Figure.class::isInstance)
                .map(Panel.Figure.class::cast)
                .toList();
    }

    private static List<String> labels(Driver game) {
        return figures(game).stream().map(Panel.Figure::label).toList();
    }

    private static List<Panel.Figure> sections(Driver game) {
        return ((Panel.Table) game.well().left().get(0)).rows();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --mode marathon           | Score
            --mode sprint             | Lines left, Time
            --mode dig                | Rows left, Pieces
            --mode ultra              | Time left, Score
            --mode versus             | Attack/m, Pieces/s, B2B, Incoming
            --rules nes               | Score
            --rules nes --mode sprint | Lines left, Time
            --rules tgm               | Grade
            --rules tgm --look modern | Grade
            """)
    void eachModeLeadsWithItsOwnFiguresInPlayInAPauseAndInItsReplay(String options, String headline) {
        Driver game = Driver.play(home, options);
        List<String> labels = labels(game);
        assertThat(labels).doesNotHaveDuplicates();
        assertThat(figures(game))
                .filteredOn(Panel.Figure::headline)
                .map(Panel.Figure::label)
                .containsExactly(headline.split(", ", -1));
        assertThat(labels(game.tap("p"))).isEqualTo(labels);
        game.tap("p").countdown().press("Down");
        while (game.well().banner().isEmpty()) {
            game.release("Down").tap("Space").press("Down").pass(500);
        }
        assertThat(labels(game.release("Down").pass(1200).choose("Watch the replay")))
                .isEqualTo(labels);
    }

    @Test
    void aDroughtCountsFromTheLastI() {
        Driver game =
                Driver.play(home, "--look nes --mode practice --queue OTSIZ").tap("Space Space Space");
        assertThat(game.figure("Drought")).isEqualTo("3");
        assertThat(game.tap("Space Space").figure("Drought")).isEqualTo("1");
        assertThat(game.tap("u u").figure("Drought")).isEqualTo("3");
    }

    @Test
    void burnCountsFromTheLastTetrisAndTheResultsAddItUp() throws IOException {
        Driver game = Driver.play(home, rules("pieces = I") + " --look nes --mode sprint --lines 7");
        assertThat(game.tap("Space Space").figure("Burn")).isEqualTo("2");
        assertThat(game.tap(UPRIGHT_BARS).figure("Burn")).isEqualTo("0");
        assertThat(game.tap("Space").pass(1200).figure("Lines burned")).isEqualTo("3");
        assertThat(game.figure("Tetris rate")).isEqualTo("57%");
    }

    @Test
    void theTopScoreIsThatOfTheTableUntilItIsPassed() {
        Driver game = Driver.play(home, "--look nes --seed 1");
        assertThat(game.figure("Top")).isEqualTo("0");
        String score = game.topOut().figure("Score");
        assertThat(game.choose("Play again").tap("Space").figure("Top")).isEqualTo(score);
        game.tap("Left Left Left Left Space Right Right Right Right Space").topOut();
        String higher = game.figure("Score");
        assertThat(game.results().standing())
                .isEqualTo("New record! · +%d on the next best", Long.parseLong(higher) - Long.parseLong(score));
    }

    @Test
    void sectionsAreTimedAndKeepTheirNumberOfRows() throws IOException {
        Driver game = Driver.play(
                home,
                rules("pieces = I\nlevel.start = 0\nlevel = by-pieces\nlevel.every = 3\nlevel.last = 9")
                        + " --look tgm");
        assertThat(sections(game)).map(Panel.Figure::value).containsExactly("0:00", "-", "-");
        game.pass(500).tap("Space").pass(750).tap("Space").pass(2000);
        assertThat(sections(game)).map(Panel.Figure::label).containsExactly("3", "6", "9");
        assertThat(sections(game)).map(Panel.Figure::value).containsExactly("0:01.250", "0:01", "-");
        assertThat(game.tap("Space ".repeat(4))
                        .pass(1200)
                        .results()
                        .sections()
                        .orElseThrow()
                        .rows())
                .map(Panel.Figure::value)
                .containsExactly("0:01.250", "0:02.000", "0:00.000");
    }

    @Test
    void tgmsPreviewStandsOverTheColumnsInWhichItSpawns() {
        Driver game = Driver.play(home, "--rules tgm --queue TO");
        int column = game.well().overEntry().orElseThrow().entryColumn().orElseThrow();
        game.press("Down");
        while (game.tiles(Tile.Kind.LOCKED).isEmpty()
                || game.tiles(Tile.Kind.ACTIVE).isEmpty()) {
            game.pass(50);
        }
        assertThat(game.column()).isEqualTo(column).isEqualTo(4);
    }

    @Test
    void aMatchCountsTheChainAndTheGarbageAndItsResultsHaveBothSides() throws IOException {
        Driver game = Driver.play(home, rules("pieces = I") + " --mode versus")
                .tap(UPRIGHT_BARS.repeat(2))
                .pass(1000);
        assertThat(game.figure("B2B")).isEqualTo("2");
        int incoming = game.game().wells().get(1).garbage();
        assertThat(incoming).isPositive();
        assertThat(game.game().wells().get(1).left())
                .last()
                .extracting(panel -> ((Panel.Figure) panel).value())
                .isEqualTo("" + incoming);
        while (game.well().banner().isEmpty()) {
            game.tap("Up Space");
        }
        List<ResultsView.Player> players = game.pass(1200).results().players();
        assertThat(players).map(ResultsView.Player::name).containsExactly("You", "Bot");
        assertThat(players.get(0).totals()).contains(new Panel.Figure("Best B2B", "2"));
    }

    @Test
    void theLegendGoesWithTheFirstPieceAndCanBeTurnedOff() throws IOException {
        Driver game = Driver.play(home, "--mode sprint");
        assertThat(game.scene().hints()).isNotEmpty();
        assertThat(game.tap("Space").scene().hints()).isEmpty();

        Files.writeString(Home.in(home).settings(), "legend = no");
        assertThat(Driver.open(home, "--mode sprint").scene().hints()).isEmpty();
        assertThat(Driver.open(home, "--mode versus --opponent human").panels())
                .filteredOn(Panel.Callout.class::isInstance)
                .singleElement()
                .matches(panel -> ((Panel.Callout) panel).lines().isEmpty());
    }
}
