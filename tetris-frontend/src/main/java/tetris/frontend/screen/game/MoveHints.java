package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import tetris.core.GameState;
import tetris.core.board.Board;
import tetris.core.bot.FlightPlan;
import tetris.core.bot.Pilot;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Situation;
import tetris.core.rules.Button;
import tetris.core.search.Move;
import tetris.core.search.PathFinder;
import tetris.core.search.Placement;
import tetris.frontend.present.Advice;
import tetris.frontend.settings.Keymap;
import tetris.frontend.text.Texts;

/** Answers the hint key. The bot chooses a place off the input thread, and the keys follow the piece as it moves. */
final class MoveHints {
    private static final SearchPlayer PLAYER = SearchPlayer.withNodes(20_000);

    /** A hint is always a placement that this pilot could reach under the game's gravity. */
    private static final Pilot PILOT = new Pilot(2);

    /** A hint holds for as long as the stack is the one that it was asked about. */
    private record Question(Board board, long pieces, CompletableFuture<Placement> answer) {}

    private final Executor thinker;
    private Optional<Question> question = Optional.empty();
    private Optional<Placement> target = Optional.empty();

    MoveHints(Executor thinker) {
        this.thinker = thinker;
    }

    /** Asks where the piece in play should go, and returns whether there is one. */
    boolean ask(GameState state) {
        if (state.active().isPresent() && !isThinking()) {
            question = Optional.of(new Question(
                    state.board(), state.pieces(), CompletableFuture.supplyAsync(() -> choose(state), thinker)));
            target = Optional.empty();
        }
        return state.active().isPresent();
    }

    boolean isThinking() {
        return question.isPresent() && target.isEmpty();
    }

    /** Returns the hint, with the keys from where the piece is now. */
    Optional<Advice> advice(GameState state, Keymap keymap, Texts texts) {
        question = question.filter(asked -> asked.pieces == state.pieces() && asked.board.equals(state.board()));
        target =
                question.map(Question::answer).filter(CompletableFuture::isDone).map(CompletableFuture::join);
        if (isThinking()) {
            return state.active()
                    .map(piece -> new Advice(piece, List.of(texts.get("advice.hint"), texts.get("advice.thinking"))));
        }
        return target.map(place -> taps(state, place)
                .map(taps -> Advice.ofTaps(texts.get("advice.hint"), place, taps, keymap, texts))
                .orElseGet(() -> new Advice(place, List.of(texts.get("advice.hint"), texts.get("advice.missed")))));
    }

    private static Placement choose(GameState state) {
        return PILOT.plan(state, PLAYER).map(FlightPlan::target).orElseGet(() -> PLAYER.choose(Situation.of(state)));
    }

    /** Returns the taps that leave only the drop to do. */
    private static Optional<List<Button>> taps(GameState state, Placement target) {
        Optional<Placement> active =
                state.active().filter(piece -> piece.piece().equals(target.piece()));
        Stream<Button> hold = active.isPresent() ? Stream.empty() : Stream.of(Button.HOLD);
        return active.or(state::activeAfterHold)
                .filter(piece -> piece.piece().equals(target.piece()))
                .flatMap(piece -> PathFinder.path(state.position(), piece, target))
                .map(path ->
                        Stream.concat(hold, path.stream().map(Move::button)).toList());
    }
}
