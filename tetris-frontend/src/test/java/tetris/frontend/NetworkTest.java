package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.core.text.Line;
import tetris.frontend.input.Gesture;
import tetris.frontend.net.Addresses;
import tetris.frontend.net.Relay;
import tetris.frontend.options.HostOptions;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.store.Store;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/** Two copies of the game, on the loopback address. */
class NetworkTest {
    private static final String HOST = "--bind 127.0.0.1 --port 0 --code secret --name Ann ";

    @TempDir
    Path hostHome;

    @TempDir
    Path guestHome;

    private Driver host;
    private Driver guest;
    private Relay relay;
    private long now;

    @AfterEach
    void close() throws IOException {
        for (Driver driver : Arrays.asList(host, guest)) {
            if (driver != null) {
                driver.close();
            }
        }
        if (relay != null) {
            relay.close();
        }
    }

    private static Launch hosting(String options) {
        return CommandLine.populateCommand(
                        new HostOptions(), Line.words(options).toArray(String[]::new))
                .launch();
    }

    private static String cell(Driver driver, String label) {
        return driver.menu().rows().stream()
                .filter(row -> row.cells().get(0).equals(label))
                .findFirst()
                .orElseThrow()
                .cells()
                .get(1);
    }

    private static List<String> labels(Driver driver) {
        return driver.menu().rows().stream().map(row -> row.cells().get(0)).toList();
    }

    private void openRelay() throws IOException {
        relay = new Relay(Addresses.parse(cell(host, "Address")).getPort(), 1);
        relay.delay(40, 80);
    }

    private void join(String code) {
        guest = new Driver(
                guestHome,
                new Launch(new Launch.Join(relay.address(), code, "Bob"), Optional.empty(), Optional.empty()));
    }

    private void start(String options) throws IOException {
        host = new Driver(hostHome, hosting(HOST + options));
        openRelay();
        join("secret");
        untilPlay();
    }

    private void untilPlay() {
        until(() -> Stream.of(host, guest)
                .allMatch(driver -> driver.scene().view() instanceof GameView
                        && driver.well().banner().isEmpty()));
    }

    private void untilResults() {
        until(() -> Stream.of(host, guest)
                .allMatch(driver -> driver.hasLeft() || driver.scene().view() instanceof ResultsView));
    }

    private void until(BooleanSupplier done) {
        for (int waited = 0; !done.getAsBoolean(); waited += 20) {
            assertThat(waited).isLessThan(30_000);
            pass(20);
        }
    }

    private void pass(long millis) {
        for (long passed = 0; passed < millis; passed += 20) {
            for (Driver driver : List.of(host, guest)) {
                if (!driver.hasLeft()) {
                    driver.jump(20 * Relay.MILLI);
                }
            }
            now += 20 * Relay.MILLI;
            relay.poll(now);
        }
    }

    private void topOut(Driver loser) {
        while (loser.well().banner().isEmpty()) {
            loser.tap("Space");
            pass(100);
        }
        untilResults();
    }

