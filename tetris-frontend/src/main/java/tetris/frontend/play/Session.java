package tetris.frontend.play;

import java.util.ArrayList;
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

    /** The bot in the player's seat. */
    private final Optional<Bot> standIn;

    private Optional<Bot> opponent = Optional.empty();
    private Tags tags;
    private Round round;
    private History history;
    private boolean training;
    private Optional<Finesse.Verdict> fault = Optional.empty();
    private Optional<Stopwatch> watch = Optional.empty();

    private Session(Round start, Tags tags, Optional<Bot> standIn) {
        this.tags = tags;
        this.standIn = standIn;
        round = start;
        history = new History(start, tags.mode() == Mode.PRACTICE && standIn.isEmpty());
        standIn.ifPresent(bots::add);
    }

    /** Starts a game, against the opponent that the tags name if there is one. */
    public static Session start(Setup setup, Tags tags, Executor thinker) {
        return new Session(Round.start(setup, tags.opponent().isPresent()), tags, Optional.empty()).opposed(thinker);
    }

    /** Returns a session that goes on from the end of a replay. */
    public static Session resume(Replay replay, Tags tags, Executor thinker) {
        Session session = new Session(Round.start(replay.setup(), false), tags, Optional.empty());
        replay.inputs().forEach(session::record);
        replay.opponent().ifPresent(other -> {
            session.round =
                    Round.joined(session.round.own(), Run.start(other.setup()).play(other.inputs()));
            session.history = new History(session.round, false);
        });
        session.letGo();
        return session.opposed(thinker);
    }

    /** Returns a session in which a bot plays in the player's place. */
    public static Session watched(Setup setup, Tags tags, Executor thinker) {
        Round start =
                Round.start(setup.withHandling(Pilot.HANDLING), tags.opponent().isPresent());
        return new Session(start, tags.withAssistance(), Optional.of(Bot.standIn(tags.mode(), thinker)))
                .opposed(thinker);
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
        return standIn.map(Bot::pace);
    }

    /** Makes that bot one pace slower (-1) or faster (1). */
    public void changePace(int direction) {
        standIn.ifPresent(bot -> bot.changePace(direction, tags.mode()));
    }

    /** Notes that the player has had help. */
    public void assist() {
        tags = tags.withAssistance();
    }

    public Tags tags() {
        return opponent.map(
                        bot -> tags.plusBotDelay(bot.delay(round.run(bot.side).state())))
                .orElse(tags);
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
        return history.canUndo();
    }

    /** Takes back the last piece that locked. */
    public void undo(long now) {
        history.undo().ifPresent(moment -> goTo(moment, Optional.empty(), now));
    }

    /** Plays again what was last undone. */
    public void redo(long now) {
        history.redo().ifPresent(moment -> goTo(moment, Optional.empty(), now));
    }

    /** Seats a bot on the other side, if the round has one. */
    private Session opposed(Executor thinker) {
        opponent = round.rival().map(rival -> Bot.opponent(tags.opponent().orElse(Plan.USUAL_OPPONENT), thinker));
        opponent.ifPresent(bot -> {
            bots.add(bot);
            // The first search is the slowest, and the countdown is time for it.
            bot.prepare(round.run(bot.side).state());
        });
        return this;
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
            Round before = history.pieceStart();
            round = round.step(side, input);
            if (training && state().pieces() > before.state().pieces()) {
                fault = round.own().finesse().last().filter(verdict -> verdict.faults() > 0);
                if (fault.isPresent()) {
                    goTo(before, fault, now);
                    return;
                }
            }
            history.follow(round);
            flourishes.observe(round, now);
        }
    }

    private void goTo(Round moment, Optional<Finesse.Verdict> why, long now) {
        assist();
        round = moment;
        fault = why;
        bots.forEach(Bot::forget);
        letGo();
        if (watch.isPresent()) {
            start(now);
        }
    }

    /** Plays the player's input whether or not the clock runs, and without flourishes. */
    private void record(Input input) {
        round = round.step(Side.LEFT, input);
        history.follow(round);
    }

    /** A bot keeps hold of its buttons, since its plan counts on them. */
    private void letGo() {
        for (Button button : Button.values()) {
            if (state().isHeld(button) && standIn.isEmpty() && !round.isOver()) {
                record(Input.release(button));
            }
        }
    }
}
