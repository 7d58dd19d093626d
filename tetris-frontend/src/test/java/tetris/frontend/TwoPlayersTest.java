package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Difficulty;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Profile;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;
import tetris.frontend.view.Well;

/** Two people at one keyboard, and matches of several rounds. */
class TwoPlayersTest {
    private static final String HUMANS = "--opponent human --queue IIIIII";

    @TempDir
    Path home;

    private void settings(String lines) throws IOException {
        Files.writeString(home.resolve("settings.properties"), lines);
    }

    private static List<Integer> columns(Driver driver) {
        return driver.game().wells().stream()
                .map(well -> well.tiles().stream()
                        .filter(tile -> tile.kind() == Tile.Kind.ACTIVE)
                        .mapToInt(Tile::x)
                        .min()
                        .orElseThrow())
                .toList();
    }

    private static List<String> banners(Driver driver) {
        return driver.game().wells().stream()
                .map(well -> well.banner().orElseThrow().text())
                .toList();
    }

    private static List<Panel> rounds(Driver driver) {
        return driver.game().wells().stream().map(well -> well.right().get(1)).toList();
    }

    /** Taps one player's hard drop until they top out. */
    private static Driver lose(Driver driver, String hardDrop) {
        while (driver.well().banner().isEmpty()) {
            driver.pass(10).tap(hardDrop);
        }
        return driver;
    }

    @Test
    void theDefaultKeysCollideNeitherWithEachOtherNorWithPause() {
        List<Key> keys = new ArrayList<>(Profile.SOLO.keys(Action.PAUSE).defaultValue());
        for (Profile profile : Profile.sharing()) {
            profile.actions().forEach(action -> keys.addAll(profile.keys(action).defaultValue()));
        }
        assertThat(keys).hasSize(2 + 2 * Button.values().length).doesNotHaveDuplicates();
    }

    @Test
    void tapsMoveEachPlayersOwnPiece() {
        Driver driver = Driver.play(home, HUMANS);

        assertThat(columns(driver.tap("a Right a"))).containsExactly(1, 4);
        assertThat(driver.tap("Space").stack()).isEqualTo(".IIII.....\n");
        assertThat(columns(driver)).containsExactly(3, 4);
    }

    @Test
    void eachHoldsKeysAtOnceWithTheirOwnHandling() throws IOException {
        settings("das = 300\narr = 0\nplayer2.das = 50\nplayer2.arr = 0");
        Driver driver = Driver.play(home, HUMANS).press("a").press("Right");

        assertThat(columns(driver.pass(100))).containsExactly(2, 6);
        assertThat(columns(driver.release("Right").pass(250))).containsExactly(0, 6);
    }

    @Test
    void theWinnerIsNamedAndTheReplayHasBothSidesButIsNotRanked() throws IOException {
        settings("player1.name = Ann\nplayer2.name = 小明\nplayer2.das = 50");
        Driver driver = lose(Driver.play(home, "--opponent human").tap("Left Enter"), "Space");

        assertThat(banners(driver)).containsExactly("Game over", "小明 wins");
        assertThat(driver.game().wells())
                .map(Well::owner)
                .containsExactly(new Well.Owner("Ann", true, "Ann"), new Well.Owner("小明", true, "小明"));
        assertThat(driver.pass(1200).menu().title()).isEqualTo("小明 wins");
        assertThat(driver.results().standing()).isEqualTo("Ann vs 小明: 0-1");
        assertThat(driver.figure("Pieces")).matches("\\d+ : 1");

        Replay replay = driver.onlyReplay();
        replay.verify();
        assertThat(replay.winner()).contains(Side.RIGHT);
        assertThat(replay.opponent().orElseThrow().setup().handling().das()).isEqualTo(50);

        settings("");
        Driver later = Driver.title(home);
        assertThat(later.choose("Scores").menu().rows()).isEmpty();
        assertThat(later.tap("Esc").choose("Replays").menu().rows().get(0).cells())
                .startsWith("Guideline · Versus Human");
        assertThat(banners(later.tap("Enter End"))).containsExactly("Game over", "小明 wins");
    }

    @Test
    void toppingOutInTheSameTickIsADrawThatCountsForNobody() {
        Driver driver = Driver.play(home, "--opponent human --first-to 2").tap("a Left");
        while (driver.well().banner().isEmpty()) {
            driver.pass(1000);
        }

        assertThat(banners(driver)).containsExactly("Draw", "Draw");
        assertThat(driver.pass(1200).results().standing()).isEqualTo("Player 1 vs Player 2: 0-0");
        assertThat(driver.menu().rows().get(0).cells()).containsExactly("Next round");

        Driver list = Driver.title(home).choose("Replays");
        assertThat(list.menu().rows().get(0).cells()).startsWith("Guideline · Versus Human", "draw");
        assertThat(list.tap("w").menu().rows()).isEmpty();
        assertThat(list.tap("w").menu().rows()).isEmpty();
    }

