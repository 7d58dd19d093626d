package tetris.frontend.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import tetris.core.Dealt;
import tetris.core.GameState;
import tetris.core.board.Block;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Clear;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.text.Names;
import tetris.frontend.look.PanelKind;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.session.Streaks;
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
 * @param rounds the rounds won, in words, if a match has several
 * @param note a few lines to show in the place of the last clear's name
 * @param hidden whether the hold and the previews are left empty
 */
record Panels(
        ViewOptions options,
        TrackedGame game,
        Optional<PersonalBest> best,
        Optional<String> rounds,
        Optional<List<String>> note,
        boolean hidden) {
    private static final Set<PanelKind> FAST =
            Set.of(PanelKind.SCORE, PanelKind.TIME, PanelKind.TIME_LEFT, PanelKind.PACE, PanelKind.ATTACK_RATE);

    /** Leaves out those that the game has no use for. */
    List<Panel> fill(List<PanelKind> kinds, List<PanelKind> headline) {
        List<Panel> panels = new ArrayList<>();
        for (PanelKind kind : kinds) {
            panel(kind)
                    .ifPresent(panel -> panels.add(
                            headline.contains(kind) && panel instanceof Panel.Figure figure
                                    ? new Panel.Figure(
                                            figure.label(), figure.value(), figure.tone(), true, FAST.contains(kind))
                                    : panel));
        }
        return panels;
    }

    private Optional<? extends Panel> panel(PanelKind kind) {
        Figures figures = new Figures(game, options.texts(), options.clock());
        return switch (kind) {
            case HOLD -> hold();
            case NEXT, NEXT_OVER_ENTRY -> next(kind == PanelKind.NEXT_OVER_ENTRY);
            case TOP -> Optional.of(top());
            case BEST -> best.map(this::lag);
            case ROUNDS -> rounds.map(won -> new Panel.Figure(label(kind), won));
            case CLEAR -> Optional.of(callout());
            case STATISTICS -> Optional.of(statistics());
            case SECTION_TIMES -> figures.sections();
            case DIVIDER -> Optional.of(new Panel.Divider());
            default -> figures.now(kind);
        };
    }

    private Optional<Panel> hold() {
        boolean spent = state().active().isPresent() && !state().canHold();
        return state().rules().controls().has(Button.HOLD)
                ? Optional.of(pieces(
                        PanelKind.HOLD, state().hold().map(List::of).orElse(List.of()), 1, spent, OptionalInt.empty()))
                : Optional.empty();
    }

    private Optional<Panel> next(boolean overEntry) {
        int shown = Math.min(state().next().size(), options.settings().get(Setting.PREVIEWS));
        OptionalInt column = overEntry && shown == 1
                ? OptionalInt.of(
                        hidden
                                ? 0
                                : state().next().get(0).entry(state().rules()).left())
                : OptionalInt.empty();
        return shown == 0
                ? Optional.empty()
                : Optional.of(pieces(PanelKind.NEXT, state().next().subList(0, shown), shown, false, column));
    }

    private Panel pieces(PanelKind kind, List<Dealt> pieces, int slots, boolean spent, OptionalInt entryColumn) {
        List<Picture> pictures = new ArrayList<>();
        for (Dealt dealt : hidden ? List.<Dealt>of() : pieces) {
            pictures.add(Tiles.picture(
                    options.look(), state(), dealt.shape(), dealt.block(), spent ? Tile.Kind.SPENT : Tile.Kind.LOCKED));
        }
        return slots(state().rules(), label(kind), pictures, slots, entryColumn);
    }

    /** Returns pictures in slots that can hold any piece of some rules. */
    static Panel slots(Rules rules, String label, List<Picture> pictures, int slots, OptionalInt entryColumn) {
        int width = 0;
        int height = 0;
        for (Piece piece : rules.rotation().pieces()) {
            int spawnTurns = rules.deal().anyTurn() ? piece.shapes().size() : 1;
            for (int turn = 0; turn < spawnTurns; turn++) {
                width = Math.max(width, piece.shape(turn).width());
                height = Math.max(height, piece.shape(turn).height());
            }
        }
        return new Panel.Pieces(label, pictures, slots, width, height, entryColumn);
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

    /** Once the game has passed the table's best, its own score is the top one. */
    private Panel top() {
        long top = best.map(PersonalBest::score).orElse(0L);
        boolean passed = best.isPresent() && state().score() > top;
        return new Panel.Figure(
                label(PanelKind.TOP), Long.toString(passed ? state().score() : top), passed ? Tone.GOOD : Tone.PLAIN);
    }

    private Panel lag(PersonalBest rival) {
        long millis = rival.lag(game).toMillis();
        return new Panel.Figure(
                label(PanelKind.BEST),
                Numbers.signed(Numbers.ratio((double) millis, 1000, 2)),
                millis < 0 ? Tone.GOOD : millis > 0 ? Tone.BAD : Tone.PLAIN);
    }

    private Panel callout() {
        return note.map(lines -> new Panel.Callout(lines, Tone.PLAIN))
                .orElseGet(() -> new Panel.Callout(
                        game.stats()
                                .lastClear()
                                .map(locked -> name(locked.lock()))
                                .orElse(List.of()),
                        Tone.GOOD));
    }

    private List<String> name(Lock lock) {
        Clear clear = lock.clear();
        Texts texts = options.texts();
        String spin = clear.spin() == Spin.NONE
                ? ""
                : texts.get("clear." + Names.of(clear.spin()), lock.placement().piece());
        String rows = clear.rows() > Streaks.TETRIS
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
