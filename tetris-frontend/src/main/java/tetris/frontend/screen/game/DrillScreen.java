package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import tetris.core.search.Placement;
import tetris.frontend.drill.Attempt;
import tetris.frontend.drill.Drill;
import tetris.frontend.drill.Judgement;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.present.Effects;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Pacing;
import tetris.frontend.screen.Pending;
import tetris.frontend.screen.Screen;
import tetris.frontend.seat.HumanSeat;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Sound;
import tetris.frontend.view.View;

/**
 * A drill being played. A success deals the next try at once. A failure starts the same try again at once, with a hint
 * for every piece.
 */
public final class DrillScreen extends Screen {

    private static final List<Action> COMMANDS =
            List.of(Action.HINT, Action.UNDO, Action.RESTART, Action.PAUSE, Action.QUIT);

    final DrillRun run;
    final DrillDisplay display;
    private final HumanSeat seat = new HumanSeat();
    private final Effects effects;
    private DrillPlay play;
    private KeyBindings keys;

    private boolean showsHint;

    /** The next try, while it is still being dealt. The last one stays in view meanwhile, and cannot be played. */
    private final Pending<Optional<Attempt>> dealing = new Pending<>();

    /** Whether this try has had a hint or an undo. */
    private boolean helped;

    DrillScreen(Context context, DrillRun run, Attempt first) {
        super(context);
        this.run = run;
        run.begin(first);
        effects = new Effects(DrillPlay.tags(context));
        display = new DrillDisplay(this, effects);
        play = new DrillPlay(context, first, seat, effects);
        keys = bindings();
    }

    /**
     * Returns a screen that starts a drill, or says that it has nothing to deal.
     *
     * @param seed decides every try, if it is given
     */
    public static Screen of(Context context, Drill drill, Optional<Long> seed) {
        LongSupplier seeds = seed.isPresent() ? new SplittableRandom(seed.get())::nextLong : context.world.seeds();
        return new DrillLoadingMenu(context, new DrillRun(context, drill, seeds));
    }

    /** Starts a drill, or says that it has nothing to deal. */
    public static void open(Context context, Drill drill) {
        context.open(of(context, drill, Optional.empty()));
    }

    @Override
    protected Look look() {
        return context.look(play.state().rules());
    }

    @Override
    protected void show() {
        keyboardChanged();
        seat.useHandling(context.settings().handling(Profile.PLAYER_1));
        seat.guardHardDrop(context.settings().hardDropGuard(Profile.PLAYER_1));
        resume();
    }

    @Override
    protected void advance() {
        if (dealing.isWaiting()) {
            startIfDealt();
            return;
        }
        play.session.advance(context.now);
        context.sounds.addAll(effects.takeSounds(look()));
        Judgement verdict = play.takeVerdict().orElse(Judgement.UNDECIDED);
        // A verdict that decides nothing may still have a remark.
        if (!verdict.equals(Judgement.UNDECIDED)) {
            display.showRemark(verdict);
        }
        if (play.isJudging()) {
            play.session.pause(context.now);
        } else if (verdict.kind() != Judgement.Kind.UNDECIDED) {
            decide(verdict);
        } else if (play.state().isOver()) {
            decide(Judgement.failure("drill.failed.topped-out"));
        } else if (!play.session.isRunning()) {
            resume();
        }
    }

    @Override
    protected long wake() {
        boolean thinking =
                isWaiting() || hint().filter(answer -> !answer.isDone()).isPresent();
        long due = Math.min(play.session.wake(), display.bannerEnd().orElse(NEVER));
        return Pacing.wake(context, thinking ? Math.min(due, Pacing.poll(context)) : due, look(), effects);
    }

    @Override
    protected View view() {
        return display.view(Optional.empty());
    }

    @Override
    protected List<Hint> hints() {
        return context.settings().get(Setting.LEGEND) ? allHints() : List.of();
    }

    @Override
    protected boolean isBound(Key key) {
        return keys.keymap().action(key).isPresent();
    }

    @Override
    protected boolean hardDrops(Key key, InputDevice device) {
        return keys.does(key, Action.HARD);
    }

    @Override
    protected void keyboardChanged() {
        keys = bindings();
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        keyDown(key, device, seat::tap);
    }

    @Override
    protected void press(Key key, InputDevice device) {
        keyDown(key, device, move -> seat.press(key, move));
    }

    @Override
    protected void repeat(Key key) {}

    @Override
    protected void release(Key key, InputDevice device) {
        seat.release(key);
        advance();
    }

