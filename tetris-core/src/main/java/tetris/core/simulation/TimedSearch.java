package tetris.core.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import tetris.core.rules.Button;
import tetris.core.search.Placement;

/**
 * Finds every placement that a piece can lock in when keys come at a set pace, and the quickest way to each. Unlike the
 * move generator, it plays the keys on the engine, so gravity, the lock delay and frames all count.
 */
public final class TimedSearch {
    /**
     * When keys may be pressed.
     *
     * @param first the tick of the first key
     * @param interval the ticks from one key to the next
     * @param drop the earliest tick at which the piece is dropped
     */
    public record Pace(long first, long interval, long drop) {}

    /** A simulation whose last key has just acted, the tick from which the next may come, and a tie-breaker. */
    private record Node(PieceSimulation simulation, long ready, int order) {}

    private static final List<Button> MOVES =
            List.of(Button.CW, Button.CCW, Button.HALF_TURN, Button.LEFT, Button.RIGHT);

    private final Pace pace;
    private final PriorityQueue<Node> open =
            new PriorityQueue<>(Comparator.comparingLong(Node::ready).thenComparingInt(Node::order));
    private final Set<Placement> seen = new HashSet<>();
    private final Set<Placement> softDropTargets = new HashSet<>();
    private final Map<Placement, PieceSimulation> routes = new LinkedHashMap<>();

    /** Simulations in which the piece locked by itself during a move. They are used only where no drop gets there. */
    private final List<PieceSimulation> lockedEarly = new ArrayList<>();

    private int nodeCount;

    /**
     * Searches from a simulation whose piece is in play, or will have room to spawn.
     *
     * @param mayHold whether to search for the piece that hold brings in too
     */
    public TimedSearch(PieceSimulation now, Pace pace, boolean mayHold) {
        this.pace = pace;
        PieceSimulation start = now.untilSpawned();
        long first = Math.max(pace.first(), start.tick());
        enqueue(start, first);
        if (mayHold) {
            enqueue(start.until(first).tap(Button.HOLD), first + pace.interval());
        }
        if (Math.max(pace.first(), now.tick()) < start.tick()
                && now.state().rules().entry().initialActions()) {
            for (Button button : MOVES) {
                if (button.quarterTurns() != 0 && now.has(button)) {
                    enqueue(now.until(start.tick() - 1).tap(button).untilSpawned(), first + pace.interval());
                }
            }
        }
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (seen.add(node.simulation().piece())) {
                expand(node);
            }
        }
        lockedEarly.forEach(this::addRoute);
    }

    /** Returns the placements that were reached, in their canonical form. */
    public List<Placement> placements() {
        return List.copyOf(routes.keySet());
    }

    /** Returns the quickest way to lock the piece on the cells of a target, with the target's spin. */
    public Optional<PieceSimulation> to(Placement target) {
        return Optional.ofNullable(routes.get(target.canonical()));
    }

    private void expand(Node node) {
        Placement landing =
                node.simulation().state().position().dropped(node.simulation().piece());
        PieceSimulation ready = node.simulation().until(node.ready());
        if (!routes.containsKey(landing.canonical())) {
            addRoute(ready.until(pace.drop()).drop());
        }
        if (!ready.isRunning()) {
            return;
        }
        long next = ready.tick() + pace.interval();
        for (Button button : MOVES) {
            if (ready.has(button)) {
                enqueue(ready.tap(button), next);
            }
        }
        // High above the stack every row allows the same moves, so only rows beside the stack are tried one by one.
        int aboveStack = ready.state().board().height() + 1;
        int row = ready.piece().bottom();
        if (row > landing.bottom()) {
            trySoftDrop(ready, landing.bottom());
            if (row <= aboveStack && ready.has(Button.SOFT_DROP)) {
                enqueue(ready.tap(Button.SOFT_DROP), next);
            } else {
                trySoftDrop(ready, Math.max(landing.bottom(), Math.min(aboveStack, row - 1)));
            }
        }
    }

    private void trySoftDrop(PieceSimulation simulation, int row) {
        if (softDropTargets.add(
                simulation.piece().moved(0, row - simulation.piece().bottom()))) {
            PieceSimulation lowered = simulation.softDropTo(row);
            enqueue(lowered, Math.max(lowered.tick(), simulation.tick() + pace.interval()));
        }
    }

    private void enqueue(PieceSimulation simulation, long ready) {
        if (!simulation.isRunning()) {
            lockedEarly.add(simulation);
        } else if (!seen.contains(simulation.piece())) {
            open.add(new Node(simulation, ready, nodeCount++));
        }
    }

    private void addRoute(PieceSimulation simulation) {
        simulation.locked().ifPresent(placement -> routes.putIfAbsent(placement.canonical(), simulation));
    }
}
