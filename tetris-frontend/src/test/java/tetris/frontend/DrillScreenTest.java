package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Well;

class DrillScreenTest {
    private static final String T_SPIN_DOUBLE = "X PageDown X Space";

    @TempDir
    private Path home;

    private Driver open(String name) {
        return new Driver(
                home, new Launch(new Launch.Drill(name, Optional.empty()), Optional.empty(), Optional.empty()));
    }

    private Driver own(String text) throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("drills")).resolve("own.drill"), text);
        return open("own");
    }

    private static String words(Driver driver) {
        return driver.panels().stream()
                .filter(Panel.Callout.class::isInstance)
                .flatMap(callout -> ((Panel.Callout) callout).lines().stream())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(" "));
    }

    @Test
    void aSuccessDealsAgainAtOnceAndIsCounted() throws IOException {
        Driver driver = open("t-spin-double");
        String start = driver.stack();
        driver.tap(T_SPIN_DOUBLE);

        assertThat(driver.stack()).isEqualTo(start);
        assertThat(driver.well().banner()).map(Well.Banner::text).contains("Success!");
        driver.tap(T_SPIN_DOUBLE).pass(600);
        assertThat(driver.well().banner()).isEmpty();
        assertThat(driver.figure("Streak")).isEqualTo("2");

        driver.tap("Left").pass(60_000).close();
        assertThat(driver.replayFiles()).isEmpty();
        assertThat(Driver.files(home.resolve("unfinished"))).isEmpty();
        assertThat(open("T-Spin-Double").figure("Success")).isEqualTo("100% of 2");
    }

    @Test
    void aFailureStartsAgainAndShowsTheWayAndCountsOnce() {
        Driver driver = open("t-spin-double").tap(T_SPIN_DOUBLE).tap("Space");

        assertThat(words(driver))
                .contains("The way: turn right, soft drop, turn right, drop", "The T missed its place.");
        assertThat(driver.tiles(Tile.Kind.ADVICE)).hasSize(4);
        driver.tap("Space").tap(T_SPIN_DOUBLE);
        assertThat(words(driver)).contains("Now try without help").doesNotContain("The way");
        assertThat(driver.figure("Success")).isEqualTo("50% of 2");
        assertThat(driver.figure("Streak")).isEqualTo("0");
        assertThat(driver.figure("Best streak")).isEqualTo("1");
    }

    @Test
    void aHintAnUndoOrARestartMakesATryAFailure() throws IOException {
        Driver driver = own("queue = OO\n[target]\n....OO....\n....OO....\n....OO....\n....OO....");

        assertThat(driver.tap("R Enter U Space Space").figure("Success")).isEqualTo("100% of 1");
        assertThat(driver.tap("H Space Space").figure("Success")).isEqualTo("50% of 2");
        assertThat(driver.tap("Space U Space Space").figure("Success")).isEqualTo("33% of 3");
        assertThat(driver.tap("Space R Space Space").figure("Success")).isEqualTo("25% of 4");
        assertThat(driver.tap("Space Enter").figure("Success")).isEqualTo("20% of 5");
    }

    @Test
    void theOutlineShowsOneTargetAtATimeAndCanBeHidden() {
        Driver driver = open("dt-cannon");

        assertThat(outline(driver)).hasSize(7 * 4);
        assertThat(outline(driver.tap("Tab"))).isEmpty();
        assertThat(outline(driver.tap("Esc").choose("Show outline"))).hasSize(7 * 4);
    }

    @Test
    void aPieceInItsPlaceFailsIfItBlocksTheRest() throws IOException {
        Driver driver = own("queue = IO\n[target]\n...IIII...\n...XOOX...\n...XOOX...");

        assertThat(words(driver.tap("Space"))).contains("could not be built", "hold,");
    }

    @Test
    void aPerfectClearFailsOnceTheStackIsTooHigh() throws IOException {
        Driver driver = own("queue = OO\nsuccess = perfect clear\n[board]\nXXXXXX....\nXXXXXX....");

        assertThat(words(driver)).isEqualTo("Goal: Perfect clear Pieces left: 2");
        assertThat(words(driver.tap("Space"))).contains("Too high");
    }

    @Test
    void finesseFailsAPieceThatTookTooManyPresses() {
        Driver driver = open("finesse");
        List<Tile> target = outline(driver);
        driver.tap("Left Right Tab");
        for (int turns = 0; turns < 4 && !isOnTarget(driver); turns++) {
            driver.tap("X Home");
            for (int shifts = 0; shifts < 10 && !isOnTarget(driver); shifts++) {
                driver.tap("Right");
            }
        }

        assertThat(words(driver.tap("Space"))).contains("would do");
        assertThat(driver.tiles(Tile.Kind.ADVICE)).hasSize(4);
        assertThat(outline(driver.tap("H"))).isEqualTo(target).hasSize(4);
    }

    private static boolean isOnTarget(Driver driver) {
        return driver.tiles(Tile.Kind.TARGET).isEmpty();
    }

    private static List<Tile> outline(Driver driver) {
        return Stream.concat(driver.tiles(Tile.Kind.TARGET).stream(), driver.tiles(Tile.Kind.TARGET_ON_GHOST).stream())
                .toList();
    }

    @Test
    void aPlainSetupIsFreePlayAndIsNeverCounted() throws IOException {
        Driver driver = own("queue = O\n[board]\nXX........");

        assertThat(driver.tap("Space").stack()).isEqualTo("....OO....\nXX..OO....\n");
        assertThat(driver.tap("H").tiles(Tile.Kind.ADVICE)).hasSize(4);
        assertThat(driver.tap("R").stack()).isEqualTo("XX........\n");
        assertThat(Home.in(home).drillResults()).doesNotExist();
    }

    @Test
    void theManualsDrillCanBePlayed() throws IOException {
        String page = Files.readString(Path.of("../docs/drills.md"));
        Driver driver = own(page.split("```ini", -1)[1].split("```", -1)[0].replace("[LT]p2", "LT"));

        assertThat(driver.tap("Left Left Space").tap(T_SPIN_DOUBLE).figure("Success"))
                .isEqualTo("100% of 1");
    }

    @Test
    void theNextTryIsDealtAheadOnAnotherThread() {
        List<Runnable> tasks = new ArrayList<>();
        Driver driver = new Driver(home, Driver.launch("--drill pc-4"), tasks::add);

        assertThat(tasks).hasSize(1);
        tasks.remove(0).run();
        String first = driver.pass(20).stack();
        tasks.remove(0).run();
        assertThat(driver.tap("Enter").stack()).isNotEqualTo(first);
        assertThat(tasks).hasSize(1);
    }

    @Test
    void aDirectionThatIsHeldCarriesOverToTheNextTry() {
        Driver driver = open("finesse").press("Left").pass(1000).tap("Space").pass(1000);

        assertThat(driver.column()).isZero();
    }

    @Test
    void lookingAwayLetsGoOfTheKeysAndPausesOnlyUnderGravity() throws IOException {
        Driver still = open("tki").press("Left");
        int column = still.column();

        assertThat(still.send(new Gesture.Away()).pass(1000).isPaused()).isFalse();
        assertThat(still.tap("Right").column()).isEqualTo(column + 1);
        assertThat(own("gravity = yes").send(new Gesture.Away()).isPaused()).isTrue();
    }

    @Test
    void anImpossibleDrillSaysSo() throws IOException {
        Driver driver = own("queue = O\nsuccess = tetris");

        assertThat(words(driver.tap("Space"))).contains("No way found", "missed the Tetris");
    }

    @Test
    void theMenuGroupsTheDrillsAndShowsTheirRates() throws IOException {
        own("name = Mine\nabout = My line\nqueue = T").close();
        Files.writeString(home.resolve("drills/bad.drill"), "\nqeue = T");
        Driver driver = Driver.title(home).choose("Drills");

        assertThat(driver.menu().rows())
                .filteredOn(row -> row.kind() == Row.Kind.HEADING)
                .map(row -> row.cells().get(0))
                .containsSubsequence("Openers", "Perfect clears", "Spins", "Finesse", "Your own");
        assertThat(driver.select("Mine").menu().help()).isEqualTo("My line");
        assertThat(driver.notices()).anyMatch(notice -> notice.contains("bad.drill") && notice.contains("line 2"));

        driver.select("T-spin double").tap("Right Enter");
        assertThat(driver.well().edge()).isEqualTo("T-spin double, mirror");
        driver.tap("Space Q");
        assertThat(driver.menu().rows().get(driver.menu().selected()).cells()).contains("Mirror · 0% of 1");
    }

    @Test
    void noKeyWaitsForATryThatIsStillBeingDealt() {
        Deque<Runnable> work = new ArrayDeque<>();
        Driver driver = new Driver(home, Driver.launch("--drill t-spin-double"), work::add);
        assertThat(driver.tap("Space").menu().paragraphs()).containsExactly("Dealing…");

        work.remove().run();
        String start = driver.pass(20).stack();
        driver.tap(T_SPIN_DOUBLE).tap("Space U R Enter H");
        assertThat(words(driver)).contains("Dealing…");
        assertThat(driver.tap("Escape").isPaused()).isTrue();
        driver.tap("Escape Space");

        work.remove().run();
        assertThat(driver.pass(20).pass(20).stack()).isEqualTo(start);
        assertThat(driver.tap(T_SPIN_DOUBLE).figure("Success")).isEqualTo("100% of 2");
    }

    @Test
    void aSeedDecidesEveryTry() {
        assertThat(puzzles(7)).isEqualTo(puzzles(7)).isNotEqualTo(puzzles(8)).doesNotHaveDuplicates();
    }

    private List<String> puzzles(long seed) {
        Driver driver = Driver.open(home, "--drill pc-4 --seed " + seed);
        return List.of(driver.stack(), driver.tap("Enter").stack());
    }

    @Test
    void theOptionRefusesWhatItCannotPlay() {
        assertThat(Driver.launch("--drill tki --lang zh-CN").target())
                .isEqualTo(new Launch.Drill("tki", Optional.empty()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Driver.launch("--drill dt-canon"))
                .withMessage("unknown drill 'dt-canon'; did you mean 'dt-cannon'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Driver.launch("--drill tki --mode sprint"))
                .withMessageEndingWith("takes no --mode");
    }
}
