package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;
import tetris.frontend.input.Key;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreCategory;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.view.GameView;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;
import tetris.frontend.view.Well;

class VersusTest {
    private static final String MEDIUM = "--mode versus --opponent medium --seed 1";

    @TempDir
    Path home;

    private static Well rival(Driver driver) {
        return driver.game().wells().get(1);
    }

    private static Driver waitForTheEnd(Driver driver) {
        while (driver.well().banner().isEmpty()) {
            driver.pass(100);
        }
        return driver;
    }

    private static List<List<Tile>> fields(Driver driver) {
        return driver.game().wells().stream().map(Well::tiles).toList();
    }

    @Test
    void aChosenPaceIsKeptByASavedGameAndHasItsOwnTable() throws IOException {
        Driver.play(home, MEDIUM + " --pace 3").tap("Space").pass(2000).close();
        Driver continued = Driver.title(home).choose("Continue").countdown().pass(8000);
        assertThat(rival(continued).toString()).contains("Medium 3/s");
        assertThat(continued.topOut().results().game()).isEqualTo("Guideline · Versus Medium 3/s");
        continued.close();

        Replay bot = continued.onlyReplay().opponent().orElseThrow();
        assertThat(bot.landings().size() * 1000.0 / bot.summary().time().toMillis())
                .isBetween(2.7, 3.1);
        assertThat(table(MEDIUM + " --pace 3")).isNotEqualTo(table(MEDIUM));
        assertThat(table(MEDIUM + " --pace 1.2")).isEqualTo(table(MEDIUM));
    }

    private static ScoreCategory table(String options) {
        return ScoreCategory.of(((Launch.Play) Driver.launch(options).target()).plan());
    }

    @Test
    void theMenuSetsThePaceAndANewLevelBringsItsOwn() throws IOException {
        Driver.play(home, MEDIUM).close();
        Driver driver = Driver.title(home).choose("Versus");
        driver.select("Pace").tap("Right").select("Opponent").tap("Right");
        driver.select("Pace").tap("Left").choose("Start").countdown();
        assertThat(driver.topOut().results().game()).isEqualTo("Guideline · Versus Hard 1.5/s");
    }

    @ParameterizedTest
    @CsvSource({
        "--opponent hard --pace 0, pace",
        "--pace 2, pace",
        "--opponent human --pace 2, pace",
        "--opponent hard@99, opponent",
        "--opponent human@2, opponent"
    })
    void aPaceNeedsABotAndARange(String options, String key) {
        assertThatThrownBy(() -> Driver.launch(options)).hasMessageStartingWith(key + ":");
    }

    @Test
    void theBotsGarbageFillsTheMeterAndBuriesAnIdlePlayer() throws IOException {
        Driver driver = Driver.play(home, MEDIUM);
        while (driver.well().garbage() == 0) {
            driver.pass(100);
        }
        assertThat(driver.pass(500).tap("Space").stack()).contains("XXX");
        assertThat(waitForTheEnd(driver).well().banner()).contains(new Well.Banner("You lose", Tone.BAD));
        assertThat(rival(driver).banner().orElseThrow().text()).isEqualTo("The bot wins");
        assertThat(driver.pass(1200).results().game()).isEqualTo("Guideline · Versus Medium");
        assertThat(driver.results().isRecord()).isFalse();

        Replay replay = driver.onlyReplay();
        assertThat(replay.verify().isOver()).isTrue();
        Replay bot = replay.opponent().orElseThrow();
        assertThat(bot.inputs()).noneMatch(Input.Place.class::isInstance);
        assertThat(bot.landings().size() * 1000.0 / bot.summary().time().toMillis())
                .isBetween(1.1, 1.25);
    }

    private String twoSquaresWide() throws IOException {
        return " --rules "
                + Files.writeString(
                        home.resolve("squares.properties"), "base = guideline\nfield.width = 4\npieces = O");
    }

