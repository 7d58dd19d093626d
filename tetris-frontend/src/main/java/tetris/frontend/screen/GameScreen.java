package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.play.Best;
import tetris.frontend.play.Session;
import tetris.frontend.play.Wells;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Setting;
import tetris.frontend.store.ScoreCategory;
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

    enum Phase {
        PROMPT,
        COUNTDOWN,
        PLAY,
        OVER
    }

    final Plan plan;
    final Session session;
    final Keeper keeper;
    private final CompletableFuture<Optional<Best>> best;
    private final Seat seat;

    private Controller controller;
    private Phase phase;
    private long phaseStart;
    private int counted;

    GameScreen(Context context, Plan plan, Session session, String name, Phase first) {
        super(context);
        this.plan = plan;
        this.session = session;
        keeper = new Keeper(context.store, session, name);
        seat = plan.watched() ? new SpectatorSeat(context, session) : new PlayerSeat(context, session);
        controller = seat.controller(look());
        phase = first;
        best = plan.mode().isRace()
                ? context.store.best(() -> ScoreCategory.of(plan))
                : CompletableFuture.completedFuture(Optional.empty());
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
        controller = seat.controller(look());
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
            if (session.round().isOver()) {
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
        return Pacing.wake(
                context,
                session.isThinking() || seat.isThinking() ? Math.min(due, Pacing.poll(context)) : due,
                session.isRunning(),
                session.flourishes());
    }

    @Override
    View view() {
        Wells wells = wells().withEffects(session.flourishes(), context.now);
        if (phase == Phase.PROMPT || phase == Phase.COUNTDOWN) {
            wells.withBanner(phase == Phase.PROMPT ? text("game.prompt") : Integer.toString(COUNTS + 1 - counted));
        }
        return new GameView(text("title"), wells.view(), Optional.empty(), Optional.empty());
    }

    /** A pause is no time to think, unless nothing is at stake. */
    boolean hidesBoardInPause() {
        return plan.mode() != Mode.PRACTICE && !plan.watched();
    }

    /** Returns the paused game under a menu. */
    View viewUnder(MenuView dialog) {
        List<Well> wells = wells().veiled(hidesBoardInPause()).view();
        return new GameView(text("title"), wells, Optional.of(dialog), hints(), Optional.empty(), Optional.empty());
    }

    Wells wells() {
        return new Wells(context.dress(look()), session.round(), session.tags())
                .watched(session.pace())
                .against(best.getNow(Optional.empty()))
                .withAdvice(seat.advice(controller.keymap()));
    }

    @Override
    List<Hint> hints() {
        return look().layout().showsKeys() || plan.watched() ? controller.hints() : List.of();
    }

    @Override
    boolean isBound(Key key) {
        return controller.keymap().action(key).isPresent();
    }

    @Override
    void keyboardChanged() {
        controller = seat.controller(look());
    }

    @Override
    void tap(Key key) {
        pass(key, seat::tap);
    }

    @Override
    void press(Key key) {
        pass(key, seat::press);
    }

    @Override
    void repeat(Key key) {}

    @Override
    void release(Key key) {
        seat.release(key);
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
        if (!session.round().isOver()) {
            keeper.discard();
        }
        context.replace(above + 1, Games.starting(context, plan));
    }

    /** Takes back the last piece, even the one that ended the game. */
    void undo() {
        session.undo(context.now);
        revive();
    }

    /** Does what a key asks of the screen, and otherwise hands it to the seat. */
    private void pass(Key key, BiConsumer<Key, Optional<Action>> toSeat) {
        if (controller.does(key, Action.QUIT)) {
            context.back();
        } else if (phase == Phase.PROMPT) {
            enter(key.isModifier() ? Phase.PROMPT : Phase.PLAY);
        } else if (controller.does(key, Action.PAUSE)) {
            pause();
        } else if (controller.does(key, Action.RESTART)) {
            restart(0);
        } else {
            toSeat.accept(key, controller.keymap().action(key));
            revive();
        }
    }

    /** Goes on with a game whose end has been undone. */
    private void revive() {
        phase = phase == Phase.OVER && !session.round().isOver() ? Phase.PLAY : phase;
    }

    private void pause() {
        seat.letGo();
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
            seat.go();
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
