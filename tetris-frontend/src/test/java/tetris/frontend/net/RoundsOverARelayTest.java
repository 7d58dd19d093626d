package tetris.frontend.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Contender;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.bot.Pilot;
import tetris.core.bot.Player;
import tetris.core.bot.SearchPlayer;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.frontend.Mode;
import tetris.frontend.seat.BotSeat;
import tetris.frontend.seat.HumanSeat;
import tetris.frontend.session.Seat;

/** Bots at two ends of a bad network. */
class RoundsOverARelayTest {
    private static final Code CODE = new Code("secret");
    private static final Rules GUIDELINE = Rules.named("guideline");
    private static final List<Rules> RULES = List.of(
            Rules.parse("low", "base = guideline\nfield.height = 10"),
            Rules.parse("low-tetrio", "base = tetrio\nfield.height = 10"),
            Rules.parse("framed", "base = tgm\nfield.height = 10\nattack.plain = 1:1 2:2 3:3 4:4"));

    /** Drops each piece on top of the last, so that two of them top out at nearly the same time. */
    private static final Player TOWER =
            situation -> Collections.max(situation.placements(), Comparator.comparingInt(Placement::top));

    private final Random random = new Random(20);
    private Relay relay;
    private Machine host;
    private Machine guest;
    private long now = -7_000 * Relay.MILLI;

    @BeforeEach
    void connect() throws IOException {
        try (Listener listener = new Listener(Relay.LOOPBACK, 0, CODE, "Ann", 1)) {
            relay = new Relay(listener.addresses().get(0).getPort(), 1);
            Dialer dialer = new Dialer(Addresses.parse(relay.address()), CODE, "Bob", Runnable::run);
            Optional<Machine> hosting = Optional.empty();
            Optional<Machine> joining = Optional.empty();
            for (int polls = 0; hosting.isEmpty() || joining.isEmpty(); polls++) {
                assertThat(polls).isLessThan(10_000);
                now += Relay.MILLI;
                relay.poll(now);
                hosting = hosting.or(() -> listener.poll(now).map(Machine::new));
                joining = joining.or(() -> dialer.poll(now).map(Machine::new));
                joining.ifPresent(machine -> machine.poll(now));
            }
            host = hosting.get();
            guest = joining.get();
        }
    }

    @AfterEach
    void disconnect() throws IOException {
        host.peer.leave();
        guest.peer.leave();
        relay.close();
    }

    private static Seat bot(Player player, double pace) {
        return new BotSeat(Contender.of(player, new Pilot(pace)), Runnable::run);
    }

    /** The two machines wake at different and uneven times. Returns the milliseconds that passed. */
    private long passUntil(BooleanSupplier done) {
        long start = now;
        while (!done.getAsBoolean()) {
            now += (5 + random.nextInt(30)) * Relay.MILLI;
            relay.poll(now);
            (random.nextBoolean() ? host : guest).poll(now);
            assertThat(now - start).isLessThan(600_000 * Relay.MILLI);
        }
        return (now - start) / Relay.MILLI;
    }

    private void pass(long millis) {
        long end = now + millis * Relay.MILLI;
        passUntil(() -> now >= end);
    }

    private boolean bothAreOver() {
        return host.isOver() && guest.isOver();
    }

    private void startSteadyRound() {
        relay.delay(20, 60);
        host.ask(Setup.of(GUIDELINE, 3), bot(SearchPlayer.withNodes(100), 2));
        guest.ask(Setup.of(GUIDELINE, 0), bot(SearchPlayer.withNodes(100), 2));
        passUntil(() -> host.isPlaying() && guest.isPlaying());
    }

    @Test
    void bothEndsAgreeOnEveryReplayAndWinnerOf200Rounds() {
        int crossed = 0;
        int drawn = 0;
        long garbage = 0;
        for (int round = 0; round < 200; round++) {
            int most = random.nextInt(301);
            relay.delay(random.nextInt(most + 1), most);
            Setup setup = Mode.VERSUS.applyTo(Setup.of(RULES.get(round % RULES.size()), round));
            boolean towers = round % 2 == 0;
            host.ask(setup, towers ? bot(TOWER, 3) : bot(SearchPlayer.withNodes(60), 4 + random.nextInt(5)));
            guest.ask(setup, towers ? bot(TOWER, 2.9 + random.nextInt(3) / 10.0) : bot(OnePiecePlayer.BCTS, 2));
            passUntil(this::bothAreOver);

            assertThat(host.peer.failure()).isEmpty();
            assertThat(guest.peer.failure()).isEmpty();
            assertThat(guest.replay().text()).isEqualTo(host.replay().text());
            assertThat(guest.round().winner().map(Side::other))
                    .isEqualTo(host.round().winner())
                    .isEqualTo(host.replay().winner());
            Replay.parse(guest.replay().text()).verify();
            drawn += host.round().winner().isEmpty() ? 1 : 0;
            crossed +=
                    host.sawOwnEnd && guest.sawOwnEnd && host.round().winner().isPresent() ? 1 : 0;
            garbage += guest.replay().opponent().orElseThrow().inputs().stream()
                    .filter(Input.Garbage.class::isInstance)
                    .count();
        }
        assertThat(crossed)
                .as("rounds in which both topped out, and the later one won")
                .isGreaterThan(20);
        assertThat(drawn).as("rounds in which both topped out in one tick").isGreaterThan(5);
        assertThat(garbage).as("attacks that reached the guest").isGreaterThan(200);
    }

