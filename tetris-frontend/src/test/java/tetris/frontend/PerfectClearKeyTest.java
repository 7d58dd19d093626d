package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.frontend.view.Tile;

/** The key that finds a perfect clear in practice, and leads through it. */
class PerfectClearKeyTest {
    private static final String OPENER = """
            XXX.....XX
            XXX....XXX
            XXX...XXXX
            XXX....XXX
            """;

    @TempDir
    Path home;

    private String options(String board, String queue) throws IOException {
        Path file = Files.writeString(home.resolve("board.txt"), board);
        return "--mode practice --seed 1 --board " + file + " --queue " + queue;
    }

    private static String words(Driver driver) {
        return String.join(" ", CoachingTest.hint(driver)).strip();
    }

    private static void follow(Driver driver) {
        driver.tap(CoachingTest.hintedMoves(driver).stream()
                        .map(CoachingTest::keys)
                        .collect(Collectors.joining()) + "Space");
    }

    @Test
    void itsMovesEmptyTheFieldAndThenItEnds() throws IOException {
        Driver driver = Driver.play(home, options(OPENER, "SITOJL")).tap("F");
        for (int left = 4; left > 0; left--) {
            assertThat(words(driver)).startsWith("Perfect clear in " + left);
            follow(driver);
        }
        assertThat(driver.stack()).isEmpty();
        assertThat(driver.tiles(Tile.Kind.ADVICE)).isEmpty();
        assertThat(driver.topOut().onlyReplay().summary().tags()).containsEntry("assisted", "yes");
    }

    @Test
    void itSaysWhenAStrayPieceLeavesNoneAndFollowsAnUndo() throws IOException {
        Driver driver = Driver.play(home, options(OPENER, "ITOJSSSSSS")).tap("F");
        follow(driver);
        assertThat(words(driver.tap("U"))).startsWith("Perfect clear in 4");
        assertThat(words(driver.tap("Home Space"))).contains("none with the pieces in sight");
        assertThat(words(driver.tap("U"))).isEmpty();
        assertThat(words(driver.tap("F"))).startsWith("Perfect clear in 4");
        assertThat(words(driver.tap("F"))).isEmpty();
    }

    @Test
    void itSaysWhenTheFieldOrTheRulesDoNotSuit() throws IOException {
        assertThat(words(Driver.play(home, options("XXXXXXXXX.\n".repeat(7), "I"))
                        .tap("F")))
                .contains("over 6 rows");
        Path rules = Files.writeString(home.resolve("mixed.properties"), "base = guideline\nshapes.O = #\n");
        assertThat(words(Driver.play(home, options(OPENER, "I") + " --rules " + rules)
                        .tap("F")))
                .contains("cannot take these rules");
    }

    @Test
    void theGameGoesOnWhileItThinksAndAStaleAnswerIsAskedAgain() throws IOException {
        List<Runnable> searches = new ArrayList<>();
        Driver driver =
                new Driver(home, Driver.launch(options("XXXXXX....\nXXXXXX....", "OOO")), searches::add).countdown();
        searches.clear();
        assertThat(words(driver.tap("F"))).contains("Thinking");
        assertThat(driver.tap("Home Space").stack()).contains("OO");
        searches.remove(0).run();
        assertThat(words(driver.pass(100))).contains("Thinking");
        searches.remove(0).run();
        assertThat(words(driver.pass(100))).doesNotContain("Thinking").startsWith("Perfect clear");
    }

    @Test
    void itIsAKeyOfPracticeAlone() {
        assertThat(Driver.play(home, "--seed 1").tap("F").tiles(Tile.Kind.ADVICE))
                .isEmpty();
    }
}
