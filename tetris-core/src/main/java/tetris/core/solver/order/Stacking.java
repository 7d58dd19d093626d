package tetris.core.solver.order;

/**
 * Some pieces that each have their final cells, seen as a puzzle of order. They are numbered from 0, and a set of them
 * has a bit for each. The stack depends only on which are placed, and not on their order.
 */
public interface Stacking {
    /** Returns the {@linkplain PieceKinds kind} of a piece. */
    int kind(int piece);

    /** Returns the pieces that may be next: at least all that can reach their cells and rest there. It is cheap. */
    int candidates(int placed);

    /** Returns whether one of the {@link #candidates} can be next. It may be costly. */
    boolean canPlace(int placed, int piece);
}
