package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Handling;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.Axis;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;

class ModesTest {
    @TempDir
    Path home;

    /** Each hard drop of this game clears one row, and none of its games is set up in a way that bars it from ranking. */
    static String oneRowAPiece(Path home) throws IOException {
        return "--rules "
                + Files.writeString(home.resolve("bars.properties"), "base = guideline\nfield.width = 4\npieces = I\n");
    }

    private Driver sprint(long millisAPiece) throws IOException {
        Driver game = Driver.play(home, oneRowAPiece(home) + " --mode sprint --lines 3");
        return game.pass(millisAPiece).tap("Space").pass(millisAPiece).tap("Space");
    }

    @Test
    void aSprintIsWonAndHasOneTimeEverywhere() throws IOException {
        Driver game = sprint(500).pass(234).tap("Space");
        assertThat(game.well().banner().orElseThrow().tone()).isEqualTo(Tone.GOOD);
        assertThat(game.figure("Lines left")).isEqualTo("0");
        assertThat(game.figure("Time")).isEqualTo("0:01.234");

        game.pass(1200);
        assertThat(game.menu().title()).isEqualTo("You win!");
        assertThat(game.results().totals().get(0)).isEqualTo(new Panel.Figure("Time", "0:01.234"));
        assertThat(game.figure("Singles")).isEqualTo("3");
        assertThat(game.figure("Best combo")).isEqualTo("2");
        assertThat(game.figure("Pieces/s")).isEqualTo("2.43");
        assertThat(game.figure("Keys/piece")).isEqualTo("1.00");
        assertThat(game.results().graph().up().ticks()).map(Axis.Tick::label).containsExactly("0", "1", "2", "3");

        game.choose("Main menu").choose("Scores");
        assertThat(game.menu().rows().get(0).cells().get(1)).isEqualTo("0:01.234");
        assertThat(game.tap("Enter").pass(2000).figure("Time")).isEqualTo("0:01.234");
    }

    @Test
    void aSprintShowsItsPaceAgainstTheBestAndSaysWhenTheRecordFalls() throws IOException {
        assertThat(sprint(500).pass(500).tap("Space").pass(1200).results().standing())
                .isEqualTo("New record!");

        Driver slower = sprint(700);
        assertThat(slower.figure("Vs best")).isEqualTo("+0.40");
        assertThat(slower.pass(700).tap("Space").pass(1200).results().standing())
                .isEqualTo("Place 2 of 2 · +0.600 to the best");

        Driver faster = sprint(400);
        assertThat(faster.figure("Vs best")).isEqualTo("-0.20");
        assertThat(faster.pass(400).tap("Space").pass(1200).results().isRecord())
                .isTrue();
    }

    @Test
    void ultraCountsDownTwoMinutes() throws IOException {
        Driver game = Driver.play(home, oneRowAPiece(home) + " --mode ultra").pass(1001);
        assertThat(game.figure("Time left")).isEqualTo("1:59");
        game.pass(119_000 + 1200);
        assertThat(game.menu().title()).isEqualTo("Time is up!");
        assertThat(game.figure("Time")).isEqualTo("2:00.000");
    }

    @Test
    void digStartsOnGarbage() {
        Driver game = Driver.play(home, "--mode dig --lines 18");
        assertThat(game.stack().lines()).hasSize(9).allMatch(row -> row.matches("X*\\.X*"));
        assertThat(game.figure("Rows left")).isEqualTo("18");
    }

    @Test
    void aLostGameSaysSoAndOneKeyPlaysAgain() {
        Driver game = Driver.play(home, "").topOut();
        assertThat(game.menu().title()).isEqualTo("Game over");
        assertThat(game.results().tone()).isEqualTo(Tone.BAD);
        assertThat(game.tap("Space Space r").countdown().figure("Score")).isEqualTo("0");
    }

