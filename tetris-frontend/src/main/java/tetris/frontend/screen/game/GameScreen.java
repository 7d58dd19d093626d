package tetris.frontend.screen.game;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tetris.core.Match.Side;
import tetris.core.format.Fumen;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.coach.Coach;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.present.Effects;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Pacing;
import tetris.frontend.screen.Screen;
import tetris.frontend.screen.editor.EditorScreen;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.PieceJudge;
import tetris.frontend.session.Session;
import tetris.frontend.session.Tags;
import tetris.frontend.session.Timeline;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Setting;
import tetris.frontend.store.Autosave;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** A round being played: the wait before it, the play itself, and a last look at the field before the results. */
sealed class GameScreen extends Screen permits NetworkGameScreen {
    /** How long the field stays in view once the round is over. */
    private static final long LAST_LOOK = TimeUnit.MILLISECONDS.toNanos(1200);

    enum Phase {
        PROMPT,
        COUNTDOWN,
        PLAY,
        OVER
    }

    final Plan plan;
    final Session session;
    final Autosave autosave;
    final GameDisplay display;
    final PracticeEditing editing;
    final Lineup lineup;
    final Countdown countdown;
    final Coach coach;
    private final Effects effects;

    private Controls controls;
    private Phase phase;
    private long phaseStart;

    /** Made and saved as soon as this round ends, so that leaving between rounds keeps the match's score. */
    private Optional<GameScreen> nextRound = Optional.empty();

    GameScreen(Context context, Plan plan, Timeline timeline, Tags tags, String file, Phase first) {
        this(context, plan, timeline, tags, file, first, new Lineup(tags, context.settings(), context.world.thinker()));
    }

    GameScreen(Context context, Plan plan, Timeline timeline, Tags tags, String file, Phase first, Lineup lineup) {
        super(context);
        this.plan = plan;
        this.lineup = lineup;
        effects = new Effects(tags);
        session = new Session(timeline, lineup.seats, tags, effects);
        autosave = new Autosave(context.store.saves(), session, file);
        coach = new Coach(session, context.world.thinker());
        controls = new Controls(context, look(), plan, lineup);
        phase = first;
        countdown = new Countdown(context);
        display = new GameDisplay(this, lineup, effects);
        editing = new PracticeEditing(this);
    }

    @Override
    protected Look look() {
        return context.look(plan.setup().rules());
    }

    Controls controls() {
        return controls;
    }

    Phase phase() {
        return phase;
    }

    @Override
    protected void show() {
        // Handing a piece back rewinds the whole round, which would be unfair to a second person.
        boolean trains = context.settings().get(Setting.FINESSE_TRAINING)
                && session.tags().humanSides().equals(List.of(Side.LEFT));
        session.judgeBy(trains ? PieceJudge.FINESSE : PieceJudge.NONE);
        applySettings();
        enter(phase);
    }

    final void applySettings() {
        keyboardChanged();
        lineup.applySettings(context.settings(), plan);
    }

    @Override
    protected void leave() {
        coach.stop();
        session.pause(context.now);
        autosave.close();
        nextRound.ifPresent(next -> next.autosave.close());
        lineup.guests.close();
        nextRound.ifPresent(next -> next.lineup.guests.close());
    }

    @Override
    protected void advance() {
        if (phase == Phase.COUNTDOWN) {
            countDown();
        }
        if (phase == Phase.PLAY) {
            session.advance(context.now);
            autosave.update(context.now);
            lineup.guests.takeNotices(context.texts()).forEach(context.notices::addNews);
            context.sounds.addAll(effects.takeSounds(look()));
            if (session.round().isOver()) {
                enter(Phase.OVER);
                prepareNextRound();
                if (display.hasGrid()) {
                    forgetKeys();
                    context.open(new ClassicEnding(this));
                }
            }
        } else if (phase == Phase.OVER && context.now >= phaseStart + LAST_LOOK) {
            forgetKeys();
            context.open(results());
        }
    }

    @Override
    protected long wake() {
        long due = switch (phase) {
            case PROMPT -> NEVER;
            case COUNTDOWN -> countdown.wake();
            case PLAY ->
                Math.min(
                        session.wake(),
                        Pacing.clock(context, session.round().state().time()));
            case OVER -> phaseStart + LAST_LOOK;
        };
        boolean thinking = session.isThinking() || coach.isThinking();
        return Pacing.wake(context, thinking ? Math.min(due, Pacing.poll(context)) : due, look(), effects);
    }

    @Override
    protected View view() {
        Optional<String> banner = switch (phase) {
            case PROMPT -> Optional.of(text("game.prompt"));
            case COUNTDOWN -> Optional.of(Integer.toString(countdown.number()));
            case PLAY, OVER -> Optional.empty();
        };
        return display.view(banner, phase == Phase.PROMPT);
    }

    @Override
    protected Optional<CharGrid> grid(View view) {
        return display.grid(view)
                .map(grid -> phase == Phase.COUNTDOWN ? grid.withBanner() : grid)
                .map(grid -> grid.build(phase == Phase.PROMPT || plan.watched()));
    }

    @Override
    protected List<Hint> hints() {
        if (phase == Phase.PROMPT) {
            return List.of(hint("classic.start", MenuAction.CHOOSE));
        }
        return display.hints(phase != Phase.COUNTDOWN && session.round().state().pieces() > 0);
    }

