package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.bot.Reason;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.drill.DrillRecord;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.files.FileProblem;
import tetris.frontend.input.Gesture;
import tetris.frontend.mistakes.Card;
import tetris.frontend.replay.Sides;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.session.Tags;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.store.DeckFolder;
import tetris.frontend.store.DrillFolder;
import tetris.frontend.store.DrillResultsFile;
import tetris.frontend.store.GameChoices;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.store.RuleFiles;
import tetris.frontend.store.Store;
import tetris.frontend.view.Tile;

/** Opens {@code homes/2}, which release 0.2.0 wrote, as {@link OldHomesTest} opens the first. Never edit its files. */
class SecondHomeTest {
    @TempDir
    Path home;

    private final List<FileProblem> problems = new ArrayList<>();

    @BeforeEach
    void copyTheSecond() throws IOException {
        OldHomesTest.copy(2, home);
    }

    @AfterEach
    void nothingElseWentWrong() {
        assertThat(problems).isEmpty();
    }

    private Store store() {
        return new Store(Home.in(home), Runnable::run, Runnable::run);
    }

    /** Starts at the title, in a terminal that can send every key that the settings name. */
    private Driver title() {
        return Driver.title(home).press("F9").release("F9");
    }

    private static List<String> rows(Driver player) {
        return player.menu().rows().stream()
                .map(row -> String.join(" | ", row.cells()).strip())
                .toList();
    }

    @Test
    void everySettingHasItsStoredValue() throws IOException {
        Settings settings = OldHomesTest.checkSettings(home, 103);
        assertThat(settings.text(Settings.bot("bot.low").orElseThrow())).isEqualTo("java examples/LowBot.java");
    }

    @Test
    void theChoicesAndTheLastGameAreKept() {
        Plan last = store().lastGame();
        assertThat(last.rightSide().map(Participant::word)).contains("bot:low");
        GameChoices choices = store().choices(last);
        assertThat(choices.mode()).isEqualTo(Mode.PRACTICE);
        assertThat(choices.level(Rules.named("guideline"))).isEqualTo(2);
        assertThat(choices.opponent().word()).isEqualTo("bot:low");
        assertThat(choices.firstTo()).isEqualTo(2);
        assertThat(choices.hostAddress()).isEqualTo("127.0.0.1:4848");
        assertThat(choices.editedPosition()).isEqualTo(".XXXXXXXXX hold:T");
        assertThat(choices.editedPattern()).isEqualTo("[ILO]p3,*p4");
    }

    @Test
    void theRuleFileGivesTheRulesThatItsGameWasPlayedUnder() throws IOException {
        Replay game =
                Replay.parse(Files.readString(home.resolve("replays/2027-01-04T170526-marathon-92abe4f7.replay")));
        assertThat(new RuleFiles(Home.in(home)).find("league", problems::add).anonymous())
                .isEqualTo(game.setup().rules().anonymous());
    }

    @Test
    void everyReplayVerifiesAndIsWrittenAgainWithNothingLost() throws IOException {
        for (Path folder : List.of(Home.in(home).replays(), Home.in(home).unfinished())) {
            assertThat(Driver.files(folder)).isNotEmpty();
            for (Path file : Driver.files(folder)) {
                Replay replay = Replay.parse(Files.readString(file));
                replay.verify();
                assertThat(replay.isOver()).isEqualTo(folder.endsWith("replays"));
                assertThat(replay.text().lines()).containsAll(Files.readAllLines(file));
            }
        }
    }

