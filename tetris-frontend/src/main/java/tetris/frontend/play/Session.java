package tetris.frontend.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import tetris.core.Finesse;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Pilot;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.frontend.Mode;
import tetris.frontend.Plan;

/** A round being played against the clock, by the player and any bots. It starts paused. Times are in nanoseconds. */
public final class Session {
    private final Flourishes flourishes = new Flourishes();

    private final List<Bot> bots = new ArrayList<>();

    /** In practice, the game as each piece entered: the latest first, and then those that were undone. */
    private final Deque<Round> past = new ArrayDeque<>();

    private final Deque<Round> undone = new ArrayDeque<>();

    private Tags tags;
    private Round round;
    private Round pieceStart;
    private boolean training;
    private Optional<Finesse.Verdict> fault = Optional.empty();
    private Optional<Stopwatch> watch = Optional.empty();

    /** The bot in the player's seat, and its pace. */
    private Optional<Bot> standIn = Optional.empty();

    private int pace = Bot.PACES.indexOf(2.0);

    /** Starts a game, against the opponent that the tags name if there is one. */
    public Session(Setup setup, Tags tags, Executor thinker) {
        this(Round.start(setup, tags.opponent().isPresent()), tags);
        seatOpponent(thinker);
    }

    private Session(Round start, Tags tags) {
        this.tags = tags;
        round = start;
        pieceStart = start;
    }

    /** Returns a session that goes on from the end of a replay. */
    public static Session resume(Replay replay, Tags tags, Executor thinker) {
        Session session = new Session(Round.start(replay.setup(), false), tags);
        replay.inputs().forEach(input -> session.record(Side.LEFT, input));
        replay.opponent().ifPresent(opponent -> {
            session.join(Run.start(opponent.setup()).play(opponent.inputs()));
            session.seatOpponent(thinker);
        });
        session.letGo();
        return session;
    }

    /** Returns a session in which a bot plays in the player's place. */
    public static Session watched(Setup setup, Tags tags, Executor thinker) {
        Session session = new Session(setup.withHandling(Pilot.HANDLING), tags.withAssistance(), thinker);
        Bot bot = new Bot(Side.LEFT, Plan.USUAL_OPPONENT, thinker);
        session.bots.add(bot);
        session.standIn = Optional.of(bot);
        session.changePace(0);
        return session;
    }

    public Round round() {
        return round;
    }

    /** Returns the player's game. */
    public GameState state() {
        return round.state();
    }

    /** Returns the pieces a second of the bot that plays in the player's place, if one does. */
    public Optional<Double> pace() {
        return standIn.map(bot -> Bot.PACES.get(pace));
    }

    /** Makes that bot one pace slower (-1) or faster (1). */
    public void changePace(int direction) {
        pace = Math.max(0, Math.min(Bot.PACES.size() - 1, pace + direction));
        standIn.ifPresent(bot -> bot.setPace(Bot.PACES.get(pace), tags.mode()));
    }

    /** Notes that the player has had help. */
    public void assist() {
        tags = tags.withAssistance();
    }

    public Tags tags() {
        return tags;
    }

    public Flourishes flourishes() {
        return flourishes;
    }

    /** Switches finesse training on or off: a piece that wastes presses is handed back. */
    public void train(boolean on) {
        training = on && standIn.isEmpty();
        fault = fault.filter(shown -> on);
    }

    /** Returns what was wrong with the piece in play when it was handed back. */
    public Optional<Finesse.Verdict> fault() {
        return fault;
    }

    public boolean isRunning() {
        return watch.isPresent() && !round.isOver();
    }

    public void start(long now) {
        watch = Optional.of(new Stopwatch(state().rules().timing().rate(), now, state().tick(), 1));
    }

    /** Stops the clock, and lets go of every button. */
    public void pause(long now) {
        advance(now);
        watch = Optional.empty();
        letGo();
    }

