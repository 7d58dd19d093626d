package tetris.core;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tetris.core.rules.Button;
import tetris.core.search.Move;
import tetris.core.search.PathFinder;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.simulation.PieceSimulation;

/**
 * Turns a placement into the taps and waits that lock a piece there. It plays them on the engine as it goes, and plans
 * again when gravity moves the piece, so the inputs that it returns are known to work.
 */
public final class Keys {
    private interface Planner {
        Optional<List<Move>> plan(Position position, Placement from, Placement target);
    }

    /** Gravity can spoil a plan once for each row, unless kicks lift the piece for ever. */
    private static final int MAX_PLANS = 1000;

    private Keys() {}

    /**
     * Returns the fewest taps, with any waits, that lock a piece on the cells of a target with the target's spin. If the
     * target is of the piece that hold would bring in, they start with a hold. They expect that no button is down. There
     * are none if the piece cannot get there, or if gravity or the lock delay stops it on the shortest way.
     */
    public static Optional<List<Input>> to(GameState state, Placement target) {
        return withPieceOf(target, state)
                .map(start -> followPlans(start, target, PathFinder::path))
                .filter(end -> end.locked().map(Placement::canonical).equals(Optional.of(target.canonical())))
                .map(end -> inputs(state, end));
    }

    /**
     * Returns inputs as {@link #to} does, for the target's cells with any spin or none. Where gravity or the lock delay
     * stops the shortest way, it searches the game itself for a longer one.
     */
    public static Optional<List<Input>> toCells(GameState state, Placement target) {
        return withPieceOf(target, state)
                .flatMap(start -> Optional.of(followPlans(start, target, PathFinder::pathToCells))
                        .filter(end -> isLockedOn(target, end))
                        .or(() -> detour(start, target)))
                .map(end -> inputs(state, end));
    }

    /** Starts a simulation with the target's piece in play, holding first if that brings it in. */
    private static Optional<PieceSimulation> withPieceOf(Placement target, GameState state) {
        Predicate<Placement> matches = piece -> piece.piece().equals(target.piece());
        PieceSimulation start = PieceSimulation.from(state);
        return state.active().filter(matches).isPresent()
                ? Optional.of(start)
                : state.activeAfterHold().filter(matches).map(piece -> start.tap(Button.HOLD));
    }

    /** Follows the shortest path and drops the piece. Whenever gravity takes the piece off that path, it plans again. */
    private static PieceSimulation followPlans(PieceSimulation start, Placement target, Planner planner) {
        PieceSimulation now = start;
        for (int plans = 0; plans < MAX_PLANS && now.isRunning(); plans++) {
            Optional<List<Move>> path = planner.plan(now.state().position(), now.piece(), target);
            if (path.isEmpty()) {
                break;
            }
            boolean onPath = true;
            for (int i = 0; i < path.get().size() && onPath; i++) {
                Move move = path.get().get(i);
                Optional<Placement> expected = move.from(now.state().position(), now.piece());
                now = now.has(move.button()) ? now.tap(move.button()) : now.untilMoved();
                onPath = now.isRunning() && now.state().active().equals(expected);
            }
            if (onPath) {
                return dropByTaps(now);
            }
        }
        return now;
    }

    /** Searches breadth first, by taps and waits. The piece revisits a placement only if it can then stay there longer. */
    private static Optional<PieceSimulation> detour(PieceSimulation start, Placement target) {
        Map<Placement, Long> longestStay = new HashMap<>();
        Deque<PieceSimulation> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            PieceSimulation now = open.remove();
            if (isLockedOn(target, now)) {
                return Optional.of(now);
            }
            long stay = now.state().nextDeadline().orElse(Long.MAX_VALUE) - now.tick();
            if (now.isRunning() && stay > longestStay.getOrDefault(now.piece(), -1L)) {
                longestStay.put(now.piece(), stay);
                open.add(dropByTaps(now));
                for (Button button : Button.values()) {
                    if (button != Button.HOLD && button != Button.HARD_DROP && now.has(button)) {
                        open.add(now.tap(button));
                    }
                }
                open.add(now.untilMoved());
            }
        }
        return Optional.empty();
    }

    private static PieceSimulation dropByTaps(PieceSimulation start) {
        boolean softDropLocks = start.state().setup().controls().softDropLocks();
        PieceSimulation now = start.has(Button.HARD_DROP) ? start.tap(Button.HARD_DROP) : start;
        while (now.isRunning()) {
            if (now.has(Button.SOFT_DROP)
                    && (softDropLocks || now.state().position().canMove(now.piece(), 0, -1))) {
                now = now.tap(Button.SOFT_DROP);
            } else if (now.state().nextDeadline().isPresent()) {
                now = now.untilMoved();
            } else {
                break;
            }
        }
        return now;
    }

    private static boolean isLockedOn(Placement target, PieceSimulation simulation) {
        return simulation.locked().filter(target::hasCellsOf).isPresent();
    }

    /**
     * Writes a simulation out as taps and waits. Where buttons are read once a frame, the engine queues taps and plays
     * one each frame, so a run of taps needs only one wait, at its end.
     */
    private static List<Input> inputs(GameState start, PieceSimulation end) {
        int ticksPerTap = start.rules().timing().rate().framed() ? 1 : 0;
        InputLog log = InputLog.EMPTY;
        long written = start.tick();
        long queueEnd = written;
        for (PieceSimulation.TimedInput tap : end.keys()) {
            if (tap.tick() > queueEnd) {
                log = log.plus(Input.ticks(tap.tick() - written));
                written = tap.tick();
            }
            log = log.plus(tap.input());
            queueEnd = tap.tick() + ticksPerTap;
        }
        return log.plus(Input.ticks(end.tick() - written)).toList();
    }
}
