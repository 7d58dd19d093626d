package tetris.frontend.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.text.Language;
import tetris.frontend.text.Texts;

class HandshakeTest {
    private static final Code CODE = new Code("k7m2qx");
    private static final Message WELCOME = new Message.Welcome(3, "Ann");

    private final List<Caller> callers = new ArrayList<>();
    private final Listener listener = new Listener(Relay.LOOPBACK, 0, CODE, "Ann", 3);
    private Optional<Peer> guest = Optional.empty();
    private final Clock clock = new Clock(now -> {
        guest = guest.or(() -> listener.poll(now));
        callers.forEach(caller -> caller.poll(now));
    });

    HandshakeTest() throws IOException {}

    @AfterEach
    void close() throws IOException {
        listener.close();
        guest.ifPresent(Peer::leave);
        for (Caller caller : callers) {
            caller.close();
        }
    }

    private Caller call() throws IOException {
        callers.add(Caller.of(listener));
        return callers.get(callers.size() - 1);
    }

    private Caller guess(String code) throws IOException {
        return call().say(new Message.Hello(Message.PROTOCOL, code, "Bob"));
    }

    private Message answer(Caller caller) {
        clock.until(() -> !caller.heard.isEmpty());
        return caller.heard.get(0);
    }

    private String guestsName() {
        clock.until(() -> guest.isPresent());
        return guest.orElseThrow().name();
    }

    private static Message refusal(Failure.Kind why) {
        return new Message.Refused(why, Message.PROTOCOL);
    }

    @Test
    void oneGuestWithTheCodeGetsInAndThenNothingListens() throws IOException {
        Caller bystander = call();
        assertThat(answer(guess(" K7m 2qx"))).isEqualTo(WELCOME);
        assertThat(guestsName()).isEqualTo("Bob");
        clock.until(() -> bystander.hungUp);
        assertThatThrownBy(this::call).isInstanceOf(ConnectException.class);
    }

    @Test
    void aGuestWhoHasGivenUpWaitingDoesNotUseUpTheHosting() throws IOException {
        Caller.of(listener)
                .say(new Message.Hello(Message.PROTOCOL, CODE.text(), "Gone"))
                .close();
        clock.pass(500);
        guess(CODE.text());
        assertThat(guestsName()).isEqualTo("Bob");
    }

    @Test
    void eachWrongCodeIsAnsweredLaterThanTheLastAndThenEvenTheRightOneIsRefused() throws IOException {
        for (int wrong = 1; wrong <= Guesses.MAX_PER_ADDRESS; wrong++) {
            Caller caller = guess("wrong");
            assertThat(clock.until(() -> !caller.heard.isEmpty())).isGreaterThanOrEqualTo(wrong * 1000L);
            assertThat(caller.heard).containsExactly(refusal(Failure.Kind.WRONG_CODE));
        }
        assertThat(listener.hasShutOut()).isTrue();
        assertThat(answer(guess(CODE.text()))).isEqualTo(refusal(Failure.Kind.SHUT_OUT));
        assertThat(guest).isEmpty();
    }

    @Test
    void guessingOnManyConnectionsAtOnceIsNoFaster() throws IOException {
        for (int count = 0; count < 20; count++) {
            guess("wrong" + count);
        }
        guess(CODE.text());
        clock.until(() -> listener.wrongCodes() > 0);
        clock.pass(2500);
        assertThat(listener.wrongCodes()).isEqualTo(2);
        clock.until(() -> callers.stream().allMatch(caller -> caller.hungUp));
        assertThat(listener.wrongCodes()).isEqualTo(Guesses.MAX_PER_ADDRESS);
        assertThat(guest).isEmpty();
    }

    @Test
    void guessesFromManyAddressesHaveALimitToo() throws IOException {
        Guesses guesses = new Guesses();
        for (int host = 0; host < Guesses.MAX_TOTAL; host++) {
            assertThat(guesses.areTooMany()).isFalse();
            InetAddress address = InetAddress.getByAddress(new byte[] {127, 0, 1, (byte) host});
            assertThat(guesses.mayGuess(address, 0)).isTrue();
            guesses.addWrong(address, 0);
        }
        assertThat(guesses.areTooMany()).isTrue();
    }

