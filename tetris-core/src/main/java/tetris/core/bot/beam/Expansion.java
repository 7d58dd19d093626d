package tetris.core.bot.beam;

import java.util.List;
import java.util.function.IntFunction;
import tetris.core.board.Shape;
import tetris.core.bot.eval.ColumnBoard;
import tetris.core.bot.eval.Evaluation;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * Evaluates the placements of one piece in one state, and offers the best to the next depth of a {@link BeamSearch}.
 *
 * <p>Each placement is put on the evaluation's stack and scored there. What its lock earns comes from the engine's
 * {@link Position#place}. Below the {@linkplain Position#safeHeight safe height}, that depends only on the totals and on
 * the lock's <em>kind</em>: its spin, and what it clears. So the engine is asked about one lock of each kind.
 */
final class Expansion implements MoveGenerator.Visitor {
    private final Evaluation evaluation;
    private final ColumnBoard stack;
    private final TopNodes topNodes;
    private final Node parent;
    private final Position position;
    private final boolean holds;
    private final IntFunction<Placement> placements;
    private final int safeHeight;

    /** The effect of this piece's locks that clear nothing and have no spin, once one has been seen. */
    private Effect quiet;

    private boolean knowsQuiet;

    /**
     * Prepares for the placements of a piece.
     *
     * @param evaluation which has loaded the position's board
     * @param position the one that the parent ends in
     * @param holds whether the piece comes in by holding
     * @param placements gives the placement that has an index
     */
    Expansion(
            Evaluation evaluation,
            TopNodes topNodes,
            Node parent,
            Position position,
            boolean holds,
            IntFunction<Placement> placements) {
        this.evaluation = evaluation;
        this.topNodes = topNodes;
        this.parent = parent;
        this.position = position;
        this.holds = holds;
        this.placements = placements;
        stack = evaluation.stack();
        quiet = parent.effect();
        safeHeight = position.safeHeight();
    }

    @Override
    public void visit(int index, Shape shape, int left, int bottom, Spin spin) {
        long full = stack.place(shape, left, bottom);
        stack.remove(full);
        boolean safe = bottom + shape.height() <= safeHeight && bottom >= stack.floor;
        Effect effect = safe && knowsQuiet && full == 0 && spin == Spin.NONE ? quiet : effect(index, full, spin, safe);
        long landings = parent.landings() + evaluation.landing(bottom);
        long score = landings + effect.reward + effect.scorer.score(shape, left, bottom);
        if (topNodes.wants(score) && !effect.loses) {
            // Scoring may have changed the stack.
            stack.remove(stack.place(shape, left, bottom));
            topNodes.offer(
                    new Node(parent.first(), position, placements.apply(index), effect, landings, score),
                    stack.hash(effect.contextHash));
        }
    }

    private Effect effect(int index, long full, Spin spin, boolean safe) {
        int kind = kind(full, spin);
        Effect effect = safe ? sharedEffect(index, kind, full) : askEngine(index, kind, full);
        if (safe && full == 0 && spin == Spin.NONE) {
            quiet = effect;
            knowsQuiet = true;
        }
        return effect;
    }

    /** Returns a number that is the same for locks of one kind, once the stack has cleared the full rows. */
    @SuppressWarnings("EnumOrdinal") // The number is never stored.
    private int kind(long full, Spin spin) {
        int kind = 4 * spin.ordinal() + (holds ? 2 : 0);
        if (full == 0) {
            return kind;
        }
        // No count here needs more than a byte.
        kind = (kind + (stack.top() + stack.floor == 0 ? 1 : 0)) << Byte.SIZE | Long.bitCount(full);
        kind = kind << Byte.SIZE | countBelow(full, parent.effect().context.garbageRows());
        return kind << Byte.SIZE | countBelow(full, position.tally().garbageRows());
    }

    private int countBelow(long rows, int height) {
        return Long.bitCount(rows & ColumnBoard.rowsBelow(Math.max(0, height - stack.floor)));
    }

    private Effect sharedEffect(int index, int kind, long full) {
        List<Effect> known = parent.effect().next;
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).kind == kind) {
                return known.get(i);
            }
        }
        Effect effect = askEngine(index, kind, full);
        known.add(effect);
        return effect;
    }

    private Effect askEngine(int index, int kind, long full) {
        Lock lock = position.place(placements.apply(index));
        int dug = lock.clear().rows() == 0
                ? 0
                : countBelow(full, parent.effect().context.garbageRows());
        return parent.effect().then(evaluation, lock, kind, holds, dug);
    }
}
