package tetris.frontend.screen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.look.Screens;
import tetris.frontend.play.Advice;
import tetris.frontend.play.Best;
import tetris.frontend.play.Mode;
import tetris.frontend.play.Plan;
import tetris.frontend.play.Session;
import tetris.frontend.play.Tags;
import tetris.frontend.play.Wells;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Setting;
import tetris.frontend.store.Played;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.store.Store;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Sound;
import tetris.frontend.view.View;
import tetris.frontend.view.Well;

/** A game being played: the wait before it, the play itself, and a last look at the field before the results. */
final class GameScreen extends Screen {
    private static final long LAST_LOOK = TimeUnit.MILLISECONDS.toNanos(1200);
    private static final int COUNTS = 3;

    private enum Phase {
        PROMPT,
        COUNTDOWN,
        PLAY,
        OVER
    }

    final Plan plan;
    final Session session;
    final Keeper keeper;
    private final CompletableFuture<Optional<Best>> best;

    /** The keys that are down, oldest first, and the buttons that they hold. */
    private final Map<Key, Button> held = new LinkedHashMap<>();

    private Controller controller;
    private Phase phase;
    private long phaseStart;
    private int counted;

    private GameScreen(Context context, Plan plan, Session session, String name, Phase first) {
        super(context);
        this.plan = plan;
        this.session = session;
        keeper = new Keeper(context.store, session, name);
        controller = Controller.of(context, look(), plan.setup().rules(), plan.mode());
        phase = first;
        best = plan.mode().isRace()
                ? context.store.best(() -> Played.Contest.of(plan.setup(), plan.mode()))
                : CompletableFuture.completedFuture(Optional.empty());
    }

    /** Returns the first screen of a game that the player has chosen. */
    static Screen opening(Context context, Plan plan) {
        context.store.remember(plan);
        return context.look(plan.setup().rules().look()).screens().start() == Screens.Start.MENU
                ? new PosterMenu(context, plan)
                : starting(context, plan);
    }

    static GameScreen starting(Context context, Plan plan) {
        Tags tags = new Tags(plan.mode(), context.world.calendar().instant(), false);
        Setup setup = plan.attempt(
                context.world.seeds().getAsLong(), context.settings().handling());
        Phase first = switch (context.look(setup.rules().look()).screens().start()) {
            case PROMPT -> Phase.PROMPT;
            case COUNTDOWN -> Phase.COUNTDOWN;
            case AT_ONCE, MENU -> Phase.PLAY;
        };
        return new GameScreen(context, plan, new Session(setup, tags), Store.newName(tags), first);
    }

    static GameScreen resuming(Context context, String name, Replay replay, Tags tags) {
        Plan plan = new Plan(replay.setup().rules().name(), tags.mode(), replay.setup(), false);
        return new GameScreen(context, plan, Session.resume(replay, tags), name, Phase.COUNTDOWN);
    }

    static String name(Context context, Plan plan) {
        return ScoreTable.title(
                context.texts(),
                plan.setup().rules().name(),
                plan.mode(),
                Mode.lines(plan.setup().goal()));
    }

    @Override
    Look look() {
        return context.look(plan.setup().rules().look());
    }

    Controller controller() {
        return controller;
    }

    @Override
    void show() {
        controller = Controller.of(context, look(), plan.setup().rules(), plan.mode());
        session.train(context.settings().get(Setting.FINESSE_TRAINING));
        enter(phase);
    }

    @Override
    void leave() {
        session.pause(context.now);
        keeper.close();
    }

    @Override
    void advance() {
        if (phase == Phase.COUNTDOWN) {
            count();
        }
        if (phase == Phase.PLAY) {
            session.advance(context.now);
            keeper.update(context.now);
            context.sounds.addAll(session.flourishes().takeSounds());
            if (session.state().isOver()) {
                enter(Phase.OVER);
            }
        } else if (phase == Phase.OVER && context.now >= phaseStart + LAST_LOOK) {
            context.open(new ResultsMenu(this));
        }
    }

    @Override
    long wake() {
        long due = switch (phase) {
            case PROMPT -> NEVER;
            case COUNTDOWN -> phaseStart + countdown() * counted / COUNTS;
            case PLAY -> session.wake();
            case OVER -> phaseStart + LAST_LOOK;
        };
        return Pacing.wake(context, due, session.isRunning(), session.flourishes());
    }

