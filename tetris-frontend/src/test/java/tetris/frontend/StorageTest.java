package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.format.Replay;
import tetris.frontend.files.FileProblem;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.store.ReplayIndex;

class StorageTest {
    @TempDir
    Path home;

    private List<GameRecord> games() {
        List<FileProblem> problems = new ArrayList<>();
        List<GameRecord> games = ReplayIndex.games(Home.in(home), problems::add);
        assertThat(problems).isEmpty();
        return games;
    }

    private static List<String> labels(Driver menu) {
        return menu.menu().rows().stream().map(row -> row.cells().get(0)).toList();
    }

    @Test
    void aWonGameAndALostGameEachEnterTheTableOnce() throws IOException {
        String sprint = ModesTest.oneRowAPiece(home) + " --mode sprint --lines 2";
        Driver lost = Driver.play(home, sprint);
        while (lost.well().banner().isEmpty()) {
            lost.tap("x Space");
        }
        lost.pass(5000).close();
        Driver.play(home, sprint).pass(900).tap("Space Space").close();

        assertThat(ScoreTable.of(games()))
                .singleElement()
                .satisfies(table ->
                        assertThat(table.games()).extracting(GameRecord::won).containsExactly(true, false));
        assertThat(labels(Driver.title(home))).doesNotContain("Continue");
    }

    @Test
    void tablesGoByWhatTheRulesSayAndNotByTheirName() throws IOException {
        Path same =
                Files.writeString(home.resolve("mine.properties"), "base = guideline\nlock.delay = 30f\nlook = ascii");
        Path other = Files.writeString(home.resolve("guideline.properties"), "base = guideline\nlock.delay = 31f");
        for (String rules : List.of("guideline", same.toString(), other.toString())) {
            Driver.play(home, "--rules " + rules).topOut().close();
        }
        assertThat(ScoreTable.of(games()))
                .extracting(table -> table.games().size())
                .containsExactlyInAnyOrder(2, 1);
    }

    @Test
    void aSetQueueOrBoardIsKeptButNotRanked() {
        Driver.play(home, "--queue I").topOut().close();
        Driver.play(home, "--board v115@RhF8DeF8NeAgH").topOut().close();
        assertThat(games()).hasSize(2).noneMatch(GameRecord::ranked);
    }

    @Test
    void leavingKeepsTheGameAndContinueGoesOnToOneRankedReplay() throws IOException {
        Driver first = Driver.play(home, "--seed 1")
                .tap("Left Space")
                .pass(700)
                .press("Right")
                .tap("Space")
                .release("Right")
                .press("Left");
        String stack = first.stack();
        int column = first.column();
        first.close();
        assertThat(first.replayFiles()).isEmpty();

        Driver second = Driver.title(home).tap("Enter").countdown().pass(400);
        assertThat(second.stack()).isEqualTo(stack);
        assertThat(second.column()).isEqualTo(column);
        assertThat(second.topOut().results().isRecord()).isTrue();
        assertThat(second.onlyReplay().verify().isOver()).isTrue();
        assertThat(labels(second.choose("Quit"))).doesNotContain("Continue");
    }