    @Test
    void aRestartDealsAnewUnlessTheSeedWasChosen() {
        Driver chosen = Driver.play(home, "--seed 5");
        assertThat(chosen.tap("Space Space Space").stack())
                .isEqualTo(chosen.tap("r").countdown().tap("Space Space Space").stack());
        Driver fresh = Driver.play(home, "");
        assertThat(fresh.tap("Space Space Space").stack())
                .isNotEqualTo(
                        fresh.tap("r").countdown().tap("Space Space Space").stack());
    }

    @Test
    void practiceUndoesAndRedoesPieces() {
        Driver game = Driver.play(home, "--mode practice --queue IOT")
                .tap("Space Space")
                .pass(60_000);
        String two = """
                ....OO....
                ....OO....
                ...IIII...
                """;
        assertThat(game.stack()).isEqualTo(two);
        assertThat(game.tap("u").stack()).isEqualTo("...IIII...\n");
        assertThat(game.tap("u u").stack()).isEmpty();
        assertThat(game.tap("y y y").stack()).isEqualTo(two);
        assertThat(game.tap("u u Left Space y").stack()).isEqualTo("..IIII....\n");
    }

    @Test
    void undoReachesBackAThousandPieces() throws IOException {
        Driver game = Driver.play(home, oneRowAPiece(home) + " --mode practice").tap("Space ".repeat(1005));
        assertThat(game.tap("u ".repeat(1005)).figure("Lines")).isEqualTo("5");
        assertThat(game.tap("y ".repeat(1005)).figure("Lines")).isEqualTo("1005");
    }

    @Test
    void aPracticeGameIsOneFileHoweverOftenItsEndIsUndone() throws IOException {
        Driver game = Driver.play(home, "--mode practice");
        while (game.well().banner().isEmpty()) {
            game.tap("Space");
        }
        Replay first = game.onlyReplay();

        assertThat(game.tap("u").pass(60_000).well().banner()).isEmpty();
        assertThat(game.replayFiles()).isEmpty();
        assertThat(game.tap("Left Space").topOut().onlyReplay()).isNotEqualTo(first);
        String stack = game.tap("u").stack();
        game.tap("r").close();
        assertThat(Driver.title(home).choose("Continue").stack()).isEqualTo(stack);
    }

    @Test
    void inPracticeWithoutGravityAPieceWaitsUntilItIsDropped() {
        Driver game =
                Driver.play(home, "--mode practice --queue O").press("Down").pass(60_000);

        assertThat(game.stack()).isEmpty();
        assertThat(game.tiles(Tile.Kind.ACTIVE)).anyMatch(tile -> tile.y() == 0);
        assertThat(game.release("Down").tap("Space").stack()).isEqualTo("....OO....\n....OO....\n");
    }

    @ParameterizedTest
    @CsvSource({"--mode marathon, 5", "--mode ultra, 5", "--mode sprint, 2"})
    void theLevelRisesOnlyWhereTheScoreCounts(String mode, String level) throws IOException {
        Driver game = Driver.play(home, oneRowAPiece(home) + " --level 2 " + mode);

        assertThat(game.tap("Space ".repeat(30)).figure("Level")).isEqualTo(level);
    }

    @ParameterizedTest
    @CsvSource({
        "--mode dig, true",
        "--mode versus, true",
        "--mode sprint --rules vt100, true",
        "--mode sprint --rules nes, false",
        "--mode dig --rules tgm, false"
    })
    void racesAndMatchesKeepTheirLevelUnlessTheRulesModelAMachine(String options, boolean fixed) {
        Launch.Play play = (Launch.Play) Driver.launch(options).target();

        assertThat(play.plan().setup().fixedLevel()).isEqualTo(fixed);
    }

    @Test
    void aPlanRefusesASetupThatItsModeCannotHave() {
        Setup endless = Setup.of(Rules.named("nes"), 1);

        assertThatThrownBy(() -> new Plan("nes", Mode.SPRINT, endless, false)).hasMessageContaining("sprint cannot");
        assertThatThrownBy(() -> new Plan("nes", Mode.VERSUS, endless, false)).hasMessageContaining("sends none");
    }