    @Test
    void theDelayIsMeasuredAndBothClocksStartTogether() {
        relay.delay(200, 200);
        pass(7000);
        assertThat(host.peer.roundTrip().orElseThrow().toMillis()).isBetween(400L, 520L);
        host.ask(Setup.of(GUIDELINE, 1), new HumanSeat());
        guest.ask(Setup.of(GUIDELINE, 1), new HumanSeat());
        passUntil(() -> host.isPlaying() && guest.isPlaying());
        host.poll(now);
        guest.poll(now);
        assertThat(host.round()
                        .state()
                        .time()
                        .minus(guest.round().state().time())
                        .abs())
                .isLessThan(Duration.ofMillis(120));
    }

    @ParameterizedTest
    @ValueSource(ints = {1500, 3500})
    void aLateStartMessageLeavesTheClocksTogether(int lateMillis) {
        relay.delay(20, 20);
        guest.ask(Setup.of(GUIDELINE, 1), new HumanSeat());
        pass(2000);
        relay.stall(true);
        host.ask(Setup.of(GUIDELINE, 1), new HumanSeat());
        pass(lateMillis);
        relay.stall(false);
        pass(4000);
        host.poll(now);
        guest.poll(now);
        assertThat(host.isPlaying()).isTrue();
        assertThat(host.round()
                        .state()
                        .time()
                        .minus(guest.round().state().time())
                        .abs())
                .isLessThan(Duration.ofMillis(120));
    }

    @Test
    void aShortStallOfTheNetworkStopsNeitherSideAndIsMadeUp() {
        startSteadyRound();
        relay.stall(true);
        pass(3000);
        assertThat(host.round().state(Side.LEFT).pieces()).isGreaterThanOrEqualTo(5);
        assertThat(host.round().state(Side.RIGHT).pieces()).isZero();
        relay.stall(false);
        pass(8000);
        assertThat(host.peer.failure()).isEmpty();
        assertThat(guest.peer.failure()).isEmpty();
        assertThat(host.round().state(Side.RIGHT).pieces()).isGreaterThanOrEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLostLinkEndsTheRoundInADrawAndKeepsWhatWasPlayed(boolean silently) {
        startSteadyRound();
        pass(10_000);
        if (silently) {
            relay.stall(true);
        } else {
            relay.cut();
        }
        assertThat(passUntil(this::bothAreOver)).isLessThan(silently ? 4600 : 600);
        for (Machine machine : List.of(host, guest)) {
            assertThat(machine.peer.failure()).contains(new Failure(Failure.Kind.LOST));
            Replay kept = Replay.parse(machine.replay().text());
            kept.verify();
            assertThat(kept.isOver()).isTrue();
            assertThat(kept.winner()).isEmpty();
            assertThat(machine.round().state(Side.RIGHT).pieces()).isGreaterThanOrEqualTo(19);
            assertThat(machine.round().state().pieces()).isGreaterThanOrEqualTo(silently ? 27 : 19);
        }
    }

    @Test
    void aCutAtAnyMomentLeavesBothEndsWithAReplayThatVerifiesAndNeverWithTwoWinners() throws IOException {
        for (int round = 0; round < 30; round++) {
            relay.delay(50, 300);
            host.ask(Setup.of(RULES.get(0), round), bot(TOWER, 3));
            guest.ask(Setup.of(RULES.get(0), round), bot(TOWER, 2.8));
            passUntil(() -> host.isPlaying() && guest.isPlaying());
            pass(random.nextInt(2000));
            relay.cut();
            passUntil(this::bothAreOver);
            host.replay().verify();
            guest.replay().verify();
            assertThat(List.of(host.round().winner(), guest.round().winner()))
                    .isNotEqualTo(List.of(Optional.of(Side.LEFT), Optional.of(Side.LEFT)));
            disconnect();
            connect();
        }
    }
}