    @Test
    void theReplaysAreListedAndPlayToTheirEnds() {
        Driver player = title().choose("Replays");
        List<String> listed = rows(player);
        List<String> ends = new ArrayList<>();
        for (int row = 0; row < listed.size(); row++) {
            player.send(new Gesture.Point(row)).tap("Enter End");
            ends.add(listed.get(row).replaceFirst(" \\| [^|]*$", "") + " | " + wells(player));
            player.tap("Esc");
        }
        assertThat(String.join("\n", ends)).isEqualTo("""
                Guideline · Versus Bob | lost | 212 | 0 | 0:03.816 | Ann 44, Bob 4
                Lost link 断线 | draw | 36 | 0 | 0:02.515 | Ann 4, Bob 8
                Guideline · Versus Bob | won | 36 | 0 | 0:03.830 | Ann 4, Bob 48
                Guideline · Versus low | lost | 186 | 0 | 0:15.093 | Ann 48, low 14
                Guideline · Versus Hard 1.5/s | lost | 210 | 0 | 0:05.141 | Ann 48, Bot 20
                Guideline · Versus Human | P1 lost | 212 | 0 | 0:04.953 | Ann 48, 小波 8
                Guideline · Marathon | ended | 4752 | 4 | 0:03.647 | You 48
                League · Marathon | ended | 64 | 0 | 0:02.789 | You 27
                TETR.IO · Sprint 40 | lost | 362 | 0 | 0:05.567 | You 60
                bob : ann #2 | lost | 74 | 0 | 0:04.000 | bob 8, ann 8
                ann : bob #1 | won | 289 | 1 | 0:04.000 | ann 37, bob 8""");
        assertThat(player.notices()).isEmpty();
    }