    /** Where the field is two squares wide, makes perfect clears whose garbage soon buries the bot. */
    private static Driver bury(Driver driver) {
        for (int clear = 0; clear < 100 && driver.well().banner().isEmpty(); clear++) {
            driver.tap("Left Space Right Space").pass(100);
        }
        return driver;
    }

    @Test
    void outlastingTheBotIsAWinInTheTableOfItsLevel() throws IOException {
        Driver driver = bury(Driver.play(home, MEDIUM + twoSquaresWide()));
        assertThat(driver.well().banner()).contains(new Well.Banner("You win!", Tone.GOOD));
        String time = driver.figure("Time");
        assertThat(driver.pass(1300).results().isRecord()).isTrue();
        assertThat(driver.figure("Time")).isEqualTo(time);
        assertThat(driver.onlyReplay().summary().result().ending()).contains(Ending.WON);
        driver.onlyReplay().verify();

        Driver.play(home, "--mode versus --opponent beginner").topOut();
        List<ScoreTable> tables = ScoreTable.of(ReplayIndex.games(Home.in(home), problem -> {}));
        assertThat(tables)
                .map(table -> table.category().opponent() + " " + table.latest().won())
                .containsExactlyInAnyOrder("medium true", "beginner false");
    }

    @Test
    void aMatchAgainstABotThatTheMachineSlowedIsNotRankedEvenIfItIsContinued() throws IOException {
        Launch launch = Driver.launch(MEDIUM + twoSquaresWide());
        new Driver(home, launch, never -> {}).countdown().tap("Left").pass(5000).close();
        Driver driver = bury(Driver.title(home).choose("Continue").countdown()).pass(1300);
        assertThat(driver.menu().title()).isEqualTo("You win!");
        assertThat(driver.results().standing()).isEqualTo("Not ranked: this machine slowed the bot");
        assertThat(ReplayIndex.games(Home.in(home), problem -> {})).hasSize(1).noneMatch(GameRecord::ranked);
    }

    @Test
    void aWatchedMatchNumbersItsBotsAndDoesNotBlameTheMachine() throws IOException {
        Deque<Runnable> plans = new ArrayDeque<>();
        Driver driver = new Driver(home, Driver.launch(MEDIUM + twoSquaresWide() + " --watch"), plans::add).countdown();
        for (int late = 0;
                late < 500
                        && driver.pass(2000).scene().view() instanceof GameView game
                        && game.dialog().isEmpty();
                late++) {
            Optional.ofNullable(plans.poll()).ifPresent(Runnable::run);
        }

        assertThat(driver.results().players())
                .extracting(ResultsView.Player::name)
                .containsExactly("Bot 1", "Bot 2");
        assertThat(driver.results().standing()).doesNotContain("slowed");
    }

    @ParameterizedTest
    @CsvSource({"1, Won 0 of 1", "10, Not ranked: this machine slowed the bot"})
    void oneLatePlanIsForgivenAndManyAreNot(int late, String standing) {
        Deque<Runnable> thoughts = new ArrayDeque<>();
        AtomicInteger asked = new AtomicInteger();
        Executor thinker = task -> {
            if (asked.incrementAndGet() % 2 == 0 && asked.get() <= 2 * late) {
                thoughts.add(task);
            } else {
                task.run();
            }
        };
        Driver driver = new Driver(home, Driver.launch(MEDIUM), thinker).countdown();
        for (int tenth = 0; tenth < 150; tenth++) {
            driver.pass(100);
            if (!thoughts.isEmpty()) {
                driver.pass(600);
                thoughts.remove().run();
            }
        }
        assertThat(driver.topOut().results().standing()).isEqualTo(standing);
    }

    @Test
    void aMatchIsTheSameHoweverOftenItIsDrawnAndAcrossAPause() {
        List<List<Tile>> smooth = fields(Driver.play(home, MEDIUM).pass(9000));
        Driver jerky = Driver.play(home, MEDIUM);
        for (int i = 0; i < 6; i++) {
            jerky.jump(1_500_000_000);
        }
        assertThat(fields(jerky)).isEqualTo(smooth);

        Driver paused = Driver.play(home, MEDIUM).pass(4400).tap("P").pass(60_000);
        assertThat(fields(paused)).containsExactly(List.of(), List.of());
        assertThat(fields(paused.tap("P").countdown().pass(4600))).isEqualTo(smooth);
    }

