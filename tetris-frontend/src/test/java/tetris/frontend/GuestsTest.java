package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Forfeit;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.rules.Rules;
import tetris.core.text.Property;
import tetris.frontend.session.Tags;
import tetris.frontend.tbp.MockBot;

class GuestsTest {
    private static final Setup SETUP = Setup.of(Rules.named("guideline"), 1).withQueue("TIO");

    @TempDir
    Path home = Path.of("");

    @TempDir
    Path logs = Path.of("");

    private Driver play(Participant... participants) {
        Mode mode = participants.length == 2 ? Mode.VERSUS : Mode.MARATHON;
        Plan plan = new Plan("guideline", mode, SETUP, true, List.of(participants), 1);
        return new Driver(home, new Launch(new Launch.Play(plan), Optional.empty(), Optional.empty()));
    }

    private Path log() {
        return logs.resolve("log");
    }

    private void nameInSettings(String... steps) throws IOException {
        Files.writeString(Home.in(home).settings(), Property.write("bot.Mock", MockBot.command(log(), steps)));
    }

    @Test
    void aPlayerOfOnesOwnIsWatchedOrPlayedAgainst() throws IOException {
        Participant mine = new Participant.Custom("Mine", OnePiecePlayer.BCTS);
        assertThat(play(mine).pass(1200).stack()).contains("IIII", "OO");

        Driver versus = play(Participant.HUMAN, mine).countdown().pass(1200).topOut();
        assertThat(versus.results().game()).endsWith("Versus Mine");
        versus.close();
        assertThat(versus.onlyReplay().opponent().orElseThrow().landings()).isNotEmpty();
        assertThat(versus.onlyReplay().summary().tags()).containsEntry("opponent", "bot:Mine");
    }

    @Test
    void aForfeitEndsTheRoundWithItsReason() {
        Participant bot = new Participant.External("tbp", Optional.of(MockBot.command(log(), "exit")));
        Driver driver = play(Participant.HUMAN, bot).countdown().pass(100);
        assertThat(driver.well().banner().orElseThrow().text()).isEqualTo("You win!");
        assertThat(driver.notices()).contains("tbp forfeits: it exited with status 3: out of ideas");
        assertThat(driver.pass(1300).results().isRecord()).isFalse();
    }

    @Test
    void aForfeitIsStoredAsOneShortLineAndShownOnTheResults() throws IOException {
        AtomicInteger pieces = new AtomicInteger();
        Participant tired = new Participant.Custom("Mine", situation -> {
            if (pieces.incrementAndGet() > 2) {
                throw new Forfeit("too\ntired" + "!".repeat(500));
            }
            return OnePiecePlayer.BCTS.choose(situation);
        });
        Driver driver = play(Participant.HUMAN, tired).countdown().tap("Space").pass(3000);
        String reason = "too?tired" + "!".repeat(191);
        assertThat(driver.results().toString()).contains("Mine forfeits: " + reason);
        driver.close();
        assertThat(driver.onlyReplay().summary().tags()).containsEntry("opponent-forfeit", reason);
        assertThat(Tags.of(driver.onlyReplay()).mirrored().forfeits()).isEqualTo(Map.of(Side.LEFT, reason));
    }

    @Test
    void aNameThatIsTooLongIsToldTheLimit() throws IOException {
        Files.writeString(Home.in(home).settings(), "bot.a-very-long-name-indeed = x\n");
        assertThat(Driver.title(home).notices()).singleElement().asString().contains("1 to 16 letters");
    }

    @Test
    void aCommandIsNeverStoredSoASavedGameGoesOnWithoutIt() throws IOException {
        Participant bot = new Participant.External("tbp", Optional.of(MockBot.command(log(), "T:north:4:0:none")));
        play(Participant.HUMAN, bot).countdown().tap("Space").pass(100).close();
        assertThat(MockBot.stillRunning(log())).isEmpty();
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("MockBot"));
        }

        Files.delete(log());
        Driver continued = Driver.title(home).choose("Continue").countdown().pass(100);
        assertThat(continued.notices()).anyMatch(notice -> notice.contains("no bot \"tbp\""));
        assertThat(log()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tbp:", "bot:", "bot:tbp:"})
    void aCommandThatASavedGameNamesIsNotRun(String prefix) throws IOException {
        Driver.play(home, "--opponent easy").tap("Space").close();
        Path saved = Driver.files(home.resolve("unfinished")).stream()
                .filter(file -> file.toString().endsWith(".replay"))
                .findFirst()
                .orElseThrow();
        assertThat(saved).content().contains("tag.opponent = easy");
        String named = Property.write("tag.opponent", prefix + MockBot.command(log(), "exit"))
                .strip();
        Files.writeString(saved, Files.readString(saved).replace("tag.opponent = easy", named));

        Driver continued = Driver.title(home).choose("Continue").countdown().pass(100);
        assertThat(continued.game().wells()).hasSize(2);
        assertThat(continued.notices()).noneMatch(notice -> notice.contains("forfeits"));
        assertThat(log()).doesNotExist();
    }

    @Test
    void aBotInTheSettingsIsRememberedByNameAndOfferedInTheMenu() throws IOException {
        nameInSettings("junk");
        play(Participant.HUMAN, new Participant.External("mock")).close();
        assertThat(Home.in(home).lastGame()).content().contains("bot:mock").doesNotContain("MockBot");

        Driver driver = Driver.title(home).choose("Versus");
        assertThat(driver.menu().toString()).contains("mock");
        assertThat(driver.choose("Watch mock").pass(100).notices())
                .singleElement()
                .asString()
                .startsWith("mock forfeits:");
    }

    @Test
    void manyBotsShareOneRowAndNoneIsOfferedForRulesThatItCannotPlay() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "bot.one = a\nbot.two = b\nbot.three = c");
        Driver driver = Driver.title(home).choose("Marathon").choose("Watch another bot");
        assertThat(driver.menu().rows()).map(row -> row.cells().get(0)).containsExactly("one", "three", "two");
        driver.tap("Escape Home Right Right");
        assertThat(driver.menu().rows().get(0).cells()).contains("NES");
        assertThat(driver.menu().toString()).doesNotContain("Watch another bot");
    }

    @Test
    void aNewGameAgainstABotThatIsGoneIsOneAgainstTheEasyBot() {
        Driver driver = play(Participant.HUMAN, new Participant.External("gone"));
        assertThat(driver.game().wells().get(1).owner().caption()).isEqualTo("Bot · Easy");
        assertThat(driver.notices()).singleElement().asString().contains("gone");
    }
}
