package tetris.frontend.present;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.GameState;
import tetris.core.Match.Side;
import tetris.core.Snapshot;
import tetris.core.board.Board;
import tetris.core.rules.Field;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.look.Look;
import tetris.frontend.look.PanelKind;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Round;
import tetris.frontend.session.Tags;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.settings.Setting;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Tone;
import tetris.frontend.view.Well;

/** Makes the view of a round: a {@link Well} for each side. */
public final class GameViewBuilder {
    private final ViewOptions options;
    private final Round round;
    private final Tags tags;
    private final Outcome outcome;
    private final Map<Side, List<Effect>> effects = new EnumMap<>(Side.class);
    private Optional<PersonalBest> best = Optional.empty();
    private Optional<Advice> advice = Optional.empty();
    private Optional<Placement> played = Optional.empty();
    private Optional<Double> pace = Optional.empty();
    private Optional<Duration> roundTrip = Optional.empty();
    private Optional<Well.Banner> banner = Optional.empty();
    private Map<Side, List<String>> legend = Map.of();
    private boolean hidden;
    private boolean reviewed;

    public GameViewBuilder(ViewOptions options, Round round, Tags tags) {
        // The winner of a match has no ending of its own, but its clock has stopped too, and shows the exact time.
        this.options = round.isOver() ? options.withExactClock() : options;
        this.round = round;
        this.tags = tags;
        outcome = new Outcome(round, tags, options.texts());
    }

    /** Returns whether a game has a panel that needs the {@linkplain #against personal best}. */
    public static boolean showsBest(Look look, Mode mode, Rules rules) {
        return mode.isRace() || PanelPlaces.ofLook(look.layout(), mode, rules).hasAny(PanelKind.TOP);
    }

    /** Shows the pace of a bot that is being watched. */
    public GameViewBuilder withPace(Optional<Double> piecesPerSecond) {
        pace = piecesPerSecond;
        return this;
    }

    /** Shows the delay to a player at another machine. */
    public GameViewBuilder withRoundTrip(Optional<Duration> delay) {
        roundTrip = delay;
        return this;
    }

    /** Shows a few lines that list a side's keys, until its first piece locks. */
    public GameViewBuilder withLegend(Map<Side, List<String>> lines) {
        legend = lines;
        return this;
    }

    /** Shows only the hold and the previews beside the field, which leaves room for the review's chart. */
    public GameViewBuilder reviewed() {
        reviewed = true;
        return this;
    }

    /** Shows where the piece in play went on to lock. */
    public GameViewBuilder withPlayed(Placement placement) {
        played = Optional.of(placement);
        return this;
    }

    /** Shows the top score, or the lead or lag in a race. */
    public GameViewBuilder against(Optional<PersonalBest> personalBest) {
        best = personalBest;
        return this;
    }

    /** Shows advice for the left side's piece. */
    public GameViewBuilder withAdvice(Optional<Advice> given) {
        advice = given;
        return this;
    }

    public GameViewBuilder withBanner(String text) {
        banner = Optional.of(new Well.Banner(text, Tone.PLAIN));
        return this;
    }

    public GameViewBuilder withEffects(Effects running, long now) {
        for (Side side : options.look().flair().effects() ? round.sides() : List.<Side>of()) {
            effects.put(side, running.on(side, round.game(side), options, now));
        }
        return this;
    }

    /** Hides the board and the queue, as a pause does. */
    public GameViewBuilder hidden(boolean hides) {
        hidden = hides;
        return this;
    }

    public List<Well> wells() {
        return round.sides().stream().map(this::well).toList();
    }