    @Override
    protected boolean isBound(Key key) {
        return controls.isBound(key);
    }

    @Override
    protected boolean hardDrops(Key key, InputDevice device) {
        return controls.hardDrops(key, device);
    }

    @Override
    protected void keyboardChanged() {
        controls = new Controls(context, look(), plan, lineup);
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        keyDown(key, device, move -> move.seat().tap(move.action()));
    }

    @Override
    protected void press(Key key, InputDevice device) {
        keyDown(key, device, move -> move.seat().press(key, move.action()));
    }

    @Override
    protected void repeat(Key key) {}

    @Override
    protected void release(Key key, InputDevice device) {
        controls.release(key, device);
        session.advance(context.now);
    }

    /** Keys that play no move set the pace of a bot that is watched. */
    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case UP, FASTER -> lineup.stepPace(1);
            case DOWN, SLOWER -> lineup.stepPace(-1);
            default -> {}
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Away) {
            pause();
        } else if (gesture instanceof Gesture.Paste paste
                && plan.mode() == Mode.PRACTICE
                && Fumen.appearsIn(paste.text())) {
            edit(0).paste(paste.text());
        }
    }

    /** Starts the same plan or the edited position afresh, in the place of this screen and of some above it. */
    void restart(int screensAbove) {
        session.pause(context.now);
        if (!session.round().isOver()) {
            autosave.discard(editing.isShortTry());
        }
        context.replace(screensAbove + 1, editing.nextTry().orElseGet(() -> GameLauncher.starting(context, plan)));
    }

    /** Opens the editor on this game, in the place of some screens above it. */
    EditorScreen edit(int screensAbove) {
        context.drop(screensAbove);
        standStill();
        return editing.open();
    }

    /** Starts play as soon as this screen shows, in a look that would wait for a key. */
    void skipPrompt() {
        phase = Phase.PLAY;
    }

    /** Returns the row of the results that leads to the next round or another try. */
    Item whatNext() {
        return nextRound
                .map(next -> Item.action(text("result.next-round"), () -> {
                    nextRound = Optional.empty();
                    context.replace(2, next);
                }))
                .orElseGet(() -> Item.action(text("result.again"), () -> restart(1)));
    }

    /** Returns the results' hint for the restart key. */
    List<Hint> restartHint() {
        return controls.commands().hint(Action.RESTART, text(nextRound.isPresent() ? "action.restart" : "hint.again"));
    }

    Screen results() {
        return new ResultsMenu(this);
    }

    /** Returns the delay to the other player's machine, if there is one. */
    Optional<Duration> roundTrip() {
        return Optional.empty();
    }

    /** Goes back from this screen, which is the top one, to whatever the game was started from. */
    void quit() {
        context.back();
    }

    /** Takes back the last piece, even the one that ended the game. */
    void undo() {
        session.undo(context.now);
        phase = phase == Phase.OVER && !session.round().isOver() ? Phase.PLAY : phase;
    }

    private void keyDown(Key key, InputDevice device, Consumer<Controls.Move> play) {
        Optional<Action> command = controls.command(key);
        Optional<Controls.Move> move = controls.move(key, device);
        if (phase == Phase.PROMPT && !command.equals(Optional.of(Action.QUIT))) {
            enter(key.isModifier() ? Phase.PROMPT : Phase.PLAY);
        } else if (command.isPresent()) {
            obey(command.get());
        } else if (move.isPresent()) {
            play.accept(move.get());
            session.advance(context.now);
        } else {
            super.tap(key, device);
        }
    }

    void obey(Action command) {
        switch (command) {
            case QUIT -> quit();
            case PAUSE -> pause();
            case RESTART -> restart(0);
            case UNDO -> undo();
            case REDO -> session.redo(context.now);
            case PERFECT_CLEAR -> coach.togglePerfectClearGuide();
            case EDIT -> edit(0);
            case HINT -> coach.askForHint();
            default -> throw new IllegalStateException(command + " is a move, and no command");
        }
    }

    void prepareNextRound() {
        Tags tags = session.tags();
        MatchScore score = tags.score().after(session.round());
        if (score.hasRounds() && !score.isDecided()) {
            nextRound = Optional.of(GameLauncher.round(context, plan, tags.participants(), score));
            nextRound.get().autosave.save();
        }
    }

    private void pause() {
        forgetKeys();
        if (phase == Phase.PLAY || phase == Phase.COUNTDOWN) {
            standStill();
            if (display.hasGrid()) {
                context.open(new ClassicPause(this));
            } else {
                phase = Phase.COUNTDOWN;
                context.open(new PauseMenu(this));
            }
        }
    }

    private void standStill() {
        forgetKeys();
        session.pause(context.now);
        autosave.save();
    }

    private void forgetKeys() {
        lineup.people.forEach(person -> person.seat().forgetKeys());
    }

    private void enter(Phase next) {
        // Nothing is at stake in practice, so it never counts down.
        phase = next == Phase.COUNTDOWN && plan.mode() == Mode.PRACTICE ? Phase.PLAY : next;
        phaseStart = context.now;
        if (phase == Phase.PLAY) {
            session.start(context.now);
        } else if (phase == Phase.COUNTDOWN) {
            countdown.restart();
            countDown();
        }
    }

    private void countDown() {
        if (countdown.advance()) {
            phase = Phase.PLAY;
            session.start(countdown.end());
            lineup.people.forEach(person -> person.seat().endCountdown());
        }
    }
}
