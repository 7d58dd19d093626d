package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.rules.Rules;
import tetris.core.text.SafeText;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;
import tetris.frontend.look.Look;
import tetris.frontend.text.Language;
import tetris.frontend.view.GameView;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;

class PainterTest {
    /** Starts any game, whatever comes before it, and plays a while. */
    private static final String PLAY = "1 2s Left Left Left Up 22s Right Right Right Right 3s";

    @TempDir
    Path home;

    static List<String> games() {
        return Rules.names();
    }

    private Sitting sit(String options) {
        return new Sitting(home, Language.ENGLISH, options);
    }

    /** After a wanted change, run the tests with -Dsnapshots=update and read the difference. */
    static void assertSnapshot(String name, Object screen) throws IOException {
        Path file = Path.of("src/test/resources/screens", name + ".txt");
        if ("update".equals(System.getProperty("snapshots"))) {
            Files.writeString(file, screen.toString());
        }
        assertThat(screen.toString()).isEqualTo(Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline", "srs-plus", "nes", "tgm", "tetrio"})
    void eachModernGameLooksAsItShouldIn80By24(String game) throws IOException {
        assertSnapshot(game, sit("--seed 3 --rules " + game).play(PLAY).paint(80, 24));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ascii          | 80 | 24 | ENGLISH             | --look ascii       | 2s Space c 1s
            paused         | 80 | 24 | SIMPLIFIED_CHINESE  | --mode sprint      | 2s Space p
            smallest       | 40 | 12 | ENGLISH             | --mode dig         | 2s Space c 1s
            results        | 80 | 24 | ENGLISH             | --level 15         | 30s
            """)
    void otherScreensLookAsTheyShould(
            String name, int columns, int rows, Language language, String options, String script) throws IOException {
        assertSnapshot(
                name,
                new Sitting(home, language, "--seed 3 " + options).play(script).paint(columns, rows));
    }

    @ParameterizedTest
    @MethodSource("games")
    void anyLookFitsAnyGameIn80By24AndShowsItsPreview(String game) {
        for (String look : Look.NAMES) {
            Sitting sitting = sit("--rules " + game + " --look " + look).play("1 2s");
            assertThat(sitting.scene().view()).isInstanceOf(GameView.class);
            String screen = sitting.paint(80, 24).toString().toLowerCase(Locale.ROOT);
            // The original of vt100 has no label over its preview.
            assertThat(screen.contains("next") || (game.equals("vt100") && look.equals(game)))
                    .as(look)
                    .isEqualTo(Rules.named(game).deal().previews() > 0);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void theSizeThatASmallWindowAsksForIsEnough(String game) {
        Scene scene = sit("--rules " + game).play("1 2s").scene();
        Painter small = new Painter(30, 10, true);
        assertThat(small.paint(scene)).isEmpty();
        String[] size = small.tooSmall(scene)
                .toString()
                .replaceAll("(?s).*needs\\s+(\\d+)\\s+x\\s+(\\d+).*", "$1 $2")
                .split(" ", -1);
        int columns = Integer.parseInt(size[0]);
        int rows = Integer.parseInt(size[1]);
        for (int more = 0; more < 60; more++) {
            assertThat(new Painter(columns + more, rows + more % 20, true).paint(scene))
                    .isPresent();
        }
        assertThat(new Painter(columns - 1, rows, true).paint(scene)).isEmpty();
        assertThat(new Painter(columns, rows - 1, true).paint(scene)).isEmpty();
    }

    @Test
    void aPauseNeverMovesTheWell() {
        for (String look : Look.NAMES) {
            Sitting game = sit("--look " + look).play("1 2s");
            int wall = Look.named(look).frame().down().charAt(0);
            List<Integer> walls = columnsOf(wall, game.paint(80, 24), 19);
            assertThat(columnsOf(wall, game.play("p").paint(80, 24), 19))
                    .as(look)
                    .isNotEmpty()
                    .isEqualTo(walls);
        }
    }

    @Test
    void theWidestFieldFitsIn80Columns() throws IOException {
        Path rules = Files.writeString(home.resolve("wide.properties"), "base = guideline\nfield.width = 64");
        assertThat(sit("--rules " + rules).play("2s").paint(80, 24).toString())
                .contains("Next", "Hold", "─".repeat(64));
    }

    @Test
    void nesKeepsItsColoursPastLevel255() throws IOException {
        Path rules = Files.writeString(home.resolve("high.properties"), "base = nes\nlevel.start = 0..300");
        assertThat(colours(sit("--seed 1 --level 256 --rules " + rules)))
                .isNotEmpty()
                .isEqualTo(colours(sit("--seed 1 --level 6 --rules nes")))
                .isNotEqualTo(colours(sit("--seed 1 --level 7 --rules nes")));
    }

    private static List<Colour> colours(Sitting game) {
        return ((GameView) game.scene().view())
                .wells().get(0).tiles().stream().map(Tile::colour).toList();
    }

    @Test
    void chineseNeverMovesAWall() {
        for (String look : Look.NAMES) {
            Canvas english = new Sitting(home, Language.ENGLISH, "--seed 1 --look " + look)
                    .play("1 2s")
                    .paint(120, 30);
            for (Language language : List.of(Language.SIMPLIFIED_CHINESE, Language.TRADITIONAL_CHINESE)) {
                Canvas chinese = new Sitting(home, language, "--seed 1 --look " + look)
                        .play("1 2s")
                        .paint(120, 30);
                int wall = Look.named(look).frame().down().charAt(0);
                assertThat(columnsOf(wall, chinese, 20)).as(look).isNotEmpty().isEqualTo(columnsOf(wall, english, 20));
                assertThat(chinese.toString().lines()).allMatch(line -> TextWidth.width(line) <= 120);
            }
        }
    }

    private static List<Integer> columnsOf(int glyph, Canvas canvas, int y) {
        return Stream.iterate(0, x -> x < canvas.width(), x -> x + 1)
                .filter(x -> canvas.glyph(x, y) == glyph)
                .toList();
    }

    @Test
    void inEveryLookBlocksGhostAndEmptyCellsDifferByCharacterAlone() {
        for (String name : Look.NAMES) {
            var cells = Look.named(name).cells();
            List<String> glyphs = List.of(cells.block(), cells.ghost(), cells.grid());
            assertThat(glyphs).doesNotHaveDuplicates();
            assertThat(glyphs.stream()
                            .map(text -> text.chars().map(Ascii::of).boxed().toList()))
                    .as(name)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void withTwoRowsToACharacterAndNoColourTheGhostHasCharactersOfItsOwn() {
        Sitting game = sit("--mode practice --queue IOT").play("2s");
        assertThat(smallField(game)).endsWith("│   ....   │");
        assertThat(smallField(game.play("Space"))).endsWith("│    ..    │\n│   ▄;;▄   │");
    }

    private static String smallField(Sitting game) {
        String screen =
                new Painter(40, 12, false).paint(game.scene()).orElseThrow().toString();
        return screen.lines()
                .filter(line -> line.contains("│"))
                .map(line -> line.replaceAll(".*(│.*│).*", "$1"))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void noCharacterThatATerminalObeysIsEverDrawn() {
        String everything = new String(
                IntStream.rangeClosed(0, Character.MAX_CODE_POINT).toArray(), 0, Character.MAX_CODE_POINT + 1);
        String drawn = Canvas.of(everything, Ink.PLAIN).toString().stripTrailing();
        assertThat(drawn.codePoints().filter(glyph -> !SafeText.isPrintable(glyph)))
                .isEmpty();
        assertThat(drawn).contains("abc", "俄");
    }

    @Test
    void everyRowOfEveryMenuCanBeSeenInEveryLanguageAndAtTheSmallestSize() {
        for (Language language : Language.values()) {
            for (String path : List.of("", "Right Enter", "End Up Up Enter", "End Up Enter")) {
                Sitting sitting = new Sitting(home, language, "").play(path);
                for (int row = 0; row < 25; row++) {
                    var menu = (MenuView) sitting.play("Down").scene().view();
                    String label = menu.rows().get(menu.selected()).cells().get(0);
                    assertThat(sitting.paint(80, 24).toString()).contains("> " + label, menu.help());
                    assertThat(sitting.paint(40, 12).toString()).contains("> " + label);
                }
            }
        }
    }

    @Test
    void drawingOverHalfAWideCharacterBlanksItsOtherHalf() {
        Canvas canvas = Canvas.of("俄罗斯", Ink.PLAIN);
        canvas.draw(1, 0, Canvas.of("ab", Ink.PLAIN));
        assertThat(canvas).hasToString(" ab 斯\n");
        assertThat(Canvas.of("a\033[2J\u009bb\u202e", Ink.PLAIN)).hasToString("a[2Jb\n");
    }

    @Test
    void aLongLegendClosesUpBeforeItDropsAKey() {
        assertThat(sit("--mode practice --look nes").paint(80, 24).toString())
                .contains("← Left", "→ Right", "↓ Soft drop", "Q Quit", "F Perfect clear");
    }

    /** These are not snapshots, which would change with the bot's weights. */
    @ParameterizedTest
    @ValueSource(strings = {"modern", "nes", "vt100", "console"})
    void aMatchAndItsReviewFit80By24(String look) {
        Sitting match =
                sit("--seed 3 --mode versus --opponent medium --look " + look).play("1 2s c 3s");
        assertThat(match.paint(80, 24).toString())
                .containsSubsequence("Hold", "Hold", "You", "Medium")
                .containsSubsequence("Next", "Next");
        assertThat(match.play("Space ".repeat(20) + "2s v 1s").paint(80, 24).toString())
                .contains("Hold", "Next", "Cost of each piece", "Mistakes: ", "Retry from here");
    }

    @Test
    void aVerdictColoursTheSecondColumnThoughOthersHaveItsText() {
        Row row = new Row(Row.Kind.ACTION, List.of("APM 0.0", "0.0", "10.0"), Optional.of(new Row.Verdict(Tone.BAD)));
        MenuView menu = new MenuView(
                "",
                Optional.empty(),
                List.of(),
                List.of(),
                List.of("a", "b", "c"),
                List.of(row),
                -1,
                "",
                Optional.empty(),
                MenuView.Layout.LIST,
                List.of(),
                List.of(),
                Optional.empty());
        Canvas table = new MenuPainter(new Brush(Look.named("modern"), true), menu).choices(80, 1);
        assertThat(table.toString()).endsWith("  APM 0.0  0.0  10.0\n");
        assertThat(IntStream.range(0, table.width()).filter(x -> table.ink(x, 1).equals(Inks.BAD)))
                .containsExactly(11, 12, 13);
    }
}
