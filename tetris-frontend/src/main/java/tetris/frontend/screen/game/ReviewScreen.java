package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.core.search.Placement;
import tetris.frontend.input.Gesture;
import tetris.frontend.look.Look;
import tetris.frontend.mistakes.Retry;
import tetris.frontend.present.Advice;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.present.Outcome;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.Playback;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.replay.Sides;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Screen;
import tetris.frontend.session.GameObserver;
import tetris.frontend.session.Round;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.View;

/** The bot's verdict on a game: a graph of every placement, and one of them on the board beside the better move. */
final class ReviewScreen extends Screen {
    /** The chart has a legend and a summary above its list of the worst moments. */
    private static final int HEAD_LINES = 2;

    private final Playback playback;
    private final Replay replay;

    private final Side side;
    private final ReviewJob<GameReview> work;
    private final MistakeCollector collector = new MistakeCollector(context);

    /** Whether it was opened from the summary of a match, and so leads back there. */
    private final boolean underSummary;

    private boolean judged;
    private List<ReviewedMove> moves = List.of();
    private List<ReviewedMove> worst = List.of();
    private Optional<ResultsView.Graph> graph = Optional.empty();
    private String summary = "";
    private int shown;

    ReviewScreen(Context context, Playback playback) {
        this(context, playback, Sides.first(playback.replay()), Optional.empty());
    }

    /** Shows one side, with the review that the summary of its match has made of it, if there is one. */
    ReviewScreen(Context context, Playback playback, Side side, Optional<GameReview> known) {
        super(context);
        this.playback = playback;
        this.side = side;
        replay = playback.replay();
        underSummary = known.isPresent();
        work = new ReviewJob<>(
                context, replay, progress -> known.orElseGet(() -> GameReview.of(playback.replay(), side, progress)));
    }

    @Override
    protected Look look() {
        return context.look(replay.setup().rules());
    }

    @Override
    protected void leave() {
        work.cancel();
    }

    @Override
    protected void advance() {
        if (!judged && work.result().isPresent()) {
            GameReview review = work.result().orElseThrow();
            judged = true;
            moves = review.moves();
            worst = review.worst();
            graph = Optional.of(review.graph(context.texts()));
            summary = replay.opponent().isPresent()
                    ? text("review.of", name(), review.summary(context.texts()))
                    : review.summary(context.texts());
            shown = worst.isEmpty() ? 0 : moves.indexOf(worst.get(0));
            collector.add(worst, replay, side);
        }
        collector.poll();
    }

    @Override
    protected long wake() {
        return judged ? NEVER : work.wake();
    }

    @Override
    protected View view() {
        if (moves.isEmpty()) {
            return judged ? work.view(look(), text("review.empty")) : work.view(look());
        }
        ReviewedMove move = moves.get(shown);
        GameViewBuilder builder = new GameViewBuilder(
                        context.viewOptions(look()), Round.of(List.of(move.entry())), playback.tags())
                .reviewed()
                .withPlayed(move.verdict().played())
                .withAdvice(move.better().map(better -> new Advice(better, List.of())));
        GameView.Timeline timeline = new GameView.Timeline((shown + 1.0) / moves.size(), status(move));
        return new GameView(text("title"), builder.wells(), Optional.of(timeline), graph.map(this::chart));
    }

    @Override
    protected List<Hint> hints() {
        List<Hint> hints = new ArrayList<>();
        if (!worst.isEmpty()) {
            hints.add(hint("review.mistake", MenuAction.DOWN, MenuAction.UP));
        }
        if (!moves.isEmpty()) {
            hints.add(hint("replay.piece", MenuAction.LEFT, MenuAction.RIGHT));
            hints.add(hint("review.retry", MenuAction.CHOOSE));
            hints.add(hint("replay.take-over", MenuAction.TAKE_OVER));
            hints.add(hint("review.sum-up", MenuAction.SUMMARY));
        }
        if (hasOtherSide()) {
            hints.add(hint("review.other-side", MenuAction.NEXT));
        }
        hints.add(hint("hint.back", MenuAction.BACK));
        return hints;
    }

    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case UP -> stepMistakes(-1);
            case DOWN -> stepMistakes(1);
            case NEXT -> showOtherSide();
            case SUMMARY -> showSummary();
            case LEFT -> goTo(shown - 1);
            case RIGHT -> goTo(shown + 1);
            case FIRST -> goTo(0);
            case LAST -> goTo(moves.size());
            case CHOOSE -> retry();
            case TAKE_OVER -> takeOver();
            case BACK, QUIT -> context.back();
            default -> {}
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Seek seek) {
            goTo((int) (seek.fraction() * moves.size()));
        } else if (gesture instanceof Gesture.Click click
                && click.row() >= HEAD_LINES
                && click.row() < HEAD_LINES + worst.size()) {
            goTo(moves.indexOf(worst.get(click.row() - HEAD_LINES)));
        }
    }

    private boolean hasOtherSide() {
        return replay.opponent().isPresent() && !underSummary;
    }

    private String name() {
        return new Outcome(playback.round(), playback.tags(), context.texts()).name(side);
    }

    private void showOtherSide() {
        if (hasOtherSide()) {
            context.replace(1, new ReviewScreen(context, playback, side.other(), Optional.empty()));
        }
    }

    private void showSummary() {
        if (underSummary) {
            context.back();
        } else if (!moves.isEmpty()) {
            context.open(new MatchReviewMenu(context, playback, side));
        }
    }

    private GameView.Chart chart(ResultsView.Graph bars) {
        List<String> lines = new ArrayList<>(List.of(text("review.legend"), summary));
        int selected = rank() < 0 ? -1 : HEAD_LINES + rank();
        worst.forEach(move -> lines.add(move.heading(context.texts())));
        return new GameView.Chart(bars, shown, List.copyOf(lines), selected, HEAD_LINES);
    }

    private String status(ReviewedMove move) {
        Placement entered = move.entry().state().active().orElseThrow();
        String verdict = move.better()
                .map(better -> text(
                        better.piece().equals(entered.piece()) ? "review.cost" : "review.cost-hold",
                        move.reason(context.texts()),
                        move.cost()))
                .orElse(text("review.best"));
        return text("review.status", move.number(), moves.get(moves.size() - 1).number(), verdict);
    }

    /** Returns the shown piece's place among the worst, from 0, or -1. */
    private int rank() {
        return worst.stream()
                .map(ReviewedMove::number)
                .toList()
                .indexOf(moves.get(shown).number());
    }

    private void stepMistakes(int direction) {
        if (!worst.isEmpty()) {
            int next = rank() < 0 ? 0 : Math.floorMod(rank() + direction, worst.size());
            goTo(moves.indexOf(worst.get(next)));
        }
    }

    private void goTo(int index) {
        shown = Math.max(0, Math.min(moves.size() - 1, index));
    }

    private void retry() {
        if (!moves.isEmpty()) {
            DrillScreen.open(
                    context,
                    Retry.of(moves.subList(shown, moves.size()), playback.tags().mode()));
        }
    }

    private void takeOver() {
        if (!moves.isEmpty()) {
            Playback from = side == Side.RIGHT && playback.isAsPlayed()
                    ? new Playback(Sides.swapped(replay), GameObserver.NONE)
                    : playback;
            from.seekPiece(moves.get(shown).verdict().piece(), context.now);
            GameLauncher.takeOver(context, from);
        }
    }
}