    @Test
    void aMatchIsFirstToItsRoundsAndKeepsEachAsAReplay() throws IOException {
        Driver driver = Driver.play(home, "--opponent human --first-to 2 --seed 7");

        assertThat(lose(driver, "Enter").pass(1200).menu().title()).isEqualTo("Round 1: Player 1 wins");
        assertThat(rounds(driver.choose("Next round").countdown()))
                .containsExactly(new Panel.Figure("Rounds", "1 / 2"), new Panel.Figure("Rounds", "0 / 2"));
        lose(driver, "Space").pass(1200).choose("Next round").countdown();
        assertThat(lose(driver, "Space").pass(1200).menu().title()).isEqualTo("Player 2 wins the match");
        assertThat(driver.results().standing()).isEqualTo("Player 1 vs Player 2: 1-2");

        List<String> rounds = new ArrayList<>();
        for (Path file : driver.replayFiles()) {
            Replay replay = Replay.parse(Files.readString(file));
            replay.verify();
            rounds.add(replay.setup().seed() + " " + replay.summary().tags().get("rounds") + " "
                    + replay.winner().orElseThrow());
        }
        assertThat(rounds).containsExactlyInAnyOrder("7 0-0 LEFT", "8 1-0 RIGHT", "9 1-1 RIGHT");
        assertThat(rounds(driver.choose("Play again"))).containsOnly(new Panel.Figure("Rounds", "0 / 2"));
        driver.close();
        assertThat(Driver.title(home).menu().rows().get(0).cells())
                .containsExactly("Play", "Guideline · Versus Human, first to 2");
    }

    @Test
    void aMatchAgainstTheBotKeepsItsScoreWhenItIsLeftBetweenRounds() {
        Driver first = Driver.play(home, "--opponent beginner --first-to 2").topOut();
        assertThat(first.menu().title()).isEqualTo("Round 1: You lose");
        first.close();

        Driver second = Driver.title(home).choose("Continue").countdown().topOut();

        assertThat(second.menu().title()).isEqualTo("Bot wins the match");
        assertThat(second.results().standing()).isEqualTo("You vs Bot: 0-2");
        assertThat(second.choose("Quit").choose("Scores").menu().rows()).hasSize(2);
    }

    @Test
    void aSlipDoesNotEndTheMatchAndItGoesOnForBothAfterItIsLeft() {
        Driver driver = Driver.play(home, HUMANS).tap("Right r q");
        assertThat(columns(driver)).containsExactly(3, 4);

        assertThat(driver.tap("Esc").choose("Keys").menu().rows())
                .map(Row::cells)
                .contains(List.of("Hard drop", "Space", "Enter"));
        assertThat(driver.menu().columns()).containsExactly("", "Player 1", "Player 2");
        assertThat(driver.tap("Esc q").hasLeft()).isTrue();
        driver.close();

        assertThat(columns(Driver.title(home).choose("Continue").countdown().tap("a Right")))
                .containsExactly(2, 5);
    }

    @Test
    void theMenusSetUpAMatchWithANameAndAKey() {
        Driver driver =
                Driver.title(home).choose("Choose a game").select("Mode").tap("Left Left");
        driver.select("Opponent").tap("Left Left").select("Rounds to win").tap("Right Right");
        driver.choose("Names, keys and handling").choose("Name").send(new Gesture.Paste("A name that is far too long"));
        assertThat(driver.tap("Enter").menu().paragraphs()).last().asString().contains("longer than 16");
        driver.tap("Delete").send(new Gesture.Paste("Ann")).tap("Enter");

        assertThat(driver.choose("Keys").tap("Enter Left").menu().help()).contains("Player 2 · Left");
        driver.tap("Enter z Esc Esc").choose("Start").countdown();

        assertThat(driver.well().owner().caption()).isEqualTo("Ann");
        assertThat(driver.figure("Rounds")).isEqualTo("0 / 3");
        assertThat(driver.panels())
                .contains(new Panel.Callout(List.of("Z S D move", "W F turn  C hold", "Space drop"), Tone.PLAIN));
        int column = driver.column();
        assertThat(driver.tap("z").column()).isEqualTo(column - 1);
    }

    @Test
    void peopleOnTwoDevicesEachHaveTheSoloKeys() {
        InputDevice second = new InputDevice("second keyboard");
        Driver driver = open(List.of(Participant.HUMAN, new Participant.Human("Bob", second)));

        driver.press("Left").send(new Gesture.Press(Key.LEFT, Key.LEFT, "", second));
        assertThat(columns(driver)).containsExactly(2, 2);
        assertThat(columns(driver.send(new Gesture.Release(Key.LEFT, second)).pass(500)))
                .containsExactly(0, 2);
    }

    @Test
    void aPersonCanSitOnTheRightOfABot() throws IOException {
        Driver driver = lose(open(List.of(new Participant.Bot(Difficulty.BEGINNER), Participant.HUMAN)), "Space");

        assertThat(banners(driver)).containsExactly("The bot wins", "You lose");
        assertThat(driver.well().owner())
                .extracting(Well.Owner::name, Well.Owner::local)
                .containsExactly("Bot", false);
        assertThat(driver.pass(1200).menu().title()).isEqualTo("You lose");
        assertThat(driver.onlyReplay().summary().tags()).containsEntry("player", "beginner");
        assertThat(banners(driver.choose("Watch the replay").tap("End"))).containsExactly("The bot wins", "You lose");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--opponent friend | expected one of: beginner easy medium hard brutal human",
                "--opponent human --mode sprint | only '--mode versus' has one",
                "--first-to 2 --mode sprint | only '--mode versus' has rounds",
                "--first-to 0 | expected 1 to 99"
            })
    void badOptionsNameTheirCause(String options, String cause) {
        assertThatThrownBy(() -> Driver.launch(options)).hasMessageContaining(cause);
    }

    private Driver open(List<Participant> participants) {
        Setup setup = Setup.of(Rules.named("guideline"), 1).withQueue("I");
        Plan plan = new Plan("guideline", Mode.VERSUS, setup, true, participants, 1);
        return new Driver(home, new Launch(new Launch.Play(plan), Optional.empty(), Optional.empty())).countdown();
    }
}