    private Well well(Side side) {
        TrackedGame game = round.game(side);
        GameState state = game.state();
        Field field = state.rules().field();
        Look look = options.look();
        Optional<Advice> shown = advice.filter(given -> side == Side.LEFT);
        Optional<List<String>> note = shown.map(Advice::lines)
                .or(() -> Optional.ofNullable(legend.get(side))
                        .filter(keys ->
                                state.pieces() == 0 && options.settings().get(Setting.LEGEND)));
        Panels panels = new Panels(options, game, best, rounds(side), note, hidden);
        PanelPlaces places = places(state, shown.isPresent());
        List<Panel> right = new ArrayList<>();
        if (!round.isMatch()) {
            botDetail(side).ifPresent(detail -> right.add(new Panel.Figure(outcome.name(side), detail)));
        }
        // The other machine's time is much the same as ours, so its delay takes that place.
        Optional<Duration> delay = roundTrip.filter(any -> !tags.isLocal(side));
        right.addAll(panels.fill(
                places.right().stream()
                        .filter(kind -> kind != PanelKind.TIME || delay.isEmpty())
                        .toList(),
                places.headline()));
        delay.ifPresent(time -> right.add(new Panel.Figure(
                options.texts().get("network.ping"), options.texts().get("network.delay", time.toMillis()))));
        return new Well(
                new Well.Owner(outcome.name(side), tags.isLocal(side), round.isMatch() ? caption(side) : ""),
                field.width(),
                field.height(),
                Math.min(look.frame().peek(), field.hidden()),
                hidden ? List.of() : tiles(game, shown, look),
                options.settings().get(Setting.GRID),
                Math.min(state.incomingGarbage(), Snapshot.MAX_GARBAGE),
                panels.fill(places.left(), places.headline()),
                List.copyOf(right),
                look.layout().scoreInEdge() && !round.isMatch()
                        ? options.texts().get("panel.score-in-edge", state.score())
                        : "",
                banner(side),
                hidden ? List.of() : effects.getOrDefault(side, List.of()),
                Stages.of(state));
    }

    /** Over a network a game can be over before its round is, until the other side's last inputs arrive. */
    private Optional<Well.Banner> banner(Side side) {
        if (round.isOver()) {
            return Optional.of(outcome.banner(side));
        }
        return round.state(side).isOver()
                ? Optional.of(new Well.Banner(options.texts().get("network.deciding"), Tone.PLAIN))
                : banner;
    }

    private String caption(Side side) {
        return botDetail(side)
                .map(detail -> options.texts().get("panel.caption", outcome.name(side), detail))
                .orElse(outcome.name(side));
    }

    /** Returns a bot's level if it has one, and its pace if that was chosen. */
    private Optional<String> botDetail(Side side) {
        Texts texts = options.texts();
        Participant participant = tags.participant(side);
        Optional<Double> chosenPace = participant instanceof Participant.Paced bot && !bot.equals(bot.atUsualPace())
                ? Optional.of(bot.pace())
                : pace.filter(any -> participant instanceof Participant.Autoplayer);
        Optional<String> words = chosenPace.map(perSecond -> texts.get("panel.bot-pace", Numbers.shortest(perSecond)));
        if (participant instanceof Participant.Bot bot) {
            String level = texts.get("opponent", bot.level());
            return Optional.of(words.map(perSecond -> level + " " + perSecond).orElse(level));
        }
        return words;
    }

    private Optional<String> rounds(Side side) {
        MatchScore score = outcome.score();
        return score.hasRounds() ? Optional.of(score.wins(side) + " / " + score.firstTo()) : Optional.empty();
    }

    private PanelPlaces places(GameState state, boolean advised) {
        if (reviewed) {
            return PanelPlaces.inReview(options);
        }
        return round.isMatch()
                ? PanelPlaces.inMatch(state.rules())
                : PanelPlaces.alone(options.look().layout(), tags.mode(), state, advised);
    }

    private List<Tile> tiles(TrackedGame game, Optional<Advice> shown, Look look) {
        GameState state = game.state();
        // During a line clear's delay the full rows are empty, and the rows above have not yet fallen.
        boolean clearing = state.tick() < game.clearEnd();
        Board board = clearing ? game.stats().lastLock().orElseThrow().lock().stamped() : state.board();
        List<Tile> tiles = new ArrayList<>(Tiles.stack(look, state, board, clearing ? board.fullRows() : List.of()));
        if (options.settings().get(Setting.GHOST) && !reviewed) {
            state.ghost().ifPresent(ghost -> tiles.addAll(Tiles.piece(look, state, ghost, Tile.Kind.GHOST)));
        }
        played.ifPresent(piece -> tiles.addAll(Tiles.piece(look, state, piece, Tile.Kind.PLAYED)));
        shown.ifPresent(given -> tiles.addAll(given.tiles(look, state, tiles)));
        // In a review, a piece that has only just spawned must not hide the moves that are compared.
        state.active()
                .ifPresent(piece ->
                        tiles.addAll(reviewed ? 0 : tiles.size(), Tiles.piece(look, state, piece, Tile.Kind.ACTIVE)));
        int top = state.rules().field().height() + look.frame().peek();
        tiles.removeIf(tile -> tile.y() >= top);
        return tiles;
    }
}
