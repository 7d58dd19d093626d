package tetris.frontend.present;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.core.rules.Piece;
import tetris.frontend.session.Round;
import tetris.frontend.session.Tags;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Axis;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/** The figures of a finished round: one person's, or those of two people side by side. */
public record Results(Round round, Tags tags, Texts texts) {
    private static final int GRAPH_POINTS = 60;

    /** Each point of the graph averages this share of the game to either side of it. */
    private static final double GRAPH_REACH = 0.06;

    public List<Panel.Figure> totals() {
        boolean graded = round.state().grade().isPresent();
        List<Panel.Figure> totals = new ArrayList<>();
        totals.add(figure("panel.score", game -> game.state().score()));
        totals.add(
                tags.mode().ranksByTime() ? 0 : 1,
                new Panel.Figure(
                        texts.get("panel.time"), Numbers.millis(round.state().time())));
        totals.add(figure("panel.lines", game -> game.state().lines()));
        totals.add(figure(
                graded ? "panel.grade" : "panel.level",
                game -> game.state().grade().map(grade -> grade + " / ").orElse("")
                        + game.state().level()));
        totals.add(figure("panel.pieces", game -> game.state().pieces()));
        totals.add(figure(
                "panel.pace",
                game -> Numbers.perSecond(game.state().pieces(), game.state().time())));
        totals.add(figure(
                "result.keys",
                game -> Numbers.ratio(
                        (double) game.stats().keys(), (double) game.state().pieces(), 2)));
        totals.add(figure("panel.finesse", game -> game.finesse().faults()));
        return totals;
    }

    public List<Panel.Figure> clears() {
        List<Panel.Figure> clears = new ArrayList<>();
        for (int rows : List.of(1, 2, 3, 4)) {
            clears.add(figure(
                    "result.clears." + rows, game -> game.stats().clears(rows, rows == 4 ? Integer.MAX_VALUE : rows)));
        }
        if (round.state().rules().rotation().pieces().stream().anyMatch(Piece::spins)) {
            clears.add(figure("result.spins", game -> game.stats().spins()));
        }
        if (round.isMatch()) {
            clears.add(figure(
                    shownSides().size() == 1 ? "result.attacks" : "panel.attack",
                    round.sides(),
                    game -> game.state().position().tally().attack()));
        }
        clears.add(figure("result.combo", game -> game.stats().bestCombo()));
        clears.add(figure("result.perfect", game -> game.stats().perfectClears()));
        return clears;
    }

    /** Returns the pieces a second over the course of one person's game. Two people have no graph. */
    public ResultsView.Graph pace() {
        TrackedGame game = round.game(shownSides().get(0));
        List<Replay.Landing> landings = game.recording().landings();
        // The last tick counts whole, or pieces that locked on it would be missed.
        long ticks = game.state().tick() + 1;
        Duration time = game.state().time();
        if (shownSides().size() > 1 || landings.size() < 2 || time.toMillis() == 0) {
            return ResultsView.Graph.NONE;
        }
        double reach = Math.max(GRAPH_REACH, 1.5 / landings.size());
        List<Double> paces = new ArrayList<>();
        for (int point = 0; point < GRAPH_POINTS; point++) {
            double from = Math.max(0, (point + 0.5) / GRAPH_POINTS - reach);
            double to = Math.min(1, (point + 0.5) / GRAPH_POINTS + reach);
            // A piece counts by how much of its time lies in the stretch; whole pieces would make the graph jagged.
            double pieces = 0;
            long entry = 0;
            for (Replay.Landing landing : landings) {
                double end = landing.tick() + 1.0;
                pieces +=
                        Math.max(0, Math.min(end, to * ticks) - Math.max((double) entry, from * ticks)) / (end - entry);
                entry = landing.tick();
            }
            paces.add(pieces * 1000 / ((to - from) * time.toMillis()));
        }
        return ResultsView.Graph.of(texts.get("result.pace"), paces, 0, Axis.time(time));
    }

    private List<Side> shownSides() {
        return tags.humanSides().isEmpty() ? List.of(Side.LEFT) : tags.humanSides();
    }

    private Panel.Figure figure(String textKey, Function<TrackedGame, Object> value) {
        return figure(textKey, shownSides(), value);
    }

    private Panel.Figure figure(String textKey, List<Side> sides, Function<TrackedGame, Object> value) {
        return new Panel.Figure(
                texts.get(textKey),
                sides.stream().map(round::game).map(value).map(String::valueOf).collect(Collectors.joining(" : ")));
    }
}
