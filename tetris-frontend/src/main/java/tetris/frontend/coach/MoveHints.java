package tetris.frontend.coach;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.board.Board;
import tetris.core.bot.FlightPlan;
import tetris.core.bot.Pilot;
import tetris.core.bot.Reason;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Situation;
import tetris.core.search.Placement;
import tetris.frontend.present.Advice;
import tetris.frontend.text.Texts;

/** Answers the hint key. The bot chooses a place off the input thread, and the moves follow the piece as it moves. */
final class MoveHints {
    private static final SearchPlayer PLAYER = SearchPlayer.withNodes(20_000);

    /** A hint is always a placement that this pilot could reach under the game's gravity. */
    private static final Pilot PILOT = new Pilot(2);

    /** A hint holds for as long as the stack is the one that it was asked about. */
    private record Question(Board board, long pieces, CompletableFuture<Answer> answer) {}

    /**
     * The bot's choice.
     *
     * @param reason why it beats dropping the piece from where it was when the player asked, unless it is that drop
     */
    private record Answer(Placement target, Optional<Reason> reason) {}

    private final Executor thinker;
    private Optional<Question> question = Optional.empty();
    private Optional<Answer> answer = Optional.empty();

    MoveHints(Executor thinker) {
        this.thinker = thinker;
    }

    /** Asks where the piece in play should go, and returns whether there is one. */
    boolean ask(GameState state) {
        if (state.active().isPresent() && !isThinking()) {
            question = Optional.of(new Question(
                    state.board(), state.pieces(), CompletableFuture.supplyAsync(() -> choose(state), thinker)));
            answer = Optional.empty();
        }
        return state.active().isPresent();
    }

    boolean isThinking() {
        return question.isPresent() && answer.isEmpty();
    }

    /** Returns the hint, with the moves from where the piece is now. */
    Optional<Advice> advice(GameState state, Texts texts) {
        question = question.filter(asked -> asked.pieces == state.pieces() && asked.board.equals(state.board()));
        answer =
                question.map(Question::answer).filter(CompletableFuture::isDone).map(CompletableFuture::join);
        if (isThinking()) {
            return state.active()
                    .map(piece ->
                            Advice.saying(texts.get("advice.hint"), piece, List.of(texts.get("advice.thinking"))));
        }
        return answer.map(given -> advice(state, given, texts));
    }

    private static Advice advice(GameState state, Answer answer, Texts texts) {
        String heading = answer.reason.map(reason -> texts.get("merit", reason)).orElse(texts.get("advice.hint"));
        return Advice.toReach(heading, answer.target, state, texts);
    }

    private static Answer choose(GameState state) {
        Situation situation = Situation.of(state);
        Placement target = PILOT.plan(state, PLAYER).map(FlightPlan::target).orElseGet(() -> PLAYER.choose(situation));
        return new Answer(
                target,
                state.active()
                        .map(piece -> state.position().dropped(piece).canonical())
                        .filter(drop -> !drop.equals(target))
                        .map(drop -> PLAYER.reason(situation, target, drop)));
    }
}
