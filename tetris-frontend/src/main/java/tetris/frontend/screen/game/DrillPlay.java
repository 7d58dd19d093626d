package tetris.frontend.screen.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.search.Placement;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.drill.Attempt;
import tetris.frontend.drill.Judgement;
import tetris.frontend.screen.Context;
import tetris.frontend.session.GameObserver;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Round;
import tetris.frontend.session.Seat;
import tetris.frontend.session.Session;
import tetris.frontend.session.Tags;
import tetris.frontend.session.Timeline;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.settings.Profile;

/** An {@link Attempt} being played from its start: its game, its verdict and its hint. The game is never stored. */
final class DrillPlay {
    /** A hint holds until a piece locks or goes into hold. */
    private record Question(long pieces, boolean canHold, CompletableFuture<Optional<Placement>> answer) {}

    final Attempt attempt;
    final Session session;
    private final Context context;
    private final List<TrackedGame> played = new ArrayList<>();
    private Optional<CompletableFuture<Judgement>> verdict = Optional.empty();
    private Optional<Question> question = Optional.empty();

    DrillPlay(Context context, Attempt attempt, Seat seat, GameObserver effects) {
        this.context = context;
        this.attempt = attempt;
        Setup setup = Mode.PRACTICE
                .applyTo(attempt.setup())
                .withHandling(context.settings().handling(Profile.PLAYER_1));
        Timeline timeline = new Timeline(Round.start(List.of(setup)), true);
        session = new Session(timeline, List.of(seat), tags(context), (side, game, now) -> {
            effects.observe(side, game, now);
            observe(game);
        });
    }

    static Tags tags(Context context) {
        return new Tags(
                Mode.PRACTICE,
                List.of(Participant.HUMAN),
                MatchScore.SINGLE_ROUND,
                context.world.calendar().instant(),
                false,
                Duration.ZERO);
    }

    GameState state() {
        return session.round().state();
    }

    List<TrackedGame> played() {
        return List.copyOf(played);
    }

    /** Returns whether play must wait for a verdict. */
    boolean isJudging() {
        return verdict.isPresent();
    }

    /** Returns the verdict on the last piece, once, when it is there. */
    Optional<Judgement> takeVerdict() {
        Optional<Judgement> given = verdict.filter(CompletableFuture::isDone).map(CompletableFuture::join);
        verdict = given.isPresent() ? Optional.empty() : verdict;
        return given;
    }

    /** Takes back the last piece, if there is one. */
    void undo() {
        if (session.canUndo()) {
            session.undo(context.now);
            played.remove(played.size() - 1);
            verdict = Optional.empty();
            question = Optional.empty();
        }
    }

    /** Returns the hint for the piece in play, if there is one. It is asked for when it is first wanted. */
    Optional<CompletableFuture<Optional<Placement>>> hint() {
        GameState state = state();
        if (state.active().isEmpty() || isJudging()) {
            return Optional.empty();
        }
        List<TrackedGame> known = played();
        question = question.filter(asked -> asked.pieces == state.pieces() && asked.canHold == state.canHold())
                .or(() -> Optional.of(new Question(
                        state.pieces(),
                        state.canHold(),
                        CompletableFuture.supplyAsync(() -> attempt.hint(known, state), context.world.thinker()))));
        return question.map(Question::answer);
    }

    /** Under gravity, several pieces can lock before the screen looks. The first verdict that decides then stands. */
    private void observe(TrackedGame game) {
        if (game.events().stream().anyMatch(Event.Locked.class::isInstance)) {
            played.add(game);
            List<TrackedGame> known = played();
            verdict = Optional.of(verdict.orElse(CompletableFuture.completedFuture(Judgement.UNDECIDED))
                    .thenCompose(earlier -> earlier.kind() == Judgement.Kind.UNDECIDED
                            ? attempt.judge(known, context.world.thinker())
                            : CompletableFuture.completedFuture(earlier)));
        }
    }
}
