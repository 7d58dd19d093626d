package tetris.frontend.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.board.Board;
import tetris.core.rules.Ending;
import tetris.core.rules.Field;
import tetris.frontend.look.Look;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;
import tetris.frontend.view.Well;

/** Makes the view of one player's game. */
public final class Wells {
    private final Dress dress;
    private final Run run;
    private final Mode mode;
    private Optional<Best> best = Optional.empty();
    private Optional<Advice> advice = Optional.empty();
    private Optional<Well.Banner> banner;
    private List<Effect> effects = List.of();
    private boolean veiled;

    public Wells(Dress dress, Run run, Mode mode) {
        this.dress = dress;
        this.run = run;
        this.mode = mode;
        banner = run.state().ending().map(ending -> verdict(dress, ending, mode));
    }

    /** Returns the words for how a game ended. */
    public static Well.Banner verdict(Dress dress, Ending ending, Mode mode) {
        return ending == Ending.WON
                ? new Well.Banner(dress.texts().get(mode == Mode.ULTRA ? "end.time" : "end.won"), Tone.GOOD)
                : new Well.Banner(dress.texts().get("end.lost"), Tone.BAD);
    }

    /** Shows the pace against a personal best. */
    public Wells against(Optional<Best> rival) {
        best = rival;
        return this;
    }

    public Wells withAdvice(Optional<Advice> given) {
        advice = given;
        return this;
    }

    public Wells withBanner(String text) {
        banner = Optional.of(new Well.Banner(text, Tone.PLAIN));
        return this;
    }

    public Wells withEffects(Flourishes flourishes, long now) {
        effects =
                dress.settings().get(Setting.EFFECTS) ? flourishes.effects(now, dress.look(), run.state()) : List.of();
        return this;
    }

    /** Hides the board and the queue, so that a pause is no time to think. */
    public Wells veiled(boolean hidden) {
        veiled = hidden;
        return this;
    }

    public Well view() {
        GameState state = run.state();
        Field field = state.rules().field();
        Look look = dress.look();
        Panels panels = new Panels(dress, run, mode, best, advice, veiled);
        return new Well(
                field.width(),
                field.height(),
                Math.min(look.frame().peek(), field.hidden()),
                veiled ? List.of() : tiles(state, look),
                dress.settings().get(Setting.GRID),
                state.incomingGarbage(),
                panels.left(),
                panels.right(),
                look.layout().scoreInEdge() ? dress.texts().get("panel.score-in-edge", state.score()) : "",
                banner,
                effects);
    }

    private List<Tile> tiles(GameState state, Look look) {
        // While a clear takes its time, the rows above hang over the gap.
        Board board = state.tick() < clearEnd(run)
                ? run.stats().lastLock().orElseThrow().lock().stamped()
                : state.board();
        List<Tile> tiles = new ArrayList<>(
                Tiles.stack(look, state, board, state.tick() < clearEnd(run) ? board.fullRows() : List.of()));
        if (dress.settings().get(Setting.GHOST)) {
            state.ghost().ifPresent(ghost -> tiles.addAll(Tiles.piece(look, state, ghost, Tile.Kind.GHOST)));
        }
        advice.ifPresent(given -> tiles.addAll(Tiles.piece(look, state, given.placement(), Tile.Kind.ADVICE)));
        state.active().ifPresent(piece -> tiles.addAll(Tiles.piece(look, state, piece, Tile.Kind.ACTIVE)));
        int top = state.rules().field().height() + look.frame().peek();
        tiles.removeIf(tile -> tile.y() >= top);
        return tiles;
    }

    /** Returns the tick at which a running game's picture next changes by itself. */
    static long nextChange(Run run, Stopwatch watch) {
        long tick = run.state().tick();
        long next = Math.min(run.state().nextDeadline().orElse(Long.MAX_VALUE), watch.nextSecond(tick));
        return tick < clearEnd(run) ? Math.min(next, clearEnd(run)) : next;
    }

    private static long clearEnd(Run run) {
        Optional<Event.Locked> last = run.stats().lastLock();
        return last.isEmpty()
                        || last.get().lock().clear().rows() == 0
                        || run.state().isOver()
                ? 0
                : last.get().tick()
                        + run.state().rules().timing().clearDelayAt(last.get().tick());
    }
}
