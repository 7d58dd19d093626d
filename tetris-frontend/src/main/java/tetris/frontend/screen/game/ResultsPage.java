package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tetris.core.format.Replay;
import tetris.frontend.look.Look;
import tetris.frontend.present.Outcome;
import tetris.frontend.present.Results;
import tetris.frontend.replay.Playback;
import tetris.frontend.scores.ScoreTable.Standing;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.session.GameObserver;
import tetris.frontend.session.Round;
import tetris.frontend.session.Tags;
import tetris.frontend.text.Texts;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.ResultsView;

/** What the results of a round show and offer, whether it has just ended or comes from a stored replay. */
final class ResultsPage {
    private final Context context;
    private final Round round;
    private final Tags tags;
    private final Supplier<Replay> replay;
    private final Texts texts;
    private final Outcome outcome;
    private final Results results;
    private final ResultsView.Graph pace;

    ResultsPage(Context context, Look look, Round round, Tags tags, Supplier<Replay> replay) {
        this.context = context;
        this.round = round;
        this.tags = tags;
        this.replay = replay;
        texts = context.texts(look);
        outcome = new Outcome(round, tags, texts);
        results = new Results(round, tags, look.layout(), context.texts());
        pace = results.pace();
    }

    String headline() {
        return outcome.headline().text();
    }

    /** Returns whether a game like this one enters a score table. */
    boolean isRanked() {
        return tags.isRanked(round.state().setup(), round.state().time());
    }

    /** Returns the page of a game that has a place in its table, with some words for the best game of all. */
    ResultsView view(String game, Standing standing, String recordWords, MenuView menu) {
        String words = standing.isRecord() ? recordWords : place(standing);
        String gapKey = standing.place() == 1 ? "result.lead" : "result.gap";
        return view(
                game,
                standing.gap()
                        .filter(gap -> !showsScore())
                        .map(gap -> texts.get(gapKey, words, gap))
                        .orElse(words),
                standing.isRecord(),
                menu);
    }

    /** Returns the page of a game without a place, with the reason if the caller knows one that the game does not show. */
    ResultsView view(String game, Optional<String> reason, MenuView menu) {
        return view(game, reason.or(this::forfeit).orElseGet(this::whyNoPlace), false, menu);
    }

    /** Returns the choices to watch the round and to review it. */
    List<Item> replayItems() {
        return List.of(
                Item.action(texts.get("result.watch"), () -> context.open(new ReplayScreen(context, replay.get()))),
                Item.action(texts.get("result.review"), this::review));
    }

    void review() {
        context.open(new ReviewScreen(context, new Playback(replay.get(), GameObserver.NONE)));
    }

    private ResultsView view(String game, String place, boolean isRecord, MenuView menu) {
        return new ResultsView(
                outcome.headline().tone(),
                game,
                showsScore() ? (outcome.scoreLine() + "   " + place).strip() : place,
                isRecord,
                results.totals(),
                results.clears(),
                results.players(),
                results.sections(),
                pace,
                menu);
    }

    /** The score of rounds takes the place of the table's standing, unless there is news. */
    private boolean showsScore() {
        return tags.score().hasRounds() || tags.humanSides().size() > 1;
    }

    private String place(Standing standing) {
        if (showsScore()) {
            return "";
        }
        return round.isMatch()
                ? texts.get("result.tally", standing.wins(), standing.games())
                : texts.get("result.place", standing.place(), standing.games());
    }

    private Optional<String> forfeit() {
        return tags.sides().stream()
                .filter(tags.forfeits()::containsKey)
                .findFirst()
                .map(side -> texts.get(
                        "notice.forfeit", outcome.name(side), tags.forfeits().getOrDefault(side, "")));
    }

    private String whyNoPlace() {
        if (!tags.humanSides().isEmpty() && tags.wasBotSlowed(round.state().time())) {
            return texts.get("result.bot-slowed");
        }
        return isRanked() || showsScore() ? "" : texts.get("result.unranked");
    }
}
