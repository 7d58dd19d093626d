package tetris.frontend.present;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.rules.Levels;
import tetris.core.rules.Speed;
import tetris.frontend.Mode;
import tetris.frontend.look.PanelKind;
import tetris.frontend.session.Stats;
import tetris.frontend.session.Streaks;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tone;

/** The numbers of one game, in words: as they stand in play, and as they add up in the results. */
record Figures(TrackedGame game, Texts texts, ClockFace clock) {
    /** Players of the NES game call it a drought from this many pieces on. */
    private static final int LONG_DROUGHT = 13;

    private static final int MAX_SECTIONS = 10;

    /** Returns a figure as it stands, unless the game has no use for it. */
    Optional<Panel.Figure> now(PanelKind kind) {
        GameState state = game.state();
        Levels.Rise rise = state.rules().levels().rise();
        Streaks streaks = game.stats().streaks();
        return switch (kind) {
            case SCORE -> figure(kind, state.score());
            case LEVEL -> hasLevel() ? figure(kind, state.level()) : Optional.empty();
            case SECTION ->
                rise instanceof Levels.ByPieces sections
                        ? figure(PanelKind.LEVEL, state.level() + " / " + sections.sectionEnd(state.level()))
                        : now(PanelKind.LEVEL);
            case GRADE -> state.grade().flatMap(grade -> figure(kind, grade));
            case LINES -> figure(kind, lines());
            case LINES_LEFT, ROWS_LEFT -> figure(kind, state.linesLeft().orElse(0));
            case PIECES -> figure(kind, state.pieces());
            case TIME -> figure(kind, state.isOver() ? Numbers.millis(state.time()) : clock.format(countdown()));
            case TIME_LEFT -> figure(kind, clock.format(countdown()));
            case SPEED -> figure(kind, rowTime(state));
            case PACE -> figure(kind, Numbers.perSecond(state.pieces(), shownTime()));
            case KEYS -> figure(kind, Numbers.ratio((double) game.stats().keys(), (double) state.pieces(), 2));
            case FINESSE -> figure(kind, game.finesse().faults());
            case ATTACK -> figure(kind, state.position().tally().attack());
            case ATTACK_RATE ->
                figure(kind, Numbers.perMinute(state.position().tally().attack(), shownTime()));
            case BACK_TO_BACK ->
                figure(
                        kind,
                        state.position().tally().backToBack(),
                        state.position().tally().chain() ? Tone.GOOD : Tone.PLAIN);
            case GARBAGE -> figure(kind, state.incomingGarbage(), state.incomingGarbage() > 0 ? Tone.BAD : Tone.PLAIN);
            case TETRIS_RATE -> figure(kind, Numbers.ratio(100.0 * tetrisLines(), (double) state.lines(), 0) + "%");
            case DROUGHT -> figure(kind, streaks.drought(), streaks.drought() >= LONG_DROUGHT ? Tone.BAD : Tone.PLAIN);
            case BURN -> figure(kind, streaks.burn());
            default -> throw new IllegalArgumentException(kind + " is not a figure of the game alone");
        };
    }

    /** Returns a figure for the whole game, which for a streak is its best or its sum. */
    Optional<Panel.Figure> overall(PanelKind kind) {
        Streaks streaks = game.stats().streaks();
        return switch (kind) {
            case LINES -> figure(kind, game.state().lines());
            case TIME -> figure(kind, Numbers.millis(game.state().time()));
            case BACK_TO_BACK -> total(kind, streaks.bestBackToBack());
            case DROUGHT -> total(kind, streaks.longestDrought());
            case BURN -> total(kind, game.state().lines() - tetrisLines());
            default -> now(kind);
        };
    }

    /** Returns a row for each section, with its time so far, if levels have sections. Of many, the earliest give way. */
    Optional<Panel.Table> sections() {
        GameState state = game.state();
        if (!(state.rules().levels().rise() instanceof Levels.ByPieces rise)) {
            return Optional.empty();
        }
        List<Panel.Figure> rows = new ArrayList<>();
        Duration start = Duration.ZERO;
        for (Stats.Section section : game.stats().sections()) {
            Duration end = state.rules().timing().rate().duration(section.tick());
            rows.add(new Panel.Figure("" + section.endLevel(), Numbers.millis(end.minus(start)), Tone.GOOD));
            start = end;
        }
        if (state.level() < rise.last()) {
            // It counts from the clock as shown, so that it moves on in the same frames.
            Duration running = shownTime().minus(start);
            rows.add(new Panel.Figure(
                    "" + rise.sectionEnd(state.level()), clock.format(running.isNegative() ? Duration.ZERO : running)));
        }
        int end = rise.sectionEnd(state.level());
        while (rows.size() < MAX_SECTIONS && end < rise.last()) {
            end = rise.sectionEnd(end);
            rows.add(new Panel.Figure("" + end, "-"));
        }
        return Optional.of(new Panel.Table(
                texts.get("panel", PanelKind.SECTION_TIMES),
                rows.subList(Math.max(0, rows.size() - MAX_SECTIONS), rows.size())));
    }

    private Optional<Panel.Figure> figure(PanelKind kind, Object value) {
        return figure(kind, value, Tone.PLAIN);
    }

    private Optional<Panel.Figure> figure(PanelKind kind, Object value, Tone tone) {
        return Optional.of(new Panel.Figure(texts.get("panel", kind), value.toString(), tone));
    }

    private Optional<Panel.Figure> total(PanelKind kind, long value) {
        return Optional.of(new Panel.Figure(texts.get("result", kind), Long.toString(value)));
    }

    /** A level that stays at the lowest says nothing. */
    private boolean hasLevel() {
        Setup setup = game.state().setup();
        Levels levels = setup.rules().levels();
        return !(levels.rise() instanceof Levels.Fixed) && !(setup.fixedLevel() && setup.level() == levels.lowest());
    }

    private long tetrisLines() {
        return (long) Streaks.TETRIS * game.stats().clears(Streaks.TETRIS, Streaks.TETRIS);
    }

    private String lines() {
        int goal = Mode.lines(game.state().setup().goal());
        return goal == 0 ? "" + game.state().lines() : Stats.linesDone(game.state()) + " / " + goal;
    }

    /** Returns the time left if the game has a limit, and otherwise the time so far. */
    private Duration countdown() {
        if (!(game.state().setup().goal() instanceof Goal.Time goal)) {
            return shownTime();
        }
        // The last frame of a game that runs in frames may end just past the limit.
        Duration left = goal.limit().minus(shownTime());
        return left.isNegative() ? Duration.ZERO : left;
    }

    /** A coarse clock keeps figures still between its steps, so that a move redraws only the piece. */
    private Duration shownTime() {
        return game.state().isOver()
                ? game.state().time()
                : clock.truncate(game.state().time());
    }

    static String rowTime(GameState state) {
        Speed speed = state.rules().timing().gravityAt(state.level(), state.tick());
        double perSecond = speed.rows() * state.rules().timing().rate().perSecond();
        return state.setup().gravity() && speed.rows() > 0
                ? Numbers.ratio(1000.0 * speed.ticks(), perSecond, 0) + " ms"
                : "-";
    }
}
