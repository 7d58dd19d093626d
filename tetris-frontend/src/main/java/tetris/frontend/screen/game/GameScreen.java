package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tetris.core.GameState;
import tetris.core.Match.Side;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.look.GridLayout;
import tetris.frontend.look.Look;
import tetris.frontend.present.Advice;
import tetris.frontend.present.Effects;
import tetris.frontend.present.GameGrid;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Pacing;
import tetris.frontend.screen.Screen;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.PieceJudge;
import tetris.frontend.session.Session;
import tetris.frontend.session.Tags;
import tetris.frontend.session.Timeline;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Setting;
import tetris.frontend.text.Texts;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Sound;
import tetris.frontend.view.View;
import tetris.frontend.view.Well;

/** A round being played: the wait before it, the play itself, and a last look at the field before the results. */
final class GameScreen extends Screen {
    private static final long LAST_LOOK = TimeUnit.MILLISECONDS.toNanos(1200);
    private static final int COUNTS = 3;

    enum Phase {
        PROMPT,
        COUNTDOWN,
        PLAY,
        OVER
    }

    final Plan plan;
    final Session session;
    final Autosave autosave;
    private final Lineup lineup;
    private final Effects effects;
    private final MoveHints moveHints;
    private final CompletableFuture<Optional<PersonalBest>> best;
    private Controls controls;
    private Phase phase;
    private long phaseStart;

    /** How many numbers of the countdown have been shown. */
    private int counted;

    /** Made and saved as soon as this round ends, so that leaving between rounds keeps the match's score. */
    private Optional<GameScreen> nextRound = Optional.empty();

    GameScreen(Context context, Plan plan, Timeline timeline, Tags tags, String file, Phase first) {
        super(context);
        this.plan = plan;
        lineup = new Lineup(tags, context.world.thinker());
        effects = new Effects(tags);
        session = new Session(timeline, lineup.seats, tags, effects);
        autosave = new Autosave(context.store, session, file);
        moveHints = new MoveHints(context.world.thinker());
        controls = new Controls(context, look(), plan, lineup);
        phase = first;
        best = Bests.find(context, look(), plan.mode(), plan.setup());
    }

    @Override
    protected Look look() {
        return context.look(plan.setup().rules().look());
    }

    Controls controls() {
        return controls;
    }

    @Override
    protected void show() {
        keyboardChanged();
        // Handing a piece back rewinds the whole round, which would be unfair to a second person.
        boolean trains = context.settings().get(Setting.FINESSE_TRAINING)
                && session.tags().humanSides().equals(List.of(Side.LEFT));
        session.judgeBy(trains ? PieceJudge.FINESSE : PieceJudge.NONE);
        lineup.applySettings(context.settings(), plan);
        enter(phase);
    }

    @Override
    protected void leave() {
        session.pause(context.now);
        autosave.close();
        nextRound.ifPresent(next -> next.autosave.close());
    }

    @Override
    protected void advance() {
        if (phase == Phase.COUNTDOWN) {
            count();
        }
        if (phase == Phase.PLAY) {
            session.advance(context.now);
            autosave.update(context.now);
            context.sounds.addAll(effects.takeSounds(look()));
            if (session.round().isOver()) {
                enter(Phase.OVER);
                prepareNextRound();
                if (hasGrid()) {
                    forgetKeys();
                    context.open(new ClassicEnding(this));
                }
            }
        } else if (phase == Phase.OVER && context.now >= phaseStart + LAST_LOOK) {
            forgetKeys();
            context.open(new ResultsMenu(this));
        }
    }

    @Override
    protected long wake() {
        long due = switch (phase) {
            case PROMPT -> NEVER;
            case COUNTDOWN -> phaseStart + countdown() * counted / COUNTS;
            case PLAY ->
                Math.min(
                        session.wake(),
                        Pacing.clock(context, session.round().state().time()));
            case OVER -> phaseStart + LAST_LOOK;
        };
        boolean thinking = session.isThinking() || moveHints.isThinking();
        return Pacing.wake(context, thinking ? Math.min(due, Pacing.poll(context)) : due, look(), effects);
    }

    @Override
    protected View view() {
        GameViewBuilder builder =
                viewBuilder().withEffects(effects, context.now).hidden(phase == Phase.PROMPT);
        if (phase == Phase.PROMPT || phase == Phase.COUNTDOWN) {
            builder.withBanner(phase == Phase.PROMPT ? text("game.prompt") : Integer.toString(COUNTS + 1 - counted));
        }
        return new GameView(
                text("title"), builder.wells(), Optional.empty(), legend(), Optional.empty(), Optional.empty());
    }

    @Override
    protected Optional<CharGrid> grid(View view) {
        return gameGrid(view)
                .map(grid -> phase == Phase.COUNTDOWN ? grid.withBanner() : grid)
                .map(grid -> grid.build(phase == Phase.PROMPT || plan.watched()));
    }

    /** Returns a view of this game on its look's own grid, if the look has one that can hold it. */
    Optional<GameGrid> gameGrid(View view) {
        return view instanceof GameView game
                ? GameGrid.of(
                        context.viewOptions(look()),
                        game,
                        session.round().state(),
                        plan.mode(),
                        controls.commands().keymap())
                : Optional.empty();
    }

