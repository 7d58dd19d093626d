package tetris.core;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Randomizer;
import tetris.core.rules.Rules;
import tetris.core.search.Position;
import tetris.core.search.Tally;
import tetris.core.text.Messages;

/**
 * A whole position as a piece spawns: all that a player needs to choose a move, with no rules, clock or score. A state
 * {@linkplain GameState#snapshot() gives one}, a setup {@linkplain Setup#withStart starts from one}, and {@link
 * tetris.core.format.PositionText} writes it on one line. To make one, use the {@code with} methods of {@link Setup}:
 * the constructor may grow.
 *
 * <p>Pieces are given by their letters, in either case.
 *
 * @param board the stack
 * @param queue the piece in play and then the coming ones, up to {@link Setup#MAX_QUEUE} in all
 * @param hold the piece in hold, or empty
 * @param holdUsed whether the piece in play came in by holding, so that it cannot be held
 * @param combo how many pieces in a row have just cleared rows, up to {@link #MAX_COUNT}. Rules that score a combo by
 *     its rows take each for a single
 * @param backToBack how many of the latest clears in a row were difficult, up to {@link #MAX_COUNT}
 * @param garbage the attacks that wait, oldest first, with up to {@link #MAX_GARBAGE} rows in all. They may rise at
 *     the first lock. A dig takes none
 * @param bag the pieces that are left in the bag once the queue is spent, in any order, or empty for a new bag
 */
public record Snapshot(
        Board board,
        String queue,
        String hold,
        boolean holdUsed,
        int combo,
        int backToBack,
        List<Input.Garbage> garbage,
        String bag) {
    /** The highest {@link #combo()} and {@link #backToBack()}. */
    public static final int MAX_COUNT = Tally.MAX_BACK_TO_BACK;

    /** The most rows of {@link #garbage()}. */
    public static final int MAX_GARBAGE = 999;

    /** Refuses what no rules allow. A setup checks the rest. */
    public Snapshot {
        Objects.requireNonNull(board, "board");
        Objects.requireNonNull(bag, "bag");
        Range.check("queue, in pieces", queue.length(), 0, Setup.MAX_QUEUE);
        if (hold.length() > 1) {
            throw new IllegalArgumentException(Messages.refusal("hold", hold, "the letter of one piece"));
        } else if (holdUsed && hold.isEmpty()) {
            throw new IllegalArgumentException("hold: it cannot be both used and empty");
        }
        Range.check("combo", combo, 0, MAX_COUNT);
        Range.check("back-to-back", backToBack, 0, MAX_COUNT);
        garbage = garbage.stream().filter(attack -> attack.rows() > 0).toList();
        Range.check(
                "garbage, in rows",
                garbage.stream().mapToLong(Input.Garbage::rows).sum(),
                0,
                MAX_GARBAGE);
    }

    /** Returns the position that has a stack and nothing else. */
    public static Snapshot of(Board board) {
        return of(board, "", "");
    }

    /** Returns the position that has a stack, a queue and a hold, which may be empty, and nothing else. */
    public static Snapshot of(Board board, String queue, String hold) {
        return new Snapshot(board, queue, hold, false, 0, 0, List.of(), "");
    }

    /** Returns whether it states nothing, as at the start of an ordinary game. */
    boolean isBlank() {
        return board.isEmpty() && equals(of(board));
    }

    /** Refuses what some rules cannot have, and returns the rest in upper case, with the bag in the rules' order. */
    Snapshot checked(Rules rules, boolean keepsFullRows) {
        Board stack = new Position(rules, keepsFullRows ? board : board.cleared(), Tally.start(0)).board();
        if (!hold.isEmpty() && !rules.controls().has(Button.HOLD)) {
            throw new IllegalArgumentException("hold: these rules have no hold");
        }
        garbage.forEach(attack -> attack.checkFits(rules.field()));
        return new Snapshot(
                stack,
                checkedLetters("queue", queue, rules),
                checkedLetters("hold", hold, rules),
                holdUsed,
                combo,
                backToBack,
                garbage,
                checkedBag(rules));
    }

    private String checkedBag(Rules rules) {
        if (bag.isEmpty()) {
            return bag;
        } else if (!(rules.deal().randomizer() instanceof Randomizer.Bag)) {
            throw new IllegalArgumentException("bag: these rules do not deal from a bag");
        }
        String letters = checkedLetters("bag", bag, rules);
        if (letters.chars().distinct().count() < letters.length()) {
            throw new IllegalArgumentException(Messages.refusal("bag", bag, "each piece at most once"));
        }
        return Bag.left(rules, Bag.taken(rules, letters));
    }

    private static String checkedLetters(String name, String letters, Rules rules) {
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (rules.rotation().piece(letter).isEmpty()) {
                throw new IllegalArgumentException(Messages.refusal(
                        name, letter, "letters from " + rules.rotation().letters()));
            }
        }
        return letters.toUpperCase(Locale.ROOT);
    }
}
