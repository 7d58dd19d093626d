package tetris.frontend.present;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.board.Block;
import tetris.core.board.Cell;
import tetris.core.rules.Clear;
import tetris.core.rules.Ending;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.frontend.look.Colour;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.view.Effect;
import tetris.frontend.view.Effect.Kind;

/** The effects that run on one well. */
final class WellEffects {
    /** The shortest combo that is worth an effect. */
    static final int MIN_COMBO = 2;

    private static final int MAX_AT_ONCE = 12;

    /** More than three flashes a second can cause seizures. A fast bot or replay would reach that. */
    private static final long BETWEEN_FLASHES = TimeUnit.SECONDS.toNanos(1) / 3;

    private static final Colour GOLD = Colour.parse("#ffd257/bright-yellow");
    private static final Colour VIOLET = Colour.parse("#d27bff/bright-magenta");
    private static final Colour ORANGE = Colour.parse("#ff9440/yellow");
    private static final Colour MINT = Colour.parse("#6ff5c0/bright-green");
    private static final Colour ICE = Colour.parse("#cfeaff/white");
    private static final Colour RED = Colour.parse("#ff4d5e/red");

    /**
     * An effect that has started.
     *
     * @param block whose colour it takes, unless its kind has one
     * @param cause the lock that started it, if one did
     */
    private record Running(Kind kind, long start, List<Cell> cells, Block block, Optional<Lock> cause) {
        double progress(long now) {
            int millis = switch (kind) {
                case TRAIL, LOCK -> 120;
                case SPIN, CLEAR -> 260;
                case SPARKS, DANGER -> 380;
                case TETRIS, SPIN_CLEAR, LEVEL_UP -> 650;
                case COMBO, LOST, WON -> 900;
                case PERFECT_CLEAR -> 1400;
            };
            return (double) (now - start) / TimeUnit.MILLISECONDS.toNanos(millis);
        }

        /** Returns whether its cells still hold what it marks. Falling rows, garbage and undo all move the stack. */
        boolean fits(TrackedGame game) {
            return switch (kind) {
                case LOCK -> cause.orElseThrow().stamped().equals(game.state().board());
                case CLEAR ->
                    game.state().tick() < game.clearEnd()
                            && game.stats().lastLock().map(Event.Locked::lock).equals(cause);
                default -> true;
            };
        }
    }

    private final List<Running> running = new ArrayList<>();
    private final Danger danger = new Danger();
    private long nextFlash = Long.MIN_VALUE;

    /** The block of the piece that was in play before the step being observed. */
    private Block lastBlock = Block.GARBAGE;

    /** Returns the flash that a clear earns, if it is more than a single, a double or a triple. */
    static Optional<Kind> flashOf(Clear clear) {
        if (clear.perfect()) {
            return Optional.of(Kind.PERFECT_CLEAR);
        } else if (!Clear.isDifficult(clear.rows(), clear.spin())) {
            return Optional.empty();
        }
        return Optional.of(clear.spin() == Spin.NONE ? Kind.TETRIS : Kind.SPIN_CLEAR);
    }

    boolean isBusy(long now) {
        forgetEnded(now);
        return !running.isEmpty() || danger.isFading(now);
    }

    List<Effect> shown(TrackedGame game, ViewOptions options, long now) {
        forgetEnded(now);
        running.removeIf(effect -> !effect.fits(game));
        List<Effect> effects = new ArrayList<>();
        double strength = danger.strength(game.state(), now);
        if (strength > 0) {
            effects.add(new Effect(Kind.DANGER, strength, List.of(), RED, 0, ""));
        }
        running.forEach(effect -> effects.add(view(effect, game.state(), options, now)));
        return effects;
    }