    @Override
    View view() {
        Wells wells = wells().withEffects(session.flourishes(), context.now);
        if (phase == Phase.PROMPT || phase == Phase.COUNTDOWN) {
            wells.withBanner(phase == Phase.PROMPT ? text("game.prompt") : Integer.toString(COUNTS + 1 - counted));
        }
        return new GameView(text("title"), List.of(wells.view()), Optional.empty(), Optional.empty());
    }

    /** Returns the paused game under a menu. */
    View viewUnder(MenuView dialog) {
        List<Well> wells = List.of(wells().veiled(plan.mode() != Mode.PRACTICE).view());
        return new GameView(text("title"), wells, Optional.of(dialog), Optional.empty());
    }

    @Override
    List<Hint> hints() {
        return look().layout().showsKeys() ? controller.hints() : List.of();
    }

    @Override
    boolean knows(Key key) {
        return controller.keymap().action(key).isPresent() || super.knows(key);
    }

    @Override
    void tap(Key key) {
        button(key).ifPresent(button -> send(Input.tap(button)));
    }

    @Override
    void press(Key key) {
        button(key).ifPresent(button -> {
            // A second key for a held button is a fresh press of it.
            if (session.state().isHeld(button)) {
                send(Input.release(button));
            }
            held.put(key, button);
            send(Input.press(button));
        });
    }

    @Override
    void repeat(Key key) {}

    @Override
    void release(Key key) {
        Button button = held.remove(key);
        if (button != null && !held.containsValue(button)) {
            send(Input.release(button));
        }
    }

    @Override
    void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Away) {
            pause();
        }
    }

    /** Starts the same plan afresh, in the place of this screen and of some above it. */
    void restart(int above) {
        session.pause(context.now);
        if (!session.state().isOver()) {
            keeper.discard();
        }
        context.replace(above + 1, starting(context, plan));
    }

    /** Takes back the last piece, even the one that ended the game. */
    void undo() {
        session.undo(context.now);
        phase = phase == Phase.OVER && !session.state().isOver() ? Phase.PLAY : phase;
    }

    /** Does what a key asks if that is not to press a button, and otherwise returns the button. */
    private Optional<Button> button(Key key) {
        Optional<Action> action = controller.keymap().action(key);
        if (phase == Phase.PROMPT && !controller.does(key, Action.QUIT)) {
            enter(key.isModifier() ? Phase.PROMPT : Phase.PLAY);
            return Optional.empty();
        }
        action.ifPresent(asked -> {
            switch (asked) {
                case PAUSE -> pause();
                case RESTART -> restart(0);
                case QUIT -> context.back();
                case UNDO -> undo();
                case REDO -> session.redo(context.now);
                default -> {}
            }
        });
        return action.flatMap(Action::button);
    }

    private void send(Input input) {
        session.send(input, context.now);
    }

    private void pause() {
        held.clear();
        if (phase == Phase.PLAY || phase == Phase.COUNTDOWN) {
            session.pause(context.now);
            keeper.save();
            phase = Phase.COUNTDOWN;
            context.open(new PauseMenu(this));
        }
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
            // Only what repeats carries over: an early hard drop must not throw the first piece away.
            held.values().retainAll(List.of(Button.LEFT, Button.RIGHT, Button.SOFT_DROP));
            held.values().forEach(button -> send(Input.press(button)));
        }
        while (phase == Phase.COUNTDOWN && context.now >= phaseStart + countdown() * counted / COUNTS) {
            counted++;
            context.sounds.add(Sound.COUNT);
        }
    }

    private long countdown() {
        return TimeUnit.MILLISECONDS.toNanos(context.settings().get(Setting.COUNTDOWN));
    }

    private Wells wells() {
        Optional<Advice> advice = session.fault()
                .map(fault -> Advice.of(
                        text("advice.finesse"),
                        fault.placement(),
                        fault.shortest(),
                        controller.keymap(),
                        context.texts()));
        return new Wells(context.dress(look()), session.run(), plan.mode())
                .against(best.getNow(Optional.empty()))
                .withAdvice(advice);
    }
}
