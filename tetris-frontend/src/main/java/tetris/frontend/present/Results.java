package tetris.frontend.present;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.core.rules.Piece;
import tetris.frontend.Mode;
import tetris.frontend.look.Layout;
import tetris.frontend.look.PanelKind;
import tetris.frontend.session.Round;
import tetris.frontend.session.Stats;
import tetris.frontend.session.Streaks;
import tetris.frontend.session.Tags;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Axis;
import tetris.frontend.view.Panel;
import tetris.frontend.view.ResultsView;

/** The figures of a finished round: one side's, or those of a match's two side by side. */
public record Results(Round round, Tags tags, Layout layout, Texts texts) {
    private static final int GRAPH_POINTS = 60;

    /** Each point of the graph averages this share of the game to either side of it. */
    private static final double GRAPH_REACH = 0.06;

    /** The results have these too if the look shows them in play. */
    private static final List<PanelKind> LOOKS_OWN = List.of(PanelKind.TETRIS_RATE, PanelKind.DROUGHT, PanelKind.BURN);

    /** Returns the mode's main figures, the leading one first. For a match that is its length. */
    public List<Panel.Figure> totals() {
        List<Panel.Figure> totals =
                new ArrayList<>(round.isMatch() ? figures(Side.LEFT, List.of(PanelKind.TIME)) : List.of());
        totals.addAll(joined(this::totals));
        return totals;
    }

    public List<Panel.Figure> clears() {
        return joined(this::clears);
    }

    /** Returns both sides of a match, and nothing for a game played alone. */
    public List<ResultsView.Player> players() {
        Outcome outcome = new Outcome(round, tags, texts);
        return round.sides().stream()
                .filter(side -> round.isMatch())
                .map(side -> new ResultsView.Player(
                        outcome.name(side), round.winner().equals(Optional.of(side)), totals(side), clears(side)))
                .toList();
    }

    public Optional<Panel.Table> sections() {
        return round.isMatch() ? Optional.empty() : figures(Side.LEFT).sections();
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

    private List<Panel.Figure> totals(Side side) {
        Mode mode = round.isMatch() ? Mode.VERSUS : tags.mode();
        List<PanelKind> kinds =
                new ArrayList<>(new ModePanels(mode, round.state().rules()).results());
        // A lost race is ranked by its lines, and its time would pass for a fast finish.
        if (!round.isMatch() && mode.ranksByTime() && round.winner().isEmpty() && kinds.remove(PanelKind.LINES)) {
            kinds.add(0, PanelKind.LINES);
        }
        return figures(side, kinds);
    }

    private List<Panel.Figure> clears(Side side) {
        Stats stats = round.game(side).stats();
        List<Panel.Figure> clears = new ArrayList<>();
        for (int rows = 1; rows <= Streaks.TETRIS; rows++) {
            clears.add(count(
                    "result.clears." + rows, stats.clears(rows, rows == Streaks.TETRIS ? Integer.MAX_VALUE : rows)));
        }
        List<Piece> spinning = round.state().rules().rotation().pieces().stream()
                .filter(Piece::canSpin)
                .toList();
        if (!spinning.isEmpty()) {
            clears.add(count(
                    spinning.stream().allMatch(piece -> piece.letter() == 'T') ? "result.spins" : "result.all-spins",
                    stats.spins()));
        }
        clears.addAll(figures(side, LOOKS_OWN.stream().filter(layout::has).toList()));
        clears.add(count("result.combo", stats.bestCombo()));
        clears.add(count("result.perfect", stats.perfectClears()));
        return clears;
    }

    private Panel.Figure count(String textKey, int count) {
        return new Panel.Figure(texts.get(textKey), Integer.toString(count));
    }

    private List<Panel.Figure> figures(Side side, List<PanelKind> kinds) {
        return kinds.stream()
                .map(figures(side)::overall)
                .flatMap(Optional::stream)
                .toList();
    }

    private Figures figures(Side side) {
        return new Figures(round.game(side), texts, ClockFace.EXACT);
    }

    /** Returns one side's figures, or in a match those of both as {@code 3 : 5}. */
    private List<Panel.Figure> joined(Function<Side, List<Panel.Figure>> figures) {
        List<Panel.Figure> left = figures.apply(Side.LEFT);
        if (!round.isMatch()) {
            return left;
        }
        List<Panel.Figure> right = figures.apply(Side.RIGHT);
        return IntStream.range(0, left.size())
                .mapToObj(i -> new Panel.Figure(
                        left.get(i).label(),
                        left.get(i).value() + " : " + right.get(i).value()))
                .toList();
    }
}
