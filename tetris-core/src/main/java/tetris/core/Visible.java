package tetris.core;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.search.HoldQueue;
import tetris.core.search.SearchNode;
import tetris.core.search.Tally;

/** Separates what a player can see of a game from what only the engine knows. */
final class Visible {
    private Visible() {}

    static SearchNode searchNode(GameState state) {
        Optional<Piece> hold = state.hold().map(Dealt::piece);
        HoldQueue<Piece> queue = state.rules().controls().has(Button.HOLD)
                ? HoldQueue.of(pieces(state), hold)
                : HoldQueue.withoutHold(pieces(state));
        return new SearchNode(state.position(), isHoldUsed(state.game) ? queue.withHoldUsed() : queue);
    }

    static Snapshot snapshot(GameState state) {
        Tally tally = state.position().tally();
        return new Snapshot(
                state.board(),
                pieces(state).stream().map(Piece::toString).collect(Collectors.joining()),
                state.hold().map(dealt -> dealt.piece().toString()).orElse(""),
                isHoldUsed(state.game),
                Math.min(tally.streak(), Snapshot.MAX_COUNT),
                tally.backToBack(),
                state.game.garbage.visible(Snapshot.MAX_GARBAGE),
                state.game.queue.known(state.setup()).bag());
    }

    static MutableState reseeded(MutableState game, long seed) {
        RandomizerState.Known known = game.queue.known(game.compiled.setup);
        Setup setup = game.compiled.setup.withSeed(seed).withQueue(known.queue());
        MutableState copy = new MutableState(game);
        copy.compiled = new CompiledRules(setup, game.compiled.givenHandling, game.compiled.scripted);
        copy.queue = game.queue.reseeded(known, setup);
        copy.garbage = game.garbage.withoutGivenHoles();
        return copy;
    }

    /** Returns the piece in play, if there is one, and then the previews. */
    private static List<Piece> pieces(GameState state) {
        Stream<Dealt> inPlay = state.game.active ? Stream.of(state.game.queue.current()) : Stream.empty();
        return Stream.concat(inPlay, state.next().stream()).map(Dealt::piece).toList();
    }

    private static boolean isHoldUsed(MutableState game) {
        return game.active && game.queue.holdUsed();
    }
}
