package tetris.frontend.session;

import java.util.List;
import java.util.Optional;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.format.MatchRecording;

/** A round on one machine, in which a wait passes for both sides. */
final class LocalRound extends Round {
    /** Passes garbage between two games. */
    private final Optional<MatchRecording> match;

    private LocalRound(List<TrackedGame> games, Optional<MatchRecording> match) {
        super(games);
        this.match = match;
    }

    static LocalRound join(List<TrackedGame> games) {
        return new LocalRound(
                games,
                games.size() == 1
                        ? Optional.empty()
                        : Optional.of(MatchRecording.of(
                                games.get(0).recording(), games.get(1).recording())));
    }

    @Override
    public boolean isOver() {
        return state().isOver() || (isMatch() && state(Side.RIGHT).isOver());
    }

    @Override
    public long nextChange(Stopwatch watch) {
        long left = game(Side.LEFT).nextChange(watch);
        return isMatch() ? Math.min(left, game(Side.RIGHT).nextChange(watch)) : left;
    }

    /** Each side plays out the tick even if the other's game has just ended, since a finish in one tick is a draw. */
    @Override
    boolean takesInputs(Side side) {
        return !state(side).isOver();
    }

    /** Every game is abandoned when the replay nears its size limit. */
    @Override
    Round step(Side side, Input input) {
        LocalRound next = play(side, input);
        if (!next.isOver() && next.isFull()) {
            for (Side each : sides()) {
                next = next.play(each, Input.abandon());
            }
        }
        return next;
    }

    private boolean isFull() {
        return game(Side.LEFT).recording().isFull()
                || (isMatch() && game(Side.RIGHT).recording().isFull());
    }

    private LocalRound play(Side side, Input input) {
        if (!isMatch()) {
            return new LocalRound(List.of(game(side).step(input)), match);
        }
        MatchRecording next = match.orElseThrow().step(side, input);
        return new LocalRound(
                sides().stream()
                        .map(each -> game(each)
                                .follow(next.recording(each), next.match().steps(each)))
                        .toList(),
                Optional.of(next));
    }
}
