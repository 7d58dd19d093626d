package tetris.frontend.net;

import java.util.List;
import java.util.function.Function;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.format.ReplayInputs;
import tetris.core.text.Messages;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;

/**
 * What one side tells the other. Its text is a word and then its fields, each on a line of its own; only the last
 * field may have several lines.
 */
public sealed interface Message {
    /** The protocol's version. Raise it when a message changes, or the way in which both sides play a round. */
    int PROTOCOL = 1;

    /** The guest's first message. Every version of the protocol begins it with the same word and its own number. */
    record Hello(int protocol, String code, String name) implements Message {}

    /** The host lets the guest in. */
    record Welcome(int firstTo, String name) implements Message {}

    /** The host turns the guest away, and closes the connection. Every version of the protocol spells this alike. */
    record Refused(Failure.Kind why, int protocol) implements Message {}

    /**
     * The host starts a round's countdown. Both sides play this setup.
     *
     * @param clock when play begins, on the guest's clock
     */
    record Start(long clock, Setup setup) implements Message {}

    /** Answers a ping with the time on the sender's clock, in nanoseconds from any origin. */
    record Pong(long clock) implements Message {}

    /** The sender's next inputs, waits included, as {@link ReplayInputs} spells them. */
    record Inputs(String tokens) implements Message {
        static final int MAX_LENGTH = 4000;
    }

    /** A message without fields. */
    enum Signal implements Message {
        /** The sender wants the next round. */
        READY,
        /** Asks for a pong. It measures the delay, and shows that the connection is alive. */
        PING,
        /** The sender leaves the match. */
        BYE
    }

    /** Returns the text that {@link #parse} reads back as an equal message. */
    default String text() {
        if (this instanceof Hello hello) {
            return "hello\n" + hello.protocol + "\n" + hello.code + "\n" + hello.name;
        } else if (this instanceof Welcome welcome) {
            return "welcome\n" + welcome.firstTo + "\n" + welcome.name;
        } else if (this instanceof Refused refused) {
            return "refused\n" + refusalWord(refused.why) + "\n" + refused.protocol;
        } else if (this instanceof Start start) {
            return "start\n" + start.clock + "\n"
                    + Recording.start(start.setup).replay().text();
        } else if (this instanceof Pong pong) {
            return "pong\n" + pong.clock;
        } else if (this instanceof Inputs inputs) {
            return "inputs\n" + inputs.tokens;
        } else if (this instanceof Signal signal) {
            return signalWord(signal);
        }
        throw new IllegalStateException("no spelling for " + this);
    }

    /**
     * Reads a message that cannot be trusted.
     *
     * @throws IllegalArgumentException naming what is wrong with it
     */
    static Message parse(String text) {
        String[] parts = text.split("\n", 2);
        String body = parts.length == 2 ? parts[1] : "";
        return switch (parts[0]) {
            case "hello" -> hello(body);
            case "welcome" -> welcome(fields(body, 2));
            case "refused" -> refused(fields(body, 2));
            case "start" -> start(fields(body, 2));
            case "pong" -> new Pong(clock(body));
            case "inputs" -> {
                Messages.checkLimit("a message of inputs", body.length(), Inputs.MAX_LENGTH, "characters");
                yield new Inputs(body);
            }
            default -> named("message", text, List.of(Signal.values()), Message::signalWord);
        };
    }

    /** Another version may have other fields, so only its number is read. */
    private static Hello hello(String body) {
        int protocol = number("protocol", body.split("\n", 2)[0], 9999);
        if (protocol != PROTOCOL) {
            return new Hello(protocol, "", "");
        }
        List<String> fields = fields(body, 3);
        return new Hello(protocol, fields.get(1), name(fields.get(2)));
    }

    private static Welcome welcome(List<String> fields) {
        return new Welcome(number("first-to", fields.get(0), Plan.MAX_FIRST_TO), name(fields.get(1)));
    }

    private static Start start(List<String> fields) {
        Setup setup = Replay.parse(fields.get(1)).setup();
        return new Start(clock(fields.get(0)), Mode.VERSUS.applyTo(setup.withOrigin(Origin.ONLINE)));
    }

    private static long clock(String field) {
        if (!field.matches("-?\\d{1,18}")) {
            throw new IllegalArgumentException(Messages.refusal("clock", field, "a number of nanoseconds"));
        }
        return Long.parseLong(field);
    }

    private static Refused refused(List<String> fields) {
        List<Failure.Kind> reasons =
                List.of(Failure.Kind.OTHER_VERSION, Failure.Kind.WRONG_CODE, Failure.Kind.SHUT_OUT);
        return new Refused(
                named("reason", fields.get(0), reasons, Message::refusalWord), number("protocol", fields.get(1), 9999));
    }

    private static String refusalWord(Failure.Kind why) {
        return switch (why) {
            case OTHER_VERSION -> "version";
            case WRONG_CODE -> "code";
            case SHUT_OUT -> "shut-out";
            default -> throw new IllegalStateException("no refusal for " + why);
        };
    }

    private static String signalWord(Signal signal) {
        return switch (signal) {
            case READY -> "ready";
            case PING -> "ping";
            case BYE -> "bye";
        };
    }

    private static String name(String field) {
        return new Participant.Remote(field).name();
    }

    private static List<String> fields(String body, int count) {
        List<String> fields = List.of(body.split("\n", count));
        if (fields.size() < count) {
            throw new IllegalArgumentException(Messages.refusal("message", body, count + " fields"));
        }
        return fields;
    }

    private static int number(String name, String field, int max) {
        if (!field.matches("[1-9]\\d{0,3}") || Integer.parseInt(field) > max) {
            throw new IllegalArgumentException(Messages.refusal(name, field, "1 to " + max));
        }
        return Integer.parseInt(field);
    }

    private static <T> T named(String name, String word, List<T> known, Function<T, String> spelling) {
        return known.stream()
                .filter(each -> spelling.apply(each).equals(word))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown " + name + " " + Messages.quoted(word)));
    }
}
