package tetris.core;

import java.util.List;
import tetris.core.board.Shape;
import tetris.core.rules.Deal;
import tetris.core.rules.Piece;
import tetris.core.rules.Randomizer;
import tetris.core.rules.Rules;

/**
 * The state of the randomizer, after it has generated a piece.
 *
 * @param count how many pieces it has generated, counting those of the setup's queue
 * @param memory for a bag, the {@link Bag}. For any other randomizer, the history:
 *     five bits for each recent piece, with the newest in the lowest bits, holding its index plus one
 * @param last the piece that it generated last
 */
record RandomizerState(long count, long memory, Dealt last) {
    private static final int BITS_PER_PIECE = 5;
    private static final int PIECE_MASK = (1 << BITS_PER_PIECE) - 1;

    /** Generates a game's first piece. */
    static RandomizerState first(Setup setup) {
        long memory = Bag.taken(setup.rules(), setup.start().bag());
        if (setup.rules().deal().randomizer() instanceof Randomizer.History history) {
            for (int i = 0; i < history.start().length(); i++) {
                char letter = history.start().charAt(i);
                memory = addToHistory(memory, indexOf(setup.rules(), letter));
            }
        }
        return generate(setup, 0, memory);
    }

    RandomizerState next(Setup setup) {
        return generate(setup, count, memory);
    }

    /**
     * Returns the state as a player knows it.
     *
     * @param lastIsHidden whether the piece that was generated last is not shown. It then counts as not yet generated
     */
    Known known(Setup setup, boolean lastIsHidden) {
        Rules rules = setup.rules();
        long shown = lastIsHidden ? count - 1 : count;
        String queue =
                setup.queue().substring(0, (int) Math.min(shown, setup.queue().length()));
        int index = indexOf(rules, last.piece().letter());
        if (!(rules.deal().randomizer() instanceof Randomizer.Bag)) {
            return new Known(shown, lastIsHidden ? memory >>> BITS_PER_PIECE : memory, queue, "");
        }
        long taken = memory;
        if (queue.length() < setup.queue().length()) {
            taken = Bag.counted(rules, queue);
        } else if (lastIsHidden) {
            taken = Bag.putBack(memory, index, rules.rotation().pieces().size());
        }
        return new Known(shown, taken, queue, Bag.left(rules, taken));
    }

    /**
     * What the pieces that were shown tell of the randomizer.
     *
     * @param queue as much of the setup's queue as was shown
     * @param bag the letters that are left in the bag
     */
    record Known(long count, long memory, String queue, String bag) {}

    private static RandomizerState generate(Setup setup, long count, long memory) {
        Rules rules = setup.rules();
        Deal deal = rules.deal();
        List<Piece> pieces = rules.rotation().pieces();
        long seed = setup.seed();
        String queue = setup.queue();
        // Counted from the end of the queue, so that a seed gives the same pieces after any queue.
        long roll = count - queue.length();
        boolean queued = roll < 0;
        boolean fixedFirst = count == 0
                && !queued
                && !deal.first().isEmpty()
                && setup.start().bag().isEmpty();
        int index;
        if (queued) {
            index = indexOf(rules, queue.charAt((int) count));
        } else if (fixedFirst) {
            index = indexOf(
                    rules,
                    deal.first().charAt(Dice.PIECE.roll(seed, roll, deal.first().length())));
        } else {
            index = draw(deal.randomizer(), pieces, memory, seed, roll);
        }

        Piece piece = pieces.get(index);
        int turn = deal.anyTurn() && !queued && !fixedFirst
                ? Dice.TURN.roll(seed, roll, piece.shapes().size())
                : 0;
        Shape shape = piece.shape(turn);
        int columns = queued ? 1 : rules.entry().columns(rules.field(), shape);
        int x = rules.entry().x(rules.field(), shape) + (columns > 1 ? Dice.COLUMN.roll(seed, roll, columns) : 0);
        int colour = deal.colours() > 1 && !fixedFirst ? Dice.COLOUR.roll(seed, roll, deal.colours()) : 0;
        long newMemory = deal.randomizer() instanceof Randomizer.Bag
                ? (queued ? memory : Bag.take(memory, index, pieces.size()))
                : addToHistory(memory, index);
        return new RandomizerState(count + 1, newMemory, new Dealt(piece, turn, x, colour));
    }

    private static int draw(Randomizer randomizer, List<Piece> pieces, long memory, long seed, long roll) {
        int kinds = pieces.size();
        if (randomizer instanceof Randomizer.Bag) {
            return Bag.nthLeft(memory, Dice.PIECE.roll(seed, roll, kinds - Long.bitCount(memory)));
        } else if (randomizer instanceof Randomizer.History history) {
            int index = Dice.PIECE.roll(seed, roll, kinds);
            for (int again = 1;
                    again < history.rolls()
                            && isInHistory(memory, history.start().length(), index);
                    again++) {
                index = Dice.PIECE.roll(seed, roll, again, kinds);
            }
            return index;
        } else if (randomizer instanceof Randomizer.Reroll reroll) {
            int previous = historyAt(memory, 0);
            int index = Dice.PIECE.roll(seed, roll, kinds + 1);
            if (index < kinds && index != previous) {
                return index;
            }
            return (Dice.PIECE.roll(seed, roll, 1, kinds + 1)
                            + (previous < 0 ? 0 : reroll.ids().get(previous)))
                    % kinds;
        } else if (randomizer instanceof Randomizer.ByShape) {
            int shapes = 0;
            for (Piece piece : pieces) {
                shapes += piece.shapes().size();
            }
            int index = 0;
            for (int shape = Dice.PIECE.roll(seed, roll, shapes);
                    shape >= pieces.get(index).shapes().size();
                    index++) {
                shape -= pieces.get(index).shapes().size();
            }
            return index;
        } else if (randomizer instanceof Randomizer.Uniform) {
            return Dice.PIECE.roll(seed, roll, kinds);
        }
        throw new IllegalStateException("unhandled randomizer: " + randomizer);
    }

    private static int indexOf(Rules rules, char letter) {
        return rules.rotation().pieces().indexOf(rules.piece(letter));
    }

    private static long addToHistory(long memory, int index) {
        return (memory << BITS_PER_PIECE) | (index + 1);
    }

    /** Returns the index of the piece that came {@code age} pieces before the last, or -1. */
    private static int historyAt(long memory, int age) {
        return (int) ((memory >>> (BITS_PER_PIECE * age)) & PIECE_MASK) - 1;
    }

    private static boolean isInHistory(long memory, int length, int index) {
        for (int age = 0; age < length; age++) {
            if (historyAt(memory, age) == index) {
                return true;
            }
        }
        return false;
    }
}
