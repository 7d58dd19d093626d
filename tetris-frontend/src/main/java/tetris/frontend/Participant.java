package tetris.frontend;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.core.bot.Contender;
import tetris.core.bot.Difficulty;
import tetris.core.bot.Pilot;
import tetris.core.bot.Player;
import tetris.core.text.Names;
import tetris.core.text.SafeText;
import tetris.frontend.input.InputDevice;

/** Who plays one side of a game. Later versions may add kinds. */
public sealed interface Participant {
    /** A person at the keyboard, whose name comes from the settings. */
    Participant HUMAN = new Human("", InputDevice.KEYBOARD);

    /** Returns those that can be chosen as an opponent: the bot at each level, and then a second person. */
    static List<Participant> opponents() {
        return Stream.concat(Arrays.stream(Difficulty.values()).map(Bot::new), Stream.of(HUMAN))
                .toList();
    }

    /**
     * Returns the one of the {@link #opponents} that a {@link #word} names, in any letter case and at the pace that the
     * word gives. The word of a {@link Guest} gives an {@link External} bot that has no command.
     */
    static Optional<Participant> named(String word) {
        return PacedWord.read(word, Participant::namedWithoutPace);
    }

    private static Optional<Participant> namedWithoutPace(String word) {
        if (word.regionMatches(true, 0, Guest.PREFIX, 0, Guest.PREFIX.length())) {
            return Optional.of(new External(word.substring(Guest.PREFIX.length())));
        }
        return opponents().stream()
                .filter(opponent -> opponent.word().equalsIgnoreCase(word))
                .findFirst();
    }

    /** Returns its kind as options and files spell it, such as {@code human}, {@code medium} or {@code hard@1.5}. */
    String word();

    /** A person, here or elsewhere. */
    sealed interface Person extends Participant {
        /** Returns the name, which may be empty. */
        String name();
    }

    /**
     * A person at this machine. Two people on one device each use half of its keys. On different devices, both use the
     * single-player keys.
     *
     * @param name at most {@link #MAX_NAME} characters; if it is empty, the name in the settings applies
     * @param device what the person plays on
     */
    record Human(String name, InputDevice device) implements Person {
        /** The longest name that fits beside a field. */
        public static final int MAX_NAME = 16;

        /** Makes the name printable, and cuts it to its limit. */
        public Human {
            name = fitted(name);
        }

        @Override
        public String word() {
            return "human";
        }
    }

    /**
     * A person who played somewhere else, as in an imported game.
     *
     * @param name at most {@link Human#MAX_NAME} characters, and perhaps empty
     */
    record Remote(String name) implements Person {
        /** Its {@link #word}. */
        public static final String WORD = "remote";

        /** Makes the name printable, and cuts it to its limit. */
        public Remote {
            name = fitted(name);
        }

        @Override
        public String word() {
            return WORD;
        }
    }

    /** A bot whose pace can be chosen. Any pace but its usual one is part of its {@link #word}. */
    sealed interface Paced extends Participant {
        /** Returns its pieces a second. */
        double pace();

        /** Returns this bot at a pace from 0.1 to 60, which is rounded to hundredths. */
        Paced withPace(double pace);

        /** Returns this bot at the pace that it has unless another is chosen. */
        Paced atUsualPace();
    }

    /**
     * The built-in bot, as an opponent.
     *
     * @param level how well it places its pieces
     * @param pace in pieces a second
     */
    record Bot(Difficulty level, double pace) implements Paced {
        /** Refuses a pace that is out of range. */
        public Bot {
            pace = PacedWord.checked(pace);
        }

        /** Makes the bot at its level's own pace. */
        public Bot(Difficulty level) {
            this(level, level.pilot().piecesPerSecond());
        }

        @Override
        public Bot withPace(double newPace) {
            return new Bot(level, newPace);
        }

        @Override
        public Bot atUsualPace() {
            return new Bot(level);
        }

        @Override
        public String word() {
            return PacedWord.write(Names.of(level), this);
        }
    }

    /** The built-in bot, playing as well as it can at a pace that whoever watches it sets. Its games are not stored. */
    record Autoplayer() implements Participant {
        @Override
        public String word() {
            return "autoplayer";
        }
    }

    /** A bot other than the built-in one. Files hold its name and nothing else of it, and its games are not ranked. */
    sealed interface Guest extends Participant {
        /** What comes before the name in its {@link #word}. */
        String PREFIX = "bot:";

        /** Its pieces a second, unless another pace is chosen. */
        double USUAL_PACE = 2;

        /** Returns the name, of at most {@link Human#MAX_NAME} characters. */
        String name();

        @Override
        default String word() {
            return PREFIX + name();
        }
    }

    /**
     * A bot of your own, in this JVM.
     *
     * @param name shown beside its field
     * @param contender its player is called on the world's {@link World#thinker() thinker}
     */
    record Custom(String name, Contender contender) implements Guest {
        /** Makes the name printable, and cuts it to its limit. */
        public Custom {
            name = fitted(name);
        }

        /** Makes a bot in which a player places two pieces a second. */
        public Custom(String name, Player player) {
            this(name, Contender.of(player, new Pilot(USUAL_PACE)));
        }
    }

    /**
     * A program that speaks the Tetris Bot Protocol.
     *
     * @param name shown beside its field
     * @param command the program and its arguments; if it is absent, the player's settings give it for the name
     * @param pace in pieces a second
     */
    record External(String name, Optional<String> command, double pace) implements Guest, Paced {
        /** Makes the name printable, cuts it to its limit, and refuses a pace that is out of range. */
        public External {
            name = fitted(name);
            pace = PacedWord.checked(pace);
        }

        /** Makes a bot at the usual pace. */
        public External(String name, Optional<String> command) {
            this(name, command, USUAL_PACE);
        }

        /** Makes the bot that the player's settings have under a name, in any letter case. */
        public External(String name) {
            this(name, Optional.empty());
        }

        @Override
        public External withPace(double newPace) {
            return new External(name, command, newPace);
        }

        @Override
        public External atUsualPace() {
            return withPace(USUAL_PACE);
        }

        @Override
        public String word() {
            return PacedWord.write(PREFIX + name, this);
        }
    }

    private static String fitted(String name) {
        return SafeText.oneLine(name, Human.MAX_NAME);
    }
}
