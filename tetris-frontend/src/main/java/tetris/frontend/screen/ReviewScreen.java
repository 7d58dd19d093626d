package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tetris.core.format.Replay;
import tetris.core.search.Placement;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.play.Advice;
import tetris.frontend.play.Critique;
import tetris.frontend.play.Playback;
import tetris.frontend.play.Round;
import tetris.frontend.play.Run;
import tetris.frontend.play.Tags;
import tetris.frontend.play.Wells;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.View;

/** The bot's verdict on a game: a graph of every placement, and one of them on the board beside the better move. */
final class ReviewScreen extends Screen {
    private final Playback playback;
    private final Replay replay;
    private final Tags tags;
    private final Round start;
    private final CompletableFuture<Critique> work;

    /** These two are shared with the thread that judges. */
    private volatile double progress;

    private volatile boolean wanted = true;

    private boolean judged;
    private List<Critique.Moment> moments = List.of();
    private List<Critique.Moment> worst = List.of();
    private Optional<ResultsView.Graph> graph = Optional.empty();
    private int shown;

    ReviewScreen(Context context, Playback playback) {
        super(context);
        this.playback = playback;
        replay = playback.replay();
        tags = Tags.of(replay.summary());
        start = new Round(Run.start(replay.setup()), Optional.empty());
        work = CompletableFuture.supplyAsync(() -> Critique.of(replay, this::report), context.world.thinker());
    }

    private boolean report(double done) {
        progress = done;
        return wanted;
    }

    @Override
    Look look() {
        return context.look(replay.setup().rules().look());
    }

    @Override
    void leave() {
        wanted = false;
    }

    @Override
    void advance() {
        if (!judged && work.isDone()) {
            judged = true;
            moments = work.join().moments();
            worst = work.join().worst();
            graph = Optional.of(work.join().graph(context.texts()));
            shown = worst.isEmpty() ? 0 : moments.indexOf(worst.get(0));
        }
    }

    @Override
    long wake() {
        return judged ? NEVER : context.now + TimeUnit.MILLISECONDS.toNanos(100);
    }

    @Override
    View view() {
        if (moments.isEmpty()) {
            String status = judged ? text("review.empty") : text("review.progress", (int) (100 * progress));
            return view(wells(start).veiled(true), new GameView.Timeline(progress, status), Optional.empty());
        }
        Critique.Moment moment = moments.get(shown);
        Wells wells = wells(new Round(moment.entry(), Optional.empty()))
                .withPlayed(moment.verdict().played())
                .withAdvice(moment.better().map(better -> new Advice(better, List.of())));
        GameView.Timeline timeline = new GameView.Timeline((shown + 1.0) / moments.size(), status(moment));
        return view(wells, timeline, graph.map(this::chart));
    }

    @Override
    List<Hint> hints() {
        List<Hint> hints = new ArrayList<>();
        if (!worst.isEmpty()) {
            hints.add(new Hint(List.of(Key.DOWN, Key.UP), text("review.mistake")));
        }
        if (!moments.isEmpty()) {
            hints.add(new Hint(List.of(Key.LEFT, Key.RIGHT), text("replay.piece")));
            hints.add(new Hint(Key.ENTER, text("review.retry")));
        }
        hints.add(new Hint(Key.ESCAPE, text("hint.back")));
        return hints;
    }

    @Override
    void tap(Key key) {
        switch (key.name()) {
            case "Up" -> stepMistakes(-1);
            case "Down", "Tab" -> stepMistakes(1);
            case "Left" -> goTo(shown - 1);
            case "Right" -> goTo(shown + 1);
            case "Home" -> goTo(0);
            case "End" -> goTo(moments.size());
            case "Enter", "T" -> retry();
            case "Esc", "Q" -> context.back();
            default -> {}
        }
    }

    @Override
    void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Seek seek) {
            goTo((int) (seek.fraction() * moments.size()));
        }
    }

    private Wells wells(Round round) {
        return new Wells(context.dress(look()), round, tags).reviewed();
    }

    private View view(Wells wells, GameView.Timeline timeline, Optional<GameView.Chart> chart) {
        return new GameView(text("title"), wells.view(), Optional.of(timeline), chart);
    }

    private GameView.Chart chart(ResultsView.Graph bars) {
        List<String> lines =
                new ArrayList<>(List.of(text("review.legend"), work.join().summary(context.texts())));
        int selected = rank() < 0 ? -1 : lines.size() + rank();
        worst.forEach(moment -> lines.add(moment.heading(context.texts())));
        return new GameView.Chart(bars, shown, List.copyOf(lines), selected);
    }

    private String status(Critique.Moment moment) {
        Placement entered = moment.entry().state().active().orElseThrow();
        String verdict = moment.better()
                .map(better -> text(
                        better.piece().equals(entered.piece()) ? "review.cost" : "review.cost-hold", moment.cost()))
                .orElse(text("review.best"));
        return text("review.status", moment.number(), replay.landings().size(), verdict);
    }

    /** Returns the shown piece's place among the worst, from 0, or -1. */
    private int rank() {
        return worst.stream()
                .map(Critique.Moment::number)
                .toList()
                .indexOf(moments.get(shown).number());
    }

    private void stepMistakes(int direction) {
        if (!worst.isEmpty()) {
            int next = rank() < 0 ? 0 : Math.floorMod(rank() + direction, worst.size());
            goTo(moments.indexOf(worst.get(next)));
        }
    }

    private void goTo(int index) {
        shown = Math.max(0, Math.min(moments.size() - 1, index));
    }

    private void retry() {
        if (!moments.isEmpty()) {

            playback.seekPiece(moments.get(shown).verdict().piece(), context.now);
            Games.takeOver(context, playback, tags);
        }
    }
}
