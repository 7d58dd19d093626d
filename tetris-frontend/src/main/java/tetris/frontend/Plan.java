package tetris.frontend;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.core.Handling;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.bot.Difficulty;
import tetris.core.solver.QueuePattern;
import tetris.core.text.Messages;

/**
 * A game as the player chose it: its rules, mode and participants. A restart plays the same plan again.
 *
 * @param source the name or the file of its rules
 * @param seeded whether the player chose the seed, so that every try deals the same pieces
 * @param participants who plays each side, from the left: one or two, and in versus two
 * @param firstTo how many rounds win a match, from 1 to {@link #MAX_FIRST_TO}; 1 for a game played alone
 * @param pattern deals the queue of each try. The setup has the queue that its own seed deals
 */
public record Plan(
        String source,
        Mode mode,
        Setup setup,
        boolean seeded,
        List<Participant> participants,
        int firstTo,
        Optional<QueuePattern> pattern) {
    /** The opponent of a player who has chosen none. */
    public static final Difficulty USUAL_OPPONENT = Difficulty.EASY;

    /** The most rounds that a match can ask for. */
    public static final int MAX_FIRST_TO = 99;

    /**
     * {@linkplain Mode#applyTo Applies the mode} to the setup.
     *
     * @throws IllegalArgumentException if the mode cannot have the setup's rules or goal, the participants or the
     *     rounds
     */
    public Plan {
        setup = dealt(pattern, mode.applyTo(setup));
        participants = List.copyOf(participants);
        if (participants.size() != 2 && (participants.size() != 1 || mode == Mode.VERSUS)) {
            throw new IllegalArgumentException("participants: expected one or two, and in versus two");
        } else if (firstTo < 1 || firstTo > MAX_FIRST_TO) {
            throw new IllegalArgumentException(Messages.refusal("first-to", firstTo, "1 to " + MAX_FIRST_TO));
        } else if (firstTo > 1 && participants.size() == 1) {
            throw new IllegalArgumentException("first-to: only '--mode versus' has rounds");
        }
    }

    /** Makes a plan without a pattern. */
    public Plan(String source, Mode mode, Setup setup, boolean seeded, List<Participant> participants, int firstTo) {
        this(source, mode, setup, seeded, participants, firstTo, Optional.empty());
    }

    /**
     * Makes a plan for one round.
     *
     * @param opponent the bot's level, which only versus uses
     * @param watched whether the bot plays in the player's place
     */
    public Plan(String source, Mode mode, Setup setup, boolean seeded, Optional<Difficulty> opponent, boolean watched) {
        this(
                source,
                mode,
                setup,
                seeded,
                Stream.concat(
                                Stream.of(watched ? new Participant.Autoplayer() : Participant.HUMAN),
                                mode.opponent(opponent).map(Participant.Bot::new).stream())
                        .toList(),
                1);
    }

    /** Makes a plan for the player to play. */
    public Plan(String source, Mode mode, Setup setup, boolean seeded) {
        this(source, mode, setup, seeded, Optional.empty(), false);
    }

    /** Returns this plan starting from another position, whose queue a pattern may deal. */
    public Plan withStart(Snapshot position, Optional<QueuePattern> newPattern) {
        return new Plan(source, mode, setup.withStart(position), seeded, participants, firstTo, newPattern);
    }

    /** Returns this plan with other players, and the rounds that win their match. */
    public Plan withParticipants(List<Participant> players, int rounds) {
        return new Plan(source, mode, setup, seeded, players, rounds, pattern);
    }

    /** Returns the level of the bot on the right, if the built-in bot plays there. */
    public Optional<Difficulty> opponent() {
        return rightSide().filter(Participant.Bot.class::isInstance).map(bot -> ((Participant.Bot) bot).level());
    }

    /** Returns who plays on the right, in versus. */
    public Optional<Participant> rightSide() {
        return participants.stream().skip(1).findFirst();
    }

    /** Returns whether no person plays, so that the game is only watched. */
    public boolean watched() {
        return participants.stream().noneMatch(Participant.Human.class::isInstance);
    }

    /**
     * Returns the setup for one try, which has the fresh seed unless the player chose a seed.
     *
     * @param handling the player's, which applies unless the plan's setup has other handling than the default
     */
    public Setup attempt(long freshSeed, Handling handling) {
        return dealt(pattern, setup.withSeed(seeded ? setup.seed() : freshSeed))
                .withHandling(setup.handling().equals(Handling.DEFAULT) ? handling : setup.handling());
    }

    private static Setup dealt(Optional<QueuePattern> pattern, Setup setup) {
        return pattern.map(queues -> queues.deal(setup)).orElse(setup);
    }
}
