package tetris.core;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import tetris.core.bot.OnePiecePlayer;
import tetris.core.bot.Situation;
import tetris.core.rules.Button;
import tetris.core.rules.Clear;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;
import tetris.core.testing.Any;

/**
 * Plays random inputs, checks the {@link Invariants} after each, and counts what they reached. Random keys alone lose
 * in a dozen pieces, so a bot places pieces between them, and a loss is mostly undone.
 */
final class Soak {
    private static final int LONGEST_GAME = 20_000;

    private static final int MAX_KEYS = 40;

    /** A long wait locks few enough pieces that the game often survives it. */
    private static final int LONG_WAIT_FRAMES = 3000;

    private final Map<String, Long> counts = new TreeMap<>();
    private long inputs;
    private Random random = new Random(0);
    private GameState state;

    /** Plays one game, which the rules and the seed decide. */
    void play(Rules rules, long seed, long most) {
        random = new Random(seed);
        Setup setup = Any.setup(rules, random);
        state = Tetris.start(random.nextBoolean() ? setup : setup.withGoal(Goal.ENDLESS));
        count("games", 1);
        try {
            playOn(inputs + Math.min(most, LONGEST_GAME));
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError("rules '" + rules + "', game " + seed, failure);
        }
    }

    long inputs() {
        return inputs;
    }

    Map<String, Long> counts() {
        return counts;
    }

    private void playOn(long end) {
        int skill = random.nextInt(8);
        GameState safe = state;
        for (int undos = random.nextInt(40); inputs < end && undos >= 0; ) {
            Any.inputs(state.rules(), random, random.nextInt(30)).forEach(this::step);
            if (random.nextInt(500) == 0) {
                step(Input.abandon());
            }
            if (random.nextInt(10) == 0) {
                step(random.nextBoolean() ? longWait() : wildPlacement());
            }
            for (int i = random.nextInt(1 + 2 * skill); i > 0; i--) {
                playWell();
            }
            if (state.isOver() || state.tick() == GameState.LAST_TICK) {
                state = safe;
                undos--;
            } else if (state.board().height() <= state.rules().field().height() / 2) {
                safe = state;
            }
        }
    }

    private Input longWait() {
        count("long waits", 1);
        int frame = state.rules().timing().rate().frame();
        return Input.ticks(random.nextInt(20) == 0 ? Long.MAX_VALUE : random.nextInt(LONG_WAIT_FRAMES * frame));
    }

    /** Returns any place that the piece or the held one can rest in, spins included. */
    private Input wildPlacement() {
        if (state.active().isEmpty()) {
            return Input.place(state.game.piece);
        }
        List<Placement> all = Situation.of(state).placements();
        List<Placement> spins =
                all.stream().filter(place -> place.spin() != Spin.NONE).toList();
        List<Placement> choices = spins.isEmpty() ? all : spins;
        return Input.place(choices.get(random.nextInt(choices.size())));
    }

    private void playWell() {
        if (state.active().isEmpty()) {
            step(Input.ticks(state.nextDeadline().orElse(state.tick()) - state.tick()));
            return;
        }
        Placement best = OnePiecePlayer.BCTS.choose(Situation.of(state));
        if (random.nextInt(16) > 0) {
            step(Input.place(best));
            return;
        }
        for (Button button : Button.values()) {
            if (state.isHeld(button)) {
                step(Input.release(button));
            }
        }
        long pieces = state.pieces();
        for (int keys = 0; keys < MAX_KEYS && state.pieces() == pieces && !state.isOver(); keys++) {
            step(Input.tap(toward(best)));
            step(Input.ticks(state.rules().timing().rate().frame()));
        }
    }

    /** Steers blindly, which costs far less than finding a path. */
    private Button toward(Placement target) {
        Placement piece = state.game.piece;
        if (piece.turn() != target.turn()) {
            return Button.CW;
        } else if (piece.x() != target.x()) {
            return piece.x() < target.x() ? Button.RIGHT : Button.LEFT;
        }
        return state.rules().controls().has(Button.HARD_DROP) ? Button.HARD_DROP : Button.SOFT_DROP;
    }

    private void step(Input input) {
        GameState before = state;
        state = Tetris.step(before, input);
        Invariants.check(before, input, state);
        // Inputs after the end are checked, but are too easy to count.
        if (!before.isOver()) {
            inputs++;
            count("input " + input.getClass().getSimpleName(), 1);
            count("inputs after 40 rows", state.lines() >= 40 ? 1 : 0);
            counts.merge("most rows in a game", state.lines(), Math::max);
            state.events().forEach(event -> count(event, input));
        }
    }

    private void count(Event event, Input input) {
        count("event " + event.getClass().getSimpleName(), 1);
        if (event instanceof Event.Ended ended) {
            count("ending " + ended.ending(), 1);
        } else if (event instanceof Event.Locked locked) {
            Clear clear = locked.lock().clear();
            count("rows", clear.rows());
            count("rows by keys or gravity", input instanceof Input.Place ? 0 : clear.rows());
            count("clears of four", clear.rows() >= 4 ? 1 : 0);
            count("spins", clear.spin() == Spin.NONE ? 0 : 1);
            count("back-to-backs", clear.backToBack() ? 1 : 0);
            count("perfect clears", clear.perfect() ? 1 : 0);
        }
    }

    private void count(String what, long times) {
        if (times > 0) {
            counts.merge(what, times, Long::sum);
        }
    }
}
