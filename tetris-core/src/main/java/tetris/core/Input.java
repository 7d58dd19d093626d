package tetris.core;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Field;
import tetris.core.search.Placement;
import tetris.core.text.Messages;

/** Something that happens to a game. Only {@link Ticks} takes time. */
public sealed interface Input {
    /**
     * Presses a button and releases it at once. Where buttons are read once a frame, taps queue and take a frame each.
     */
    static Input tap(Button button) {
        return new Tap(button);
    }

    /** Presses a button and holds it. */
    static Input press(Button button) {
        return new Press(button);
    }

    /** Releases a button. */
    static Input release(Button button) {
        return new Release(button);
    }

    /**
     * Moves the piece as far as it can go: to the wall for {@link Button#LEFT} and {@link Button#RIGHT}, and to the
     * floor for {@link Button#SOFT_DROP} (a sonic drop). It uses lock resets as DAS with an ARR of 0 does, and earns
     * points as a soft drop does. Where buttons are read once a frame, it queues with the taps.
     *
     * <p>It does nothing between pieces, or if the rules lack the button or ignore the player's {@link Handling}.
     *
     * @throws IllegalArgumentException for any other button
     */
    static Input slide(Button button) {
        return new Slide(button);
    }

    /** Goes on with other handling. Buttons stay down, and DAS keeps its charge. */
    static Input handling(Handling handling) {
        return new ChangeHandling(handling);
    }

    /** Lets 0 or more ticks pass, at the rules' {@linkplain tetris.core.rules.TickRate rate}. */
    static Input ticks(long count) {
        return new Ticks(count);
    }

    /**
     * Moves the piece to a resting place and locks it, with no points for dropping. If the placement is of the piece
     * that hold would bring in, it holds first. Between pieces it does nothing. The step throws if the piece cannot get
     * there.
     *
     * <p>It takes no time, but it stands for a whole move: garbage that is still waiting after it may rise at the next
     * lock.
     */
    static Input place(Placement placement) {
        return new Place(placement);
    }

    /**
     * Queues an opponent's attack of 0 or more rows, which rise as the {@linkplain tetris.core.rules.Garbage rules}
     * say.
     */
    static Input garbage(int rows) {
        return new Garbage(rows, List.of());
    }

    /**
     * Queues an attack of up to {@link Garbage#MAX_HOLES} rows that all have their hole in one column, counted from 0.
     * The step throws if the field has no such column.
     */
    static Input garbage(int rows, int hole) {
        Range.check("rows", rows, 0, Garbage.MAX_HOLES);
        return garbage(Collections.nCopies(rows, hole));
    }

    /**
     * Queues an attack with a row for each of up to {@link Garbage#MAX_HOLES} holes. The rows rise, or are cancelled, in
     * this order, so the first ends up highest. The step throws if the field lacks one of the columns.
     */
    static Input garbage(List<Integer> holes) {
        return new Garbage(holes.size(), holes);
    }

    /** Gives the game up, which ends it as {@linkplain tetris.core.rules.Ending#ABANDONED abandoned}. */
    static Input abandon() {
        return new Abandon();
    }

    /**
     * Goes on with an {@linkplain Origin#IMPORTED imported} game as an ordinary one, with gravity and a lock delay. It
     * does nothing to any other game.
     */
    static Input takeOver() {
        return new TakeOver();
    }

    /** See {@link Input#takeOver}. */
    record TakeOver() implements Input {}

    /** What another program's clock did. The step throws unless the game is {@link Origin#IMPORTED} and not taken over. */
    sealed interface Scripted extends Input {}

    /**
     * Auto-repeat and gravity: shifts the piece and then lets it fall, each as far as there is room. It is no key press.
     *
     * @param columns negative is left
     * @param rows 0 or more
     * @param soft whether soft drop caused the fall
     */
    record Drift(int columns, int rows, boolean soft) implements Scripted {
        /** Refuses a distance that no field has. */
        public Drift {
            Range.check("columns", columns, -Board.MAX_WIDTH, Board.MAX_WIDTH);
            Range.check("rows", rows, 0, Board.MAX_HEIGHT);
        }
    }