    @Test
    void aMatchThatIsLeftGoesOnWithBothSides() throws IOException {
        Driver left = Driver.play(home, MEDIUM).tap("Left Space").pass(12_345);
        List<List<Tile>> before = fields(left);
        left.close();

        Driver driver = Driver.title(home).choose("Continue");
        assertThat(fields(driver)).isEqualTo(before);
        driver.countdown().pass(5000).topOut().onlyReplay().verify();
        assertThat(driver.results().standing()).isEqualTo("Won 0 of 1");
        assertThat(driver.figure("Attack")).matches("0 : \\d+");
        assertThat(driver.onlyReplay().opponent().orElseThrow().landings()).hasSizeGreaterThan(19);
    }

    @Test
    void keysNeverWaitForASlowBotWhichPlansAgainAfterGravity() throws IOException {
        Deque<Runnable> thoughts = new ArrayDeque<>();
        Driver driver = new Driver(home, Driver.launch(MEDIUM + " --level 7"), thoughts::add).countdown();
        int column = driver.column();
        assertThat(driver.tap("Left").column()).isEqualTo(column - 1);
        assertThat(thoughts).hasSize(1);
        for (int i = 0; i < 25; i++) {
            // Each thought takes longer than the bot has before its first key.
            driver.pass(400);
            Optional.ofNullable(thoughts.poll()).ifPresent(Runnable::run);
            driver.jump(1);
        }
        GameState bot = driver.topOut().onlyReplay().opponent().orElseThrow().verify();
        assertThat(bot.pieces()).isGreaterThan(3);
        assertThat(bot.board().height()).isLessThan(5);
    }

    @Test
    void theViewerShowsBothSidesAndATakenOverMatchVerifies() throws IOException {
        Driver driver = Driver.play(home, MEDIUM).pass(15_000);
        List<List<Tile>> midway = fields(driver);
        List<List<Tile>> last = fields(waitForTheEnd(driver));
        driver.pass(1200).choose("Watch the replay").pass(15_000);
        assertThat(fields(driver)).isEqualTo(midway);
        assertThat(fields(driver.tap("Space End"))).isEqualTo(last);
        assertThat(fields(driver.tap("Home Space").pass(15_000))).isEqualTo(midway);

        driver.tap("End Enter").countdown().topOut();
        assertThat(driver.results().standing()).isEqualTo("Not ranked");
        assertThat(driver.replayFiles()).hasSize(2);
        for (Path file : driver.replayFiles()) {
            Replay replay = Replay.parse(Files.readString(file));
            assertThat(replay.verify().isOver()).isTrue();
            assertThat(replay.opponent()).isPresent();
        }
    }

    @Test
    void theMenuOffersTheLevelsAndRemembersTheChoice() {
        Driver driver =
                Driver.title(home).choose("Choose a game").select("Mode").tap("Left Left");
        driver.select("Opponent").tap("Right Enter");
        assertThat(rival(driver).owner().caption()).isEqualTo("Bot · Medium");
        assertThat(rival(driver.tap("R")).owner().caption()).isEqualTo("Bot · Medium");
        assertThat(Driver.title(home).menu().rows().get(0).cells()).contains("Guideline · Versus Medium");
    }

    @Test
    void rulesWithoutGarbageHaveNoVersus() {
        assertThatThrownBy(() -> Driver.launch("--mode versus --rules nes")).hasMessageContaining("'nes' sends none");
        Driver driver =
                Driver.title(home).choose("Choose a game").select("Mode").tap("Left Left");
        driver.select("Game").tap("Right Right Enter");
        assertThat(driver.menu().paragraphs()).singleElement().asString().contains("no versus");
        assertThat(driver.scene().hints()).noneMatch(hint -> hint.keys().contains(Key.ENTER));
    }
}
