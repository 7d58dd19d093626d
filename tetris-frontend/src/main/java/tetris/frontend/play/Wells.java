package tetris.frontend.play;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Match.Side;
import tetris.core.board.Board;
import tetris.core.rules.Field;
import tetris.core.search.Placement;
import tetris.frontend.Mode;
import tetris.frontend.look.Look;
import tetris.frontend.settings.Setting;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;
import tetris.frontend.view.Well;

/** Makes the view of a round: a well for each side. */
public final class Wells {
    private final Dress dress;
    private final Round round;
    private final Tags tags;
    private Optional<Best> best = Optional.empty();
    private Optional<Advice> advice = Optional.empty();
    private Optional<Placement> played = Optional.empty();
    private Optional<Double> botPace = Optional.empty();
    private Optional<Well.Banner> banner = Optional.empty();
    private final Map<Side, List<Effect>> effects = new EnumMap<>(Side.class);
    private boolean veiled;
    private boolean reviewed;

    public Wells(Dress dress, Round round, Tags tags) {
        // The winner of a match has no ending of its own, but its clock has stopped too.
        this.dress = new Dress(
                dress.look(), dress.texts(), dress.settings(), dress.fineClock() || round.isOver(), dress.roomy());
        this.round = round;
        this.tags = tags;
    }

    /** Returns the words for how a round that is over has ended for one side. */
    public Well.Banner verdict(Side side) {
        boolean isPlayer = side == Side.LEFT && botPace.isEmpty();
        if (round.isWonBy(side)) {
            String won = isPlayer ? "end.won" : "end.bot-won";
            return new Well.Banner(
                    dress.texts().get(tags.mode() == Mode.ULTRA ? "end.time" : won),
                    side == Side.LEFT ? Tone.GOOD : Tone.PLAIN);
        } else if (round.rival().isPresent() && !round.isWonBy(side.other())) {
            return new Well.Banner(dress.texts().get("end.draw"), Tone.PLAIN);
        }
        return new Well.Banner(
                dress.texts().get(isPlayer && round.rival().isPresent() ? "end.beaten" : "end.lost"), Tone.BAD);
    }

    /** Shows that the bot plays in the player's place, if it has a pace. */
    public Wells watched(Optional<Double> pace) {
        botPace = pace;
        return this;
    }

    /** Leaves room for a chart, by showing only the pieces beside the well. */
    public Wells reviewed() {
        reviewed = true;
        return this;
    }

    /** Shows the piece in play where it went on to lock. */
    public Wells withPlayed(Placement placement) {
        played = Optional.of(placement);
        return this;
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
        for (Side side : dress.settings().get(Setting.EFFECTS) ? round.sides() : List.<Side>of()) {
            effects.put(
                    side,
                    flourishes.effects(side, now, dress.look(), round.run(side).state()));
        }
        return this;
    }

    /** Hides the board and the queue, so that a pause is no time to think. */
    public Wells veiled(boolean hidden) {
        veiled = hidden;
        return this;
    }

    public List<Well> view() {
        return round.sides().stream().map(this::well).toList();
    }

    private Well well(Side side) {
        Run run = round.run(side);
        Optional<Advice> shown = advice.filter(given -> side == Side.LEFT);
        GameState state = run.state();
        Field field = state.rules().field();
        Look look = dress.look();
        Panels panels = new Panels(dress, run, best, shown, veiled);
        PanelPlaces places = places(state, shown.isPresent());
        return new Well(
                field.width(),
                field.height(),
                Math.min(look.frame().peek(), field.hidden()),
                veiled ? List.of() : tiles(run, shown, look),
                dress.settings().get(Setting.GRID),
                state.incomingGarbage(),
                panels.fill(places.left()),
                Stream.concat(caption(side).stream(), panels.fill(places.right()).stream())
                        .toList(),
                look.layout().scoreInEdge() ? dress.texts().get("panel.score-in-edge", state.score()) : "",
                round.isOver() ? Optional.of(verdict(side)) : banner,
                effects.getOrDefault(side, List.of()));
    }

    /** Says who plays on a side, unless that goes without saying. */
    private Optional<Panel> caption(Side side) {
        Texts texts = dress.texts();
        if (side == Side.RIGHT) {
            return Optional.of(new Panel.Figure(
                    texts.get("panel.bot"),
                    tags.opponent().map(level -> texts.get("opponent", level)).orElse("")));
        }
        return botPace.<Panel>map(pace -> new Panel.Figure(
                        texts.get("panel.bot"), texts.get("panel.bot-pace", Numbers.ratio(pace, 1, pace < 1 ? 1 : 0))))
                .or(() -> round.rival().map(rival -> new Panel.Figure(texts.get("panel.you"), "")));
    }

    private PanelPlaces places(GameState state, boolean advised) {
        if (reviewed) {
            return PanelPlaces.inReview(dress);
        }
        return round.rival().isPresent()
                ? PanelPlaces.inMatch(dress)
                : PanelPlaces.alone(dress.look().layout(), tags.mode(), state, advised);
    }

    private List<Tile> tiles(Run run, Optional<Advice> shown, Look look) {
        GameState state = run.state();
        // While a clear takes its time, the rows above hang over the gap.
        Board board = state.tick() < clearEnd(run)
                ? run.stats().lastLock().orElseThrow().lock().stamped()
                : state.board();
        List<Tile> tiles = new ArrayList<>(
                Tiles.stack(look, state, board, state.tick() < clearEnd(run) ? board.fullRows() : List.of()));
        if (dress.settings().get(Setting.GHOST) && played.isEmpty()) {
            state.ghost().ifPresent(ghost -> tiles.addAll(Tiles.piece(look, state, ghost, Tile.Kind.GHOST)));
        }
        // The better move lies over the played one, so that all of its shape shows.
        played.ifPresent(piece -> tiles.addAll(Tiles.piece(look, state, piece, Tile.Kind.GHOST)));
        shown.ifPresent(given -> tiles.addAll(Tiles.piece(look, state, given.placement(), Tile.Kind.ADVICE)));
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
                        + run.state().rules().timing().clearDelayAt(last.get().tick(), last.get().lock().placement().y());
    }
}