    /** Returns each replay's text, without the tags that say when it began here and which side was played here. */
    private static List<String> replays(Driver driver) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : driver.replayFiles()) {
            Replay.parse(Files.readString(file)).verify();
            texts.add(Files.readString(file).replaceAll("(?m)^tag\\.(date|player|opponent) = .*\n", ""));
        }
        return texts;
    }

    @Test
    void aMatchIsFirstToNAndThenARematchStartsAfresh() throws IOException {
        start("--first-to 2");
        topOut(guest);
        assertThat(host.menu().title()).isEqualTo("Round 1: You win!");
        assertThat(guest.menu().title()).isEqualTo("Round 1: You lose");
        host.choose("Next round");
        pass(6000);
        assertThat(host.menu().paragraphs()).containsExactly("Ann vs Bob: 1-0", "Waiting for Bob…");
        assertThat(guest.results().standing()).isEqualTo("Bob vs Ann: 0-1   Ann is ready.");
        guest.choose("Next round");
        untilPlay();
        topOut(guest);
        assertThat(guest.menu().title()).isEqualTo("Ann wins the match");
        guest.choose("Rematch");
        pass(500);
        assertThat(host.results().standing()).isEqualTo("Ann vs Bob: 2-0   Bob asks for a rematch.");
        host.choose("Rematch");
        untilPlay();
        topOut(host);
        assertThat(host.results().standing()).isEqualTo("Ann vs Bob: 0-1");
        assertThat(replays(guest)).hasSize(3).isEqualTo(replays(host));
    }

    @Test
    void eachPlayerIsOnTheLeftOfTheirOwnScreenAndSeesTheOthersNameAndDelay() throws IOException {
        start("");
        assertThat(guest.game().wells().get(0).owner().caption()).isEqualTo("Bob");
        assertThat(guest.game().wells().get(1).owner().caption()).isEqualTo("Ann");
        assertThat(host.game().wells().get(1).owner().caption()).isEqualTo("Bob");
        assertThat(guest.game().wells().get(1).right())
                .anyMatch(panel -> panel instanceof Panel.Figure figure
                        && (figure.label() + " " + figure.value()).matches("Ping [12]\\d\\d ms"));
    }

    @Test
    void noSingleKeyOnTheResultsLeavesTheMatch() throws IOException {
        start("--first-to 2");
        topOut(host);
        guest.tap("V Escape Escape Escape Q R");
        pass(500);
        assertThat(host.notices()).isEmpty();
        guest.tap("Enter");
        pass(500);
        assertThat(host.notices()).containsExactly("Bob has left.");
    }

    @Test
    void leavingInTheCountdownLosesTheRoundToo() throws IOException {
        start("");
        topOut(host);
        host.choose("Rematch");
        guest.choose("Rematch");
        pass(1000);
        guest.tap("Escape").choose("Leave the match");
        untilResults();
        assertThat(host.menu().title()).isEqualTo("You win!");
        assertThat(Replay.parse(Files.readString(guest.replayFiles().get(1))).winner())
                .contains(Side.LEFT);
    }

    @Test
    void aGameThatHasEndedSaysThatItWaitsForTheOtherSide() throws IOException {
        start("");
        relay.stall(true);
        host.tap("Space ".repeat(15));
        assertThat(host.well().banner().orElseThrow().text()).isEqualTo("Waiting…");
    }

    @Test
    void aKeyActsAtOnceEvenWhileTheNetworkStalls() throws IOException {
        start("--queue O");
        relay.stall(true);
        assertThat(guest.tap("Left").column()).isEqualTo(3);
        assertThat(host.tap("Right").column()).isEqualTo(5);
    }

    @Test
    void eachSideKeepsItsOwnHandling() throws IOException {
        Files.writeString(guestHome.resolve("settings.properties"), "das = 50\narr = 0\nfinesse-training = on");
        start("--queue O");
        guest.press("Left");
        host.press("Left");
        pass(100);
        assertThat(guest.column()).isZero();
        assertThat(host.column()).isEqualTo(3);
    }

    @Test
    void nothingPausesOneSide() throws IOException {
        start("--queue O");
        guest.press("Left").send(new Gesture.Away());
        host.tap("Escape");
        assertThat(guest.isPaused()).isFalse();
        assertThat(labels(host)).containsExactly("Play on", "Give up this round", "Leave the match");
        pass(8000);
        assertThat(guest.column()).as("the held key was released").isEqualTo(3);
        assertThat(host.choose("Play on").figure("Time")).isEqualTo("0:08");
        assertThat(guest.figure("Time")).isEqualTo("0:08");
        assertThat(host.notices()).isEmpty();
    }

    @Test
    void aProgramThatWasStoppedForAWhileCatchesUp() throws IOException {
        start("");
        for (int passed = 0; passed < 3000; passed += 20) {
            host.jump(20 * Relay.MILLI);
            now += 20 * Relay.MILLI;
            relay.poll(now);
        }
        guest.jump(3000 * Relay.MILLI);
        pass(3000);
        assertThat(guest.isPaused()).isFalse();
        assertThat(guest.figure("Time")).isEqualTo(host.figure("Time")).isEqualTo("0:06");
    }

    @Test
    void theLinkStaysUpDuringAReview() throws IOException {
        start("");
        topOut(guest);
        guest.choose("Review with the bot");
        pass(25_000);
        guest.tap("Escape").choose("Rematch");
        host.choose("Rematch");
        untilPlay();
        assertThat(host.notices()).isEmpty();
    }

    @Test
    void givingUpLosesTheRoundOnBothMachines() throws IOException {
        start("");
        guest.tap("Space Escape").choose("Give up this round");
        untilResults();
        assertThat(host.menu().title()).isEqualTo("You win!");
        assertThat(replays(guest)).hasSize(1).isEqualTo(replays(host));
    }

    @Test
    void leavingLosesTheRoundAndEndsTheMatch() throws IOException {
        start("--first-to 3");
        host.tap("Space Q").choose("Leave the match");
        untilResults();
        assertThat(host.hasLeft()).isTrue();
        assertThat(host.onlyReplay().winner()).contains(Side.RIGHT);
        assertThat(guest.onlyReplay().winner()).contains(Side.RIGHT);
        assertThat(guest.notices()).containsExactly("Ann has left.");
        assertThat(labels(guest)).doesNotContain("Next round");
    }

    @Test
    void aLostLinkIsToldAndTheRoundIsKept() throws IOException {
        start("");
        guest.tap("Space Space");
        pass(1000);
        relay.stall(true);
        untilResults();
        assertThat(host.notices()).containsExactly("The connection to Bob was lost.");
        assertThat(host.menu().title()).isEqualTo("Draw");
        assertThat(host.onlyReplay().opponent().orElseThrow().landings()).hasSize(2);
    }

    @Test
    void theGuestsWinIsListedAsAWinOfTheirOwnAndCanBeTakenOver() throws IOException {
        start("");
        guest.tap("Space");
        topOut(host);
        GameRecord record = new Store(Home.in(guestHome), Runnable::run, Runnable::run)
                .replays()
                .list()
                .join()
                .games()
                .get(0);
        assertThat(List.of(record.won(), record.own(), record.ranked())).containsExactly(true, true, false);
        assertThat(record.pieces()).isEqualTo(1);
        Driver later = Driver.title(guestHome).choose("Replays");
        assertThat(later.menu().rows().get(0).cells()).contains("Guideline · Versus Ann");
        assertThat(later.tap("Enter").well().owner().caption()).isEqualTo("Bob");
        guest.choose("Watch the replay").tap("T").countdown().pass(3000);
        assertThat(guest.game().wells().stream().map(well -> well.owner().caption()))
                .containsExactly("Bob", "Bot · Easy");
    }

    @Test
    void aRoundThatWasKilledCanBeContinuedAgainstTheBot(@TempDir Path copy) throws IOException {
        start("");
        host.tap("Space");
        pass(3000);
        Path saved = Driver.files(hostHome.resolve("unfinished")).stream()
                .filter(file -> file.toString().endsWith(".replay"))
                .findFirst()
                .orElseThrow();
        Files.copy(saved, Files.createDirectories(copy.resolve("unfinished")).resolve(saved.getFileName()));
        Driver later = Driver.title(copy).choose("Continue").countdown().topOut();
        assertThat(later.notices()).singleElement().asString().contains("the easy bot plays in their place");
        later.onlyReplay().verify();
    }

    @Test
    void bothEndsCanBeReachedFromTheMenu() throws IOException {
        host = Driver.title(hostHome).choose("Play a friend");
        host.choose("Listen on").send(new Gesture.Paste("127.0.0.1")).tap("Enter");
        host.choose("Port").tap("Delete 0 Enter").select("Rounds to win").tap("Right");
        host.choose("Start hosting").choose("Copy the command");
        String code = cell(host, "Code");
        assertThat(host.scene().clipboard()).contains("tetris join " + cell(host, "Address") + " --code " + code);
        openRelay();

        guest = Driver.title(guestHome).choose("Play a friend");
        guest.choose("Address")
                .send(new Gesture.Paste(relay.address() + " wrong\n"))
                .tap("Enter")
                .choose("Join");
        until(() -> !guest.notices().isEmpty());
        assertThat(guest.notices()).containsExactly(relay.address() + " says that the code is wrong.");
        guest.choose("Address").tap("Delete");
        guest.send(new Gesture.Paste("tetris join " + relay.address() + " --code " + code + " --name Al"));
        guest.tap("Enter").choose("Join");
        untilPlay();
        assertThat(guest.figure("Rounds")).isEqualTo("0 / 2");
    }

    @Test
    void nothingListensOnceTheHostHasCancelled() {
        host = new Driver(hostHome, hosting(HOST));
        InetSocketAddress address = Addresses.parse(cell(host, "Address"));
        host.tap("Escape");
        Launch join = new Launch(new Launch.Join(Addresses.text(address), "x", ""), Optional.empty(), Optional.empty());
        assertThatIllegalStateException()
                .isThrownBy(() -> new Driver(guestHome, join))
                .withMessageStartingWith("Cannot connect to " + Addresses.text(address) + ": ");
    }

    @Test
    void aPortInUseGetsOneLine() {
        host = new Driver(hostHome, hosting(HOST));
        int port = Addresses.parse(cell(host, "Address")).getPort();
        assertThatIllegalStateException()
                .isThrownBy(() -> new Driver(guestHome, hosting("--bind 127.0.0.1 --port " + port)))
                .withMessageStartingWith("Cannot listen on 127.0.0.1:" + port + ": ");
    }

    @Test
    void unpluggingAGamepadDoesNotPauseAndAnotherCanGiveUp() throws IOException {
        start("");
        new TestPad(host).unplug();
        assertThat(host.isPaused()).isFalse();

        TestPad pad = new TestPad(host).tap("LEFT");
        assertThat(host.scene().hints()).map(Hint::label).contains("Start");
        pad.tap("START DOWN A");
        untilResults();
    }
}