    @Test
    void connectionsThatSayNothingDoNotKeepTheGuestOut() throws IOException {
        for (int count = 0; count < 3 * Listener.MAX_CALLERS; count++) {
            call().write(ByteBuffer.wrap(new byte[count % 4]));
            clock.pass(10);
        }
        clock.until(() -> callers.stream().filter(caller -> !caller.hungUp).count() <= Listener.MAX_CALLERS);
        assertThat(answer(guess(CODE.text()))).isEqualTo(WELCOME);
    }

    @Test
    void aConnectionThatSaysNothingIsClosed() throws IOException {
        Caller silent = call();
        assertThat(clock.until(() -> silent.hungUp)).isGreaterThanOrEqualTo(5000);
    }

    @Test
    void otherProgramsAreHungUpOnAndCountAsNoGuess() throws IOException {
        call().write(ByteBuffer.wrap("GET / HTTP/1.1\r\n\r\n".getBytes(StandardCharsets.UTF_8)));
        call().say(Message.Signal.READY);
        call().say("hello\n1\n" + "x".repeat(2000) + "\nBob");
        clock.until(() -> callers.stream().allMatch(caller -> caller.hungUp));
        assertThat(callers).allMatch(caller -> caller.heard.isEmpty());
        assertThat(listener.wrongCodes()).isZero();
    }

    @Test
    void anotherVersionIsToldSoWhateverElseItsHelloHolds() throws IOException {
        assertThat(answer(call().say("hello\n2\nsomething new"))).isEqualTo(refusal(Failure.Kind.OTHER_VERSION));
    }

    @Test
    void aNameStaysShortAndPrintable() throws IOException {
        answer(call().say("hello\n1\nK7M2QX\n\033]0;x\007\n\u202eand much more than fits"));
        assertThat(guestsName()).isEqualTo("?]0;x???and much");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            refused;version;2 | host runs another version of this game (protocols 2 / 1).
            refused;code;1    | host says that the code is wrong.
            welcome;100;Ann   | host does not answer as a Tetris host does.
            SSH-2.0           | host does not answer as a Tetris host does.
            """)
    void theGuestIsToldInOneLineWhyItWasNotLetIn(String answer, String line) throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open().bind(Relay.loopback(0));
                Dialer dialer = new Dialer((InetSocketAddress) server.getLocalAddress(), CODE, "Bob", Runnable::run);
                Caller host = new Caller(server.accept())) {
            host.say(answer.replace(';', '\n'));
            new Clock(dialer::poll).until(() -> dialer.failure().isPresent());
            assertThat(dialer.failure().orElseThrow().notice(Texts.of(Language.ENGLISH), "host"))
                    .isEqualTo(line);
        }
    }

    /** A malformed address fails as an unknown name does, but asks no name server. */
    @Test
    void anUnknownHostIsNamedAsSuch() throws IOException {
        try (Dialer dialer = new Dialer(InetSocketAddress.createUnresolved("[::x]", 1), CODE, "", Runnable::run)) {
            assertThat(dialer.poll(0)).isEmpty();
            assertThat(dialer.failure()).contains(new Failure(Failure.Kind.UNKNOWN_HOST));
        }
    }

    @ParameterizedTest
    @CsvSource({"' pc.lan:1 ', pc.lan:1", "10.0.0.2, 10.0.0.2:4747", "[::1]:65535, [::1]:65535", "[::1], [::1]:4747"})
    void anAddressIsReadAsPeopleTypeIt(String typed, String text) {
        assertThat(Addresses.text(Addresses.parse(typed))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ":1", "a:b", "a:0", "a:65536", "a:1/x", "me@a:1", "::1", "a b:1", "a:99999999999"})
    void anythingElseIsNoAddress(String typed) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Addresses.parse(typed))
                .withMessageContaining("is not accepted");
    }
}