    @Test
    void aGameThatIsKilledIsAtMostAFewSecondsBehind(@TempDir Path afterKill) throws IOException {
        Driver game = Driver.play(home, "--queue I").tap("Space").pass(3000);
        // What is on the disk now is all that a kill would leave.
        try (var files = Files.list(home.resolve("unfinished"))) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        Files.createDirectories(afterKill.resolve("unfinished")).resolve(file.getFileName()));
            }
        }
        assertThat(Driver.title(afterKill).choose("Continue").stack()).isEqualTo(game.stack());
    }

    @Test
    void twoGamesAtOnceKeepOutOfEachOthersWay() {
        Driver one = Driver.play(home, "").tap("Space").pass(3000);
        assertThat(labels(Driver.title(home))).doesNotContain("Continue");
        Driver two = Driver.play(home, "").tap("Space").pass(3000);
        one.topOut();
        two.topOut();
        assertThat(ScoreTable.of(games()).get(0).games()).hasSize(2);
    }

    @Test
    void anUnfinishedGameSurvivesStartingAnotherButNotARestart() {
        Driver.play(home, "--queue I").tap("Space").close();
        Driver.play(home, "--queue O").tap("Space").close();
        Driver.play(home, "--queue T").tap("Space").pass(3000).tap("r").close();
        Driver list = Driver.title(home).choose("Unfinished games");
        assertThat(list.menu().rows()).hasSize(2);
        assertThat(list.tap("d").menu().rows()).hasSize(2);
        assertThat(list.tap("y").menu().rows()).hasSize(1);
    }

    @Test
    void aRestartKeepsAGameOfAMinuteOrMore() {
        Driver.play(home, "--mode practice --queue I")
                .tap("Space")
                .pass(60_001)
                .tap("r")
                .close();
        assertThat(Driver.title(home).choose("Continue").stack()).isEqualTo("...IIII...\n");
    }

    @Test
    void thePracticeBoardAndQueueComeBackWithTheLastGame() {
        Driver.open(home, "--mode practice --queue I --board v115@RhF8DeF8NeAgH")
                .close();
        assertThat(Driver.title(home).choose("Play").countdown().tap("Space").stack())
                .isEqualTo("""
                ...IIII...
                XXXXXX....
                XXXXXX....
                """);
    }

    @Test
    void aDamagedReplayIsNamedLeftAloneAndHidesNoOther() throws IOException {
        Driver game = Driver.play(home, "").topOut();
        String text = Files.readString(game.replayFiles().get(0));
        Path cut = Files.writeString(home.resolve("replays/cut.replay"), text.substring(0, text.length() / 2));

        Driver title = Driver.title(home);
        assertThat(title.notices()).singleElement().asString().contains("cut.replay", "cut short");
        assertThat(title.choose("Scores").menu().rows()).hasSize(1);
        assertThat(cut).hasContent(text.substring(0, text.length() / 2));
    }

    @Test
    void theIndexGivesWhatTheReplaysGiveWhateverBecomesOfIt() throws IOException {
        Driver game = Driver.play(home, "--rules tgm").pass(200_000);
        Driver.play(home, "--mode sprint").topOut();
        Files.delete(home.resolve("scores.index"));
        List<GameRecord> fromReplays = games();
        assertThat(fromReplays).hasSize(2);
        assertThat(games()).isEqualTo(fromReplays);

        Files.writeString(
                home.resolve("scores.index"),
                Files.readString(home.resolve("scores.index")).replace("\"score\":", "\"score\":?"));
        assertThat(games()).isEqualTo(fromReplays);

        Files.delete(game.replayFiles().get(0));
        assertThat(games()).hasSize(1);
    }

    @Test
    void aCopyOfAReplayIsListedButNotRankedAgain() throws IOException {
        Path original = Driver.play(home, "").topOut().replayFiles().get(0);
        Files.copy(original, original.resolveSibling("0 copy of " + original.getFileName()));
        Files.writeString(
                original.resolveSibling(original.getFileName() + ".txt"),
                Files.readString(original).replace("\n", "\r\n"));
        for (int listing = 0; listing < 2; listing++) {
            assertThat(games())
                    .hasSize(3)
                    .filteredOn(GameRecord::ranked)
                    .map(GameRecord::file)
                    .containsExactly(original.getFileName().toString());
        }
        Files.delete(original);
        assertThat(games()).filteredOn(GameRecord::ranked).hasSize(1);
    }

    @Test
    void anUnfinishedGameAmongTheReplaysIsNotRanked() throws IOException {
        Driver.play(home, "").tap("Space").close();
        Files.move(home.resolve("unfinished"), home.resolve("replays"));
        assertThat(games()).hasSize(1).noneMatch(GameRecord::ranked);
    }

    @Test
    void aDamagedMemoOfTheLastGameIsQuietlyReplaced() throws IOException {
        Files.writeString(home.resolve("last-game.properties"), "junk");
        assertThat(Driver.title(home).notices()).isEmpty();
        assertThat(Driver.open(home, "--rules nes").notices()).isEmpty();
        assertThat(Driver.title(home).tap("Enter").scene().look().name()).isEqualTo("nes");
    }

    @Test
    void aReplayCarriesThePlayersHandling() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "das = 50\narr = 0\nsdf = instant");
        Replay replay = Driver.play(home, "").topOut().onlyReplay();
        assertThat(List.of(
                        replay.setup().handling().das(),
                        replay.setup().handling().arr()))
                .containsExactly(50, 0);
    }
}