    /** Tab and Enter hide the outline and skip, unless the player has bound them. The pause menu has both too. */
    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case NEXT -> display.toggleOutline();
            case CHOOSE -> skip();
            default -> {}
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Away && play.state().setup().gravity()) {
            pause();
        } else if (gesture instanceof Gesture.Away) {
            // Nothing moves while the player looks at another window, so only the held keys are let go.
            stop();
        }
    }

    KeyBindings keys() {
        return keys;
    }

    DrillPlay play() {
        return play;
    }

    boolean isDealing() {
        return dealing.isWaiting();
    }

    /** Returns the hint for the piece in play, while hints are on. */
    Optional<CompletableFuture<Optional<Placement>>> hint() {
        return showsHint ? play.hint() : Optional.empty();
    }

    /** Goes back to the start of this try, or in free play deals afresh. */
    void restart() {
        if (dealing.isWaiting() || play.attempt.playsOn()) {
            skip();
        } else if (play.attempt.isJudged()) {
            giveUp();
            start(play.attempt);
        } else {
            next();
        }
    }

    void skip() {
        if (!dealing.isWaiting()) {
            giveUp();
            display.showRemark(Judgement.UNDECIDED);
            next();
        }
    }

    /** Returns the hints of the bindings, and those of the drill's own keys. */
    List<Hint> allHints() {
        List<Hint> own = new ArrayList<>();
        display.outlineLabel().ifPresent(label -> own.add(MenuAction.hint(label, MenuAction.NEXT)));
        own.add(hint("drill.skip", MenuAction.CHOOSE));
        List<Hint> hints = new ArrayList<>(keys.hints());
        // Pause and quit stay last.
        hints.addAll(
                Math.max(0, hints.size() - 2),
                forDevice(own).stream()
                        .filter(hint -> !isBound(hint.keys().get(0)))
                        .toList());
        return hints;
    }

    private KeyBindings bindings() {
        List<Action> actions = new ArrayList<>(Action.moves(play.state().setup()));
        actions.addAll(COMMANDS);
        return KeyBindings.of(context, Profile.SOLO, look(), actions);
    }

    private void keyDown(Key key, InputDevice device, Consumer<Action> move) {
        Optional<Action> action = keys.keymap().action(key);
        if (action.isEmpty()) {
            super.tap(key, device);
        } else if (action.get().button().isPresent()) {
            move.accept(action.get());
            advance();
        } else if (!dealing.isWaiting() || action.get() == Action.PAUSE || action.get() == Action.QUIT) {
            obey(action.get());
        }
    }

    private void obey(Action command) {
        switch (command) {
            case QUIT -> context.back();
            case PAUSE -> pause();
            case RESTART -> restart();
            case UNDO -> {
                helped |= play.session.canUndo();
                play.undo();
            }
            case HINT -> {
                helped = true;
                showsHint = !showsHint;
            }
            default -> throw new IllegalStateException(command + " is no command of a drill");
        }
    }

    private void pause() {
        stop();
        context.open(new DrillPauseMenu(this));
    }

    /** Play goes on at the next {@link #advance}. */
    private void stop() {
        seat.forgetKeys();
        play.session.pause(context.now);
    }

    /** Keys that are still held act at once, as they do after a countdown. */
    private void resume() {
        if (!isWaiting()) {
            play.session.start(context.now);
            seat.endCountdown();
        }
    }

    private boolean isWaiting() {
        return play.isJudging() || dealing.isWaiting();
    }

    private void decide(Judgement verdict) {
        if (!play.attempt.isJudged()) {
            next();
            return;
        }
        boolean success = verdict.kind() == Judgement.Kind.SUCCESS;
        boolean unaided = run.count(success && !helped) && !helped;
        display.announce(
                success && !unaided ? new Judgement(verdict.kind(), texts -> texts.get("drill.helped")) : verdict);
        if (look().flair().sounds()) {
            context.sounds.add(success ? Sound.GO : Sound.GARBAGE);
        }
        if (success && play.attempt.playsOn()) {
            showsHint = false;
            resume();
        } else if (success) {
            next();
        } else {
            showsHint = true;
            start(play.attempt);
        }
    }

    /** A try that is left after its first piece, or after a hint, has failed. */
    private void giveUp() {
        if (helped || play.state().pieces() > 0) {
            run.count(false);
        }
    }

    private void next() {
        helped = false;
        showsHint = false;
        play.session.pause(context.now);
        dealing.start(run.deal());
        startIfDealt();
    }

    private void startIfDealt() {
        dealing.take().ifPresent(dealt -> {
            dealt.ifPresent(run::begin);
            dealt.ifPresentOrElse(this::start, this::finish);
        });
    }

    private void finish() {
        String remark = display.remark().replace('\n', ' ');
        context.notices.addNews((remark + " " + run.drill.noneLeft(context.texts())).strip());
        context.back();
    }

    private void start(Attempt attempt) {
        play = new DrillPlay(context, attempt, seat, effects);
        keys = bindings();
        resume();
    }
}