    @Test
    void theSavedGamesGoOn() throws IOException {
        // Without its command no program is started, and the easy bot stands in.
        Path settings = Home.in(home).settings();
        Files.writeString(settings, Files.readString(settings).replaceFirst("bot.low.*", ""));
        List<String> continued = new ArrayList<>();
        List<String> notices = new ArrayList<>();
        for (Path file : Driver.files(Home.in(home).unfinished())) {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now().plus(Duration.ofDays(continued.size() + 1))));
            List<Replay.Landing> before = ownLandings(file);
            Driver player = title();
            String label = player.menu().rows().get(0).cells().get(1);
            continued.add(label + " | " + wells(player.choose("Continue")));
            notices.addAll(player.notices());
            player.countdown().pass(1000).tap("Space").close();
            assertThat(ownLandings(file)).hasSize(before.size() + 1).containsSequence(before);
        }
        assertThat(continued)
                .containsExactly(
                        "Guideline · Practice | You 17",
                        "TETR.IO · Ultra | You 8",
                        "Guideline · Marathon | You 94",
                        "Guideline · Versus Human | Ann 4, 小波 4",
                        "Guideline · Versus Medium 1/s | Ann 8, Bot 8",
                        "Guideline · Versus low | Ann 8, low 42",
                        "Guideline · Versus Bob | Ann 4, Bot 8");
        assertThat(notices).hasSize(2).allMatch(notice -> notice.contains("so the easy bot plays"));
    }

    /** Verifies a game, and returns where the pieces of the player's own side locked. */
    private static List<Replay.Landing> ownLandings(Path file) throws IOException {
        Replay replay = Replay.parse(Files.readString(file));
        replay.verify();
        return Sides.game(replay, Tags.of(replay).ownSide()).landings();
    }

    /** Returns each side's name and the number of its locked cells. */
    private static String wells(Driver player) {
        return player.game().wells().stream()
                .map(well -> (well.owner().name() + " "
                                + well.tiles().stream()
                                        .filter(tile -> tile.kind() == Tile.Kind.LOCKED)
                                        .count())
                        .strip())
                .collect(Collectors.joining(", "));
    }

    /** A checkout gives files new times, so the indexes apply only once the old times are put back. */
    @Test
    void theIndexesSayWhatTheReplaysDo() throws IOException {
        restoreTimes("scores.index", Home.in(home).replays());
        restoreTimes("unfinished.index", Home.in(home).unfinished());
        List<GameRecord> played = ReplayIndex.games(Home.in(home), problems::add);
        List<GameRecord> saved = store().saves().list();
        Files.delete(home.resolve("scores.index"));
        Files.delete(home.resolve("unfinished.index"));
        assertThat(played).hasSize(11).isEqualTo(ReplayIndex.games(Home.in(home), problems::add));
        assertThat(saved).hasSize(7).isEqualTo(store().saves().list());
    }

    private void restoreTimes(String index, Path folder) throws IOException {
        JsonElement contents = JsonParser.parseString(Files.readString(home.resolve(index)));
        for (JsonElement game : contents.getAsJsonObject().getAsJsonArray("games")) {
            JsonObject stamp = game.getAsJsonObject().getAsJsonObject("stamp");
            Files.setLastModifiedTime(
                    folder.resolve(stamp.get("name").getAsString()),
                    FileTime.from(stamp.get("modified").getAsLong(), TimeUnit.NANOSECONDS));
        }
    }

    @Test
    void theDrillsAndTheirResultsAreWhole() throws IOException {
        assertThat(new DrillFolder(Home.in(home)).all(problems::add))
                .map(DrillFile::text)
                .containsExactly(
                        Files.readString(home.resolve("drills/tki.drill")),
                        Files.readString(home.resolve("drills/well.drill")));
        DrillResults results = new DrillResultsFile(Home.in(home)).load(problems::add);
        assertThat(results.drills()).containsExactly("tki", "finesse", "t-spin-double");
        assertThat(results.of("tki")).isEqualTo(new DrillRecord(3, 2, 1, 1, "+-+"));
        assertThat(results.of("finesse", "T0@3")).isEqualTo(new DrillRecord(1, 0, 0, 0, "-"));

        Driver player = title().choose("Drills").choose("Well");
        assertThat(player.stack()).isEqualTo(".XXXXXXXXX\n");
        assertThat(player.notices()).isEmpty();
    }

    @Test
    void theCardsKeepTheirReasonsAndSchedules() {
        assertThat(new DeckFolder(Home.in(home), problems::add).load().cards())
                .extracting(
                        Card::reason,
                        card -> card.schedule().step(),
                        card -> card.schedule().due().toString())
                .as("all but the one that was deleted")
                .containsExactly(tuple(Reason.HIGH, 0, "2027-01-04"), tuple(Reason.OVERHANG, 1, "2027-01-02"));
    }

    /** What a later release writes is never taken for this one's, and never written over. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            settings.properties | version = 1 | version = 2 | version
            drill-results.tsv | results 1 | results 2 | a later version
            drills/well.drill | hold = T | a-later-key = T | a-later-key
            rules/league.properties | entry.clutch | a-later-key | a-later-key
            mistakes/277bc36d-b599-3663-8830-ab75828b88f5.card | tag.card = 1 | tag.card = 2 | a later version
            replays/2027-01-04T170515-sprint-b366591a.replay | tetris-replay = 1 | tetris-replay = 2 | a later release
            replays/2027-01-04T170515-sprint-b366591a.replay | revision = 2 | revision = 99 | revision
            unfinished/2027-01-04T170522-ultra-fbf4ec66.replay | revision = 2 | revision = 99 | revision
            """)
    void aFileOfALaterReleaseIsReportedAndLeftAlone(String name, String now, String later, String cause)
            throws IOException {
        Path file = home.resolve(name);
        String text = Files.readString(file).replace(now, later);
        Files.writeString(file, text);
        Store store = store();
        store.save(store.loadSettings().with(Setting.DAS, 90), Setting.DAS);
        store.drills().results();
        store.drills().count("tki", Optional.empty(), true);
        store.drills().files();
        store.deck().load();
        store.replays().list().join();
        store.saves().list();
        new RuleFiles(Home.in(home)).all(store::report);
        store.close();
        List<FileProblem> reported = store.takeProblems();
        assertThat(reported).map(FileProblem::file).containsOnly(file);
        assertThat(reported.get(0).cause()).contains(cause);
        assertThat(Files.readString(file)).isEqualTo(text);
    }

    @Test
    void theChoicesOfALaterReleaseAreKept() throws IOException {
        Path file = home.resolve("choices.properties");
        Files.writeString(file, "mode=a-later-mode\na-later-key=7\n");
        Store store = store();
        GameChoices choices = store.choices(store.lastGame());
        assertThat(choices.mode()).isEqualTo(Mode.MARATHON);
        store.remember(choices, choices.withFirstTo(3));
        assertThat(Files.readAllLines(file)).contains("mode=a-later-mode", "a-later-key=7", "first-to=3");
    }
}
