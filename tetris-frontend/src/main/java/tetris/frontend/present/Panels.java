package tetris.frontend.present;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.Dealt;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.board.Block;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Clear;
import tetris.core.rules.Levels;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Speed;
import tetris.core.rules.Spin;
import tetris.frontend.Mode;
import tetris.frontend.look.PanelKind;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.session.Stats;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.settings.Setting;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;

/**
 * Fills panels with a game's pieces and figures.
 *
 * @param note a few lines to show in the place of the last clear's name
 * @param hidden whether the hold and the previews are left empty
 */
record Panels(
        ViewOptions options,
        TrackedGame game,
        Optional<PersonalBest> best,
        Optional<List<String>> note,
        boolean hidden) {
    private static final int TETRIS = 4;

    /** Leaves out those that the game has no use for. */
    List<Panel> fill(List<PanelKind> kinds) {
        List<Panel> panels = new ArrayList<>();
        for (PanelKind kind : kinds) {
            panel(kind).ifPresent(panels::add);
        }
        return panels;
    }

    private Optional<? extends Panel> panel(PanelKind kind) {
        GameState state = state();
        Levels.Rise rise = state.rules().levels().rise();
        return switch (kind) {
            case HOLD -> hold();
            case NEXT -> next();
            case SCORE -> figure(kind, state.score());
            case LEVEL -> rise instanceof Levels.Fixed ? Optional.empty() : figure(kind, state.level());
            case SECTION ->
                rise instanceof Levels.ByPieces sections
                        ? figure(PanelKind.LEVEL, state.level() + " / " + sections.sectionEnd(state.level()))
                        : panel(PanelKind.LEVEL);
            case GRADE -> state.grade().flatMap(grade -> figure(kind, grade));
            case LINES -> figure(kind, lines());
            case TIME -> figure(kind, time());
            case SPEED -> figure(kind, rowTime(state));
            case PACE -> figure(kind, Numbers.perSecond(state.pieces(), shownTime()));
            case BEST -> best.map(this::lag);
            case ATTACK -> figure(kind, state.position().tally().attack());
            case FINESSE -> figure(kind, game.finesse().faults());
            case CLEAR -> Optional.of(callout());
            case STATISTICS -> Optional.of(statistics());
            case TETRIS_RATE ->
                figure(
                        kind,
                        Numbers.ratio(100.0 * TETRIS * game.stats().clears(TETRIS, TETRIS), (double) state.lines(), 0)
                                + "%");
            case DIVIDER -> Optional.of(new Panel.Divider());
        };
    }

    private Optional<Panel> figure(PanelKind kind, Object value) {
        return Optional.of(new Panel.Figure(label(kind), value.toString()));
    }

    private Optional<Panel> hold() {
        boolean spent = state().active().isPresent() && !state().canHold();
        return state().rules().controls().has(Button.HOLD)
                ? Optional.of(
                        pieces(PanelKind.HOLD, state().hold().map(List::of).orElse(List.of()), 1, spent))
                : Optional.empty();
    }

    private Optional<Panel> next() {
        int shown = Math.min(state().next().size(), options.settings().get(Setting.PREVIEWS));
        return shown == 0
                ? Optional.empty()
                : Optional.of(pieces(PanelKind.NEXT, state().next().subList(0, shown), shown, false));
    }

    private Panel pieces(PanelKind kind, List<Dealt> pieces, int slots, boolean spent) {
        Rules rules = state().rules();
        int width = 0;
        int height = 0;
        for (Piece piece : rules.rotation().pieces()) {
            for (Shape shape : piece.shapes()
                    .subList(0, rules.deal().anyTurn() ? piece.shapes().size() : 1)) {
                width = Math.max(width, shape.width());
                height = Math.max(height, shape.height());
            }
        }
        List<Picture> pictures = new ArrayList<>();
        for (Dealt dealt : hidden ? List.<Dealt>of() : pieces) {
            pictures.add(Tiles.picture(
                    options.look(), state(), dealt.shape(), dealt.block(), spent ? Tile.Kind.SPENT : Tile.Kind.LOCKED));
        }
        return new Panel.Pieces(label(kind), pictures, slots, width, height);
    }

    private Panel statistics() {
        List<Panel.Count> counts = new ArrayList<>();
        for (Piece piece : state().rules().rotation().pieces()) {
            Shape flattest = piece.shape(0);
            for (Shape shape : piece.shapes()) {
                flattest = shape.height() < flattest.height() ? shape : flattest;
            }
            boolean inPlay = !hidden
                    && state().active().isPresent()
                    && state().activeBlock().letter() == piece.letter();
            counts.add(new Panel.Count(
                    Tiles.picture(options.look(), state(), flattest, new Block(piece.letter(), 0), Tile.Kind.LOCKED),
                    game.stats().pieces().getOrDefault(piece.letter(), 0) + (inPlay ? 1 : 0)));
        }
        return new Panel.Counts(label(PanelKind.STATISTICS), counts);
    }

    private String lines() {
        int goal = Mode.lines(state().setup().goal());
        return goal == 0 ? "" + state().lines() : Stats.linesDone(state()) + " / " + goal;
    }

    private String time() {
        if (state().isOver()) {
            return Numbers.millis(state().time());
        }
        Duration time =
                state().setup().goal() instanceof Goal.Time goal ? goal.limit().minus(shownTime()) : shownTime();
        return options.clock().format(time);
    }

    /** A coarse clock keeps figures still between its steps, so that a move redraws only the piece. */
    private Duration shownTime() {
        return state().isOver() ? state().time() : options.clock().truncate(state().time());
    }

    static String rowTime(GameState state) {
        Speed speed = state.rules().timing().gravity().at(state.level());
        double perSecond = speed.rows() * state.rules().timing().rate().perSecond();
        return state.setup().gravity() && speed.rows() > 0
                ? Numbers.ratio(1000.0 * speed.ticks(), perSecond, 0) + " ms"
                : "-";
    }

    private Panel lag(PersonalBest rival) {
        long millis = rival.lag(game).toMillis();
        return new Panel.Figure(
                label(PanelKind.BEST),
                (millis < 0 ? "-" : "+") + Numbers.ratio((double) Math.abs(millis), 1000, 2),
                millis < 0 ? Tone.GOOD : millis > 0 ? Tone.BAD : Tone.PLAIN);
    }

    private Panel callout() {
        return note.map(lines -> new Panel.Callout(lines, Tone.PLAIN))
                .orElseGet(() -> new Panel.Callout(
                        game.stats()
                                .lastClear()
                                .map(locked -> name(locked.lock().clear()))
                                .orElse(List.of()),
                        Tone.GOOD));
    }

    private List<String> name(Clear clear) {
        Texts texts = options.texts();
        String spin = clear.spin() == Spin.NONE ? "" : texts.get("clear", clear.spin());
        String rows = clear.rows() > TETRIS
                ? texts.get("clear.many", clear.rows())
                : clear.rows() > 0 ? texts.get("clear." + clear.rows()) : "";
        String chain = clear.backToBack() ? texts.get("clear.back-to-back") : "";
        String combo = clear.combo() > 0 ? texts.get("clear.combo", clear.combo()) : "";
        List<String> lines = new ArrayList<>(List.of(
                (spin + " " + rows).strip(),
                (chain + " " + combo).strip(),
                clear.perfect() ? texts.get("clear.perfect") : ""));
        lines.removeIf(String::isEmpty);
        return lines;
    }

    private String label(PanelKind kind) {
        return options.texts().get("panel", kind);
    }

    private GameState state() {
        return game.state();
    }
}