    @Test
    void aPlanPlaysWithItsSetupsOwnHandling() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "das = 50");
        Handling own = Handling.DEFAULT.withDas(300);
        Plan plan = new Plan(
                "guideline",
                Mode.MARATHON,
                Setup.of(Rules.named("guideline"), 1).withHandling(own),
                true);

        Driver game = new Driver(home, new Launch(new Launch.Play(plan), Optional.empty(), Optional.empty()));

        assertThat(game.countdown().topOut().onlyReplay().setup().handling()).isEqualTo(own);
    }

    @Test
    void aPauseThatHidesTheBoardDoesNotGiveItAsAFumen() {
        assertThat(Driver.play(home, "").tap("Space p").menu().rows())
                .noneMatch(row -> row.cells().contains("Board as fumen"));
    }

    @Test
    void thePauseMenuListsItsOwnKeysAndHasAPageOfTheGames() {
        Driver game = Driver.open(home, "--rules tiny").tap("p Enter");
        assertThat(game.scene().hints())
                .map(hint -> hint.label() + " " + hint.action())
                .containsExactly("↑ ↓ Move", "Enter Choose", "Esc P Resume", "R Restart", "Q Quit");
        assertThat(game.choose("Keys").menu().rows()).map(Row::cells).contains(List.of("Hard drop", "S"));
        assertThat(game.tap("Esc").isPaused()).isTrue();
    }

    @Test
    void practiceCanUndoATopOutAndIsNeverRanked() {
        Driver game = Driver.play(home, "--mode practice").topOut();
        assertThat(game.results().standing()).isEqualTo("Not ranked");
        assertThat(game.tap("u").tiles(Tile.Kind.ACTIVE)).hasSize(4);
        assertThat(game.topOut().choose("Main menu").choose("Scores").menu().rows())
                .isEmpty();
    }

    @Test
    void otherModesHaveNoUndo() {
        assertThat(Driver.play(home, "--queue I").tap("Space u").stack()).isEqualTo("...IIII...\n");
    }

    @Test
    void practiceKeepsGravityWhereNothingElseCouldLockAPiece() {
        assertThat(Driver.open(home, "--rules coursework --mode practice")
                        .pass(10_000)
                        .stack())
                .isNotEmpty();
    }

    @Test
    void thePlayMenuSetsUpPracticeFromATypedQueueAndAPastedFumen() {
        Driver game = Driver.title(home).choose("Choose a game").select("Mode");
        while (!game.menu().rows().get(1).cells().get(1).equals("Practice")) {
            game.tap("Right");
        }
        game.choose("Queue").tap("q Enter");
        assertThat(game.menu().paragraphs()).last().asString().startsWith("queue: 'Q' is not accepted");
        game.tap("Backspace i Enter")
                .choose("Board")
                .send(new Gesture.Paste("v115@RhF8DeF8NeAgH"))
                .tap("Enter");
        game.choose("Start").countdown().tap("Space");
        assertThat(game.stack()).isEqualTo("""
                ...IIII...
                XXXXXX....
                XXXXXX....
                """);
    }

    @Test
    void aPastedQuizBringsItsQueueAndHoldAndPlayRemembersThem() {
        Board stack = Board.parse("XXX....XXX");
        String quiz = new Fumen(List.of(
                        new FumenPage(stack, Board.empty(10), Optional.empty(), "#Q=[I](O)LJ", FumenPage.USUAL_FLAGS)))
                .encode();
        Driver.play(home, "--mode practice").close();
        Driver menu = Driver.title(home).choose("Choose a game").choose("Board");
        menu.send(new Gesture.Paste(quiz)).tap("Enter");
        assertThat(menu.menu().rows()).anyMatch(row -> row.cells().equals(List.of("Queue", "[I]OLJ")));
        assertThat(menu.choose("Start").countdown().tap("c Space").figure("Lines"))
                .isEqualTo("1");
        menu.close();
        assertThat(Driver.title(home).choose("Play").countdown().tap("c Space").figure("Lines"))
                .isEqualTo("1");
    }

    @Test
    void thePauseMenuGivesTheBoardAsAFumen() {
        Driver game =
                Driver.play(home, "--mode practice --queue I").tap("Space p").choose("Board as fumen");
        assertThat(Fumen.decode(game.scene().clipboard().orElseThrow()).board()).hasToString("...IIII...\n");
        assertThat(game.menu().paragraphs()).contains(game.scene().clipboard().orElseThrow());
    }

    @Test
    void theLastClearIsNamed() throws IOException {
        Driver game = Driver.play(home, oneRowAPiece(home)).tap("Space Space");
        assertThat(game.panels()).contains(new Panel.Callout(List.of("Single", "Combo 1", "Perfect clear"), Tone.GOOD));
    }

    @Test
    void finesseFaultsAreCountedInPlayAndInTheResults() {
        Driver game = Driver.play(home, "--queue T").tap("Left Right Space");
        assertThat(game.figure("Faults")).isEqualTo("2");
        assertThat(game.topOut().figure("Faults")).isEqualTo("2");
    }

    @Test
    void finesseTrainingHandsAFaultyPieceBackWithItsShortestKeys() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "finesse-training = on");
        Driver game = Driver.play(home, "--queue TO").tap("x x x Left Space");
        assertThat(game.stack()).isEmpty();
        assertThat(game.tiles(Tile.Kind.ADVICE)).hasSize(4);
        assertThat(game.panels())
                .contains(new Panel.Callout(List.of("Fewer keys:", "left, turn left,", "drop", "", ""), Tone.PLAIN));
        assertThat(game.tap("z Left Space").stack()).isEqualTo("""
                ...T......
                ..TT......
                ...T......
                """);
        assertThat(game.tiles(Tile.Kind.ADVICE)).isEmpty();
    }

    @Test
    void enterOnTheTitleStartsTheLastGamePlayed() {
        Driver.open(home, "--rules nes --mode sprint --level 9").close();
        Driver game = Driver.title(home).tap("Enter");
        assertThat(game.figure("Level")).isEqualTo("9");
        assertThat(game.figure("Lines")).isEqualTo("0 / 40");
        assertThat(game.scene().look().name()).isEqualTo("nes");
    }

    @Test
    void thePlayersRuleFilesAreInTheMenuAndADamagedOneIsNamed() throws IOException {
        Path rules = Files.createDirectories(home.resolve("rules"));
        Files.writeString(rules.resolve("wide.properties"), "base = nes\nfield.width = 16\nabout = Mine \033[2J");
        Files.writeString(rules.resolve("broken.properties"), "base = nes\nfield.width = 2");
        Driver game = Driver.title(home).choose("Choose a game").tap("Left");
        assertThat(game.menu().help()).isEqualTo("Mine ?[2J");
        assertThat(game.notices()).singleElement().asString().contains("broken.properties", "line 2", "field.width");
        assertThat(game.tap("Enter").well().width()).isEqualTo(16);
    }

    @Test
    void aLookWithItsOwnMenuOpensOnItAndEndsOnNumberedChoices() {
        Driver game = Driver.open(home, "--rules console --lang zh-CN");
        assertThat(game.menu().prompt()).hasValue("请选择[1 2 3 4]:[ ]");
        assertThat(game.tap("2").menu().paragraphs()).contains("暂停：Space");
        assertThat(game.tap("Esc 3").menu().paragraphs()).anyMatch(text -> text.contains("100, 200, 300, 400"));
        game.tap("Esc 1").pass(120_000);
        assertThat(game.menu().prompt()).hasValue("请选择[1 2]:[ ]");
        assertThat(game.tap("1").pass(120_000).tap("2").hasLeft()).isTrue();
    }

    @Test
    void aLookWithAPromptWaitsForAnyKeyAndThatKeyPlaysNoMove() {
        Driver game = Driver.open(home, "--rules vt100").pass(60_000);
        assertThat(game.well().banner().orElseThrow().text()).isEqualTo("Press any key to start");
        assertThat(game.tap("Enter").stack()).isEmpty();
        assertThat(game.tap("Enter").stack()).isNotEmpty();
    }
}
