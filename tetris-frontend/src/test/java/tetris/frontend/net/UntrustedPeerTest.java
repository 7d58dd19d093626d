package tetris.frontend.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.frontend.seat.HumanSeat;
import tetris.frontend.settings.Action;

/** An honest host against a guest that a test speaks for, and the other way round. */
class UntrustedPeerTest {
    private static final Rules RULES = Rules.named("guideline");

    /** Turning the first piece right and dropping it clears four rows, which leaves a block. */
    private static final Setup TETRIS_READY = Setup.of(RULES, 1).withQueue("I").withBoard(RULES.board("""
            X.........
            XXXXX.XXXX
            XXXXX.XXXX
            XXXXX.XXXX
            XXXXX.XXXX
            """));

    private final HumanSeat person = new HumanSeat();
    private Machine honest;
    private Caller other;

    /** Whether the other side sends waits as its time passes. */
    private boolean keepsTime;

    private final Clock clock = new Clock(now -> {
        honest.poll(now);
        other.poll(now);
        if (keepsTime && honest.isPlaying()) {
            other.say(new Message.Inputs("30"));
        }
    });

    private void connect(boolean otherIsHost) throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open().bind(Relay.loopback(0))) {
            other = new Caller(SocketChannel.open(server.getLocalAddress()));
            honest = new Machine(new Peer(new Link(server.accept(), 0), otherIsHost, "Eve", 1));
        }
        honest.ask(TETRIS_READY, person);
    }

    private void startRound() throws IOException {
        connect(false);
        other.say(Message.Signal.READY);
        clock.until(honest::isPlaying);
    }

    @AfterEach
    void disconnect() throws IOException {
        honest.peer.leave();
        other.close();
    }

    private Failure failure() {
        clock.until(() -> honest.peer.failure().isPresent());
        return honest.peer.failure().orElseThrow();
    }

    /** Returns why the link was dropped, after checking that the round was kept and that the other side gained nothing. */
    private Failure endOfRound() {
        clock.until(honest::isOver);
        assertThat(honest.round().winner()).isNotEqualTo(Optional.of(Side.RIGHT));
        Replay.parse(honest.replay().text()).verify();
        return failure();
    }

    private void attack() {
        person.tap(Action.CW);
        person.tap(Action.HARD);
        clock.pass(20);
    }

    @Test
    void anAttackCountsWhenOurOwnEngineFindsIt() throws IOException {
        startRound();
        other.say(new Message.Inputs("C D"));
        clock.until(() -> honest.round().state(Side.LEFT).incomingGarbage() > 0);
        assertThat(honest.round().state(Side.LEFT).incomingGarbage()).isEqualTo(4);
    }

    @Test
    void anAttackFromAheadOfOurClockWaitsForItsTick() throws IOException {
        startRound();
        other.say(new Message.Inputs("6000 C D"));
        clock.until(() -> honest.round().state(Side.LEFT).incomingGarbage() > 0);
        assertThat(honest.round().state(Side.LEFT).tick()).isGreaterThanOrEqualTo(6000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#4",
                "#0",
                "@I0,3,3",
                "~0,5",
                "&",
                "L =0,0,1,0,false,held,0",
                "1 =0,0,1,0,false,held,0",
                "?",
                "-5",
                "99999999999999999999"
            })
    void onlyKeysWaitsAndOwedGarbageAreInputs(String tokens) throws IOException {
        startRound();
        other.say(new Message.Inputs(tokens));
        assertThat(endOfRound().kind()).isEqualTo(Failure.Kind.BAD_MESSAGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#3", "#4@0", "#4+9000", "#4 #4"})
    void garbageMustBeTakenAsItWasSent(String tokens) throws IOException {
        startRound();
        attack();
        other.say(new Message.Inputs("600 " + tokens));
        assertThat(endOfRound().kind()).isEqualTo(Failure.Kind.BAD_MESSAGE);
    }

    @Test
    void garbageCannotBeSkipped() throws IOException {
        keepsTime = true;
        startRound();
        attack();
        assertThat(endOfRound().kind()).isEqualTo(Failure.Kind.OUT_OF_STEP);
        assertThat(honest.round().state().time()).isBetween(Duration.ofSeconds(5), Duration.ofSeconds(7));
    }

    @Test
    void garbageThatIsTakenKeepsTheRoundGoing() throws IOException {
        keepsTime = true;
        startRound();
        attack();
        clock.pass(1000);
        other.say(new Message.Inputs("#4"));
        clock.pass(7000);
        assertThat(honest.peer.failure()).isEmpty();
        assertThat(honest.round().state(Side.RIGHT).incomingGarbage()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "18000", "9000 9000", "1 9223372036854775807"})
    void aClockCannotStandStillOrRunAhead(String tokens) throws IOException {
        startRound();
        other.say(new Message.Inputs(tokens));
        assertThat(endOfRound().kind()).isEqualTo(Failure.Kind.OUT_OF_STEP);
        assertThat(honest.round().state().time()).isLessThan(Duration.ofSeconds(6));
    }

    @Test
    void aFloodIsCutOff() throws IOException {
        startRound();
        while (honest.peer.failure().isEmpty()) {
            other.say(new Message.Inputs(" ".repeat(Message.Inputs.MAX_LENGTH)));
            clock.pass(10);
        }
        assertThat(endOfRound()).isEqualTo(new Failure(Failure.Kind.BAD_MESSAGE, "more than 20000 bytes a second"));
    }

    @Test
    void aHugeMessageIsRefusedByItsLengthAlone() throws IOException {
        startRound();
        other.write(ByteBuffer.allocate(4).putInt(-1).flip());
        assertThat(endOfRound().detail()).isEqualTo("a message can have at most 500000 bytes");
    }

    @Test
    void aGuestCannotStartARound() throws IOException {
        connect(false);
        other.say(new Message.Start(0, TETRIS_READY));
        assertThat(failure().detail()).isEqualTo("a message out of turn");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            field.width = 10 | field.width = 9999 | field.width
            goal = none      | goal = lines 1     | versus cannot have the goal
            revision = 2     | revision = 3       | revision
            [rules]          | [rules];base = /x  | base
            """)
    void theHostsRulesPassTheUsualChecks(String line, String changed, String cause) throws IOException {
        connect(true);
        String start = new Message.Start(0, Setup.of(RULES, 1)).text();
        String edited = start.contains(line)
                ? start.replace(line, changed.replace(';', '\n'))
                : start.replace("[rules]", "[rules]\n" + changed);
        other.say(edited);
        assertThat(failure().kind()).isEqualTo(Failure.Kind.BAD_MESSAGE);
        assertThat(failure().detail()).contains(cause);
    }

    @Test
    void randomInputsEndInAReplayThatVerifies() throws IOException {
        List<String> tokens = Line.words("L R C A F S D D D H +L -L +R -R +S -S +D -D *L *R *S 0 1 30 30 90");
        List<String> rare = Line.words("! #4 #1 = @ =0,0,1,0,false,held,0 40000");
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            startRound();
            while (!honest.isOver()) {
                List<String> from = random.nextInt(150) == 0 ? rare : tokens;
                other.say(new Message.Inputs(from.get(random.nextInt(from.size()))));
                clock.pass(10);
            }
            assertThat(Replay.parse(honest.replay().text()).verify().tick())
                    .isEqualTo(honest.round().state(Side.RIGHT).tick());
            disconnect();
        }
    }
}
