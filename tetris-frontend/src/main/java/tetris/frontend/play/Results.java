package tetris.frontend.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tetris.core.GameState;
import tetris.core.format.Replay;
import tetris.core.rules.Piece;
import tetris.frontend.Mode;
import tetris.frontend.look.PanelKind;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/** The figures of a finished game. */
public record Results(Round round, Mode mode, Texts texts) {
    private static final int GRAPH_POINTS = 60;

    /** Each point of the graph averages this share of the game to either side of it. */
    private static final double GRAPH_REACH = 0.06;

    public List<Panel.Figure> totals() {
        Run run = round.own();
        GameState state = run.state();
        List<Panel.Figure> totals = new ArrayList<>();
        totals.add(figure(PanelKind.SCORE, state.score()));
        totals.add(mode.ranksByTime() ? 0 : 1, figure(PanelKind.TIME, Numbers.millis(state.time())));
        totals.add(figure(PanelKind.LINES, state.lines()));
        totals.add(state.grade()
                .map(grade -> figure(PanelKind.GRADE, grade + " / " + state.level()))
                .orElse(figure(PanelKind.LEVEL, state.level())));
        totals.add(figure("result.pieces", state.pieces()));
        totals.add(figure(PanelKind.PACE, Numbers.perSecond(state.pieces(), state.time())));
        totals.add(figure("result.keys", Numbers.ratio((double) run.stats().keys(), (double) state.pieces(), 2)));
        totals.add(figure(PanelKind.FINESSE, run.finesse().faults()));
        return totals;
    }

    public List<Panel.Figure> clears() {
        Run run = round.own();
        Stats stats = run.stats();
        List<Panel.Figure> clears = new ArrayList<>();
        for (int rows = 1; rows <= 4; rows++) {
            clears.add(figure("result.clears." + rows, stats.clears(rows, rows == 4 ? Integer.MAX_VALUE : rows)));
        }
        if (run.state().rules().rotation().pieces().stream().anyMatch(Piece::spins)) {
            clears.add(figure("result.spins", stats.spins()));
        }
        round.rival()
                .ifPresent(rival -> clears.add(figure("result.attacks", attack(round.own()) + " : " + attack(rival))));
        clears.add(figure("result.combo", stats.bestCombo()));
        clears.add(figure("result.perfect", stats.perfectClears()));
        return clears;
    }

    /** Returns the pieces a second over the course of the game. */
    public ResultsView.Graph pace() {
        Run run = round.own();
        List<Replay.Landing> landings = run.recording().landings();
        // The last tick counts whole, or pieces that locked on it would be missed.
        long ticks = run.state().tick() + 1;
        Duration time = run.state().time();
        if (landings.size() < 2 || time.toMillis() == 0) {
            return new ResultsView.Graph("", List.of());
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
        double peak = Collections.max(paces);
        return new ResultsView.Graph(
                texts.get("result.pace", Numbers.ratio(peak, 1, 2)),
                paces.stream().map(pace -> pace / peak).toList());
    }

    private static long attack(Run side) {
        return side.state().position().tally().attack();
    }

    private Panel.Figure figure(PanelKind kind, Object value) {
        return new Panel.Figure(texts.get("panel", kind), value.toString());
    }

    private Panel.Figure figure(String key, Object value) {
        return new Panel.Figure(texts.get(key), value.toString());
    }
}
