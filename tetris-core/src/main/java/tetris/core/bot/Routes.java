package tetris.core.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;

/**
 * Every place where a piece can lock when keys come at a set pace, with the quickest way to each. Unlike the move
 * generator, it plays the keys on the engine, so gravity, the lock delay and frames all count.
 */
final class Routes {
    /**
     * When keys may come.
     *
     * @param first the tick of the first
     * @param interval the ticks from one to the next
     * @param drop the tick before which the piece is not dropped
     */
    record Pace(long first, long interval, long drop) {}

    /** A flight whose last key has just acted, and the tick from which the next may come. */
    private record Stop(Flight flight, long ready, int order) {}

    /** What a lock amounts to, whichever turn of the piece makes it. */
    private record Landing(char piece, List<Cell> cells, Spin spin) {
        static Landing of(Placement placement) {
            return new Landing(placement.piece().letter(), placement.cells(), placement.spin());
        }
    }

    private static final List<Button> MOVES =
            List.of(Button.CW, Button.CCW, Button.HALF_TURN, Button.LEFT, Button.RIGHT);

    private final Pace pace;
    private final PriorityQueue<Stop> open =
            new PriorityQueue<>(Comparator.comparingLong(Stop::ready).thenComparingInt(Stop::order));
    private final Set<Placement> seen = new HashSet<>();
    private final Set<Placement> sunkTo = new HashSet<>();
    private final Map<Landing, Flight> dropped = new LinkedHashMap<>();

    /** Locks that come of themselves, in the middle of a move. They serve only where no drop does. */
    private final List<Flight> caught = new ArrayList<>();

    private int stops;

    /** Searches from a flight whose piece is in play, or will have room to enter. */
    Routes(Flight now, Pace pace) {
        this.pace = pace;
        Flight start = now.entered();
        long first = Math.max(pace.first(), start.tick());
        reach(start, first);
        if (Situation.of(start.state()).swapped().isPresent()) {
            reach(start.until(first).tap(Button.HOLD), first + pace.interval());
        }
        if (Math.max(pace.first(), now.tick()) < start.tick()
                && now.state().rules().entry().initialActions()) {
            for (Button button : MOVES) {
                if (button.quarterTurns() != 0 && now.has(button)) {
                    reach(now.until(start.tick() - 1).tap(button).entered(), first + pace.interval());
                }
            }
        }
        while (!open.isEmpty()) {
            Stop stop = open.remove();
            if (seen.add(stop.flight().piece())) {
                leave(stop);
            }
        }
        caught.forEach(this::keep);
    }

    List<Placement> placements() {
        return dropped.values().stream()
                .map(flight -> flight.locked().orElseThrow())
                .toList();
    }

    Optional<Flight> to(Placement target) {
        return Optional.ofNullable(dropped.get(Landing.of(target)));
    }

    private void leave(Stop stop) {
        Placement landing =
                stop.flight().state().position().dropped(stop.flight().piece());
        Flight ready = stop.flight().until(stop.ready());
        if (!dropped.containsKey(Landing.of(landing))) {
            keep(ready.until(pace.drop()).drop());
        }
        if (!ready.isOn()) {
            return;
        }
        long next = ready.tick() + pace.interval();
        for (Button button : MOVES) {
            if (ready.has(button)) {
                reach(ready.tap(button), next);
            }
        }
        // Above the stack one row is like another, so only those beside it are tried one by one.
        int sky = ready.state().board().height() + 1;
        int row = ready.piece().bottom();
        if (row > landing.bottom()) {
            sink(ready, landing.bottom());
            if (row <= sky && ready.has(Button.SOFT_DROP)) {
                reach(ready.tap(Button.SOFT_DROP), next);
            } else {
                sink(ready, Math.max(landing.bottom(), Math.min(sky, row - 1)));
            }
        }
    }

    private void sink(Flight flight, int row) {
        if (sunkTo.add(flight.piece().moved(0, row - flight.piece().bottom()))) {
            Flight sunk = flight.sink(row);
            reach(sunk, Math.max(sunk.tick(), flight.tick() + pace.interval()));
        }
    }

    private void reach(Flight flight, long ready) {
        if (!flight.isOn()) {
            caught.add(flight);
        } else if (!seen.contains(flight.piece())) {
            open.add(new Stop(flight, ready, stops++));
        }
    }

    private void keep(Flight flight) {
        flight.locked().ifPresent(placement -> dropped.putIfAbsent(Landing.of(placement), flight));
    }
}