    /** Brings the game up to a time, with each bot's keys at their own ticks. */
    public void advance(long now) {
        while (isRunning()) {
            bots.forEach(bot -> pressKeys(bot, now));
            long ticks = Math.min(watch.orElseThrow().tickAt(now), botsDue()) - state().tick();
            if (ticks <= 0) {
                return;
            }
            play(Side.LEFT, Input.ticks(ticks), now);
        }
    }

    /** Plays the player's input, unless the game is paused or over. */
    public void send(Input input, long now) {
        play(Side.LEFT, input, now);
    }

    /** Returns when the game or its clock's seconds next change, or {@link Long#MAX_VALUE}. */
    public long wake() {
        return watch.filter(running -> isRunning())
                .map(running -> running.nanosAt(Math.min(round.nextChange(running), botsDue())))
                .orElse(Long.MAX_VALUE);
    }

    /** Returns whether a bot's plan is on its way, so that {@link #wake} may yet come sooner. */
    public boolean isThinking() {
        return isRunning() && bots.stream().anyMatch(Bot::isThinking);
    }

    public boolean canUndo() {
        return !past.isEmpty();
    }

    /** Takes back the last piece that locked. */
    public void undo(long now) {
        if (canUndo()) {
            fault = Optional.empty();
            undone.push(pieceStart);
            goTo(past.pop(), now);
        }
    }

    /** Plays again what was last undone. */
    public void redo(long now) {
        if (!undone.isEmpty()) {
            fault = Optional.empty();
            past.push(pieceStart);
            goTo(undone.pop(), now);
        }
    }

    private void seatOpponent(Executor thinker) {
        if (round.rival().isPresent()) {
            Bot bot = new Bot(Side.RIGHT, tags.opponent().orElse(Plan.USUAL_OPPONENT), thinker);
            bots.add(bot);
            // The first search is the slowest, and the countdown is time for it.
            bot.prepare(round.run(bot.side).state());
        }
    }

    /** Adds a rival. The sides of a replay that no longer plays as recorded may have stopped at different times. */
    private void join(Run rival) {
        long lead = state().tick() - rival.state().tick();
        round = new Round(
                round.own().step(Input.ticks(Math.max(0, -lead))),
                Optional.of(rival.step(Input.ticks(Math.max(0, lead)))));
        pieceStart = round;
        past.clear();
    }

    private long botsDue() {
        long due = Long.MAX_VALUE;
        for (Bot bot : bots) {
            due = Math.min(due, bot.due());
        }
        return due;
    }

    private void pressKeys(Bot bot, long now) {
        while (isRunning()) {
            Optional<Input> key = bot.key(round.run(bot.side).state());
            if (key.isEmpty()) {
                return;
            }
            play(bot.side, key.get(), now);
        }
    }

    private void play(Side side, Input input, long now) {
        if (isRunning()) {
            Round before = pieceStart;
            record(side, input);
            if (training && state().pieces() > before.state().pieces()) {
                fault = round.own().finesse().last().filter(verdict -> verdict.faults() > 0);
                if (fault.isPresent()) {
                    past.poll();
                    goTo(before, now);
                    return;
                }
            }
            flourishes.observe(round, now);
        }
    }

    private void goTo(Round moment, long now) {
        assist();
        round = moment;
        pieceStart = moment;
        bots.forEach(Bot::forget);
        letGo();
        if (watch.isPresent()) {
            start(now);
        }
    }

    private void record(Side side, Input input) {
        round = round.step(side, input);
        if (state().pieces() > pieceStart.state().pieces()) {
            if (tags.mode() == Mode.PRACTICE && standIn.isEmpty()) {
                past.push(pieceStart);
                undone.clear();
            }
            pieceStart = round;
        }
    }

    /** A bot keeps hold of its buttons, since its plan counts on them. */
    private void letGo() {
        for (Button button : Button.values()) {
            if (state().isHeld(button) && standIn.isEmpty() && !round.isOver()) {
                record(Side.LEFT, Input.release(button));
            }
        }
    }
}
