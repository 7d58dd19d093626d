package tetris.frontend.session;

import java.util.List;
import tetris.core.Input;
import tetris.core.Match.Side;

/**
 * A round between two machines, with this one on the left. Each side has a clock of its own, and gets its waits and its garbage from its seat.
 *
 * <p>A side may play on for a moment before it hears that the other's game has ended. So the round ends at the earliest
 * tick at which either game did, and whatever came later is dropped. That depends only on the two lists of inputs, so
 * both machines reach the same replay and the same winner.
 */
final class OnlineRound extends Round {
    private final boolean over;

    private OnlineRound(List<TrackedGame> games, boolean over) {
        super(games);
        this.over = over;
    }

    /** The round is over once each game has ended or has gone past the earliest ending. */
    static OnlineRound join(List<TrackedGame> games) {
        long end = Math.min(endOf(games.get(0)), endOf(games.get(1)));
        for (TrackedGame game : games) {
            if (!game.state().isOver() && game.state().tick() <= end) {
                return new OnlineRound(games, false);
            }
        }
        return new OnlineRound(games.stream().map(game -> game.upTo(end)).toList(), true);
    }

    @Override
    public boolean isOver() {
        return over;
    }

    /** The other side changes only when its inputs arrive. */
    @Override
    public long nextChange(Stopwatch watch) {
        return state().isOver() ? Long.MAX_VALUE : game(Side.LEFT).nextChange(watch);
    }

    @Override
    boolean takesInputs(Side side) {
        return !over && !state(side).isOver();
    }

    @Override
    Round step(Side side, Input input) {
        return join(sides().stream()
                .map(each -> each == side ? game(each).step(input) : game(each).withoutEvents())
                .toList());
    }

    private static long endOf(TrackedGame game) {
        return game.state().isOver() ? game.state().tick() : Long.MAX_VALUE;
    }
}