    /**
     * An attack that can be cancelled at once, but whose wait starts only when a server has confirmed it.
     *
     * @param attack its rows and holes
     * @param lag the ticks until its wait starts, 0 or more
     */
    record LateGarbage(Garbage attack, int lag) implements Scripted {
        /** Refuses null, and a negative lag. */
        public LateGarbage {
            Objects.requireNonNull(attack, "attack");
            Range.check("lag", lag, 0, Integer.MAX_VALUE);
        }
    }

    /** See {@link Input#abandon}. */
    record Abandon() implements Input {}

    /**
     * See {@link Input#tap}.
     *
     * @param button the one tapped
     */
    record Tap(Button button) implements Input {
        /** Refuses null. */
        public Tap {
            Objects.requireNonNull(button, "button");
        }
    }

    /**
     * See {@link Input#press}.
     *
     * @param button the one pressed
     */
    record Press(Button button) implements Input {
        /** Refuses null. */
        public Press {
            Objects.requireNonNull(button, "button");
        }
    }

    /**
     * See {@link Input#release}.
     *
     * @param button the one released
     */
    record Release(Button button) implements Input {
        /** Refuses null. */
        public Release {
            Objects.requireNonNull(button, "button");
        }
    }

    /**
     * See {@link Input#slide}.
     *
     * @param button left, right or soft drop
     */
    record Slide(Button button) implements Input {
        /** Refuses a button that gives no direction. */
        public Slide {
            if (!Buttons.any(Buttons.bit(button), Buttons.SLIDES)) {
                throw new IllegalArgumentException(Messages.refusal("slide", button.word(), "left, right or soft"));
            }
        }
    }

    /**
     * See {@link Input#handling}.
     *
     * @param handling the new one
     */
    record ChangeHandling(Handling handling) implements Input {
        /** Refuses null. */
        public ChangeHandling {
            Objects.requireNonNull(handling, "handling");
        }
    }

    /**
     * See {@link Input#ticks}.
     *
     * @param count 0 or more
     */
    record Ticks(long count) implements Input {
        /** Refuses a negative count. */
        public Ticks {
            if (count < 0) {
                throw new IllegalArgumentException("ticks: expected 0 or more, not " + count);
            }
        }
    }

    /**
     * See {@link Input#place}.
     *
     * @param placement where the piece locks, and with what spin
     */
    record Place(Placement placement) implements Input {
        /** Refuses null. */
        public Place {
            Objects.requireNonNull(placement, "placement");
        }
    }

    /**
     * See {@link Input#garbage(int)}.
     *
     * @param rows 0 or more
     * @param holes the column of each row's hole, or none if the game chooses them
     */
    record Garbage(int rows, List<Integer> holes) implements Input {
        /** The most rows of an attack whose holes are given. */
        public static final int MAX_HOLES = 999;

        /** Refuses a negative count, and holes that are not one for each row. */
        public Garbage {
            if (rows < 0) {
                throw new IllegalArgumentException("rows: expected 0 or more, not " + rows);
            } else if (!holes.isEmpty() && holes.size() != rows) {
                throw new IllegalArgumentException(
                        "holes: expected one for each of " + rows + " rows, not " + holes.size());
            }
            Messages.checkLimit("an attack", holes.size(), MAX_HOLES, "holes");
            holes = List.copyOf(holes);
            for (int hole : holes) {
                Range.check("hole", hole, 0, Board.MAX_WIDTH - 1);
            }
        }

        /** Makes an attack whose holes the game chooses. */
        public Garbage(int rows) {
            this(rows, List.of());
        }

        /**
         * Checks that a field can take this attack.
         *
         * @throws IllegalArgumentException if a hole is outside it
         */
        public void checkFits(Field field) {
            for (int hole : holes) {
                Range.check("hole", hole, 0, field.width() - 1);
            }
        }
    }
}