    void observe(TrackedGame game, long now) {
        GameState state = game.state();
        for (Event event : game.events()) {
            if (event instanceof Event.HardDropped drop) {
                List<Cell> cells = trail(drop.placement(), drop.rows());
                start(new Running(Kind.TRAIL, now, cells, blockOf(drop.placement()), Optional.empty()));
            } else if (event instanceof Event.Locked locked) {
                observe(locked.lock(), now);
            } else if (event instanceof Event.Ended ended) {
                start(ended.ending() == Ending.WON ? Kind.WON : Kind.LOST, now);
            } else if (Stages.isMilestone(event, state)) {
                start(Kind.LEVEL_UP, now);
            }
        }
        lastBlock = state.activeBlock();
        danger.observe(state, now);
    }

    private void observe(Lock lock, long now) {
        Clear clear = lock.clear();
        List<Cell> piece = lock.placement().cells();
        if (clear.rows() == 0) {
            start(clear.spin() == Spin.NONE ? Kind.LOCK : Kind.SPIN, now, piece, lock);
            return;
        }
        List<Cell> cleared = new ArrayList<>();
        for (int y : lock.stamped().fullRows()) {
            for (int x = 0; x < lock.stamped().width(); x++) {
                cleared.add(new Cell(x, y));
            }
        }
        List<Cell> rows = cleared.stream().filter(cell -> cell.x() == 0).toList();
        flashOf(clear).ifPresent(flash -> start(flash, now, flash == Kind.SPIN_CLEAR ? piece : rows, lock));
        start(Kind.CLEAR, now, cleared, lock);
        start(Kind.SPARKS, now, rows, lock);
        if (clear.combo() >= MIN_COMBO) {
            running.removeIf(effect -> effect.kind == Kind.COMBO);
            start(Kind.COMBO, now, List.of(), lock);
        }
    }

    private void start(Kind kind, long now) {
        start(new Running(kind, now, List.of(), lastBlock, Optional.empty()));
    }

    private void start(Kind kind, long now, List<Cell> cells, Lock cause) {
        start(new Running(kind, now, List.copyOf(cells), blockOf(cause.placement()), Optional.of(cause)));
    }

    private void start(Running effect) {
        if (effect.kind.isFlash()) {
            if (effect.start < nextFlash) {
                return;
            }
            nextFlash = effect.start + BETWEEN_FLASHES;
        }
        forgetEnded(effect.start);
        if (running.size() == MAX_AT_ONCE) {
            running.remove(0);
        }
        running.add(effect);
    }

    private void forgetEnded(long now) {
        running.removeIf(effect -> effect.progress(now) >= 1);
    }

    private static Effect view(Running effect, GameState state, ViewOptions options, long now) {
        Colour colour = switch (effect.kind) {
            case TRAIL, LOCK, CLEAR, SPARKS -> Tiles.colour(options.look(), state, effect.block);
            case TETRIS, WON -> GOLD;
            case SPIN, SPIN_CLEAR -> VIOLET;
            case COMBO -> ORANGE;
            case PERFECT_CLEAR -> MINT;
            case LEVEL_UP -> ICE;
            case LOST, DANGER -> RED;
        };
        int size = effect.cause
                .map(Lock::clear)
                .map(clear -> effect.kind == Kind.COMBO ? clear.combo() : clear.rows())
                .orElse(0);
        String label = switch (effect.kind) {
            case COMBO -> options.texts().get("clear.combo", size);
            case PERFECT_CLEAR -> options.texts().get("clear.perfect");
            default -> "";
        };
        return new Effect(effect.kind, effect.progress(now), effect.cells, colour, size, label);
    }

    private Block blockOf(Placement piece) {
        return new Block(piece.piece().letter(), lastBlock.colour());
    }

    private static List<Cell> trail(Placement landed, int rows) {
        List<Cell> cells = new ArrayList<>();
        Set<Integer> columns = new HashSet<>();
        // Cells come top row first, so the first of each column is its highest.
        for (Cell cell : landed.cells()) {
            for (int up = columns.add(cell.x()) ? rows : 0; up > 0; up--) {
                cells.add(new Cell(cell.x(), cell.y() + up));
            }
        }
        return List.copyOf(cells);
    }
}
