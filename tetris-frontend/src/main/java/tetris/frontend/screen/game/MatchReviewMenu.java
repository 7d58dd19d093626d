package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.frontend.look.Look;
import tetris.frontend.present.Outcome;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.MatchReview;
import tetris.frontend.replay.Playback;
import tetris.frontend.replay.Sides;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.session.GameObserver;
import tetris.frontend.store.MatchRounds;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.Tone;
import tetris.frontend.view.View;

/** What one player's rounds of a match add up to, with a way into the review of each round. */
final class MatchReviewMenu extends Menu {
    private static final int MAX_KINDS = 7;

    /** The rounds of the match, and the player's review of them. */
    private record Judged(List<Replay> rounds, MatchReview review) {}

    private final Playback opened;
    private final Side side;
    private final ReviewJob<Judged> work;
    private final MistakeCollector collector = new MistakeCollector(context);
    private Optional<Judged> judged = Optional.empty();
    private List<Panel.Figure> kinds = List.of();
    private int round;

    /** Sums up the match that a round belongs to, for the player on one side of that round. */
    MatchReviewMenu(Context context, Playback opened, Side side) {
        super(context);
        this.opened = opened;
        this.side = side;
        Replay replay = opened.replay();
        work = new ReviewJob<>(context, replay, progress -> {
            List<Replay> rounds = MatchRounds.around(replay, context.store.replays()).stream()
                    .map(Replay::viewable)
                    .toList();
            return new Judged(rounds, MatchReview.of(rounds, Sides.same(replay, side, rounds.get(0)), progress));
        });
    }

    @Override
    protected Look look() {
        return context.look(opened.replay().setup().rules());
    }

    @Override
    protected void leave() {
        work.cancel();
    }

    @Override
    protected void advance() {
        if (judged.isEmpty()) {
            judged = work.result();
            judged.ifPresent(done -> {
                kinds = done.review.kindFigures(context.texts()).stream()
                        .limit(MAX_KINDS)
                        .toList();
                round = Math.max(0, done.rounds.indexOf(opened.replay()));
                collector.add(done.review.worst(), opened.replay(), side);
            });
        }
        collector.poll();
    }

    @Override
    protected long wake() {
        return judged.isPresent() ? NEVER : work.wake();
    }

    @Override
    protected String title() {
        String name = new Outcome(opened.round(), opened.tags(), context.texts()).name(side);
        return isMatch() ? text("review.of", text("review.open"), name) : text("review.open");
    }

    @Override
    protected View view() {
        return judged.<View>map(done -> page(done.review)).orElseGet(() -> work.view(look()));
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        judged.filter(done -> done.rounds.size() > 1).ifPresent(done -> items.add(roundItem(done)));
        if (judged.isPresent() && isMatch()) {
            items.add(Item.action(text("review.other-side"), this::showOtherSide));
        }
        judged.ifPresent(done -> items.add(Item.action(text("hint.back"), this::back)));
        return items;
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.NEXT && isMatch()) {
            showOtherSide();
        } else {
            super.act(action);
        }
    }

    private View page(MatchReview review) {
        return new ResultsView(
                Tone.PLAIN,
                GameTitle.ofRules(
                        context.texts(), opened.replay().setup().rules().name()),
                isMatch() ? text("result.tally", review.wins(), review.rounds().size()) : "",
                false,
                review.figures(context.texts()),
                kinds,
                List.of(),
                Optional.empty(),
                review.graph(context.texts()),
                menuView());
    }

    private Item roundItem(Judged done) {
        Replay replay = done.rounds.get(round);
        GameReview review = done.review.rounds().get(round);
        return Item.value(
                        text("review.round"),
                        text(
                                review.won() ? "review.round-won" : "review.round-lost",
                                done.review.numbers().get(round)),
                        step -> round = Math.floorMod(round + step, done.rounds.size()))
                .onChoose(() -> context.open(new ReviewScreen(
                        context,
                        new Playback(replay, GameObserver.NONE),
                        Sides.same(opened.replay(), side, replay),
                        Optional.of(review))));
    }

    private boolean isMatch() {
        return opened.replay().opponent().isPresent();
    }

    private void showOtherSide() {
        context.replace(1, new MatchReviewMenu(context, opened, side.other()));
    }
}