    /** Returns the game standing still, with its board in view and some words across it. */
    View stillView(String banner) {
        return new GameView(
                text("title"), viewBuilder().withBanner(banner).wells(), Optional.empty(), Optional.empty());
    }

    /** A game on its look's own grid also pauses and ends as the look's original does. */
    private boolean hasGrid() {
        return gameGrid(view()).isPresent();
    }

    /** A pause is no time to think, unless nothing is at stake. */
    boolean hidesBoardInPause() {
        return plan.mode() != Mode.PRACTICE && !plan.watched() && !hasGrid();
    }

    /** Returns the paused game under a menu. */
    View viewUnder(MenuView dialog) {
        List<Well> wells = viewBuilder().hidden(hidesBoardInPause()).wells();
        return new GameView(text("title"), wells, Optional.of(dialog), legend(), Optional.empty(), Optional.empty());
    }

    @Override
    protected List<Hint> hints() {
        if (phase == Phase.PROMPT) {
            return List.of(hint("poster.start", MenuAction.CHOOSE));
        }
        // The keys stay for somebody who only watches, and in a look that follows an original.
        boolean begun = phase != Phase.COUNTDOWN && session.round().state().pieces() > 0;
        boolean stays =
                plan.watched() || look().screens().grid(GridLayout.Kind.PLAY).isPresent();
        return begun && !stays ? List.of() : legend();
    }

    private List<Hint> legend() {
        boolean listed = look().layout().showsKeys() || plan.watched();
        return listed && context.settings().get(Setting.LEGEND) ? controls.hints() : List.of();
    }

    @Override
    protected boolean isBound(Key key) {
        return controls.isBound(key);
    }

    @Override
    protected void keyboardChanged() {
        controls = new Controls(context, look(), plan, lineup);
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        strike(key, device, move -> move.seat().tap(move.action()));
    }

    @Override
    protected void press(Key key, InputDevice device) {
        strike(key, device, move -> move.seat().press(key, move.action()));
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
        }
    }

    /** Starts the same plan afresh, in the place of this screen and of some above it. */
    void restart(int above) {
        session.pause(context.now);
        if (!session.round().isOver()) {
            autosave.discard();
        }
        context.replace(above + 1, GameLauncher.starting(context, plan));
    }

    /** Returns whether this round is over and its match is not. */
    boolean hasNextRound() {
        return nextRound.isPresent();
    }

    /** Starts the next round, in the place of this screen and of some above it. */
    void playNextRound(int above) {
        GameScreen next = nextRound.orElseThrow();
        nextRound = Optional.empty();
        context.replace(above + 1, next);
    }

    /** Takes back the last piece, even the one that ended the game. */
    void undo() {
        session.undo(context.now);
        phase = phase == Phase.OVER && !session.round().isOver() ? Phase.PLAY : phase;
    }

    private GameViewBuilder viewBuilder() {
        return new GameViewBuilder(context.viewOptions(look()), session.round(), session.tags())
                .withPace(lineup.pace())
                .withLegend(controls.legend())
                .against(best.getNow(Optional.empty()))
                .withAdvice(advice());
    }

    private Optional<Advice> advice() {
        Texts texts = context.texts();
        GameState state = session.round().state();
        return moveHints
                .advice(state, texts)
                .or(() -> session.rejection()
                        .map(why -> Advice.of(
                                texts.get("advice.finesse"),
                                why.placement(),
                                false,
                                why.moves(),
                                state.rules().controls(),
                                texts)));
    }

    private void strike(Key key, InputDevice device, Consumer<Controls.Move> play) {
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

    private void obey(Action command) {
        switch (command) {
            case QUIT -> context.back();
            case PAUSE -> pause();
            case RESTART -> restart(0);
            case UNDO -> undo();
            case REDO -> session.redo(context.now);
            case HINT -> {
                if (moveHints.ask(session.round().state())) {
                    session.markAssisted();
                }
            }
            default -> throw new IllegalStateException(command + " is a move, and no command");
        }
    }

    private void prepareNextRound() {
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
            session.pause(context.now);
            autosave.save();
            if (hasGrid()) {
                context.open(new ClassicPause(this));
            } else {
                phase = Phase.COUNTDOWN;
                context.open(new PauseMenu(this));
            }
        }
    }

    private void forgetKeys() {
        lineup.people.forEach(person -> person.seat().forgetKeys());
    }

    private void enter(Phase next) {
        phase = next;
        phaseStart = context.now;
        counted = 0;
        if (next == Phase.PLAY) {
            session.start(context.now);
        } else if (next == Phase.COUNTDOWN) {
            count();
        }
    }

    private void count() {
        if (context.now >= phaseStart + countdown()) {
            phase = Phase.PLAY;
            session.start(phaseStart + countdown());
            context.sounds.add(Sound.GO);
            lineup.people.forEach(person -> person.seat().endCountdown());
        }
        while (phase == Phase.COUNTDOWN && context.now >= phaseStart + countdown() * counted / COUNTS) {
            counted++;
            context.sounds.add(Sound.COUNT);
        }
    }

    private long countdown() {
        return TimeUnit.MILLISECONDS.toNanos(context.settings().get(Setting.COUNTDOWN));
    }
}
