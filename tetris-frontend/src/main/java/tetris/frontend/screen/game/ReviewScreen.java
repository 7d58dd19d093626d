package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tetris.core.format.Replay;
import tetris.core.search.Placement;
import tetris.frontend.input.Gesture;
import tetris.frontend.look.Look;
import tetris.frontend.present.Advice;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.Playback;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Screen;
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

    private final Round start;
    private final CompletableFuture<GameReview> work;

    /** These two are shared with the thread that judges. */
    private volatile double progress;

    private volatile boolean wanted = true;

    private boolean judged;
    private List<ReviewedMove> moves = List.of();
    private List<ReviewedMove> worst = List.of();
    private Optional<ResultsView.Graph> graph = Optional.empty();
    private int shown;

    ReviewScreen(Context context, Playback playback) {
        super(context);
        this.playback = playback;
        replay = playback.replay();
        start = Round.start(List.of(replay.setup()));
        work = CompletableFuture.supplyAsync(() -> GameReview.of(replay, this::report), context.world.thinker());
    }

    private boolean report(double done) {
        progress = done;
        return wanted;
    }

    @Override
    protected Look look() {
        return context.look(replay.setup().rules().look());
    }

    @Override
    protected void leave() {
        wanted = false;
    }

    @Override
    protected void advance() {
        if (!judged && work.isDone()) {
            judged = true;
            moves = work.join().moves();
            worst = work.join().worst();
            graph = Optional.of(work.join().graph(context.texts()));
            shown = worst.isEmpty() ? 0 : moves.indexOf(worst.get(0));
        }
    }

    @Override
    protected long wake() {
        return judged ? NEVER : context.now + TimeUnit.MILLISECONDS.toNanos(100);
    }

    @Override
    protected View view() {
        if (moves.isEmpty()) {
            String status = judged ? text("review.empty") : text("review.progress", (int) (100 * progress));
            return view(viewBuilder(start).hidden(true), new GameView.Timeline(progress, status), Optional.empty());
        }
        ReviewedMove move = moves.get(shown);
        GameViewBuilder builder = viewBuilder(Round.of(List.of(move.entry())))
                .withPlayed(move.verdict().played())
                .withAdvice(move.better().map(better -> new Advice(better, List.of())));
        GameView.Timeline timeline = new GameView.Timeline((shown + 1.0) / moves.size(), status(move));
        return view(builder, timeline, graph.map(this::chart));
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
        }
        hints.add(hint("hint.back", MenuAction.BACK));
        return hints;
    }

    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case UP -> stepMistakes(-1);
            case DOWN, NEXT -> stepMistakes(1);
            case LEFT -> goTo(shown - 1);
            case RIGHT -> goTo(shown + 1);
            case FIRST -> goTo(0);
            case LAST -> goTo(moves.size());
            case CHOOSE, TAKE_OVER -> retry();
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

    private GameViewBuilder viewBuilder(Round round) {
        return new GameViewBuilder(context.viewOptions(look()), round, playback.tags()).reviewed();
    }

    private View view(GameViewBuilder builder, GameView.Timeline timeline, Optional<GameView.Chart> chart) {
        return new GameView(text("title"), builder.wells(), Optional.of(timeline), chart);
    }

    private GameView.Chart chart(ResultsView.Graph bars) {
        List<String> lines =
                new ArrayList<>(List.of(text("review.legend"), work.join().summary(context.texts())));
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
        return text("review.status", move.number(), replay.landings().size(), verdict);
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

            playback.seekPiece(moves.get(shown).verdict().piece(), context.now);
            GameLauncher.takeOver(context, playback);
        }
    }
}
